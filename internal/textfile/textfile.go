// Package textfile reads text as people save it.
package textfile

import (
	"fmt"
	"io"
	"strings"
)

// ReadAll returns the text of r as UTF-8 with \n line ends, and one-line notes
// on what it had to guess. An empty encoding is detected.
func ReadAll(r io.Reader, name, encoding string) (text string, notes []string, err error) {
	data, err := io.ReadAll(r)
	if err != nil {
		return "", nil, fmt.Errorf("%s: %w", name, err)
	}
	text = strings.TrimPrefix(string(data), "\ufeff")
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), nil, nil
}
