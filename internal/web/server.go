// Package web is the server of doublets serve: the HTTP API under /api/v1/, a
// file for each route, and the page with the routes under /ui/ that only it uses.
package web

import (
	"cmp"
	"context"
	"errors"
	"net"
	"net/http"
	"time"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/wordlist"
)

// DefaultTimeLimit is the time that a request gets unless Config says otherwise.
const DefaultTimeLimit = 5 * time.Second

// Config is what a server serves.
type Config struct {
	// Own is the user's list. If it is nil, English and Korean are served.
	Own, English, Korean *wordlist.List
	Symbols              bool // words may hold punctuation

	// Lang, Moves, Unit and Common hold for a request that does not give them.
	Lang   string
	Moves  doublets.Moves
	Unit   doublets.Unit
	Common bool

	TimeLimit time.Duration // for each request
}

// Server answers requests. It keeps nothing of them but a few graphs.
type Server struct {
	config  Config
	library *library
	gate    *gate
	routes  map[string]route
}

// route is a path's method and the function that answers it, with a value to
// send as JSON or a document.
type route struct {
	method string
	answer func(context.Context, *params) (any, error)
}

// New returns a server.
func New(config Config) *Server {
	config.Moves = cmp.Or(config.Moves, doublets.Substitute)
	config.Unit = cmp.Or(config.Unit, doublets.Letter)
	config.TimeLimit = cmp.Or(config.TimeLimit, DefaultTimeLimit)
	s := &Server{config: config, library: newLibrary(config), gate: newGate()}
	s.routes = map[string]route{
		"/api/v1/check":     {http.MethodGet, s.check},
		"/api/v1/compare":   {http.MethodGet, s.compare},
		"/api/v1/generate":  {http.MethodGet, s.generate},
		"/api/v1/hint":      {http.MethodGet, s.hint},
		"/api/v1/neighbors": {http.MethodGet, s.neighbors},
		"/api/v1/solve":     {http.MethodGet, s.solve},
		"/api/v1/stats":     {http.MethodGet, s.stats},
		"/ui/deal":          {http.MethodGet, s.deal},
		"/ui/game":          {http.MethodGet, s.game},
		"/ui/lesson":        {http.MethodPost, s.lesson},
		"/ui/setup":         {http.MethodGet, s.setup},
		"/ui/solve":         {http.MethodGet, s.solution},
	}
	return s
}

// Serve answers on a listener until the context ends. That stops the searches
// under way, whose clients get what is known so far.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	const patience, grace = 30 * time.Second, 2 * time.Second
	server := &http.Server{
		Handler:      s,
		BaseContext:  func(net.Listener) context.Context { return ctx },
		ReadTimeout:  patience,
		WriteTimeout: maxWait + s.config.TimeLimit + patience,
		IdleTimeout:  2 * patience,
	}
	if IsLoopback(listener.Addr()) {
		server.Handler = localOnly(s)
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	closing, cancel := context.WithTimeout(context.WithoutCancel(ctx), grace)
	defer cancel()
	if err := server.Shutdown(closing); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	result, err := s.answer(w, r)
	send(w, result, err)
}

func (s *Server) answer(w http.ResponseWriter, r *http.Request) (any, error) {
	route, isRoute := s.routes[r.URL.Path]
	if !isRoute {
		file, err := asset(r.URL.Path)
		if err != nil {
			return nil, err
		}
		return file, allowMethod(w, r, http.MethodGet)
	}
	if err := allowMethod(w, r, route.method); err != nil {
		return nil, err
	}
	p, err := readParams(w, r)
	if err != nil {
		return nil, err
	}
	limit := p.duration("time-limit", s.config.TimeLimit)

	// The place at the gate is held for the work alone, so a slow client cannot keep it.
	leave, err := s.gate.enter(r.Context())
	if err != nil {
		w.Header().Set("Retry-After", "1")
		return nil, err
	}
	defer leave()
	ctx, cancel := context.WithTimeout(r.Context(), limit)
	defer cancel()
	return route.answer(ctx, p)
}
