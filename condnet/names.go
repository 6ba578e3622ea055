package condnet

import (
	"slices"

	"understudy/xstl"
)

// Names lists what the tooth's stimuli and modes expect to find in a scene, but for the actions that it performs.
func (t *Tooth) Names() []xstl.Name {
	names := t.When.Names()
	if t.Hold.Stimulus != nil {
		names = append(names, t.Hold.Stimulus.Names()...)
	}
	Mode{Parts: t.Do}.eachReference(func(r Reference) {
		if sort := map[Source]xstl.Sort{MyVariable: xstl.OwnName, ItsVariable: xstl.VariableName}[r.Source]; sort != "" {
			names = append(names, xstl.Name{Sort: sort, Text: r.Name})
		}
	})
	return withoutRepeats(names)
}

// Names lists those of all the teeth.
func (c *Comb) Names() (names []xstl.Name) {
	for i := range c.Teeth {
		names = append(names, c.Teeth[i].Names()...)
	}
	return withoutRepeats(names)
}

func withoutRepeats[T comparable](items []T) (distinct []T) {
	for _, item := range items {
		if !slices.Contains(distinct, item) {
			distinct = append(distinct, item)
		}
	}
	return distinct
}

func (m Mode) each(visit func(Mode)) {
	visit(m)
	for _, part := range m.Parts {
		part.each(visit)
	}
}

func (m Mode) eachReference(visit func(Reference)) {
	m.each(func(part Mode) {
		visit(part.At)
		if part.Lasts != "" {
			visit(Reference{Source: Parameter, Name: part.Lasts})
		}
		for _, argument := range part.With {
			visit(argument.Reference)
		}
	})
}
