package op

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"
	"time"
)

// WithTimeLimit is [context.WithTimeout], but also works in WebAssembly. There a
// goroutine is never preempted, so no timer fires while a search runs.
func WithTimeLimit(ctx context.Context, limit time.Duration) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithTimeout(ctx, limit)
	if runtime.GOARCH == "wasm" {
		return clockContext{ctx}, cancel
	}
	return ctx, cancel
}

// clockContext looks at the clock whenever it is asked whether it has ended.
type clockContext struct{ context.Context }

func (c clockContext) Err() error {
	if deadline, _ := c.Deadline(); !time.Now().Before(deadline) {
		<-c.Done() // waiting lets the timer fire
	}
	return c.Context.Err()
}

// DeferCollection holds back the garbage collector until the heap is large. While
// a list loads, nearly all memory stays in use, and collecting each time that it
// doubles takes a fifth of the run to free nothing.
func DeferCollection() {
	const firstCollection = 256 << 20
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	percent, limit := debug.SetGCPercent(-1), debug.SetMemoryLimit(firstCollection)
	runtime.AddCleanup(new([64]byte), func(struct{}) { // runs after that collection
		debug.SetGCPercent(percent)
		debug.SetMemoryLimit(limit)
	}, struct{}{})
}
