//go:build unix

package main

import (
	"cmp"
	"log"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"syscall"
	"time"
)

// cost is what one whole process took, and what it printed.
type cost struct {
	time      time.Duration
	megabytes float64
	outPath   string
}

func (c cost) output() string { return string(must(os.ReadFile(c.outPath))) }

// command is a program and its arguments.
type command []string

func onOneCore(c command) command { return append(command{"env", "GOMAXPROCS=1"}, c...) }

// run sends the output to a file, so that no reader competes for the cores.
func (b *bench) run(c command) cost {
	out := must(os.CreateTemp(b.scratch, "out"))
	cmd := exec.Command(c[0], c[1:]...)
	cmd.Stdout, cmd.Stderr = out, os.Stderr
	start := time.Now()
	err := cmd.Run()
	elapsed := time.Since(start)
	if err := cmp.Or(err, out.Close()); err != nil {
		log.Fatalf("%s: %v", c, err)
	}
	peak := float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS != "darwin" {
		peak *= 1024
	}
	return cost{elapsed, peak / 1e6, out.Name()}
}

// race runs the commands by turns, so that a slow spell of the machine hits them
// all, and returns each one's median time and highest memory.
func (b *bench) race(runs int, commands ...command) []cost {
	samples := make([][]cost, len(commands))
	for range runs {
		for i, c := range commands {
			samples[i] = append(samples[i], b.run(c))
		}
	}
	medians := make([]cost, len(commands))
	for i, costs := range samples {
		slices.SortFunc(costs, func(a, b cost) int { return cmp.Compare(a.time, b.time) })
		medians[i] = costs[runs/2]
		for _, c := range costs {
			medians[i].megabytes = max(medians[i].megabytes, c.megabytes)
		}
	}
	return medians
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
