package model

import (
	"encoding/binary"
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/internal/fragment"
)

// A Pool keeps the cheapest guess of each form that comes near the winner. Guesses of one form differ only in their numbers.
type Pool struct {
	limit   float64
	guesses []Guess
	places  map[string]int // in guesses, by form
	parts   map[part]uint32
}

// A part of a form is one clause of a tooth, or the rest of a tooth.
type part struct {
	pattern                                fragment.Clause
	release                                combs.Release
	form                                   combs.Form
	rests, once, waits, absent, alsoAbsent bool
	steps, lead                            int
}

// NewPool returns one for the guesses that cost at most so much more than a winner.
func NewPool(winner Guess, reach float64) *Pool {
	p := &Pool{limit: winner.Cost + reach, places: map[string]int{}, parts: map[part]uint32{}}
	p.offer(winner)
	return p
}

// Others lists those of other forms than the winner's, the cheapest first.
func (p *Pool) Others() []Guess { return slices.SortedStableFunc(slices.Values(p.guesses[1:]), ByCost) }

func (p *Pool) offer(g Guess) {
	if g.Cost > p.limit {
		return
	}
	form := p.formOf(g)
	if at, has := p.places[form]; !has {
		p.places[form], p.guesses = len(p.guesses), append(p.guesses, g)
	} else if g.Cost < p.guesses[at].Cost {
		p.guesses[at] = g
	}
}

func (p *Pool) formOf(g Guess) string {
	var form []byte
	add := func(own part) {
		if p.parts[own] == 0 {
			p.parts[own] = uint32(len(p.parts) + 1)
		}
		form = binary.BigEndian.AppendUint32(form, p.parts[own])
	}
	for _, t := range append(slices.Clip(g.Teeth), g.Otherwise) {
		for _, size := range t.Sizes {
			size.Pattern.Second.Limit = 0
			add(part{pattern: size.Pattern, steps: -1})
		}
		add(part{release: t.Release, form: t.Form, rests: t.Rest > 0, once: t.Once, waits: t.Delay > 0,
			absent: t.When.Absent, alsoAbsent: t.Also.Absent, steps: len(t.Steps), lead: t.Lead()})
	}
	return string(form)
}
