version: "2"
run:
  tests: true
linters:
  default: standard
  enable:
    - errorlint
    - gocritic
    - gocyclo
    - lll
    - misspell
    - nilerr
    - revive
    - unconvert
    - unparam
  settings:
    gocyclo:
      min-complexity: 30
    lll:
      line-length: 140
    misspell:
      locale: UK
      mode: restricted
      ignore-rules: [color, center, dialog, program]
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
  exclusions:
    rules:
      # Plain Go assigns one value, and appends one item, at a time.
      - path: ^(runtime|engines/internal/replay)/
        text: "valSwap|S1011"
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
