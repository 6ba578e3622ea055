package directeditor

import (
	"slices"

	"understudy/playback/procedure"
)

// An editor reshapes one net of a procedure. Its changes keep a sound net sound.
type editor struct {
	*procedure.Net
	whole *procedure.Procedure
}

func stepIn(n *procedure.Net, name string) *procedure.Step {
	if at := slices.IndexFunc(n.Steps, func(step procedure.Step) bool { return step.Name == name }); at >= 0 {
		return &n.Steps[at]
	}
	return nil
}

func namesOf(steps []procedure.Step) (names []string) {
	for _, step := range steps {
		names = append(names, step.Name)
	}
	return names
}

func allStepNames(p *procedure.Procedure) []string {
	var names []string
	for step := range p.AllSteps() {
		names = append(names, step.Name)
	}
	return names
}

// A side is the lists that give tokens to places, or those that take them. The start gives, and the end takes.
type side []*[]string

func (e editor) givers() side {
	lists := side{&e.Start}
	for i := range e.Steps {
		lists = append(lists, &e.Steps[i].To)
	}
	return lists
}

func (e editor) takers() side {
	lists := side{&e.End}
	for i := range e.Steps {
		lists = append(lists, &e.Steps[i].From)
	}
	return lists
}

func (s side) replace(old string, fresh ...string) {
	for _, list := range s {
		*list = replaced(*list, old, fresh...)
	}
}

// alone reports whether one list at most names each of some places.
func (s side) alone(places []string) bool {
	return !slices.ContainsFunc(places, func(place string) bool {
		return len(slices.DeleteFunc(slices.Clone(s), func(list *[]string) bool { return !slices.Contains(*list, place) })) > 1
	})
}

func (e editor) plain(places []string) bool {
	return len(places) > 0 && !slices.ContainsFunc(places, func(place string) bool { return e.Subnet(place) != nil })
}

// freshPlace is not yet named in the net, nor among some that are about to be.
func (e editor) freshPlace(coming ...string) string {
	return numbered("place", append(e.Places(), coming...))
}

// add names a step. Pointers to the net's steps do not outlive it.
func (e editor) add(stem string, step procedure.Step, from, to []string) Node {
	step.Name, step.From, step.To = numbered(stem, allStepNames(e.whole)), slices.Clone(from), slices.Clone(to)
	e.Steps = append(e.Steps, step)
	return Node{step.Name, true}
}

func (e editor) addAfter(name string, like procedure.Step) Node {
	step, between := stepIn(e.Net, name), []string{e.freshPlace()}
	to := step.To
	step.To = between
	return e.add("step", like, between, to)
}

func (e editor) addAfterPlace(place string, like procedure.Step) Node {
	beyond := e.freshPlace()
	e.takers().replace(place, beyond)
	return e.add("step", like, []string{place}, []string{beyond})
}

func (e editor) addInstead(name string, like procedure.Step) Node {
	step := stepIn(e.Net, name)
	return e.add("step", like, step.From, step.To)
}

// addBeside gives the new step twins of the other's places. Where a choice, a loop or a subnet shares those, it forks and joins instead.
func (e editor) addBeside(name string, like procedure.Step) Node {
	old := *stepIn(e.Net, name)
	loops := slices.ContainsFunc(old.From, func(place string) bool { return slices.Contains(old.To, place) })
	var fresh []string
	places := func(count int) []string {
		for range count {
			fresh = append(fresh, e.freshPlace(fresh...))
		}
		return slices.Clone(fresh[len(fresh)-count:])
	}
	twins := func(of []string, others side) []string {
		made := places(len(of))
		for i, place := range of {
			others.replace(place, place, made[i])
		}
		return made
	}
	var from, to []string
	if unshared := e.takers().alone(old.From); unshared && e.plain(old.From) && !loops {
		from = twins(old.From, e.givers())
	} else { // a fork that fired at once would make the choice
		forked := places(2)
		stepIn(e.Net, name).From, from = forked[:1:1], forked[1:]
		e.add("fork", procedure.Step{Skip: !unshared}, old.From, forked)
	}
	if e.givers().alone(old.To) && e.plain(old.To) && !loops {
		to = twins(old.To, e.takers())
	} else {
		joined := places(2)
		stepIn(e.Net, name).To, to = joined[:1:1], joined[1:]
		e.add("join", procedure.Step{}, joined, old.To)
	}
	return e.add("step", like, from, to)
}

// nest has a place hold a subnet of one step.
func (e editor) nest(place string, like procedure.Step) Node {
	inner := editor{&procedure.Net{Start: []string{"begun"}, End: []string{"finished"}}, e.whole}
	inner.add("step", like, inner.Start, inner.End)
	e.Subnets = append(e.Subnets, procedure.Subnet{Place: place, Net: *inner.Net})
	return Node{Name: place}
}

func (e editor) unnest(place string) Node {
	e.Subnets = slices.DeleteFunc(e.Subnets, func(subnet procedure.Subnet) bool { return subnet.Place == place })
	return Node{Name: place}
}

// deleteStep closes the gap that it leaves in a sequence.
func (e editor) deleteStep(name string) Node {
	old := *stepIn(e.Net, name)
	onlyGiver, onlyTaker := e.givers().alone(old.To), e.takers().alone(old.From)
	e.Steps = slices.DeleteFunc(e.Steps, func(step procedure.Step) bool { return step.Name == name })
	switch {
	case onlyGiver && len(old.To) == 1 && e.plain(old.To):
		e.takers().replace(old.To[0], old.From...)
	case onlyTaker && len(old.From) == 1 && e.plain(old.From):
		e.givers().replace(old.From[0], old.To...)
	}
	return Node{}
}

// renamePlace deletes it if it is given no new name.
func (e editor) renamePlace(place string, fresh ...string) Node {
	slices.Concat(e.givers(), e.takers()).replace(place, fresh...)
	if len(fresh) == 0 {
		return Node{}
	}
	for i := range e.Subnets {
		if e.Subnets[i].Place == place {
			e.Subnets[i].Place = fresh[0]
		}
	}
	return Node{Name: fresh[0]}
}

// dropLostSubnets removes those whose place nothing names any longer.
func dropLostSubnets(n *procedure.Net) {
	named := (&procedure.Net{Start: n.Start, End: n.End, Steps: n.Steps}).Places()
	n.Subnets = slices.DeleteFunc(n.Subnets, func(subnet procedure.Subnet) bool { return !slices.Contains(named, subnet.Place) })
	for i := range n.Subnets {
		dropLostSubnets(&n.Subnets[i].Net)
	}
}
