package wordlist

import (
	"context"
	"iter"
	"slices"
	"strings"

	"github.com/doublets/doublets/internal/letters"
	"github.com/doublets/doublets/internal/text"
	"github.com/doublets/doublets/internal/text/literal"
)

// values are those that lie at one place of a document, such as the field "words" of every record.
type values = iter.Seq[literal.Value]

func (f *file) looksLikeJSON() bool {
	return literal.StartsAsData(f.text) || f.extension == ".json" && strings.ContainsAny(f.text, "[{")
}

func (f *file) readJSON(c *collector) error {
	if f.format == formatJSON {
		return c.readSheets(f.sheets, f.format)
	}
	var top []literal.Value // There are several in JSON Lines.
	for v, err := range literal.Values(f.text, 1) {
		if err != nil {
			return err
		} else if top = append(top, v); len(top) > maxRecords.Most {
			return maxRecords.Exceeded(v.Line)
		}
	}
	d := document{ctx: f.ctx}
	d.addSheets(nil, "", slices.Values(top))
	return f.readDocument(c, d, formatJSON)
}

func (f *file) readDocument(c *collector, d document, format string) error {
	if len(d.sheets) > maxSheets.Most {
		return maxSheets.Exceeded(0)
	}
	f.sheets, f.format = d.sheets, format
	return c.readSheets(f.sheets, f.format)
}

// A document is nested data, laid out as sheets.
type document struct {
	ctx    context.Context
	sheets []sheet
}

// maxFields is the most keys that a record has, or an object that only wraps lists.
const maxFields = 32

// addSheets adds the sheets for the values at a path. Their items are the elements of those that are arrays, and the others as they are.
//
//   - Scalars make a sheet of one column, and arrays a sheet of rows.
//   - Objects that share their keys are records, whose keys name the columns.
//   - Any other object has words as its keys, unless it only wraps a few lists.
func (d *document) addSheets(path []string, family string, all values) {
	if len(d.sheets) > maxSheets.Most {
		return
	}
	isObject := func(v literal.Value) bool { return v.Kind == literal.Object }
	items := d.expand(all, literal.Array)
	objects := where(items, isObject)
	sample := firstOf(items, sampleSize)
	if count(sample, isObject) < len(sample) {
		d.sheets = append(d.sheets, sheet{path: path, family: family, each: rowsOf(where(items, func(v literal.Value) bool { return !isObject(v) }), appendScalars)})
	}
	if sample = filter(sample, isObject); len(sample) == 0 {
		return
	}
	isInArray := slices.ContainsFunc(firstOf(all, 1), func(v literal.Value) bool { return v.Kind == literal.Array })
	if areRecords(sample, isInArray) {
		d.addRecords(path, objects, false)
		return
	}
	members := d.expand(objects, literal.Object)
	first := firstOf(members, sampleSize)
	lists := filter(first, literal.Value.IsContainer)
	// Such keys file words by their length, initial or week.
	isGroup := func(v literal.Value) bool {
		return letters.Count(v.Key) == 1 || strings.ContainsAny(v.Key, "0123456789")
	}
	holdsRecords := len(lists) > 1 && count(lists, isObject) == len(lists) && areRecords(lists, false)
	switch {
	case len(lists) == 0 || count(lists, holdsSentences) == len(first), holdsRecords && (len(first) > maxFields || !wrapsWords(lists[0])):
		d.addRecords(path, members, true)
	case count(lists, isGroup) == len(lists) && len(first)-len(lists) < maxFields:
		d.addSheets(path, family, where(members, literal.Value.IsContainer))
	case len(first) > maxFields:
		d.addRecords(path, members, true)
		d.addSheets(append(slices.Clip(path), "values"), "values", where(members, func(v literal.Value) bool { return v.Kind == literal.Array }))
	default:
		d.sheets = append(d.sheets, sheet{path: path, family: family, names: []string{"keys"}, isSpare: true, each: rowsOf(slices.Values(first), appendKey)})
		for _, list := range lists {
			if inner := append(slices.Clip(path), list.Key); !slices.Contains([]string{"meta", "metadata"}, strings.TrimLeft(strings.ToLower(list.Key), "_$")) {
				d.addSheets(inner, strings.Join(inner, "/"), slices.Values([]literal.Value{list}))
			}
		}
	}
}

// wrapsWords is true for an object such as {"words": [...]}.
func wrapsWords(object literal.Value) bool {
	return slices.ContainsFunc(firstOf(object.Children(), maxFields), func(v literal.Value) bool { return v.IsContainer() && isWordName(v.Key) })
}

