package api

import (
	"cmp"
	"slices"
	"time"

	"github.com/doublets/doublets/internal/catalog"
	"github.com/doublets/doublets/internal/judge"
	"github.com/doublets/doublets/internal/learn"
	"github.com/doublets/doublets/internal/lists"
	"github.com/doublets/doublets/internal/op"
	"github.com/doublets/doublets/internal/play"
	"github.com/doublets/doublets/internal/setter"
	"github.com/doublets/doublets/internal/solve"
)

// Route is the request that a path stands for.
type Route struct {
	Request   func() op.Answerer
	Formats   []string // the first is the default; if there are none, the answer is JSON
	TakesBody bool     // it is a POST
}

type answerer[R any] interface {
	*R
	op.Answerer
}

func getRoute[R any, P answerer[R]](formats ...string) Route {
	return Route{Request: func() op.Answerer { return P(new(R)) }, Formats: formats}
}

func postRoute[R any, P answerer[R]]() Route {
	return Route{Request: getRoute[R, P]().Request, TakesBody: true}
}

// basicRoutes give the Solve, Play and Learn views all that they show.
func basicRoutes() map[string]Route {
	return map[string]Route{
		"/ui/setup":  getRoute[lists.Setup](),
		"/ui/solve":  getRoute[solve.Overview](),
		"/ui/deal":   getRoute[play.Deal](),
		"/ui/game":   getRoute[play.Game](),
		"/ui/lesson": postRoute[learn.Lesson](),
	}
}

// furtherRoutes are the commands of the same names, and those of the Make and Check views and of a chain by sound.
func furtherRoutes() map[string]Route {
	return map[string]Route{
		"/api/v1/solve":     getRoute[solve.Solve]("json", "dot", "svg"),
		"/api/v1/compare":   getRoute[solve.Compare]("json"),
		"/api/v1/hint":      getRoute[solve.Hint]("json"),
		"/api/v1/neighbors": getRoute[solve.Neighbors]("json"),
		"/api/v1/check":     getRoute[solve.Check]("json"),
		"/api/v1/generate":  getRoute[setter.Generate]("json", "csv", "html"),
		"/api/v1/stats":     getRoute[lists.Stats]("json"),

		"/ui/sound-game": getRoute[play.SoundGame](),

		"/ui/make/themes":    getRoute[setter.Themes](),
		"/ui/make/graphemes": getRoute[setter.Graphemes](),
		"/ui/make/draw":      postRoute[setter.Draw](),
		"/ui/make/ends":      postRoute[setter.Ends](),
		"/ui/make/open":      postRoute[setter.Reopen](),
		"/ui/make/sheet":     postRoute[setter.Layout](),

		"/ui/samples":   getRoute[judge.Samples](),
		"/ui/diagnosis": postRoute[judge.Diagnose](),
	}
}

// Params returns the parameters that the route takes, with their usual defaults.
func (r Route) Params() []op.Param {
	return r.params(r.Request(), catalog.Rules{}, new(string), new(time.Duration))
}

// params gives a request the server's defaults, and returns the parameters that change it.
func (r Route) params(request op.Answerer, defaults catalog.Rules, format *string, timeLimit *time.Duration) []op.Param {
	var shared []op.Param
	switch request := request.(type) {
	case op.ListUser:
		*request.ListRules() = defaults
		shared = op.RuleParams(request.ListRules())
	case interface{ SetDefaults(catalog.Rules) }:
		request.SetDefaults(defaults)
	}
	if r.Formats != nil {
		*format = r.Formats[0]
		shared = append(shared, op.Choice("format", format, "the form of a whole answer; any other is JSON", r.Formats...))
	}
	shared = append(shared, op.Duration("time-limit", timeLimit, "stop after a time such as 500ms, if that is less than the server's limit"))
	if own, ok := request.(op.Request); ok {
		shared = append(own.Params(), shared...)
	}
	params := slices.DeleteFunc(shared, func(p op.Param) bool { return p.Paths != nil })
	for _, p := range params {
		if p.Bounds != nil {
			p.Bounds.High = cmp.Or(p.Bounds.OnRoute, p.Bounds.High)
		}
	}
	return params
}
