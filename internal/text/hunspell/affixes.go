// Package hunspell turns the stems of a Hunspell dictionary into words.
//
// A dictionary is two files. Each line of the .dic file is a stem with flags, and
// the .aff file says what a flag means: a class of prefixes or suffixes that the
// stem takes, or a restriction, such as that it never stands alone. An affix may
// carry flags too, which then hold for the word that it makes. Compounds are not made.
package hunspell

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/doublets/doublets/internal/msg"
	"github.com/doublets/doublets/internal/text"
)

// A flag is one in any of the four notations, as a number. No flag is 0.
type flag uint64

type flags []flag

// has searches flags that are in order, as those of flagsOf are.
func (all flags) has(f flag) bool {
	_, found := slices.BinarySearch(all, f)
	return found
}

func (all flags) sorted() flags {
	slices.Sort(all)
	return slices.Compact(all)
}

// Affixes are what an .aff file says.
type Affixes struct {
	Encoding string // of both files, or "" if the .aff file does not say
	Language string // such as "tr_TR", or ""

	notation  string // the value of FLAG
	isLegacy  bool   // the encoding has a byte for each character
	aliases   []flags
	prefixes  map[flag][]affix
	suffixes  map[flag][]affix
	ignored   string     // characters that no word keeps
	spellings [][]string // what to replace in a finished word, and with what
	// mirrored is for languages that stack prefixes. Stems and affixes are then
	// held backwards, so that those are suffixes.
	mirrored  bool
	fullStrip bool // an affix may replace the whole word

	forbidden, onlyInCompound, needsAffix, circumfix flag
}

// An affix replaces strip with add at one end of a word that meets its condition.
type affix struct {
	strip, add string
	condition  []charClass // from that end inwards
	crosses    bool        // it goes with an affix at the other end
	flags      flags
}

// A charClass is one of ".", "a", "[abc]" and "[^abc]".
type charClass struct {
	chars   string
	negated bool
}

// Parse reads an .aff file. A named encoding overrules the file's own.
func Parse(aff []byte, encoding string) (*Affixes, error) {
	aff = bytes.TrimPrefix(aff, []byte("\ufeff"))
	r := &Affixes{prefixes: map[flag][]affix{}, suffixes: map[flag][]affix{}}
	written, err := r.decode(string(aff), encoding)
	if err != nil {
		return nil, err
	}
	// Settings come first, wherever they stand, as they say how to read the rest.
	for _, read := range [...]func(fields []string) bool{r.readSetting, r.readFlags, r.affixReader()} {
		for number, line := range text.Lines(written) {
			if fields := strings.FieldsFunc(line, func(r rune) bool { return r == ' ' || r == '\t' }); len(fields) > 0 && !read(fields) {
				return nil, text.Malformed(number, "bad-affix", "%.60q is not a whole affix rule; mend it, or fetch the file again", strings.TrimSpace(line))
			}
		}
	}
	slices.SortStableFunc(r.spellings, func(a, b []string) int { return len(b[0]) - len(a[0]) })
	return r, nil
}

// decode does not check UTF-8, as flags and comments may be any bytes.
func (r *Affixes) decode(aff, encoding string) (string, error) {
	line := 0
	for number, written := range text.Lines(aff) {
		if encoding == "" && strings.HasPrefix(written, "SET") {
			if fields := strings.Fields(written); len(fields) > 1 && fields[0] == "SET" {
				encoding, line = fields[1], number
			}
		}
	}
	if r.Encoding = encoding; encoding == "" && !utf8.ValidString(aff) {
		encoding = "iso-8859-1" // Hunspell's default
	}
	decoded, err := text.Decode([]byte(aff), encoding)
	if err != nil {
		return "", msg.From(err).At(line).Of(text.ErrMalformed)
	}
	r.isLegacy = string(decoded) != aff
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(decoded)), nil
}

func (r *Affixes) readSetting(fields []string) bool {
	switch last := len(fields) - 1; {
	case fields[0] == "COMPLEXPREFIXES":
		r.mirrored = true
	case fields[0] == "FULLSTRIP":
		r.fullStrip = true
	case last == 0:
	case fields[0] == "FLAG":
		r.notation = fields[1]
	case fields[0] == "LANG":
		r.Language = fields[1]
	case fields[0] == "IGNORE":
		r.ignored = fields[1]
	case fields[0] == "OCONV" && last >= 2 && fields[2][0] != '#':
		r.spellings = append(r.spellings, fields[1:3])
	}
	return true
}

