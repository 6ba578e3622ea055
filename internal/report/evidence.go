package report

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"understudy/condnet/combs"
	"understudy/recorder/learn"
	"understudy/scene"
)

// A Case is a comb with its takes, and how they bear on it.
type Case struct {
	Comb  *combs.Comb
	Takes []*scene.Take
	*learn.Evidence
}

// TakeLabels names the takes of a kind by their lessons and numbers, as in "lights 2". One with no number comes after the others.
// Two branches may each have kept a "lights 2". The ends of their files' names then tell them apart.
func TakeLabels(takes []*scene.Take) (labels []string) {
	last, count := map[string]int{}, map[string]int{}
	for _, take := range takes {
		last[take.Notes["lesson"]] = max(last[take.Notes["lesson"]], take.Number())
	}
	for _, take := range takes {
		lesson, number := take.Notes["lesson"], take.Number()
		if number == 0 {
			last[lesson]++
			number = last[lesson]
		}
		label := fmt.Sprintf("%s %d", lesson, number)
		labels, count[label] = append(labels, label), count[label]+1
	}
	for i, take := range takes {
		if stem := []rune(strings.TrimSuffix(filepath.Base(take.Name), filepath.Ext(take.Name))); count[labels[i]] > 1 {
			labels[i] += " (" + string(stem[max(0, len(stem)-4):]) + ")"
		}
	}
	return labels
}

func (c Case) place(m learn.Moment) string {
	return fmt.Sprintf("%s from %.1f s to %.1f s", c.Takes[m.Take].Name, m.From.Seconds(), m.To.Seconds())
}

func actionWords(action string) string { return cmp.Or(action, "nothing") }

// Difference tells a moment at which the comb does otherwise than the designer.
func (c Case) Difference(m learn.Moment) string {
	if m.Marked {
		return fmt.Sprintf("%s: it does %s, which is marked as wrong", c.place(m), actionWords(m.Done))
	}
	return fmt.Sprintf("%s: you did %s, and it does %s", c.place(m), actionWords(m.Shown), actionWords(m.Done))
}

// Doubts lists the conflicts between takes, and the actions that nothing explains.
func (c Case) Doubts() (lines []string) {
	for _, conflict := range c.Conflicts {
		lines = append(lines, fmt.Sprintf("Two takes conflict over %q: you did %s in %s, but %s in %s.", c.Comb.Tooth(conflict.Tooth).Name,
			actionWords(conflict.One.Shown), c.place(conflict.One), actionWords(conflict.Other.Shown), c.place(conflict.Other)))
	}
	for _, m := range c.Unexplained {
		lines = append(lines, "No tooth explains "+c.Difference(m)+".")
	}
	return lines
}

// Broken lists the moments that the comb now gets wrong, and got right before.
func (c Case) Broken(before *learn.Evidence) (lines []string) {
	old := wrongMoments(before)
	for _, m := range wrongMoments(c.Evidence) {
		known := scene.Time(0)
		for _, o := range old {
			if o.Take == m.Take {
				known += max(0, min(o.To, m.To)-max(o.From, m.From))
			}
		}
		if 2*known < m.To-m.From {
			lines = append(lines, "It now contradicts "+c.Difference(m)+".")
		}
	}
	return lines
}

// Wrong lists the moments that the comb gets wrong.
func (c Case) Wrong() []learn.Moment { return wrongMoments(c.Evidence) }

func wrongMoments(e *learn.Evidence) (moments []learn.Moment) {
	for _, tooth := range e.Teeth {
		moments = append(moments, tooth.Contradicts...)
	}
	return append(moments, e.Unexplained...)
}

// Write tells the whole case.
func (c Case) Write(w io.Writer) error {
	var lines []string
	for i, ranked := range c.Comb.Ranked().Teeth {
		tooth := c.Teeth[slices.IndexFunc(c.Teeth, func(t learn.ToothEvidence) bool { return t.Tooth == ranked.ID })]
		lines = append(lines, fmt.Sprintf("%d. %s: %d for, %d against", i+1, ranked.Name, len(tooth.Supports), len(tooth.Contradicts)))
		for _, m := range tooth.Supports {
			lines = append(lines, "   for      "+c.place(m))
		}
		for _, m := range tooth.Contradicts {
			lines = append(lines, "   against  "+c.Difference(m))
		}
	}
	for i, share := range c.Explained {
		lines = append(lines, fmt.Sprintf("%s is %.0f%% explained.", c.Takes[i].Name, math.Floor(100*share)))
	}
	return Lines(w, append(lines, c.Doubts()...))
}

// Lines writes lines that may hold users' text.
func Lines(w io.Writer, lines []string) error {
	var out strings.Builder
	for _, line := range lines {
		out.WriteString(Printable(line) + "\n")
	}
	_, err := io.WriteString(w, out.String())
	return err
}

// WriteJSON tells the case to programs.
func (c Case) WriteJSON(w io.Writer) error {
	type object = map[string]any
	moment := func(m learn.Moment) object {
		return object{"take": c.Takes[m.Take].Name, "from": m.From.Seconds(), "to": m.To.Seconds(), "shown": m.Shown,
			"done": m.Done, "marked": m.Marked}
	}
	return writeJSON(w, object{
		"teeth": listOf(c.Teeth, func(_ int, t learn.ToothEvidence) object {
			each := func(_ int, m learn.Moment) object { return moment(m) }
			return object{"id": t.Tooth, "name": c.Comb.Tooth(t.Tooth).Name, "for": listOf(t.Supports, each), "against": listOf(t.Contradicts, each)}
		}),
		"takes":       listOf(c.Explained, func(i int, share float64) object { return object{"take": c.Takes[i].Name, "explained": share} }),
		"unexplained": listOf(c.Unexplained, func(_ int, m learn.Moment) object { return moment(m) }),
		"conflicts": listOf(c.Conflicts, func(_ int, k learn.Conflict) object {
			return object{"tooth": k.Tooth, "one": moment(k.One), "other": moment(k.Other)}
		}),
	})
}

// listOf is never nil, so that JSON has an empty list.
func listOf[T, U any](items []T, convert func(int, T) U) []U {
	list := make([]U, len(items))
	for i, item := range items {
		list[i] = convert(i, item)
	}
	return list
}
