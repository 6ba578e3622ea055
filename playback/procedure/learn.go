package procedure

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"understudy/internal/base/diag"
	"understudy/scene"
)

const mostLearned = 200 // steps

// A lesson is what some performances show.
type lesson struct {
	loom
	numbers map[occurrence]int
	traces  []trace
	doers   []map[int]string // by performance, and then by step
	reach   float64
}

// An occurrence is the first, the second or a later time that a performance has some action on some target.
type occurrence struct {
	action, target string
	count          int
}

// Learn makes the procedure that some takes show. Each action of each body is a step, but for those that are ignored, such as walking.
// Steps seen in either order become parallel, those never seen together a choice, and those that some takes lack may be skipped.
func Learn(name string, takes []*scene.Take, ignored func(action string) bool) (*Procedure, error) {
	l, w := &lesson{numbers: map[occurrence]int{}}, witnessOf(takes...)
	for _, take := range takes {
		clear(w.before)
		if err := l.watch(take, w, ignored); err != nil {
			return nil, err
		}
	}
	if len(l.steps) == 0 {
		return nil, &diag.Error{Cause: "there is no performance to learn from", Remedy: "Record one in which the actors carry the procedure out."}
	}
	p, root := &Procedure{Name: name}, mine(l.traces)
	if l.reach > UsualReach {
		p.Reach = float64(int(l.reach) + 1)
	}
	l.assign(p)
	l.bind(root)
	p.Net = l.net(root)
	return p, nil
}

func (l *lesson) watch(take *scene.Take, w *witness, ignored func(string) bool) error {
	var observer scene.Observer
	var deeds []deed
	for i := range take.Frames {
		view := observer.Observe(&take.Frames[i])
		for b := range view.Bodies {
			deeds = w.watch(view, &view.Bodies[b], deeds)
		}
	}
	var order trace
	doers, counts := map[int]string{}, map[occurrence]int{}
	for _, d := range slices.DeleteFunc(deeds, func(d deed) bool { return ignored != nil && ignored(d.action) }) {
		o := occurrence{action: d.action, target: d.target}
		counts[o]++
		o.count = counts[o]
		if _, known := l.numbers[o]; !known {
			if len(l.steps) == mostLearned {
				return &diag.Error{File: take.Name, Cause: fmt.Sprintf("the takes show more than %d steps", mostLearned),
					Remedy: "Ignore the actions that only move an actor about."}
			}
			l.numbers[o] = len(l.steps)
			l.steps = append(l.steps, Step{Name: l.unused(strings.TrimSpace(d.action+" "+d.target), stepCalled), Action: d.action, Target: d.target})
		}
		order, doers[l.numbers[o]], l.reach = append(order, l.numbers[o]), d.actor, max(l.reach, d.gap)
	}
	if order == nil {
		return &diag.Error{File: take.Name, Cause: "nobody takes a step in this take",
			Remedy: "Leave it out, or fill in the action column for each actor."}
	}
	l.traces, l.doers = append(l.traces, order), append(l.doers, doers)
	return nil
}

func (l *lesson) doersOf(step int) []string {
	seen := map[string]bool{}
	for _, doers := range l.doers {
		if doer := doers[step]; doer != "" {
			seen[doer] = true
		}
	}
	return slices.Sorted(maps.Keys(seen))
}

// assign makes an assignment for each set of actors that shared some steps, and a role for each actor.
func (l *lesson) assign(p *Procedure) {
	var ids []string
	for step := range l.steps {
		ids = append(ids, l.doersOf(step)...)
	}
	slices.Sort(ids)
	ids = slices.Compact(ids)
	has := map[string][]string{}
	for step := range l.steps {
		if doers := l.doersOf(step); len(doers) < len(ids) {
			assignment := "steps of " + strings.Join(doers, " or ")
			l.steps[step].By = []string{assignment}
			for _, id := range doers {
				has[id] = distinct(append(has[id], assignment))
			}
		}
	}
	for _, id := range ids {
		p.Roles = append(p.Roles, Role{"role of " + id, has[id]})
		p.Actors = append(p.Actors, Actor{id, []string{"role of " + id}})
	}
}

// bind finds the sequences that different actors have begun, and that each finished alone.
func (l *lesson) bind(b *block) {
	single := func(part int) bool { return len(b.parts[part].parts) == 0 && !b.parts[part].optional }
	for _, pair := range b.before {
		branches := slices.ContainsFunc(b.before,
			func(other [2]int) bool { return other != pair && (other[0] == pair[0] || other[1] == pair[1]) })
		if branches || !single(pair[0]) || !single(pair[1]) {
			continue
		}
		first, second := b.parts[pair[0]].step, b.parts[pair[1]].step
		if len(l.doersOf(first)) > 1 && !slices.ContainsFunc(l.doers, func(doers map[int]string) bool { return doers[first] != doers[second] }) {
			l.steps[first].Next = Doer
			if l.steps[second].Next == Same {
				l.steps[second].Next = Anyone
			}
		}
	}
	for _, part := range b.parts {
		l.bind(part)
	}
}