// readFlags reads the restrictions' flags, and the AF table. The first line of that is its size, so aliases count from 1.
func (r *Affixes) readFlags(fields []string) bool {
	if len(fields) < 2 {
		return true
	}
	switch fields[0] {
	case "FORBIDDENWORD":
		r.forbidden = r.firstFlag(fields[1])
	case "ONLYINCOMPOUND":
		r.onlyInCompound = r.firstFlag(fields[1])
	case "NEEDAFFIX", "PSEUDOROOT":
		r.needsAffix = r.firstFlag(fields[1])
	case "CIRCUMFIX":
		r.circumfix = r.firstFlag(fields[1])
	case "AF":
		r.aliases = append(r.aliases, r.splitFlags(fields[1]).sorted())
	}
	return true
}

// affixReader reads classes of affixes. Each is a heading, "SFX flag Y|N count", and
// that many rules, "SFX flag strip add[/flags] condition".
func (r *Affixes) affixReader() func(fields []string) bool {
	var left int
	var class string
	var crosses bool
	return func(fields []string) bool {
		if fields[0] != "PFX" && fields[0] != "SFX" {
			return true
		}
		if len(fields) < 4 {
			return false
		}
		count, err := strconv.Atoi(fields[3])
		if isSame := class == fields[0]+fields[1]; !isSame || left <= 0 && err == nil {
			class, crosses, left = fields[0]+fields[1], fields[2] == "Y", count
			return err == nil
		}
		left--
		into, f := r.prefixes, r.firstFlag(fields[1])
		if (fields[0] == "SFX") != r.mirrored {
			into = r.suffixes
		}
		add, continuation, _ := strings.Cut(fields[3], "/")
		a := affix{strip: r.affixText(fields[2]), add: r.affixText(add), crosses: crosses, flags: r.flagsOf(continuation)}
		if len(fields) > 4 && fields[4] != "." {
			if a.condition = parseCondition(fields[4]); fields[0] == "SFX" {
				slices.Reverse(a.condition)
			}
		}
		into[f] = append(into[f], a)
		return true
	}
}

func (r *Affixes) affixText(field string) string {
	if field == "0" {
		return ""
	}
	return r.held(field)
}

// held returns a stem or an affix in the form in which rules work on it.
func (r *Affixes) held(text string) string {
	if r.ignored != "" {
		text = strings.Map(func(c rune) rune {
			if strings.ContainsRune(r.ignored, c) {
				return -1
			}
			return c
		}, text)
	}
	return r.mirror(text)
}

func (r *Affixes) mirror(text string) string {
	if !r.mirrored {
		return text
	}
	runes := []rune(text)
	slices.Reverse(runes)
	return string(runes)
}

func parseCondition(text string) (classes []charClass) {
	for text != "" {
		var class charClass
		_, size := utf8.DecodeRuneInString(text)
		switch text[0] {
		case '[':
			class.chars, text, _ = strings.Cut(text[1:], "]")
			class.chars, class.negated = strings.CutPrefix(class.chars, "^")
		case '.':
			class.negated, text = true, text[1:]
		default:
			class.chars, text = text[:size], text[size:]
		}
		classes = append(classes, class)
	}
	return classes
}

// flagsOf reads what follows the slash of a stem or an affix.
func (r *Affixes) flagsOf(text string) flags {
	if len(r.aliases) < 2 {
		return r.splitFlags(text).sorted()
	}
	if n, err := strconv.Atoi(text); err == nil && 1 <= n && n < len(r.aliases) {
		return r.aliases[n]
	}
	return nil
}

func (r *Affixes) firstFlag(text string) flag { return append(r.splitFlags(text), 0)[0] }

// splitFlags reads flags that are numbers, or else one or two characters each. Unless
// FLAG says UTF-8, a character is a byte of the file.
func (r *Affixes) splitFlags(text string) (all flags) {
	if r.notation == "num" {
		for number := range strings.SplitSeq(text, ",") {
			if n, err := strconv.ParseUint(number, 10, 32); err == nil {
				all = append(all, flag(n+1))
			}
		}
		return all
	}
	for i := 0; text != ""; i++ {
		char, size := rune(text[0]), 1
		if r.isLegacy || strings.EqualFold(r.notation, "UTF-8") {
			char, size = utf8.DecodeRuneInString(text)
		}
		if text = text[size:]; r.notation == "long" && i%2 == 1 {
			all[len(all)-1] |= flag(char) << 32
		} else {
			all = append(all, flag(char)+1)
		}
	}
	return all
}
