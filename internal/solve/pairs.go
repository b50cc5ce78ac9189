package solve

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/catalog"
	"github.com/doublets/doublets/internal/msg"
	"github.com/doublets/doublets/internal/op"
	"github.com/doublets/doublets/internal/parallel"
	"github.com/doublets/doublets/internal/show"
	"github.com/doublets/doublets/internal/text"
	"github.com/doublets/doublets/internal/text/ladderfile"
)

// Pairs are answered in rounds, whose answers are then handed on in order. Within
// a round, each core takes a chunk at a time.
const (
	pairsPerChunk   = 32
	chunksPerWorker = 64
)

// batch is a Solve that is asked of many pairs. Each gets the answer that it would get alone.
type batch struct {
	*Solve
	console *op.Console

	remarks  Remarks
	answered int
	gaveUp   bool // on some pair, at the work limit
}

// printPairs reads a file whole first, so that a bad line is reported before any
// answer. It answers a pipe as its lines come.
func (r *Solve) printPairs(ctx context.Context, c *op.Console) (err error) {
	if r.caseFile != "" {
		return errCaseHasWords()
	}
	several := cmp.Or(r.listing(), op.If(r.Trace, "trace"), op.If(r.drawn, "format"))
	if err := cmp.Or(op.RefuseTogether("pairs", several, "each pair gets one line"), r.validateOptions(c.Catalog)); err != nil {
		return err
	}
	if r.Avoid, err = c.Catalog.CleanLists("avoid", r.Avoid); err != nil {
		return err
	}
	b, opts := batch{Solve: r, console: c}, ladderfile.Options{Symbols: c.Catalog.HasSymbols()}
	err = c.ReadFile(ctx, r.pairsFile, "--pairs", func(file io.Reader, name string) error {
		answer := func(pairs []ladderfile.Pair, notes []*msg.Message) error {
			c.Notes(msg.Lines(notes)...)
			return cmp.Or(b.print(ctx, name, pairs), c.Flush())
		}
		if c.IsPipe(r.pairsFile) {
			return ladderfile.StreamPairs(ctx, file, name, opts, answer)
		}
		pairs, notes, err := ladderfile.ReadPairs(ctx, file, name, opts)
		if err != nil {
			return err
		}
		return answer(pairs, notes)
	})
	if op.Stopped(err) {
		c.Notef("answered the first %s", show.Plural(b.answered, "pair"))
	} else if err == nil && b.gaveUp {
		err = doublets.ErrWorkLimit
	}
	c.Notes(b.remarks.Notes()...)
	return err
}

// print answers the pairs of a file on all cores, and in order. A bad word is reported before any answer.
func (b *batch) print(ctx context.Context, file string, pairs []ladderfile.Pair) error {
	ends := make([]string, 0, 2*len(pairs))
	for _, pair := range pairs {
		if err := b.console.Catalog.Clean(&pair.From, &pair.To); err != nil {
			return text.ErrorAt(file, pair.Line, err)
		}
		ends = append(ends, pair.From, pair.To)
	}
	whole := b.Selection(ends...)
	if _, err := b.Open(ctx, b.console.Catalog, whole); err != nil {
		return err
	}
	answers := make([]batchAnswer, min(len(pairs), pairsPerChunk*chunksPerWorker*parallel.Workers(len(pairs))))
	for round := range slices.Chunk(ends, max(2*len(answers), 1)) {
		clear(answers)
		size := len(round) / 2
		stopped := parallel.ForChunks(size, pairsPerChunk, func(first, end int) error {
			return b.answerChunk(ctx, round[2*first:2*end], whole.LengthHint, answers[first:end])
		})
		for _, a := range answers[:size] {
			if a.graph.Graph == nil {
				return stopped
			}
			if err := printAnswer(b.console, a.Answer, func() string { return pairLine(b.console.Style, a.Answer) }); err != nil {
				return err
			}
			b.answered++
			b.gaveUp = b.gaveUp || a.Reason == op.ReasonLimit
			b.remarks.NoteNames(a.graph.List, a.Ladder)
			if b.offensiveRungs(a.graph, a.Ladder) != nil {
				b.remarks.OffensiveLadders++
			}
		}
	}
	return nil
}

// batchAnswer is an answer with the graph that gave it, or zero for a pair that was not reached.
type batchAnswer struct {
	Answer
	graph catalog.Graph
}

func (b *batch) answerChunk(ctx context.Context, ends []string, lengthHint int, answers []batchAnswer) (err error) {
	var g catalog.Graph
	var opened catalog.Selection
	for i := range answers {
		q := b.queryBetween(ends[2*i], ends[2*i+1])
		sel := b.Selection(q.To)
		if sel.LengthHint = lengthHint; i == 0 || sel != opened {
			if g, err = b.Open(ctx, b.console.Catalog, sel); err != nil {
				return err
			}
			opened = sel
		}
		solved, err := b.search(ctx, g, q)
		if err != nil && !errors.Is(err, doublets.ErrWorkLimit) {
			return err
		}
		answers[i] = batchAnswer{solved.Answer, g}
	}
	return nil
}
