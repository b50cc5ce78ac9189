package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/render"
)

// solver is one run of solve.
type solver struct {
	*app
	questionFlags
	out outputFlags

	all, count, trace bool
	limit, steps      int
	noSteps           bool // --steps 0
	pairsPath         string
	strategy          string
	via               []string
}

func (a *app) solveCommand() *cobra.Command {
	s := &solver{app: a, strategy: string(doublets.Auto)}
	cmd := &cobra.Command{
		Use:   "solve FROM TO",
		Short: "Find a shortest ladder",
		Long: `Find a shortest ladder from FROM to TO, in the most familiar words that the list
allows. FROM need not be listed. Exits 1, and says why, if there is none.`,
		Example: `  doublets solve cold warm
  doublets solve cold warm --all --limit 5
  doublets solve black white --common --avoid slack
  doublets solve --pairs pairs.txt --words my-list.txt --format json
  doublets solve --case paste.txt --strategy bfs --trace
  doublets solve cold warm --format svg --output ladders.svg`,
		RunE: s.run,
	}
	s.addTo(cmd)
	s.out.addTo(cmd, "text", "json", "dot", "svg")
	flags := cmd.Flags()
	flags.BoolVar(&s.all, "all", false, "list every shortest ladder, alphabetically")
	flags.Var(positive{&s.limit}, "limit", "list only the first N of them")
	flags.BoolVar(&s.count, "count", false, "count the shortest ladders without listing them")
	flags.StringVar(&s.pairsPath, "pairs", "", "answer each pair of words in `FILE`, or - for standard input, a line each")
	flags.StringArrayVar(&s.via, "via", nil, "pass through `WORD`; repeat it for several, in order")
	flags.IntVar(&s.steps, "steps", 0, "find a ladder of exactly `N` steps, shortest or not")
	flags.BoolVar(&s.trace, "trace", false, "show the search, event by event")
	strategies := []string{s.strategy}
	for _, strategy := range doublets.Strategies() {
		strategies = append(strategies, string(strategy))
	}
	addChoice(cmd, &s.strategy, "strategy", "how to search", strategies...)
	return cmd
}

func (s *solver) isPicture() bool { return s.out.format == "dot" || s.out.format == "svg" }

func (s *solver) checkFlags(cmd *cobra.Command) error {
	listing, single := []string{"all", "limit"}, []string{"via", "steps", "trace", "strategy"}
	ownSearch := []string{"trace"}
	if s.strategy != string(doublets.Auto) {
		ownSearch = append(ownSearch, "strategy")
	}
	if s.isPicture() {
		others := append([]string{"all", "limit", "count", "pairs"}, single...)
		if err := refuseTogether(cmd, []string{"format"}, others, s.out.format+" draws all shortest ladders of one pair"); err != nil {
			return err
		}
	}
	if s.steps < 0 {
		return errors.New("--steps cannot be negative: give a whole number from 0 up")
	}
	return cmp.Or(
		refuseTogether(cmd, []string{"all", "limit", "count"}, single, "the first is about all shortest ladders, the second about one search"),
		refuseTogether(cmd, single[:2], ownSearch, "--via and --steps have a search of their own"),
		refuseTogether(cmd, listing, []string{"count"}, "one lists the ladders and the other counts them"),
		refuseTogether(cmd, []string{"pairs"}, append(listing, "trace"), "each pair gets one line"),
	)
}

func (s *solver) run(cmd *cobra.Command, args []string) error {
	ctx, cancel := s.list.context(cmd)
	defer cancel()
	if err := s.checkFlags(cmd); err != nil {
		return err
	}
	q, err := s.baseQuery()
	if err != nil {
		return err
	}
	if q.Via, err = s.typedWords(s.via); err != nil {
		return err
	}
	q.Steps, q.Strategy = s.steps, doublets.Strategy(s.strategy)
	s.all, s.noSteps = s.all || s.limit > 0, s.steps == 0 && cmd.Flags().Changed("steps")
	if s.pairsPath != "" {
		return s.solvePairs(ctx, q)
	}
	questions, err := s.questions(ctx, &s.questionFlags, q, args)
	if err != nil {
		return err
	}
	if s.isPicture() && len(questions) > 1 {
		return fmt.Errorf("%s holds %d cases, and a picture shows one: paste a single case", s.casePath, len(questions))
	}
	return s.write(&s.out, func(o *output) error {
		return answerEach(ctx, o, questions, func(q question) error { return s.solve(ctx, o, q) })
	})
}

