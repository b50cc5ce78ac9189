package ladderfile

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/letters"
	"github.com/doublets/doublets/internal/msg"
	"github.com/doublets/doublets/internal/phonics"
	"github.com/doublets/doublets/internal/text"
	"github.com/doublets/doublets/internal/text/cluefile"
)

// field is a column or a key that is read. All others are ignored.
type field int

const (
	ignored field = iota
	formatField
	fromField
	toField
	ladderField
	parField
	stepsField // the par, unless there is a parField too
	movesField
	unitField
	digraphsField

	// These have no bearing on a grade, so one that cannot be read gets a note and is no error.
	themeField
	cluesField
	seedField

	// These are read only from format 2 on. In other files, their names may mean anything.
	listField
	langField
	topField
	casingField
	accentsField
	taughtField
	focusField
	changeField
	fieldCount
)

// exactNames are the fields that only generate writes, and so have one name each.
var exactNames = [fieldCount]string{
	digraphsField: "digraphs", themeField: "theme", cluesField: "clues", seedField: "seed",
	listField: "list", langField: "lang", topField: "top", casingField: "casing", accentsField: "ignoreaccents",
	taughtField: "taught", focusField: "focus", changeField: "change",
}

// fieldsNamed returns the field that each column or key stands for.
//
// A vague name such as "source" may be about something else. It is an end only if
// no plainer name is that end, and if the other end is named too.
func fieldsNamed(names []string) []field {
	roleOfField := [fieldCount]text.Role{
		formatField: text.Format, fromField: text.From, toField: text.To, ladderField: text.Ladder,
		parField: text.Par, stepsField: text.Steps, movesField: text.Moves, unitField: text.Unit,
	}
	roles := make([]text.Role, len(names))
	var named, taken text.Role
	for i, name := range names {
		roles[i] = text.RolesOf(name)
		if named |= roles[i]; !roles[i].Has(text.Vague) {
			taken |= roles[i]
		}
	}
	fields := make([]field, len(names))
	for i, role := range roles {
		if role.Has(text.Vague) {
			if role &= text.From | text.To; taken.Has(role) || !named.Has(text.From) || !named.Has(text.To) {
				continue
			}
			taken |= role
		}
		fields[i] = max(ignored, field(slices.IndexFunc(roleOfField[:], role.Has)))
		if j := slices.Index(exactNames[:], text.PlainName(names[i])); j > 0 && !slices.Contains(fields, field(j)) {
			fields[i] = field(j)
		}
	}
	return fields
}

// record is a row of a table or a JSON object.
type record struct {
	line   int
	text   [fieldCount]string
	ladder []string // if it came as a list of words, and not as text
	clues  []string // likewise
	unread []string // the keys whose arrays or objects are of no shape that their fields take
}

// setting returns a field that is a name or a number, in whatever case and width it was typed.
func (r *record) setting(of field) string { return strings.ToLower(text.Narrow(r.text[of])) }

func (r *record) isPuzzle() bool {
	return len(r.ladder) > 0 || r.text[ladderField] != "" || r.text[fromField] != "" && r.text[toField] != ""
}

// checkFormat comes first: in a later format, any other field may mean something new.
func (r *record) checkFormat() error {
	format, err := r.number(formatField, "format")
	if format != nil && *format > text.PuzzleFormat {
		return text.Malformed(r.line, "later-format", "this puzzle is in format %d, but this release reads only format %d; upgrade doublets",
			*format, text.PuzzleFormat)
	}
	return err
}

// number reads a whole number, which a spreadsheet may have given decimals.
func (r *record) number(of field, name string) (*int, error) {
	if r.text[of] == "" {
		return nil, nil
	}
	n, err := strconv.ParseFloat(r.numeral(of), 64)
	if err != nil || n < 0 || n > math.MaxInt32 || n != math.Trunc(n) {
		return nil, text.Malformed(r.line, "not-a-number", "%s is %.40q; write a whole number", name, r.text[of])
	}
	return new(int(n)), nil
}

// numeral returns a number as Go writes it. It returns "" for a seed or a top such as 5,000, which may be 5 or 5000.
func (r *record) numeral(of field) string {
	written := strings.ReplaceAll(strings.TrimPrefix(r.setting(of), "'"), ",", ".")
	if (of == seedField || of == topField) && strings.HasSuffix(written, ".000") {
		return ""
	}
	return written
}

