package check

// A comb's PNML export is a plain net, and is explored as one. Its labels only say how to judge and to word what is found:
// the transitions of its world need not fire, and an event that never fires is a fault only if it would be in the comb.

import (
	"slices"
	"strings"

	"understudy/condnet/petri"
)

// A Label says what a node of a comb's export stands for.
type Label struct {
	petri.Place
	World bool // it is no part of the comb's own net
	Round bool // its tooth is the comb's default, which is not meant to end
}

// An exported is a search through such a net.
type exported struct {
	*netSearch
	between    int         // the place that is marked between ticks
	rested     set         // the places that have been marked with it
	firstRests map[int]int // for each of those, the number of the first such marking
}

// asExported returns nil for any other net.
func (s *netSearch) asExported() *exported {
	between := slices.IndexFunc(s.Places, func(p Place) bool { return p.Label.World && p.Label.Part == "between ticks" })
	if between < 0 {
		return nil
	}
	return &exported{netSearch: s, between: between, rested: newSet(len(s.Places)), firstRests: map[int]int{}}
}

func (x *exported) visit(number int, marking set) {
	if !marking.has(x.between) || x.rested.covers(marking) {
		return
	}
	for place := range x.Places {
		if marking.has(place) && !x.rested.has(place) {
			x.rested.add(place)
			x.firstRests[place] = number
		}
	}
}

func (x *exported) faultsOfTeeth() (faults []Fault) {
	for _, place := range x.Places {
		if place.Label.Part == "engaged" {
			faults = append(faults, faultsOf(x, place.Label.Tooth, strings.TrimSuffix(place.Name, ": engaged"), place.Label.Round)...)
		}
	}
	return faults
}

func (x *exported) PartsOf(tooth, part string) (places []int) {
	for i, place := range x.Places {
		if place.Label.Tooth == tooth && place.Label.Part == part {
			places = append(places, i)
		}
	}
	return places
}

func (x *exported) nameOf(place int) string { return x.Places[place].Name }
func (x *exported) rests(place int) bool    { return x.rested.has(place) }
func (x *exported) whyNever(string) string  { return "a check of the comb itself tells why" }

func (x *exported) hasFired(tooth string, parts ...string) bool {
	for i, t := range x.Transitions {
		if t.Label.Tooth == tooth && slices.Contains(parts, t.Label.Part) && x.found.everFired.has(i) {
			return true
		}
	}
	return false
}

func (x *exported) wayTo(place int) (trace []string, doing string) {
	return x.trace(x.firstRests[place]), x.marked(x.firstRests[place])
}

// tellsIn picks what a reader needs of a marking: the phase, and what acts.
func (x *exported) tellsIn(place Place) bool {
	return place.Label.Part == "phase" || place.Label.Part == "acting"
}

// tellsOf leaves out the steps that only move the clock or the token of a spine.
func (x *exported) tellsOf(t Transition) bool { return t.Label.Part != "" && t.Label.Channel == "" }
