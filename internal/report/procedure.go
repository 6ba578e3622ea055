package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"understudy/playback/procedure"
)

// StepLines tells each step of a procedure's outermost net: what it follows, what it excludes, and who takes it.
func StepLines(p *procedure.Procedure) (lines []string) {
	for _, step := range p.Steps {
		if step.Skip {
			continue
		}
		var after, rivals, notes []string
		for _, other := range p.Steps {
			feeds := func(place string) bool { return slices.Contains(step.From, place) }
			switch {
			case other.Name == step.Name:
			case other.Skip && slices.ContainsFunc(other.From, feeds):
				notes = append(notes, "may be left out")
			case slices.ContainsFunc(other.From, feeds):
				rivals = append(rivals, other.Name)
			case !other.Skip && slices.ContainsFunc(other.To, feeds):
				after = append(after, other.Name)
			}
		}
		for _, part := range []struct {
			lead  string
			words []string
		}{{"after ", after}, {"in place of ", rivals}, {"needs ", step.By}} {
			if part.words != nil {
				notes = append(notes, part.lead+strings.Join(part.words, ", "))
			}
		}
		if step.Next == procedure.Doer {
			notes = append(notes, "the same actor goes on")
		}
		lines = append(lines, strings.TrimSuffix(step.Name+": "+strings.Join(slices.Compact(notes), "; "), ": "))
	}
	return lines
}

// Performance tells how a procedure was carried out.
func Performance(w io.Writer, r procedure.Report) error {
	var lines []string
	mistakes := 0
	for _, entry := range r.Entries {
		mark := " "
		if entry.Mistake != "" {
			mark, mistakes = "!", mistakes+1
		}
		lines = append(lines, fmt.Sprintf("%5.1f s %s %s", entry.Time.Seconds(), mark, entry.Words))
	}
	for _, step := range r.Missed {
		lines = append(lines, "missed  ! "+step)
	}
	verdict := map[bool]string{true: "Finished", false: "Not finished"}[r.Finished]
	count := map[int]string{0: "no mistake", 1: "one mistake"}[mistakes]
	if count == "" {
		count = fmt.Sprintf("%d mistakes", mistakes)
	}
	return Lines(w, append(lines, verdict+", with "+count+"."))
}

// PerformanceJSON tells it to programs.
func PerformanceJSON(w io.Writer, r procedure.Report) error {
	type entry struct {
		Time    float64           `json:"t"`
		Actor   string            `json:"actor"`
		Step    string            `json:"step"`
		Mistake procedure.Mistake `json:"mistake"`
		Words   string            `json:"words"`
	}
	entries := []entry{}
	for _, e := range r.Entries {
		entries = append(entries, entry{e.Time.Seconds(), e.Actor, e.Step, e.Mistake, e.Words})
	}
	return writeJSON(w, map[string]any{"finished": r.Finished, "entries": entries, "missed": append([]string{}, r.Missed...)})
}
