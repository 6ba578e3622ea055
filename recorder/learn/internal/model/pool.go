package model

import (
	"fmt"
	"slices"
	"strings"
)

// A Pool keeps the cheapest guess of each form that comes near the winner.
type Pool struct {
	Limit  float64
	ByForm map[string]Guess
}

func (p *Pool) offer(g Guess) {
	if g.Cost > p.Limit {
		return
	}
	form := FormOf(g)
	if old, has := p.ByForm[form]; !has || g.Cost < old.Cost {
		p.ByForm[form] = g
	}
}

// FormOf is the same for guesses that differ only in their numbers.
func FormOf(g Guess) string {
	var form strings.Builder
	for _, t := range append(slices.Clip(g.Teeth), g.Otherwise) {
		for _, size := range t.Sizes {
			size.Pattern.Second.Limit = 0
			fmt.Fprint(&form, size.Pattern)
		}
		fmt.Fprint(&form, t.Release, t.Rest > 0, t.Once, t.Delay > 0, t.When.Absent, t.Also.Absent, t.Form, len(t.Steps), t.Lead(), ";")
	}
	return form.String()
}
