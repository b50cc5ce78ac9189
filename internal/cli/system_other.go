//go:build !windows

package cli

import (
	"errors"
	"os"
	"syscall"
)

func isClosedPipe(err error) bool { return errors.Is(err, syscall.EPIPE) }

func enableColor(*os.File) bool { return true }

// systemLocale has nothing to add to the environment here.
func systemLocale() string { return "" }
