package procedure

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"understudy/condnet/petri"
	"understudy/internal/base/diag"
	"understudy/internal/base/prose"
	"understudy/xstl"
)

const (
	mostActors      = 64
	mostAssignments = 64
	mostSteps       = 2000
	deepestSubnet   = 16
)

// A set has a bit for each of a program's actors, or for each of its assignments.
type set uint64

func only(member int) set         { return 1 << member }
func (s set) has(member int) bool { return s&only(member) != 0 }

// A Program is a compiled procedure. Any number of runs can share one.
type Program struct {
	source      *Procedure
	net         *petri.Net
	places      map[string]petri.Condition // by path
	holders     []bool                     // by condition: it holds a subnet
	events      []event
	assignments []string
	starting    []set // by actor
	everyone    set
}

// An event is a step, by the number that it has in the net.
type event struct {
	*Step
	info         petri.EventInfo
	takes, gives []petri.Condition // the tokens that say who may go on
	by           set
	changes      []change

	stimuli         *xstl.Stimuli // nil with no When
	begins, lingers int
}

// A change is an effect on assignments.
type change struct {
	whom                       string
	having, granted, withdrawn set
}

// Compile builds the net that runs the procedure, which must not change afterwards.
func (p *Procedure) Compile() (*Program, error) {
	g := &Program{source: p, net: petri.New(), places: map[string]petri.Condition{}}
	if err := g.cast(); err != nil {
		return nil, err
	}
	if err := g.addPlaces(&p.Net, nil); err != nil {
		return nil, err
	}
	g.net.Mark(g.conditions(nil, p.Start)...)
	g.net.Final(g.conditions(nil, p.End)...)
	if err := g.addSteps(&p.Net, nil, map[string]bool{}); err != nil {
		return nil, err
	}
	return g, nil
}

// Procedure returns what was compiled. The caller must not change it.
func (g *Program) Procedure() *Procedure { return g.source }

// Structure describes the flat net that runs. Its events are the steps, and a place within a subnet is named "holder / place".
func (g *Program) Structure() petri.Structure { return g.net.Structure() }

func (g *Program) fault(step *Step, cause, remedy string) *diag.Error {
	if step == nil {
		return &diag.Error{File: g.source.File, Cause: cause, Remedy: remedy}
	}
	return &diag.Error{File: g.source.File, Line: step.Line, Cause: fmt.Sprintf("the step %q %s", step.Name, cause), Remedy: remedy}
}

// cast numbers the assignments: those of the roles, and any other that an actor has or is granted.
func (g *Program) cast() error {
	p := g.source
	for _, role := range p.Roles {
		g.assignments = append(g.assignments, role.Assignments...)
	}
	for _, actor := range p.Actors {
		g.assignments = append(g.assignments, g.spelledOut(actor.Has)...)
	}
	for step := range p.AllSteps() {
		for _, effect := range step.Effects {
			g.assignments = append(g.assignments, g.spelledOut(effect.Grant)...)
		}
	}
	g.assignments = distinct(g.assignments)
	if len(g.assignments) > mostAssignments || len(p.Actors) > mostActors {
		return g.fault(nil, fmt.Sprintf("a procedure can have %d actors and %d assignments", mostActors, mostAssignments), "Split it in two.")
	}
	for i, actor := range p.Actors {
		if g.actor(actor.ID) != i || slices.Contains(groups, actor.ID) {
			return g.fault(nil, fmt.Sprintf("an actor cannot have the id %q, which is taken", actor.ID), "Give the body another id.")
		}
		has, _ := g.assigned(nil, actor.Has) // it has just numbered them
		g.starting, g.everyone = append(g.starting, has), g.everyone|only(i)
	}
	return nil
}

var groups = []string{string(Doer), string(Others), string(Anyone)}

// actor returns -1 for a body that is none.
func (g *Program) actor(id string) int {
	return slices.IndexFunc(g.source.Actors, func(a Actor) bool { return a.ID == id })
}

func (g *Program) spelledOut(names []string) (assignments []string) {
	for _, name := range names {
		if at := slices.IndexFunc(g.source.Roles, func(r Role) bool { return r.Name == name }); at >= 0 {
			assignments = append(assignments, g.source.Roles[at].Assignments...)
		} else {
			assignments = append(assignments, name)
		}
	}
	return assignments
}

func (g *Program) assigned(step *Step, names []string) (s set, err error) {
	for _, name := range g.spelledOut(names) {
		at := slices.Index(g.assignments, name)
		if at < 0 {
			return 0, g.fault(step, fmt.Sprintf("names the assignment %q, which no role has and no step grants", name),
				prose.Suggest(name, g.assignments, "Add it to a role."))
		}
		s |= only(at)
	}
	return s, nil
}

// pathOf joins the names by a character that no file can hold.
func pathOf(within []string, place string) string {
	return strings.Join(append(slices.Clip(within), place), "\x00")
}

func (g *Program) conditions(within, places []string) (conditions []petri.Condition) {
	for _, place := range distinct(slices.Clone(places)) {
		conditions = append(conditions, g.places[pathOf(within, place)])
	}
	return conditions
}

func (g *Program) addPlaces(n *Net, within []string) error {
	switch name := cmp.Or(strings.Join(within, " / "), g.source.Name); {
	case len(within) > deepestSubnet:
		return g.fault(nil, fmt.Sprintf("subnets are nested more than %d deep", deepestSubnet), "Move some of them up.")
	case len(n.Start) == 0 || len(n.End) == 0:
		return g.fault(nil, fmt.Sprintf("the net %q lacks a start or an end", name), "Name a place for each.")
	}
	for _, place := range n.Places() {
		g.places[pathOf(within, place)] = g.net.Condition(strings.Join(append(slices.Clip(within), place), " / "))
		g.holders = append(g.holders, n.Subnet(place) != nil)
	}
	for i := range n.Subnets {
		inner, path := &n.Subnets[i].Net, append(slices.Clip(within), n.Subnets[i].Place)
		if err := g.addPlaces(inner, path); err != nil {
			return err
		}
		g.net.Nest(g.places[pathOf(within, n.Subnets[i].Place)], g.conditions(path, inner.Places()), g.conditions(path, inner.Start),
			g.conditions(path, inner.End))
	}
	return nil
}

func (g *Program) addSteps(n *Net, within []string, named map[string]bool) error {
	for i := range n.Steps {
		step := &n.Steps[i]
		switch {
		case named[step.Name]:
			return g.fault(step, "has the name of another", "Give each step a name of its own, in subnets too.")
		case len(named) == mostSteps:
			return g.fault(step, fmt.Sprintf("is one more than the %d that a procedure can have", mostSteps), "Split the procedure in two.")
		}
		named[step.Name] = true
		number := g.net.Event(step.Name, g.conditions(within, step.From), g.conditions(within, step.To))
		e := event{Step: step, info: g.net.Structure().Events[number]}
		holds := func(c petri.Condition) bool { return g.holders[c] }
		e.takes, e.gives = slices.DeleteFunc(slices.Concat(e.info.Reads, e.info.Pre), holds), slices.Concat(e.info.Reads, e.info.Post)
		if err := cmp.Or(g.checkStep(step), g.addSensor(&e), g.addChanges(&e)); err != nil {
			return err
		}
		g.events = append(g.events, e)
	}
	for i := range n.Subnets {
		if err := g.addSteps(&n.Subnets[i].Net, append(slices.Clip(within), n.Subnets[i].Place), named); err != nil {
			return err
		}
	}
	return nil
}