// holdsSentences is true for an array such as that of a word's definitions.
func holdsSentences(v literal.Value) bool {
	first := firstOf(v.Children(), headerRows)
	return v.Kind == literal.Array && len(first) > 0 && count(first, func(child literal.Value) bool { return strings.Count(child.Cell(), " ") > 1 }) == len(first)
}

// areRecords reports whether objects share a key, or whether one alone is much like {"word": "cold", "count": 9}.
func areRecords(objects []literal.Value, isInArray bool) bool {
	fields := firstOf(objects[0].Children(), maxFields+1)
	if len(objects) == 1 {
		isTheWord := func(v literal.Value) bool {
			return isWordName(v.Key) && v.Kind == literal.String && !text.HasSpace(v.Text)
		}
		known := count(fields, func(v literal.Value) bool { return isTheWord(v) || isKnownName(v.Key) && !isWordName(v.Key) })
		return isInArray && 0 < len(fields) && len(fields) <= maxFields || known > 1 && known == len(fields) && slices.ContainsFunc(fields, isTheWord)
	}
	return slices.ContainsFunc(firstOf(objects[1].Children(), maxFields), func(v literal.Value) bool {
		return slices.ContainsFunc(fields, func(field literal.Value) bool { return field.Key == v.Key })
	}) && len(fields) <= maxFields || len(fields) == 0
}

// addRecords adds a sheet of the records' scalars, and sheets for their other fields. Records that
// are the members of an object have their keys as the first column, and may be scalars themselves.
func (d *document) addRecords(path []string, records values, keyed bool) {
	var names, nested []string
	for _, record := range firstOf(records, sampleSize) {
		for _, field := range firstOf(record.Children(), maxFields) {
			into := &names
			if field.IsContainer() {
				into = &nested
			}
			if record.Kind == literal.Object && len(*into) < maxFields && !slices.Contains(*into, field.Key) {
				*into = append(*into, field.Key)
			}
		}
	}
	family, fields := strings.Join(path, "/"), names
	if keyed {
		names = append([]string{"keys"}, names...)
	}
	d.sheets = append(d.sheets, sheet{path: path, family: family, names: names, isKeyed: keyed, each: rowsOf(records, func(cells []string, record literal.Value) []string {
		if keyed {
			cells = appendKey(cells, record)
		}
		if record.Kind != literal.Object {
			return append(cells, record.Cell())
		}
		start := len(cells)
		cells = append(cells, make([]string, len(fields))...)
		for field := range record.Children() {
			if at := slices.Index(fields, field.Key); at >= 0 {
				cells[start+at] = field.Cell()
			}
		}
		return cells
	})})
	for _, key := range nested {
		before := len(d.sheets)
		lists := where(d.expand(records, literal.Object), func(v literal.Value) bool { return v.Key == key && v.IsContainer() })
		d.addSheets(append(slices.Clip(path), key), family+"/"+key, lists)
		// Keys that are words remain rivals to a list called "words" under each.
		for i := before; i < len(d.sheets) && (!keyed || !isWordName(key)); i++ {
			d.sheets[i].family = family
		}
	}
}

func appendKey(cells []string, v literal.Value) []string { return append(cells, text.Trim(v.Key)) }

// appendScalars appends a scalar, or all that an array holds.
func appendScalars(cells []string, v literal.Value) []string {
	if !v.IsContainer() {
		return append(cells, v.Cell())
	}
	for child := range v.Children() {
		cells = appendScalars(cells, child)
	}
	return cells
}

func rowsOf(items values, appendCells func([]string, literal.Value) []string) func(*collector, func(row) error) error {
	return func(c *collector, do func(row) error) error {
		var cells []string
		for item := range items {
			if len(item.Text) > maxRowSize.Bytes() && item.Kind == literal.Array && item.Key == "" {
				return maxRowSize.Exceeded(item.Line)
			}
			cells = appendCells(cells[:0], item)
			if err := do(row{Cells: cells, Line: item.Line}); err != nil {
				return err
			}
		}
		return c.ctx.Err()
	}
}

// expand yields the children of the values that are of one kind, and the other values themselves.
// It ends early when the context does.
func (d *document) expand(all values, kind literal.Kind) values {
	return func(yield func(literal.Value) bool) {
		for v := range all {
			if d.ctx.Err() != nil || v.Kind != kind && !yield(v) || v.Kind == kind && !v.EachChild(yield) {
				return
			}
		}
	}
}

func where(all values, keep func(literal.Value) bool) values {
	return func(yield func(literal.Value) bool) {
		for v := range all {
			if keep(v) && !yield(v) {
				return
			}
		}
	}
}

func firstOf(all values, most int) (first []literal.Value) {
	for v := range all {
		if first = append(first, v); len(first) == most {
			break
		}
	}
	return first
}
