package combs

import (
	"slices"

	"understudy/internal/base/lists"
	"understudy/xstl"
)

// Formulas lists the tooth's stimulus, that of its hold, and those of its detectables and its steps.
func (t *Tooth) Formulas() []*xstl.Formula {
	formulas := []*xstl.Formula{t.When, t.Hold.Stimulus}
	for _, d := range t.Detects {
		formulas = append(formulas, d.When)
	}
	formulas = append(formulas, Mode{Parts: t.Do}.Formulas()...)
	return slices.DeleteFunc(formulas, func(f *xstl.Formula) bool { return f == nil })
}

// Names lists what the tooth's stimuli and modes expect to find in a scene, but for the actions that it performs.
func (t *Tooth) Names() (names []xstl.Name) {
	for _, formula := range t.Formulas() {
		names = append(names, formula.Names()...)
	}
	for _, setting := range t.Settings() {
		if setting.operand == aVariable {
			names = append(names, xstl.Name{Sort: xstl.VariableName, Text: setting.Fill("%s", t, nil), Holds: "number"})
		}
	}
	return lists.Distinct(append(names, t.deeds().stepNames()...))
}

// stepNames lists what the steps themselves expect to find in a scene: the bodies of movements, and variables.
func (m Mode) stepNames() []xstl.Name {
	names := m.movementNames()
	m.EachReference(func(r Reference) {
		if sort, has := referenceSorts[r.Source]; has && r.Source != Parameter {
			names = append(names, xstl.Name{Sort: sort, Text: r.Name})
		}
	})
	return names
}

// deeds is all that the tooth does, to be searched: its modes, and the conclusions of its detectables.
func (t *Tooth) deeds() Mode {
	all := Mode{Parts: slices.Clip(t.Do)}
	for _, d := range t.Detects {
		all.Parts = append(all.Parts, modeOf(d.Concludes))
	}
	return all
}

// AsTooth returns a tooth with the rule's names, and its words.
func (r *Rule) AsTooth() Tooth {
	return Tooth{Name: r.Name, When: r.When, Within: r.Within, Group: r.Group, Do: modeOf(r.Concludes).Parts}
}

// Names lists those of all the rules, teeth and goals, but for the comb's own beliefs.
func (c *Comb) Names() (names []xstl.Name) {
	for i := range c.Teeth {
		names = append(names, c.Teeth[i].Names()...)
	}
	for i := range c.Rules {
		names = append(names, new(c.Rules[i].AsTooth()).Names()...)
	}
	for _, formula := range (Mode{Parts: c.Otherwise}).Formulas() {
		names = append(names, formula.Names()...)
	}
	names = append(names, Mode{Parts: c.Otherwise}.stepNames()...)
	return slices.DeleteFunc(lists.Distinct(names), c.Believes)
}

// Believes reports whether a name is that of one of the comb's beliefs.
func (c *Comb) Believes(name xstl.Name) bool {
	return (name.Sort == xstl.OwnName || name.Sort == xstl.VariableName) && slices.Contains(c.BeliefNames(), name.Text)
}

func (m Mode) each(visit func(Mode)) {
	visit(m)
	for _, part := range m.Parts {
		part.each(visit)
	}
}

// targets lists the references by which one step names bodies.
func (m Mode) targets() []Reference {
	targets := []Reference{m.At}
	if m.Move != nil {
		for _, whom := range m.Move.Whoms() {
			targets = append(targets, whom.Named)
		}
	}
	return targets
}

// EachReference visits every value in the mode and its parts.
func (m Mode) EachReference(visit func(Reference)) {
	m.each(func(part Mode) {
		for _, target := range part.targets() {
			visit(target)
		}
		if part.Concludes != nil {
			visit(part.Concludes.Belief)
			visit(part.Concludes.Value)
		}
		if part.Lasts != "" {
			visit(Reference{Source: Parameter, Name: part.Lasts})
		}
		for _, argument := range part.With {
			visit(argument.Reference)
		}
	})
}
