package report

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"understudy/recorder"
)

// Description tells a take stretch by stretch. Unless it is to be full, it gives only what has changed since the stretch before.
func Description(w io.Writer, stretches []recorder.Stretch, full bool) error {
	var out strings.Builder
	var before []recorder.Assertion
	for i, stretch := range stretches {
		if i > 0 {
			out.WriteString("until\n")
		}
		fmt.Fprintf(&out, "%v s to %v s: %s\n", stretch.From, stretch.To, Printable(cmp.Or(stretch.Action, "no action")))
		for _, assertion := range stretch.Assertions {
			if full || !slices.Contains(before, assertion) {
				fmt.Fprintf(&out, "  %s\n      %s\n", Printable(assertion.Words), assertion.XSTL)
			}
		}
		for _, old := range before {
			if !full && !slices.ContainsFunc(stretch.Assertions, func(a recorder.Assertion) bool { return a.Body == old.Body }) {
				fmt.Fprintf(&out, "  nothing more is said of %s\n", Printable(old.Body))
			}
		}
		before = stretch.Assertions
	}
	_, err := io.WriteString(w, out.String())
	return err
}

// DescriptionJSON gives each stretch with its whole assertion.
func DescriptionJSON(w io.Writer, stretches []recorder.Stretch) error {
	type stretchJSON struct {
		From   float64  `json:"from"`
		To     float64  `json:"to"`
		Action string   `json:"action"`
		XSTL   string   `json:"xstl"`
		Words  []string `json:"words"`
	}
	list := make([]stretchJSON, len(stretches))
	for i, stretch := range stretches {
		list[i] = stretchJSON{stretch.From.Seconds(), stretch.To.Seconds(), stretch.Action, stretch.XSTL(), []string{}}
		for _, assertion := range stretch.Assertions {
			list[i].Words = append(list[i].Words, assertion.Words)
		}
	}
	return writeJSON(w, list)
}

func writeJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
