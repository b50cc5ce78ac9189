package op

import (
	"bytes"
	"context"
	"encoding/json"
	"io"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/catalog"
	"github.com/doublets/doublets/internal/msg"
)

// An Answerer is a request that the server and the page can run. If it has parameters, it is a [Request] too.
type Answerer interface {
	// Answer returns a [Document], or a value to send as JSON.
	Answer(context.Context, *Call) (any, error)
}

// A Call is what a route gives a request besides its parameters.
type Call struct {
	Catalog *catalog.Catalog
	Format  string
	Body    string
}

// Decode reads the body, which is JSON, into a request.
func (c *Call) Decode(request any) error {
	if err := json.Unmarshal([]byte(c.Body), request); err != nil {
		return msg.Invalid("", "the body is not the JSON that this route takes: %.200s", err.Error())
	}
	return nil
}

// Document is an answer as it is sent.
type Document struct {
	MediaType string
	Body      []byte
}

// NewDocument returns what a function writes.
func NewDocument(mediaType string, write func(io.Writer) error) (Document, error) {
	var body bytes.Buffer
	err := write(&body)
	return Document{mediaType, body.Bytes()}, err
}

// The bounds on the items of one answer, which the manual states.
const (
	MaxItems     = 1000
	MaxItemBytes = 2 << 20 // of the words in them
)

// Items is the answer of a route where the command prints several objects.
type Items struct {
	Items    []any `json:"items"`
	Complete bool  `json:"complete"`
	bytes    int
}

// NewItems returns an empty list that is complete.
func NewItems() *Items { return &Items{Items: []any{}, Complete: true} }

// Add appends an item that holds these words, or returns [ErrEnough].
func (l *Items) Add(item any, words []string) error {
	for _, word := range words {
		l.bytes += len(word)
	}
	if len(l.Items) == MaxItems || l.bytes > MaxItemBytes {
		l.Complete = false
		return ErrEnough
	}
	l.Items = append(l.Items, item)
	return nil
}

// OrPartial answers with the result of a run that was stopped, as that says so itself.
func OrPartial(result any, err error) (any, error) {
	if Stopped(err) {
		return result, nil
	}
	return result, err
}

// OrStopped answers for a run that was stopped and has no partial result.
func OrStopped(result any, err error) (any, error) {
	if Stopped(err) {
		return struct {
			Proven bool            `json:"proven"`
			Reason doublets.Reason `json:"reason"`
		}{Reason: ReasonLimit}, nil
	}
	return result, err
}
