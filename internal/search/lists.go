package search

// Lists is a sequence of lists of integers, packed into two flat arrays. The
// zero value is empty; lists are added by appending to Items and calling Close.
type Lists struct {
	Start []uint32 // list i is Items[Start[i]:Start[i+1]]
	Items []int32
}

// Len returns the number of lists.
func (l *Lists) Len() int { return max(len(l.Start)-1, 0) }

// At returns list i.
func (l *Lists) At(i int32) []int32 { return l.Items[l.Start[i]:l.Start[i+1]] }

// Close makes a list of the items appended since the last Close.
func (l *Lists) Close() {
	if len(l.Start) == 0 {
		l.Start = append(l.Start, 0)
	}
	l.Start = append(l.Start, uint32(len(l.Items)))
}

// sizedLists returns lists with the given sizes, to be filled in any order
// with prepend. It takes over sizes, which has one spare element at its end.
func sizedLists(sizes []uint32) Lists {
	var total uint32
	for i, size := range sizes {
		total += size
		sizes[i] = total
	}
	return Lists{Start: sizes, Items: make([]int32, total)}
}

func (l *Lists) prepend(i, item int32) {
	l.Start[i]--
	l.Items[l.Start[i]] = item
}

// Bit is 1 for true and 0 for false. It compiles to no branch, which the hot
// loops rely on: whether a word is new is too random to predict.
func Bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
