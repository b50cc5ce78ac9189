// Package phonics makes and grades word chains by sound, for teachers of early reading.
//
// A grapheme is the spelling of one sound, such as sh, ck or the split a_e. The package
// knows how the English words of one syllable divide into graphemes, in an American accent.
// It gives the engine one letter for each grapheme, so no search knows of sounds.
package phonics

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/doublets/doublets/internal/msg"
)

// A Grapheme is a spelling with one of its sounds.
type Grapheme struct {
	// Name is the spelling alone for the sound that is taught first, and otherwise as in s=z.
	Name     string `json:"name"`
	Spelling string `json:"spelling"`
	Sound    string `json:"sound"`
	Example  string `json:"example"`
	Stage    int    `json:"stage"` // from 1
}

// stages holds the graphemes in a usual teaching order. Each entry is a spelling, its
// sound if that has another name, and an example. A spelling's first entry is its first sound.
var stages = [...]string{
	"s:sat a:ant t:tap p:pan i:pin n:nap",
	"m:map d:dig g:got o:hot c=k:cat k:kid e:pen u:cup r:run h:hat b:bed f:fan l:leg j:jam v:van w:web x=ks:box y:yes z:zip qu=kw:quiz s=z:has",
	"ck=k:duck ff=f:puff ll=l:bell ss=s:miss zz=z:buzz sh:ship ch:chip th:thin th=dh:then wh=w:whip ng:ring n=ng:pink",
	"a_e=ai:make i_e=igh:bike o_e=oa:home u_e=oo:rule u_e=yoo:cute e_e=ee:these c=s:face g=j:page tch=ch:match dge=j:badge " +
		"e=ee:she o=oa:cold y=igh:fly i=igh:find a=aw:ball u=uu:pull",
	"ai:rain ay=ai:day ee:feet ea=ee:leaf oa:boat ow:cow ow=oa:snow igh:night ie=igh:pie oo:moon oo=uu:book ew=oo:chew ue=oo:blue " +
		"ou=ow:loud oi:coin oy=oi:toy aw:paw au=aw:haunt",
	"ar:farm or:fork ore=or:more er:her ir=er:bird ur=er:turn air:hair are=air:care ear:hear eer=ear:deer oar=or:roar",
	"kn=n:knee wr=r:wrap mb=m:lamb ph=f:phone gg=g:egg dd=d:add tt=t:mitt ve=v:give se=s:house se=z:cheese ce=s:dance ge=j:large ze=z:sneeze " +
		"oe=oa:toe ui=oo:fruit ea=e:head ie=ee:field ew=yoo:few a=o:wash",
}

// Graphemes returns all that are known, in a usual teaching order. The caller must not change them.
func Graphemes() []Grapheme {
	parseOnce.Do(func() { graphemes = parseStages() })
	return graphemes
}

// A package-level sync.OnceValue would link the table into every program.
var (
	parseOnce sync.Once
	graphemes []Grapheme
)

func parseStages() (all []Grapheme) {
	for stage, entries := range stages {
		for entry := range strings.FieldsSeq(entries) {
			name, example, _ := strings.Cut(entry, ":")
			spelling, sound, _ := strings.Cut(name, "=")
			if !slices.ContainsFunc(all, func(g Grapheme) bool { return g.Spelling == spelling }) {
				name = spelling
			}
			all = append(all, Grapheme{name, spelling, cmp.Or(sound, spelling), example, stage + 1})
		}
	}
	return all
}

// Said returns the sound as a teacher's script writes it, such as /sh/ or /ā/.
func (g Grapheme) Said() string {
	marked := map[string]string{"ai": "ā", "ee": "ē", "igh": "ī", "oa": "ō", "yoo": "ū", "uu": "ŏŏ", "dh": "TH"}
	return "/" + cmp.Or(marked[g.Sound], g.Sound) + "/"
}

