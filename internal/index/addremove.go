package index

import "context"

// inverseBase times base is 1, so it moves letters back one position in a hash.
const inverseBase = 0xF1DE83E19937733D

// guessAdditions tries every letter in every gap.
func (p *prober) guessAdditions() {
	head, tail, weight := uint64(0), hashOf(p.symbols), uint64(base)
	for gap := 0; ; gap++ {
		for _, added := range p.table.alphabet {
			p.guess(head + added*weight + tail*base)
		}
		p.guesses += len(p.table.alphabet)
		if gap == len(p.symbols) {
			return
		}
		moved := p.symbols[gap] * weight
		head, tail, weight = head+moved, tail-moved, weight*base
	}
}

// guessRemovals tries the word without each of its letters.
func (p *prober) guessRemovals() {
	head, tail, weight := uint64(0), hashOf(p.symbols), uint64(base)
	for _, held := range p.symbols {
		tail -= held * weight
		p.guess(head + tail*inverseBase)
		head, weight = head+held*weight, weight*base
	}
	p.guesses += len(p.symbols)
}

// addRemovalPairs pairs each word with those that lack one of its letters. Every
// addition is someone's removal, and a word has few of those.
func (s *Shelf) addRemovalPairs(ctx context.Context, w *workshop) error {
	p, err := s.newProber(ctx)
	if err != nil {
		return err
	}
	for id := range int32(s.Len()) {
		if cancelled(ctx, id) {
			return ctx.Err()
		}
		word := s.Word(id)
		p.symbols, p.found = appendSymbols(p.symbols[:0], word), p.found[:0]
		p.guessRemovals()
		for _, shorter := range p.confirm(word, p.found) {
			if s.Letters(shorter) < len(p.symbols) {
				w.Groups.Items = append(w.Groups.Items, id, shorter)
				w.Groups.Close()
			}
		}
	}
	return nil
}
