package procedure

import (
	"fmt"
	"slices"
	"strings"

	"understudy/condnet/petri"
	"understudy/internal/base/prose"
)

func listed(words []string, conjunction string) string {
	const most = 6
	return prose.List(prose.AtMost(words, most, "more"), conjunction)
}

func quoted(names []string, conjunction string) string {
	words := make([]string, len(names))
	for i, name := range names {
		words[i] = "“" + name + "”"
	}
	return listed(words, conjunction)
}

func (g *Program) tell(m move) string {
	if m.actor == nobody {
		return g.events[m.event].Name
	}
	return g.source.Actors[m.actor].ID + ": " + g.events[m.event].Name
}

func (g *Program) tellPlaces(places []petri.Condition) string {
	var names []string
	for _, c := range places {
		names = append(names, g.net.Structure().Conditions[c].Name)
	}
	return quoted(names, "and")
}

// stepNames leaves out those that fire by themselves, of which a person need not hear.
func (g *Program) stepNames(way []move) (names []string) {
	for _, m := range way {
		if e := &g.events[m.event]; e.Action != "" || e.When != nil {
			names = append(names, e.Name)
		}
	}
	return names
}

// whyStuck tells of each step that has some of its tokens what else it lacks.
func (s *state) whyStuck() string {
	const most = 4
	var barred, waiting []string
	for i := range s.events {
		e := &s.events[i]
		if s.marking.Firable(i) {
			barred = append(barred, s.whyBarred(e))
		} else if held := s.marked(e.takes); held != nil {
			lacking := slices.DeleteFunc(slices.Clone(e.takes), s.marking.Marked)
			waiting = append(waiting, fmt.Sprintf("“%s” waits for a token in %s.", e.Name, s.tellPlaces(lacking)))
		}
	}
	if reasons := slices.Concat(barred, waiting); reasons != nil {
		return strings.Join(reasons[:min(most, len(reasons))], " ")
	}
	if strays := s.strays(); strays != nil {
		return fmt.Sprintf("No step leads on from %s.", s.tellPlaces(strays))
	}
	return "Not all of its end places have a token, and no step can bring one."
}

func (s *state) whyBarred(e *event) string {
	switch {
	case len(s.has) == 0:
		return fmt.Sprintf("“%s” needs an actor, and the procedure has none.", e.Name)
	case s.qualified(e) == 0:
		return fmt.Sprintf("“%s” needs the assignment %s, which nobody has.", e.Name, quoted(e.By, "or"))
	case s.carriers(e) == 0:
		return fmt.Sprintf("Nobody is left who may go on with “%s”.", e.Name)
	}
	return fmt.Sprintf("Only %s may go on with “%s”, and only %s has the assignment %s.",
		listed(s.ids(s.carriers(e)), "or"), e.Name, listed(s.ids(s.qualified(e)), "or"), quoted(e.By, "or"))
}
