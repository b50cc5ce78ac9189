//go:build js && full

package main

import (
	"context"
	"encoding/json"
	"syscall/js"

	"github.com/doublets/doublets/internal/api"
	"github.com/doublets/doublets/internal/judge"
	"github.com/doublets/doublets/internal/judge/stress"
	"github.com/doublets/doublets/internal/lists"
)

func init() { newRouter, methods["useList"] = api.New, useList }

func useList(site *api.Site, args []js.Value) api.Reply {
	files := make([]lists.ListFile, args[0].Length())
	for i := range files {
		file := args[0].Index(i)
		files[i] = lists.ListFile{Name: file.Get("name").String(), Data: bytesOf(file.Get("bytes"))}
	}
	return site.UseList(context.Background(), files, args[1].String())
}

// The Check view calls globalThis.stressTest(code, take, progress, done), and done gets {status, body}.
// The engine runs no solution itself. It calls take(step, resume) with a judge.Step, and waits for
// resume to be given a judge.Outcome, both as JSON.
func init() {
	js.Global().Set("stressTest", js.FuncOf(func(_ js.Value, args []js.Value) any {
		go func() { // a call from JavaScript may not itself wait for JavaScript
			reply := stressTest(args[0].String(), args[1], args[2])
			args[3].Invoke(map[string]any{"status": reply.Status, "body": string(reply.Body)})
		}()
		return nil
	}))
}

func stressTest(code string, take, progress js.Value) api.Reply {
	outcomes := make(chan string, 1)
	resume := js.FuncOf(func(_ js.Value, args []js.Value) any {
		outcomes <- args[0].String()
		return nil
	})
	defer resume.Release()

	return api.Stress(context.Background(), judge.SandboxStress{
		Code: code,
		Sandbox: func(step judge.Step) (outcome judge.Outcome, err error) {
			message, err := json.Marshal(step)
			if err == nil {
				take.Invoke(string(message), resume)
				err = json.Unmarshal([]byte(<-outcomes), &outcome)
			}
			return outcome, err
		},
		Progress: func(p stress.Progress) {
			progress.Invoke(map[string]any{"passed": p.Passed, "of": stress.DefaultCases, "shrinking": p.Shrinking, "words": p.Words})
		},
	})
}