// find returns the grapheme of a name. The sound after = may be named by any spelling
// of it, so y=i_e is y=igh.
func find(name string) (Grapheme, bool) {
	spelling, sound, hasSound := strings.Cut(name, "=")
	if i := slices.IndexFunc(Graphemes(), func(g Grapheme) bool { return g.Name == sound }); i >= 0 {
		sound = Graphemes()[i].Sound
	}
	for _, g := range Graphemes() {
		if g.Spelling == spelling && (!hasSound || g.Sound == sound) {
			return g, true
		}
	}
	return Grapheme{}, false
}

// A Set is the names of some graphemes, joined by commas.
type Set string

// Usual is every spelling in its first sound. It may stand among the names of a Set.
const Usual Set = "usual"

// ParseSet reads names as a teacher types them, and puts them in teaching order.
func ParseSet(typed string) (Set, error) {
	var names []string
	for _, name := range fields(strings.NewReplacer("-", "_", " = ", "=").Replace(typed)) {
		g, known := find(name)
		switch {
		case known:
			names = append(names, g.Name)
		case name == string(Usual):
			names = append(names, name)
		case name == "nk": // Schemes teach it as one, but it is two sounds.
			names = append(names, "n=ng", "k")
		default:
			return "", msg.Invalid("unknown-grapheme", "%.40q is no grapheme that is known; these are: %s", name, strings.Join(allNames(), " "))
		}
	}
	inOrder := slices.DeleteFunc(append([]string{string(Usual)}, allNames()...), func(name string) bool { return !slices.Contains(names, name) })
	return Set(strings.Join(inOrder, ",")), nil
}

func allNames() []string { return convert(Graphemes(), func(g Grapheme) string { return g.Name }) }

func fields(typed string) []string {
	return strings.FieldsFunc(strings.ToLower(typed), func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) })
}

// Has reports whether the set holds a grapheme.
func (s Set) Has(g Grapheme) bool {
	for name := range strings.SplitSeq(string(s), ",") {
		if name == g.Name || name == string(Usual) && g.Name == g.Spelling {
			return true
		}
	}
	return false
}

// Places are where in a word a step may fall: some of first, middle and last, joined
// by commas. The zero value allows all.
type Places string

// ParsePlaces reads places as a teacher types them.
func ParsePlaces(typed string) (Places, error) {
	given, known := fields(typed), []string{"first", "middle", "last"}
	for _, place := range given {
		if !slices.Contains(known, place) {
			return "", msg.Invalid("unknown-place", "%.40q is no place in a word: use first, middle or last, joined by commas", place)
		}
	}
	return Places(strings.Join(slices.DeleteFunc(known, func(place string) bool { return !slices.Contains(given, place) }), ",")), nil
}

// allow reports whether a step may fall at an index in a word of a length.
func (p Places) allow(at, length int) bool {
	has := func(place string) bool { return p == "" || strings.Contains(string(p), place) }
	return at == 0 && has("first") || at == length-1 && has("last") || at > 0 && at < length-1 && has("middle")
}

// Teaching says what a class can read, and what it is to practise. The zero value turns phonics off.
type Teaching struct {
	Taught Set    `json:"taught,omitempty"`
	Focus  Set    `json:"focus,omitempty"` // these count as taught
	Change Places `json:"change,omitempty"`
}

// IsOn reports whether steps go by sound.
func (r Teaching) IsOn() bool { return r != Teaching{} }

// Teaches reports whether the class knows a grapheme.
func (r Teaching) Teaches(g Grapheme) bool { return cmp.Or(r.Taught, Usual).Has(g) || r.Focus.Has(g) }

// Digraphs returns the taught spellings whose letters stand together, and so can share a tile as they are typed.
func (r Teaching) Digraphs() (spellings []string) {
	for _, g := range Graphemes() {
		if len(g.Spelling) > 1 && !strings.Contains(g.Spelling, "_") && r.Teaches(g) {
			spellings = append(spellings, g.Spelling)
		}
	}
	return spellings
}

// ParseTeaching reads the graphemes and the places as a teacher types them.
func ParseTeaching(taught, focus, change string) (r Teaching, _ error) {
	var errs [3]error
	r.Taught, errs[0] = ParseSet(taught)
	r.Focus, errs[1] = ParseSet(focus)
	r.Change, errs[2] = ParsePlaces(change)
	return r, cmp.Or(errs[:]...)
}
