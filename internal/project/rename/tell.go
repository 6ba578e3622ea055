package rename

import (
	"fmt"
	"io"
	"strings"

	"github.com/rogpeppe/go-internal/diff"

	"understudy/internal/report"
)

// Tell lists the files that change, and if asked their lines too.
func (plan *Plan) Tell(w io.Writer, lines bool) error {
	var out strings.Builder
	for _, f := range plan.draft.changed() {
		out.WriteString(report.Printable(plan.draft.folder.Cite(f.name)))
		if f.newName != f.name {
			out.WriteString(" -> " + report.Printable(plan.draft.folder.Cite(f.newName)))
		}
		out.WriteString("\n")
		if lines {
			f.tellLines(&out)
		}
	}
	_, err := io.WriteString(w, out.String())
	return err
}

func (f *file) tellLines(out io.Writer) {
	plain := func(text string) []byte { return []byte(lineEndPattern.ReplaceAllString(text+"\n", "\n")) }
	_, hunks, _ := strings.Cut(string(diff.Diff("", plain(f.before), "", plain(f.text))), "@@")
	for line := range strings.Lines(hunks) {
		if text := strings.TrimSpace(line[1:]); text != "" && (line[0] == '-' || line[0] == '+') {
			fmt.Fprintf(out, "  %c %s\n", line[0], report.Printable(strings.ReplaceAll(text, "\t", " ")))
		}
	}
}
