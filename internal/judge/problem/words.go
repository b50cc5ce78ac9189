package problem

// The words of a case have one length, and each of their letters is one byte.

// Apart counts the positions in which two words differ.
func Apart(a, b string) int {
	n := 0
	for p := range len(a) {
		if a[p] != b[p] {
			n++
		}
	}
	return n
}

// FirstDifference returns the first position in which two words differ, or the last if there is none.
func FirstDifference(a, b string) int {
	p := 0
	for p < len(a)-1 && a[p] == b[p] {
		p++
	}
	return p
}
