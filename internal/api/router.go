// Package api turns a URL into a job's request, and its answer into a reply. It knows
// nothing of connections, so the server and the page's Worker both use it.
//
// The routes under /api/v1/ are promised. Those under /ui/ serve only the page.
package api

import (
	"cmp"
	"context"
	"maps"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/doublets/doublets/internal/catalog"
	"github.com/doublets/doublets/internal/lists"
	"github.com/doublets/doublets/internal/msg"
	"github.com/doublets/doublets/internal/op"
	"github.com/doublets/doublets/wordlist"
)

// DefaultTimeLimit is the time that a request gets unless Config says otherwise.
const DefaultTimeLimit = 5 * time.Second

// The bounds on a request, which the manual states.
const (
	MaxQueryBytes = 16 << 10
	MaxBodyBytes  = 256 << 10 // LeetCode's largest case is a quarter of this
)

// Config is what a router answers from.
type Config struct {
	Catalog   *catalog.Catalog
	Defaults  catalog.Rules // for a request that does not give them
	TimeLimit time.Duration // for each request
}

// Router answers calls. It is safe for concurrent use.
type Router struct {
	Config
	Routes map[string]Route // by path

	// cutting is held by a call that asks for a part of a large list. Each such part
	// takes about as much memory as the list.
	cutting chan struct{}
}

// New returns a router.
func New(config Config) *Router {
	r := NewBasic(config)
	maps.Copy(r.Routes, furtherRoutes())
	return r
}

// NewBasic returns a router with only the routes that most visitors of the page need.
// The code of those that [New] adds stays out of the static site's first download.
func NewBasic(config Config) *Router {
	config.TimeLimit = cmp.Or(config.TimeLimit, DefaultTimeLimit)
	return &Router{Config: config, Routes: basicRoutes(), cutting: make(chan struct{}, 1)}
}

// Answer runs the route of a path.
func (r *Router) Answer(ctx context.Context, path, query, body string) Reply {
	result, err := r.answer(ctx, path, query, body)
	return replyTo(path, result, err)
}

func (r *Router) answer(ctx context.Context, path, query, body string) (any, error) {
	route, found := r.Routes[path]
	if !found {
		return nil, Refusef(NotFound, "there is no route %.80q", path)
	}
	request, call, timeLimit := route.Request(), op.Call{Catalog: r.Catalog, Body: body}, time.Duration(0)
	err := bind(query, route.params(request, r.Defaults, &call.Format, &timeLimit))
	if err != nil {
		return nil, err
	}
	rules := r.Defaults
	if user, ok := request.(op.ListUser); ok {
		rules = *user.ListRules()
	}
	if rules.Folding != r.Defaults.Folding {
		if call.Catalog, err = r.Catalog.Refolded(rules.Folding); err != nil {
			return nil, err
		}
	}
	ctx, cancel := op.WithTimeLimit(ctx, min(cmp.Or(timeLimit, r.TimeLimit), r.TimeLimit))
	defer cancel()
	if rules.Top > 0 && r.Catalog.IsLarge() {
		select {
		case r.cutting <- struct{}{}:
			defer func() { <-r.cutting }()
		case <-ctx.Done(): // The request then says that it was stopped.
		}
	}
	return request.Answer(ctx, &call)
}

// bind reads a query into a request's parameters. It reports an unknown one first.
func bind(query string, params []op.Param) error {
	if len(query) > MaxQueryBytes {
		return msg.New("query-too-large", "the query has %d bytes, and the limit is %d: send fewer words", len(query), MaxQueryBytes).Of(QueryTooLarge)
	}
	values, err := url.ParseQuery(query)
	if err != nil {
		return Refusef(BadParameter, "the query is ill-formed (%v): percent-encode its values", err.Error())
	}
	known := namesOf(params)
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if !slices.Contains(known, name) {
			return refuseUnknown(name, known).About(name)
		}
	}
	for _, p := range params {
		if refusal := set(p, values[p.Name]); refusal != nil {
			return refusal.About(p.Name)
		}
	}
	return nil
}

func namesOf(params []op.Param) (names []string) {
	for _, p := range params {
		names = append(names, p.Name)
	}
	return names
}

func refuseUnknown(name string, known []string) *msg.Message {
	aboutFiles := append(namesOf(lists.ReadParams(new(wordlist.Options))), "words", "block", "common-words")
	if slices.Contains(aboutFiles, name) {
		return Refusef(UnknownParameter, "%s is about list files, which no request can read: give --%[1]s to doublets serve", name)
	}
	slices.Sort(known)
	return Refusef(UnknownParameter, "unknown parameter %.40q; this route takes: %s", name, strings.Join(known, ", "))
}

func set(p op.Param, values []string) *msg.Message {
	switch {
	case len(values) == 0 && p.Operand:
		return Refusef(BadParameter, "%s is missing: add %[1]s=… to the query", p.Name)
	case len(values) > 1 && !p.Repeatable:
		return Refusef(BadParameter, "%s is given %d times: give it once", p.Name, len(values))
	}
	for _, text := range values {
		if p.IsRange && strings.HasSuffix(text, " ") {
			text += "+" // In a query, the + of 8+ stands for a space.
		}
		if err := p.Set(text); err != nil {
			return Refusef(BadParameter, "%s cannot be %.40q: %.200s", p.Name, text, msg.Terminal(err))
		}
	}
	return nil
}