// describe adds what a record says of a puzzle beside its grade. Other programs' files
// may use these names for anything, so what cannot be read is only noted.
func (f *file) describe(e *Entry, r *record) {
	if e.Theme, e.Clues = r.text[themeField], r.clues; r.text[cluesField] != "" {
		e.Clues = text.SplitClues(r.text[cluesField])
	}
	// A seed is not read as a float, since a spreadsheet's 1.23E+18 has lost digits.
	whole, decimals, _ := strings.Cut(r.numeral(seedField), ".")
	if seed, err := strconv.ParseUint(whole, 10, 64); err == nil && strings.Trim(decimals, "0") == "" {
		e.Seed = seed
	} else if r.text[seedField] != "" {
		f.note(r.line, "seed-unread", "the seed %.40q was passed over; write a whole number, in digits alone", r.text[seedField])
	}
	for _, key := range r.unread {
		f.note(r.line, "field-unread", "%.40q was passed over, as its value cannot be read", key)
	}
}

func (f *file) add(r record) error {
	if err := r.checkFormat(); err != nil {
		return err
	}
	e := Entry{Line: r.line, From: r.text[fromField], To: r.text[toField], Ladder: r.ladder}
	if e.Ladder == nil {
		e.Ladder = f.words(r.text[ladderField])
	}
	if len(e.Ladder) == 0 && (e.From == "" || e.To == "") {
		return text.Malformed(r.line, "no-ends", `this has no "ladder", nor both "from" and "to"; complete it or remove it`)
	}
	par, parErr := r.number(parField, "par")
	steps, stepsErr := r.number(stepsField, "steps")
	if err := cmp.Or(parErr, stepsErr); err != nil {
		return err
	}
	e.Par, e.IsChain = cmp.Or(par, steps), par != nil && steps != nil && len(e.Ladder) > 0
	f.describe(&e, &r)
	if slices.ContainsFunc(e.Clues, cluefile.IsTooLong) {
		return cluefile.MaxClue.Exceeded(r.line)
	}
	var err error
	if e.Digraphs, err = letters.ParseDigraphs(r.text[digraphsField]); err != nil {
		return text.Malformed(r.line, "bad-rule", "%s", msg.From(err))
	}
	if names := r.setting(movesField); names != "" {
		if e.Moves, err = doublets.ParseMoves(names); err != nil {
			return text.Malformed(r.line, "bad-rule", "%s", msg.From(err))
		}
	}
	if e.Unit = doublets.Unit(r.setting(unitField)); e.Unit != "" && e.Unit != doublets.Letter && e.Unit != doublets.Jamo {
		return text.Malformed(r.line, "unknown-unit", "unknown unit %.40q: use letter or jamo", e.Unit)
	}
	if e.Origin, err = r.origin(); err != nil {
		return err
	}
	f.entries.add(e)
	return nil
}

func (r *record) origin() (o Origin, err error) {
	source, hash, _ := strings.Cut(r.setting(listField), "-")
	namesList := (source == "en" || source == "ko" || source == "own") && len(hash) == 8 // The format's cell may have been emptied.
	if format, _ := r.number(formatField, "format"); !namesList && (format == nil || *format < 2) {
		return o, nil
	}
	o.List, o.Lang, o.Folding.Casing = r.setting(listField), r.setting(langField), r.setting(casingField)
	if !slices.Contains([]string{"", text.AutoCasing, text.StandardCasing, text.TurkishCasing, text.KeepCasing}, o.Folding.Casing) {
		return o, text.Malformed(r.line, "bad-rule", "%s", fmt.Sprintf("unknown casing %.40q: use standard, turkish or keep", o.Folding.Casing))
	}
	if o.Folding.IgnoreAccents, err = strconv.ParseBool(cmp.Or(r.setting(accentsField), "false")); err != nil {
		return o, text.Malformed(r.line, "bad-rule", "%s", fmt.Sprintf("ignore_accents is %.40q: write true or false", r.text[accentsField]))
	}
	if o.Phonics, err = phonics.ParseTeaching(r.text[taughtField], r.text[focusField], r.text[changeField]); err != nil {
		return o, text.Malformed(r.line, "bad-rule", "%s", msg.From(err))
	}
	top, err := r.number(topField, "top")
	if top != nil {
		o.Top = *top
	}
	return o, err
}
