version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - intrange
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    # The floors of docs/architecture.md. A package imports only from its own floor and those below.
    depguard:
      rules:
        # A job knows no door.
        jobs:
          list-mode: lax
          files: ["**/internal/solve/**", "**/internal/lists/**", "**/internal/setter/**", "**/internal/play/**", "**/internal/learn/**", "**/internal/judge/**", "!$test"]
          deny:
            - pkg: github.com/doublets/doublets/internal/cli
            - pkg: github.com/doublets/doublets/internal/api
            - pkg: github.com/doublets/doublets/internal/page
            - pkg: github.com/spf13
            - pkg: net/http
        # What the jobs share knows no job.
        shared:
          list-mode: lax
          files: ["**/internal/op/**", "**/internal/show/**", "**/internal/catalog/**", "!$test"]
          allow:
            - github.com/doublets/doublets/internal/msg
            - github.com/doublets/doublets/internal/letters
            - github.com/doublets/doublets/internal/parallel
            - github.com/doublets/doublets/internal/show
            - github.com/doublets/doublets/internal/catalog
            - github.com/doublets/doublets/internal/packed
            - github.com/doublets/doublets/internal/phonics
            - github.com/doublets/doublets/internal/labels
            - github.com/doublets/doublets/internal/text
          deny:
            - pkg: github.com/doublets/doublets/internal
            - pkg: github.com/spf13
            - pkg: net/http
        # The public API knows nothing of requests.
        library:
          list-mode: lax
          files: ["${config-path}/*.go", "**/wordlist/**", "${config-path}/puzzles/*.go", "**/internal/phonics/**", "**/internal/labels/**", "**/internal/packed/**", "!$test"]
          allow:
            - github.com/doublets/doublets/internal/msg
            - github.com/doublets/doublets/internal/letters
            - github.com/doublets/doublets/internal/parallel
            - github.com/doublets/doublets/internal/engine
            - github.com/doublets/doublets/internal/labels
            - github.com/doublets/doublets/internal/packed
            - github.com/doublets/doublets/internal/text
          deny:
            - pkg: github.com/doublets/doublets/internal
        # The readers of text know nothing of lists or of the engine.
        readers:
          list-mode: lax
          files: ["**/internal/text/**", "!$test"]
          allow:
            - github.com/doublets/doublets/internal/msg
            - github.com/doublets/doublets/internal/letters
            - github.com/doublets/doublets/internal/parallel
            - github.com/doublets/doublets/internal/phonics
            - github.com/doublets/doublets/internal/text
          deny:
            - pkg: github.com/doublets/doublets/internal
            - pkg: github.com/doublets/doublets/wordlist
        # The engine and the packages below it import only each other.
        engine:
          list-mode: lax
          files: ["**/internal/engine/**", "**/internal/msg/**", "**/internal/letters/**", "**/internal/parallel/**", "!$test"]
          allow:
            - github.com/doublets/doublets/internal/msg
            - github.com/doublets/doublets/internal/letters
            - github.com/doublets/doublets/internal/parallel
            - github.com/doublets/doublets/internal/engine
          deny:
            - pkg: github.com/doublets/doublets
    errcheck:
      # Buffered writers keep their first error, which is checked at Flush.
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
        - (*bufio.Writer).Write
        - (*bufio.Writer).WriteByte
        - (*bufio.Writer).WriteString
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
