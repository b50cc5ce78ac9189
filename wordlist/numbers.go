package wordlist

import (
	"math"
	"strconv"
	"strings"

	"github.com/doublets/doublets/internal/text"
)

// A number is a cell that reads as one.
type number struct {
	value float64
	// decimal is the decimal mark that the cell's form proves, or 0.
	decimal byte
	// doubtful is the mark in a form such as 1,234, or 0. The value takes it
	// to group thousands, and is a thousand times too large if it does not.
	doubtful byte
}

func isNumber(cell string) bool {
	_, ok := parseNumber(cell)
	return ok
}

// parseNumber reads numbers as spreadsheets write them anywhere: 1,234.5 and
// 1.234,5 and 1 234, with exponents or per cent, and as in "1." or "(900)".
// Words such as nan and infinity are not numbers.
func parseNumber(cell string) (n number, ok bool) {
	if cell == "" || isASCIILetter(cell[0]) {
		return number{}, false
	}
	if whole, err := strconv.ParseUint(cell, 10, 64); err == nil {
		return number{value: float64(whole)}, true
	}
	written := strings.Map(plainNumeral, text.Narrow(strings.TrimRight(strings.TrimLeft(cell, "(#"), ".)%")))
	if written == "" || strings.Trim(written, "0123456789.,eE+-") != "" {
		return number{}, false
	}
	if last := strings.LastIndexAny(written, ".,"); last >= 0 {
		mark := written[last]
		other := '.' + ',' - mark
		before, after := strings.TrimLeft(written[:last], "+-"), written[last+1:]
		isGroup := len(after) == 3 && text.IsDigits(after)
		switch {
		case after == "", strings.IndexByte(before, mark) >= 0 && !isGroup:
			return number{}, false
		case strings.IndexByte(before, mark) >= 0:
			n.decimal = other
		case isGroup && len(before) <= 3 && text.IsDigits(before) && before[0] != '0':
			n.doubtful = mark
		default:
			n.decimal = mark
		}
		if n.decimal == mark {
			written = strings.ReplaceAll(written[:last], string(other), "") + "." + after
		} else {
			written = strings.ReplaceAll(written, string(mark), "")
		}
	}
	var err error
	n.value, err = strconv.ParseFloat(written, 64)
	return n, err == nil && !math.IsInf(n.value, 0)
}

// plainNumeral maps the minus sign to ASCII, and drops the characters that can only group digits.
func plainNumeral(r rune) rune {
	if r == '−' {
		return '-'
	} else if strings.ContainsRune(" \u00a0\u2009\u202f'’_", r) {
		return -1
	}
	return r
}

// A notation settles what 1,234 means from the other numbers of its column.
type notation struct {
	decimal byte // the decimal mark, or 0 while no number has shown it
	// assumed is a mark that was taken to group thousands for want of proof.
	assumed byte
	// sawWhole means that some number had no mark, so that the assumption matters.
	sawWhole bool
}

// learn notes what n proves, and reports false if that belies an earlier assumption.
func (t *notation) learn(n number) bool {
	t.sawWhole = t.sawWhole || n.decimal == 0 && n.doubtful == 0
	if t.decimal != 0 || n.decimal == 0 {
		return true
	}
	t.decimal = n.decimal
	return t.assumed != n.decimal
}

func (t *notation) value(n number) float64 {
	switch {
	case n.doubtful == 0:
	case n.doubtful == t.decimal:
		return n.value / 1000
	case t.decimal == 0:
		t.assumed = n.doubtful
	}
	return n.value
}

// isMissing is true for what stands in a table where a number is not known.
func isMissing(cell string) bool {
	switch strings.ToLower(cell) {
	case "", "-", "--", "?", "na", "n/a", "nan", "null", "none", "nil", "inf", "infinity", `\n`:
		return true
	}
	return cell[0] == '#' && len(cell) > 1 // a spreadsheet's error, such as #N/A
}

// isFigure is true for a number, a date or a time.
func isFigure(cell string) bool {
	isDateOrTime := strings.ContainsAny(cell, "-/.:") && strings.ContainsAny(cell, "0123456789") && strings.Trim(cell, "0123456789-/.: TZ") == ""
	return isDateOrTime || isNumber(cell)
}
