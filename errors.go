package doublets

import (
	"errors"
	"fmt"
	"iter"

	"github.com/doublets/doublets/internal/engine/graph"
	"github.com/doublets/doublets/internal/msg"
)

// Errors to test for with [errors.Is]. A method whose context ends returns the
// context's error.
var (
	// ErrNoLadder is a definite no. The error is a [*NoLadderError].
	ErrNoLadder = errors.New("no ladder")
	// ErrWorkLimit means that an exponential search gave up. A ladder, or a
	// shorter one, may still exist.
	ErrWorkLimit = graph.ErrWorkLimit
	// ErrInvalid means that options or a query make no sense as they stand.
	ErrInvalid = msg.ErrInvalid
)

// Reason says why there is no ladder.
type Reason string

// The reasons. The first that applies is given.
const (
	EmptyList      Reason = "empty-list"
	LengthMismatch Reason = "length-mismatch" // and no move changes a length
	TargetUnlisted Reason = "target-unlisted"
	Disconnected   Reason = "disconnected"
	Constraints    Reason = "constraints" // there are ladders, but none that the query allows
)

// NoLadderError reports that no ladder joins two words.
type NoLadderError struct {
	From, To string
	Reason   Reason
}

func (e *NoLadderError) Error() string {
	return fmt.Sprintf("no ladder from %q to %q: %s", e.From, e.To, e.Reason)
}

// Unwrap returns [ErrNoLadder].
func (e *NoLadderError) Unwrap() error { return ErrNoLadder }

// sequence yields what each does, and then its error, if it has one.
func sequence[T any](each func(yield func(T) bool) error) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		if err := each(func(item T) bool { return yield(item, nil) }); err != nil {
			yield(*new(T), err)
		}
	}
}
