package wordlist

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/doublets/doublets/internal/text"
	"github.com/doublets/doublets/internal/text/hunspell"
)

// looksLikeHunspell wants two of three signs: the extension, a count that opens
// the file, and affix flags.
func looksLikeHunspell(s sample, extension string) bool {
	if len(s) == 0 {
		return false
	}
	flagged := count(s, func(l line) bool {
		stem, flags := hunspell.Split(l.text)
		return flags != "" && !text.HasSpace(stem)
	})*10 > len(s)
	if extension != ".dic" {
		return flagged && text.IsDigits(s[0].text)
	}
	startsWithNumber := func(l line) bool { return text.IsDigits(strings.Fields(l.text)[0]) }
	return flagged || startsWithNumber(s[0]) && (text.IsDigits(s[0].text) || !s[1:].mostly(startsWithNumber))
}

// readHunspell reads a .dic file.
func (f *file) readHunspell(c *collector) error {
	const missing = "stems only, so plurals and other inflected forms are missing"
	if c.report.Format = formatStems; f.affixes == nil {
		if c.opts.Format != formatStems {
			c.note(0, "no-affixes", "with no .aff file of the same name beside it, a Hunspell dictionary gives "+missing)
		}
		return f.eachStem(c, func(line string, number int) error {
			stem, _ := hunspell.Split(line)
			return c.add(stem, unranked, number)
		})
	}
	dictionary := hunspell.NewDictionary(f.affixes)
	if err := f.eachStem(c, dictionary.Add); err != nil {
		return err
	}
	if c.opts.Format != formatStems {
		if limit := dictionary.Exceeds(c.ctx); limit != nil {
			c.note(0, "too-many-forms", "its affixes would pass the limit of %d %s; read "+missing, limit.Most, limit.Unit)
		} else {
			c.report.Format = formatHunspell
		}
	}
	err := dictionary.Words(c.ctx, c.report.Format == formatHunspell,
		func(word string, line int) error { return c.add(word, unranked, line) },
		func(stem string, line int) { c.skip(forRestricted, stem, line) })
	if errors.Is(err, ErrTooLarge) && c.report.Format == formatHunspell {
		return text.WithCure(err, "forms-past-limit", text.FormatOption.Is(formatStems))
	}
	return err
}

// eachStem calls do for the lines of a .dic file, but for remarks and the count that opens it.
func (f *file) eachStem(c *collector, do func(line string, number int) error) error {
	first := true
	return c.eachLine(f.text, func(line string, number int) error {
		isRemark := isIndented(line) || strings.HasPrefix(line, "/")
		if line = c.content(line); line == "" {
			return nil
		}
		isCount := first && text.IsDigits(strings.Fields(line)[0])
		if first = first && isRemark && !isCount; isCount || isRemark {
			c.report.Comments++
			return nil
		}
		return do(line, number)
	})
}

// readAffixes reads the .aff file beside a dictionary, or returns nil if there is none.
func readAffixes(open opener, path, encoding string) (*hunspell.Affixes, error) {
	path = strings.TrimSuffix(path, ".gz")
	for _, extension := range [...]string{".aff", ".AFF"} {
		name := strings.TrimSuffix(path, filepath.Ext(path)) + extension
		if rules, err := parseAffixes(open, name, encoding); !errors.Is(err, fs.ErrNotExist) {
			return rules, text.ErrorAt(name, 0, err)
		}
	}
	return nil, nil
}

func parseAffixes(open opener, name, encoding string) (*hunspell.Affixes, error) {
	file, err := open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // only read from
	aff, err := maxAffixes.ReadBytes(file)
	if err != nil {
		return nil, err
	}
	return hunspell.Parse(aff, encoding)
}
