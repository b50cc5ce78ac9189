package judge

// interpolatedCall returns the code in a string such as f"answer: {solution(a, b, words)}", or nil
// if n is no string that calls a judge's function. Taken for a message, the call would be lost.
func interpolatedCall(n node) []node {
	if n.kind != quoted {
		return nil
	}
	span := patterns().embedded.FindStringSubmatchIndex(n.text)
	if span == nil || !isJudgeFunction(n.text[span[2]:span[3]]) {
		return nil
	}
	s := scanner{text: []rune(n.text[span[2] : span[1]-1]), at: n.at}
	s.at.column += 1 + len([]rune(n.text[:span[2]]))
	call, err := s.sequence(node{}, 0)
	if err != nil {
		return nil
	}
	return call
}
