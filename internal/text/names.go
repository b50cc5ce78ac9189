package text

import (
	"slices"
	"strings"

	"github.com/doublets/doublets/internal/letters"
)

// A Role is what a column, a key or a variable holds, to judge by its name. Roles
// are bits, as a name may mean one thing in a puzzle and another in a word list.
type Role uint32

// The ends of a ladder, which pairs, puzzles and judges' cases all have.
const (
	From Role = 1 << iota
	To
	// Vague goes with From or To in a name that has other everyday meanings.
	Vague

	// The other fields of a puzzle.

	Ladder
	Par
	Steps
	Moves
	Unit
	Format

	// The other parts of a judge's case.

	WordList
	Expected
	Output // expected, unless the case has that too: then it is what a solution returned
	Rules
	Caption // a test's title or message

	// The columns of a word list. Of those that can rank words, the later is preferred.

	Unused // known, and of no use
	Word
	Grade // smaller is more common
	Score
	Rank // smaller is more common
	Count
)

// Has reports whether r includes any of the given roles.
func (r Role) Has(roles Role) bool { return r&roles != 0 }

// PlainName returns a name without its case, width, spaces and punctuation, so that "Begin_Word" is "beginword".
func PlainName(name string) string {
	return letters.Fold(strings.Map(func(r rune) rune {
		if IsWordRune(r) {
			return r
		}
		return -1
	}, Narrow(name)))
}

// RolesOf returns all that a name may mean, or 0.
func RolesOf(name string) Role {
	name = PlainName(name)
	if roles := rolesOf(name); roles != 0 {
		return roles
	}
	for _, suffix := range [...]string{"word", "gene", "str", "단어"} {
		if roles := rolesOf(strings.TrimSuffix(name, suffix)); roles.Has(From | To) {
			return roles & (From | To | Vague)
		}
	}
	return 0
}

// rolesOf is the table of names. A switch costs nothing when the program starts.
func rolesOf(name string) Role {
	switch name {
	case "from", "start", "begin", "word1", "시작", "출발":
		return From
	case "src", "origin", "initial", "first":
		return From | Vague
	case "source":
		return From | Vague | Unused
	case "to", "end", "target", "goal", "dst", "word2", "끝", "목표", "도착":
		return To
	case "dest", "destination", "final", "finish", "last":
		return To | Vague

	case "solution", "path", "사다리":
		return Ladder
	case "ladder":
		return Ladder | Caption
	case "answer":
		return Ladder | Output
	case "정답":
		return Ladder | Expected
	case "par":
		return Par
	case "steps", "단계":
		return Steps
	case "moves":
		return Moves
	case "unit":
		return Unit
	case "format":
		return Format

	case "list", "bank", "dict", "dictionary", "worddict", "단어들", "목록":
		return WordList
	case "words", "wordlist", "단어":
		return WordList | Word
	case "expected", "expect", "expectedoutput", "expectedresult", "want", "기댓값", "기대값",
		"tobe", "toequal", "tostrictequal", "equal", "eq", "isequalto", "shouldbe":
		return Expected
	case "output", "result", "return", "ans", "출력", "결과", "输出":
		return Output
	case "rules":
		return Rules
	case "name", "title", "desc", "why", "msg", "message", "explanation", "got", "actual":
		return Caption
	case "id", "description":
		return Caption | Unused

	case "word", "lemma", "headword", "term", "token", "ngram", "unigram", "entry", "spelling", "spellings", "wordform", "vocabulary", "vocab",
		"wort", "wörter", "mot", "mots", "palabra", "palavra", "parola", "woord", "słowo", "слово",
		"낱말", "어휘", "표제어", "単語", "单词", "词语":
		return Word
	case "count", "counts", "cnt", "n", "freq", "frequency", "frequencies", "freqcount", "occurrences", "zipf",
		"häufigkeit", "anzahl", "fréquence", "frecuencia", "frequência", "frequenza", "częstość", "частота",
		"빈도", "빈도수", "횟수", "頻度", "频率":
		return Count
	case "rank", "ranking", "rang", "rango", "순위", "順位":
		return Rank
	case "score", "weight", "popularity", "probability", "prob", "점수":
		return Score
	case "grade", "level", "tier", "등급":
		return Grade
	case "index", "idx", "no", "nr", "row", "length", "len", "letter", "letters", "syllable", "syllables", "char", "chars", "character", "characters",
		"vowel", "vowels", "글자", "음절", "year", "date",
		"pos", "speech", "class", "type", "tag", "category", "language", "lang", "cumulative", "cum", "cumshare",
		"definition", "definitions", "def", "meaning", "meanings", "gloss", "translation", "example", "clue", "hint",
		"notes", "remarks", "comment", "pronunciation", "번호", "품사", "뜻", "의미", "풀이":
		return Unused
	}
	return 0
}

// IsHeading is true for a line such as "Week 5" or "Unit two", which names a part of a course.
func IsHeading(line string) bool {
	part, number, _ := strings.Cut(strings.ToLower(line), " ")
	switch part {
	case "week", "list", "unit", "lesson", "level", "grade", "year", "set", "group", "term", "part", "day", "chapter", "stage", "phase":
		number, _, _ = strings.Cut(strings.TrimRight(number, ":,;\t"), " ")
		return IsDigits(number) || slices.Contains(strings.Fields("one two three four five six seven eight nine ten"), number)
	}
	return false
}
