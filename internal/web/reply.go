package web

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/render"
)

// pagePolicy lets the page load its own files and call its own server, and no more.
const pagePolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// document is an answer as it is sent.
type document struct {
	mediaType string
	body      []byte
	policy    string // default: pagePolicy
}

func newDocument(mediaType string, write func(io.Writer) error) (document, error) {
	var body bytes.Buffer
	err := write(&body)
	return document{mediaType: mediaType, body: body.Bytes()}, err
}

// items is the answer where the command prints several objects.
type items struct {
	Items    []any `json:"items"`
	Complete bool  `json:"complete"`
	bytes    int
}

func newItems() *items { return &items{Items: []any{}, Complete: true} }

// add appends an item that holds these words. If there is no room, it marks the
// items incomplete and reports false.
func (l *items) add(item any, words []string) bool {
	for _, word := range words {
		l.bytes += len(word)
	}
	if len(l.Items) == maxItems || l.bytes > maxItemBytes {
		l.Complete = false
		return false
	}
	l.Items = append(l.Items, item)
	return true
}

// stopped is the answer at the time limit of a route that has no partial one.
type stopped struct {
	Proven bool            `json:"proven"`
	Reason doublets.Reason `json:"reason"`
}

// orStopped turns the error of a stopped search into an answer.
func orStopped(err error) (any, error) {
	if render.Stopped(err) {
		return stopped{Reason: render.ReasonLimit}, nil
	}
	return nil, err
}

// A refusalKind is a status and the code that programs tell it by.
type refusalKind struct {
	status int
	code   string
}

var (
	unknownParameter = refusalKind{http.StatusBadRequest, "unknown-parameter"}
	badParameter     = refusalKind{http.StatusBadRequest, "bad-parameter"}
	foreignHost      = refusalKind{http.StatusForbidden, "foreign-host"}
	notFound         = refusalKind{http.StatusNotFound, "not-found"}
	wrongMethod      = refusalKind{http.StatusMethodNotAllowed, "method-not-allowed"}
	queryTooLarge    = refusalKind{http.StatusRequestURITooLong, "too-large"}
	answerTooLarge   = refusalKind{http.StatusUnprocessableEntity, "too-large"}
	busy             = refusalKind{http.StatusTooManyRequests, "busy"}
	internalFault    = refusalKind{http.StatusInternalServerError, "internal"}

	// Only the page's routes give these.
	badCase      = refusalKind{http.StatusBadRequest, "bad-case"}
	bodyTooLarge = refusalKind{http.StatusRequestEntityTooLarge, "too-large"}
	outOfTime    = refusalKind{http.StatusUnprocessableEntity, "time-limit"}
)

// refusal is an error, and the JSON that reports it.
type refusal struct {
	status  int
	Code    string `json:"code"`
	Message string `json:"error"`
}

func (r *refusal) Error() string { return r.Message }

func refusef(kind refusalKind, format string, args ...any) *refusal {
	return &refusal{kind.status, kind.code, fmt.Sprintf(format, args...)}
}

func refusalOf(err error) *refusal {
	if r, ok := errors.AsType[*refusal](err); ok {
		return r
	}
	switch {
	case errors.Is(err, doublets.ErrInvalid):
		return refusef(badParameter, "%v", err)
	case errors.Is(err, render.ErrTooLarge):
		return refusef(answerTooLarge, "%v", err)
	case render.Stopped(err):
		return refusef(outOfTime, "the server stopped at its time limit: try again, or raise its --time-limit")
	}
	return refusef(internalFault, "%v", err)
}

// send writes an error if there is one, or else a document, or a value as JSON.
func send(w http.ResponseWriter, result any, err error) {
	status := http.StatusOK
	if err != nil {
		r := refusalOf(err)
		status, result = r.status, r
	}
	doc, isDocument := result.(document)
	if !isDocument {
		if doc, err = newDocument("application/json", func(w io.Writer) error { return render.JSON(w, result) }); err != nil {
			send(w, nil, err)
			return
		}
	}
	header := w.Header()
	header.Set("Content-Type", doc.mediaType)
	header.Set("Content-Length", strconv.Itoa(len(doc.body)))
	header.Set("Cache-Control", "no-cache")
	header.Set("Content-Security-Policy", cmp.Or(doc.policy, pagePolicy))
	header.Set("Cross-Origin-Resource-Policy", "same-origin")
	header.Set("Referrer-Policy", "no-referrer")
	header.Set("X-Content-Type-Options", "nosniff")
	w.WriteHeader(status)
	_, _ = w.Write(doc.body) // It fails only if the client has gone.
}