// solve answers one question.
func (s *solver) solve(ctx context.Context, o *output, q question) error {
	src, err := s.load(ctx, &s.list, q.need)
	if err != nil {
		return s.fail(ctx, o, src, q.Query, err)
	}
	if s.all || s.isPicture() {
		dag, err := src.graph.Shortest(ctx, q.Query)
		switch {
		case err != nil:
			return s.fail(ctx, o, src, q.Query, err)
		case s.out.format == "svg":
			return render.SVG(o, dag)
		case s.out.format == "dot":
			return render.DOT(o, dag)
		}
		return s.listAll(ctx, o, src, q.Query, dag)
	}

	endTrace := s.traceTo(o, &q.Query)
	answer, stopped := s.answer(ctx, src.graph, q.Query)
	if stopped != nil && !render.Stopped(stopped) {
		return stopped
	}
	endTrace()
	if err := cmp.Or(s.print(o, answer), o.Flush()); err != nil {
		return err
	}
	if answer.Ladder == nil && stopped == nil {
		return s.noLadder(ctx, src, q.Query, answer.Reason)
	}
	s.noteNames(src, answer.Ladder)
	s.noteIdleAvoids(src, q.Query)
	if why := src.list.WhySkipped(q.From); why != "" && !src.graph.Contains(q.From) {
		s.notef("the start need not be listed, but %s was skipped, as %s", q.From, why)
	}
	if stopped == nil && !answer.Proven {
		s.notef("unproven: greedy may have missed a shorter ladder; --strategy astar is exact")
	}
	return stopped
}

// answer asks for one ladder, with the count if that is wanted. With a stopped
// search's error, the answer says what is known.
func (s *solver) answer(ctx context.Context, g *doublets.Graph, q doublets.Query) (answer render.Answer, err error) {
	var failure error
	if s.count {
		var dag *doublets.DAG
		dag, err = g.Shortest(ctx, q)
		answer, failure = render.NewCountedAnswer(q, dag, err)
	} else {
		var solution doublets.Solution
		solution, err = g.Solve(ctx, q)
		answer, failure = render.NewAnswer(q, solution, err)
	}
	if s.noSteps {
		answer = answer.OfNoSteps()
	}
	if answer.Reason == render.ReasonLimit {
		return answer, err
	}
	return answer, failure
}

// fail ends a question that gave no ladder to list or draw.
func (s *solver) fail(ctx context.Context, o *output, src *source, q doublets.Query, err error) error {
	answer, failure := render.NewAnswer(q, doublets.Solution{}, err)
	if failure != nil {
		return failure
	}
	if failure := cmp.Or(s.print(o, answer), o.Flush()); failure != nil || !answer.Proven {
		return cmp.Or(failure, err)
	}
	return s.noLadder(ctx, src, q, answer.Reason)
}

func (s *solver) print(o *output, answer render.Answer) error {
	switch {
	case o.isJSON():
		return o.json(answer)
	case s.count && !o.Terminal && answer.Count != "":
		fmt.Fprintln(o, answer.Count)
	case answer.Ladder == nil:
	case !o.Terminal:
		fmt.Fprintln(o, o.Across(answer.Ladder))
	default:
		o.Downwards(o, answer.Ladder)
		summary := render.Length(answer.Ladder)
		if s.count {
			summary += "; " + render.ShortestLadders(answer.Count)
		}
		if !answer.Proven {
			summary += ", not proven shortest"
		}
		fmt.Fprintf(o, "\n%s\n", o.Bold(summary))
	}
	return nil
}

// traceTo makes the query write its trace, if one is wanted, and returns a
// function that sets the trace apart from the answer.
func (s *solver) traceTo(o *output, q *doublets.Query) (end func()) {
	tracer, traced := render.Tracer{Style: o.Style, Strategy: q.Strategy}, false
	if s.trace {
		q.Trace = func(e doublets.Event) error {
			if o.isJSON() {
				return o.json(render.NewEvent(e))
			}
			traced = true
			return tracer.Write(o, e)
		}
	}
	return func() {
		if traced {
			fmt.Fprintln(o)
		}
	}
}

func (s *solver) listAll(ctx context.Context, o *output, src *source, q doublets.Query, dag *doublets.DAG) error {
	var names nameWatch
	var line []byte
	listed := 0
	for ladder := range dag.All() {
		err := ctx.Err()
		switch {
		case err != nil:
			return s.fail(ctx, o, src, q, err)
		case o.isJSON():
			err = o.json(render.LadderAnswer(ladder))
		case o.Terminal:
			_, err = fmt.Fprintln(o, o.Across(ladder))
		default:
			line = render.AppendLine(line[:0], ladder)
			_, err = o.Write(line)
		}
		if err != nil {
			return err
		}
		names.see(src, ladder)
		if listed++; listed == s.limit {
			break
		}
	}
	if o.Terminal && !o.isJSON() {
		count := dag.Count().String()
		summary := render.ShortestLadders(count) + " of " + render.Plural(dag.Steps(), "step")
		if count != fmt.Sprint(listed) {
			summary = "The first " + render.Number(listed) + " of " + summary
		}
		fmt.Fprintf(o, "\n%s\n", o.Bold(summary))
	}
	err := o.Flush()
	names.note(s.app)
	return err
}
