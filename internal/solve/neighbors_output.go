package solve

import (
	"strconv"
	"strings"

	"github.com/doublets/doublets/internal/op"
	"github.com/doublets/doublets/internal/show"
)

// The rows of neighbors --file are appended by hand, because encoding one by reflection
// takes longer than finding it.

func itemHeader(format string) string {
	const header = "word,listed,count,by_position,more_common,neighbors,error\n"
	switch format {
	case "json":
		return ""
	case "csv":
		return header
	}
	return strings.ReplaceAll(header, ",", "\t")
}

func (row *itemRow) appendTo(line []byte, c *op.Console) []byte {
	switch c.Format {
	case "json":
		return row.appendJSON(line)
	case "csv":
		return row.appendCells(line, ',', c.CSVCell)
	}
	return row.appendCells(line, '\t', show.Terminal)
}

func (row *itemRow) appendCells(line []byte, separator byte, cell func(string) string) []byte {
	line = append(appendWords(line, cell, row.Word), separator)
	if row.fault != "" {
		line = append(append(line, "false"...), separator, separator, separator, separator, separator)
		return append(append(line, cell(row.fault)...), '\n')
	}
	line = append(strconv.AppendBool(line, row.Listed), separator)
	line = append(appendInts(line, ' ', len(row.Neighbors)), separator)
	line = append(appendInts(line, ' ', row.ByPosition...), separator)
	if row.moreCommon >= 0 {
		line = appendInts(line, ' ', row.moreCommon)
	}
	line = appendWords(append(line, separator), cell, row.Neighbors...)
	return append(line, separator, '\n')
}

// appendWords appends a cell of words with spaces between them.
func appendWords(line []byte, cell func(string) string, words ...string) []byte {
	start := len(line)
	for i, word := range words {
		if !isPlain(word) {
			return append(line[:start], cell(strings.Join(words, " "))...)
		}
		if i > 0 {
			line = append(line, ' ')
		}
		line = append(line, word...)
	}
	return line
}

func (row *itemRow) appendJSON(line []byte) []byte {
	line = show.AppendJSONString(append(line, `{"word":`...), row.Word)
	if row.fault != "" {
		line = append(line, `,"listed":false,"count":null,"by_position":null,"more_common":null,"neighbors":null,"error":`...)
		return append(show.AppendJSONString(line, row.fault), "}\n"...)
	}
	line = strconv.AppendBool(append(line, `,"listed":`...), row.Listed)
	line = appendInts(append(line, `,"count":`...), ',', len(row.Neighbors))
	line = appendInts(append(line, `,"by_position":[`...), ',', row.ByPosition...)
	if line = append(line, `],"more_common":`...); row.moreCommon < 0 {
		line = append(line, "null"...)
	} else {
		line = appendInts(line, ',', row.moreCommon)
	}
	line = append(line, `,"neighbors":[`...)
	for i, neighbor := range row.Neighbors {
		if i > 0 {
			line = append(line, ',')
		}
		line = show.AppendJSONString(line, neighbor)
	}
	return append(line, "]}\n"...)
}

func appendInts(line []byte, separator byte, numbers ...int) []byte {
	for i, n := range numbers {
		if i > 0 {
			line = append(line, separator)
		}
		line = strconv.AppendInt(line, int64(n), 10)
	}
	return line
}
