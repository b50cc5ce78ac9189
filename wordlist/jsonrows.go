package wordlist

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// planTable sets up the table from the first elements, unless they are words.
func (r *jsonReader) planTable() error {
	list := r.shape.list
	r.keyed = list.kind == kindObject
	elements := list.children
	if r.shape.grouped {
		r.keyed, elements = list.children[0].kind == kindObject, nil
		for _, group := range list.children {
			elements = append(elements, group.children...)
		}
	}
	if r.shape.usedColumn {
		r.c.opts.Column = ""
	}
	if len(r.shape.path) > 0 {
		r.c.report.Column = excerpt(list.key)
	}
	for _, element := range elements {
		for _, field := range element.children {
			if element.kind == kindObject && !field.isContainer() && len(r.fields) < sampleLines && !slices.Contains(r.fields, field.key) {
				r.fields = append(r.fields, strings.Clone(field.key))
			}
		}
	}
	hasRows := slices.ContainsFunc(elements, func(element node) bool {
		return element.kind == kindArray && len(element.children) > 0 && element.children[0].kind != kindArray
	})
	if !r.keyed && (r.c.opts.Format == formatWords || r.fields == nil && !hasRows) {
		if column := r.c.opts.Column; column != "" && column != "1" && len(elements) > 0 {
			return fmt.Errorf("the JSON has no key %q; leave out --column", column)
		}
		return nil
	}
	rows := make([]row, len(elements))
	for i, element := range elements {
		rows[i] = row{slices.Clone(r.row(element).cells), element.line}
	}
	r.table = &table{c: r.c, notation: notation{decimal: '.'}, names: r.fields}
	if !r.keyed && r.fields == nil {
		err := r.table.plan(rows)
		if errors.Is(err, errGrid) {
			r.table, err = nil, nil
		}
		return err
	}
	if r.keyed {
		r.nameKeys(rows)
	}
	return r.table.chooseColumns(rows)
}

// nameKeys makes the keys of an object the words, unless they number the
// values or the records name a word of their own.
func (r *jsonReader) nameKeys(rows []row) {
	columns := columnsOf(rows)
	isIndex := len(columns) > 1 && columns[0].isNumeric() && slices.ContainsFunc(columns[1:], column.isText) && !columns[1].mostly(isPhrase)
	hasOwnWord := slices.ContainsFunc(r.fields, isWordName)
	switch {
	case r.fields != nil:
		r.table.names = append([]string{""}, r.fields...)
	case isIndex:
		r.table.names = []string{"", "values"}
	}
	if r.c.opts.Column == "" && !isIndex && !hasOwnWord {
		r.c.opts.Column = "1"
	}
}

// row lays an element out in cells, which hold until the next call.
func (r *jsonReader) row(element node) row {
	r.cells = r.cells[:0]
	if r.keyed {
		r.cells = append(r.cells, trim(element.key))
	}
	switch {
	case element.kind == kindObject:
		for _, key := range r.fields {
			cell := ""
			if at := slices.IndexFunc(element.children, func(field node) bool { return field.key == key }); at >= 0 {
				cell = element.children[at].cell()
			}
			r.cells = append(r.cells, cell)
		}
	case element.kind == kindArray && !r.keyed:
		for _, child := range element.children {
			r.cells = append(r.cells, child.cell())
		}
	case r.fields == nil:
		r.cells = append(r.cells, element.cell())
	}
	return row{r.cells, element.line}
}
