package xstl

import (
	"slices"

	"understudy/xstl/internal/syntax"
)

// ThresholdName is the sort of a threshold or a parameter. Only Mentions gives it.
const ThresholdName Sort = "threshold"

// Mentions lists the names that are written in the formula's own text, as often as they are written.
// Unlike Names it takes in the definitions before it and the thresholds after it, and enters no other phrase.
func (f *Formula) Mentions() (names []Name) {
	for _, d := range f.text.Definitions {
		names = append(names, mentionsIn(d.Body, d.Before.Name, d.After.Name)...)
	}
	names = append(names, mentionsIn(f.text.Root)...)
	for _, setting := range f.text.Settings {
		names = append(names, Name{Sort: ThresholdName, Text: setting.Name})
		if setting.For != "" {
			names = append(names, Name{Sort: KindName, Text: setting.For})
		}
	}
	return names
}

// mentionsIn leaves out the blanks, and the names that the formula gives to its own bodies, times and points.
func mentionsIn(root *syntax.Node, blanks ...string) (names []Name) {
	own := append([]string{"world"}, blanks...)
	root.Walk(func(n *syntax.Node) {
		own = append(own, n.Var)
		switch {
		case n.Op == syntax.Name && !slices.Contains(own, n.Text):
			names = append(names, Name{Sort: ThresholdName, Text: n.Text})
		case sortOf(n) != "" && n.Text != "":
			names = append(names, Name{Sort: sortOf(n), Text: nameIn(n)})
		}
	})
	return names
}
