package wordlist

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/doublets/doublets/internal/letters"
	"github.com/doublets/doublets/internal/text"
)

// maxLetters is the limit on the length of a word.
const maxLetters = letters.MaxPerWord

// isWord reports whether entry is a word by the default rules.
func isWord(entry string) bool { return entry != "" && text.WhyNotWord(entry, false) == "" }

func hasCapital(entry string) bool {
	return strings.ContainsFunc(entry, func(r rune) bool { return unicode.ToLower(r) != r })
}

// undecorate strips the bullet, quotes, brackets and comma that surround a word
// in a typed list or in source code. The entry is not empty.
func undecorate(entry string) string {
	first, _ := utf8.DecodeRuneInString(entry)
	if last := entry[len(entry)-1]; unicode.IsLetter(first) && (isASCIILetter(last) || last >= utf8.RuneSelf) {
		return entry
	}
	bare := strings.TrimRight(withoutBullet(entry), ",; \t")
	if inner := strings.Trim(bare, "[](){}"); isQuoted(inner) {
		bare = inner
	} else if inner := strings.Trim(bare, "[]"); len(inner) == len(bare)-1 {
		bare = inner // the first or last of [cold, warm], but not a title such as [Nouns]
	}
	bare, _ = text.Unquote(bare)
	if bare = text.Trim(bare); bare == "" {
		return entry
	}
	return bare
}

func isQuoted(written string) bool {
	_, quoted := text.Unquote(written)
	return quoted
}

// withoutBullet returns a line without the bullet or the number, as in "3." or "c)", that starts it.
func withoutBullet(line string) string {
	rest := strings.TrimLeft(line, "0123456789")
	if len(line) > 2 && isASCIILetter(line[0]) && line[1] == ')' {
		rest = line[1:]
	}
	if rest != line && (strings.HasPrefix(rest, ".") || strings.HasPrefix(rest, ")")) {
		if next, _ := utf8.DecodeRuneInString(rest[1:]); unicode.IsSpace(next) || unicode.IsLetter(next) {
			return text.Trim(rest[1:])
		}
	}
	if bullet, size := utf8.DecodeRuneInString(line); strings.ContainsRune("-*•–·", bullet) && len(line) > size && text.HasSpace(line[size:size+1]) {
		return text.Trim(line[size:])
	}
	return line
}

// isListSeparator is true for what may part the entries of a line, spaces aside.
func isListSeparator(r rune) bool {
	return r == ',' || r == ';' || r == '\t' || r == '|' || r == '，' || r == '、'
}

func isAnySeparator(r rune) bool { return isListSeparator(r) || unicode.IsSpace(r) }

// isList is true for text such as "cat, dog, pig", of which nearly all the parts are words.
func isList(written string) bool {
	if !strings.ContainsFunc(written, isListSeparator) {
		return false
	}
	parts := strings.FieldsFunc(strings.TrimSuffix(clipped(written), "."), isListSeparator)
	words := count(parts, func(part string) bool {
		part = text.Trim(part)
		return part != "" && isWord(undecorate(part)) && !isNumber(part) && !isTag(part)
	})
	return words > 1 && 4*words >= 3*len(parts)
}

// listedWords returns how many words an entry has if it is plainly a list of them, perhaps
// after a label, and no phrase or sentence. Otherwise it returns 0.
func listedWords(entry string) int {
	entry = clipped(entry[strings.LastIndexByte(entry, ':')+1:])
	words := strings.FieldsFunc(entry, isAnySeparator)
	isPlain := !hasCapital(entry) && count(words, isWord) == len(words) && !slices.ContainsFunc(words, isLittle)
	if isList(entry) || isPlain && (len(words) > 3 || len(words) == 3 && hasSameLengths(words)) {
		return len(words)
	}
	return 0
}

// spellings returns the words of an entry such as "color/colour", or nil. It leaves alone
// one whose parts are unlike, as those of "amigo/a", "km/h" and Hunspell's "cold/SM" are.
func spellings(entry string) []string {
	if !strings.Contains(entry, "/") || len(entry) > 4*maxLetters {
		return nil
	}
	parts := strings.Split(entry, "/")
	for i := range parts {
		parts[i] = text.Trim(parts[i])
		first, n := letters.Count(parts[0]), letters.Count(parts[i])
		if !isWord(parts[i]) || text.IsDigits(parts[i]) || hasCapital(parts[i]) && !hasCapital(parts[0]) || 2*n <= first && (first > 2 || parts[i][0] != parts[0][0]) {
			return nil
		}
	}
	return parts
}
