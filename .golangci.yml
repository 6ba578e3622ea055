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
      # What an export uses of it depends on the comb. A conformance test sees that all of it is printed for some comb.
      - path: engines/export/internal/lower/runtime/
        linters: [unused, unparam]
      - path: engines/export/internal/lower/
        linters: [lll]
      # Plain Go assigns one value, and appends one item, at a time.
      - path: ^runtime/
        text: "valSwap|S1011"
      # Plain Go has no switch, and appends one item at a time.
      - path: engines/export/internal/lower/runtime/
        text: "ifElseChain|S1011|QF1003"
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
