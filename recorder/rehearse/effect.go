package rehearse

// A person reacts late, so what changes in the very moment that a key goes down was changed by that key.
// It counts as the action's effect if that is so for at least half of its presses.

import (
	"maps"
	"math"
	"slices"

	"understudy/recorder/internal/stats"
	"understudy/scene"
)

const (
	effectDelay = 150 * scene.Millisecond
	slopeWindow = 400 * scene.Millisecond
)

type effectSort uint8

const (
	emits   effectSort = iota // an event
	gains                     // a state
	loses                     // a state
	steps                     // a variable, at once
	drives                    // a variable, at a rate
	removes                   // a body
)

type owner uint8

const (
	ofTrainee owner = iota
	ofOther
	ofWorld
)

// A change is what effects have in common from press to press.
type change struct {
	sort  effectSort
	owner owner
	name  string
}

// An effect is what one press changed.
type effect struct {
	change
	body   string  // empty for the world
	amount float64 // of a step, or a second
	brief  bool    // the state ends with the press
}

// A reach is where an action has had its effects: so near to a body of a kind. The zero value is anywhere.
type reach struct {
	kind string
	gap  float64
}

func (r reach) holds(frame *scene.Frame, me *scene.Body) bool {
	if r.kind == "" {
		return true
	}
	body := nearest(frame, me, r.kind)
	return body != nil && gap(me, body) <= r.gap
}

func (f *footage) findEffects() {
	type cause struct {
		action string
		change
	}
	seen, presses := map[cause]int{}, map[string]int{}
	for _, p := range f.presses {
		if p.from == 0 {
			continue
		}
		p.effects = f.changesAt(p)
		presses[p.action]++
		for _, e := range p.effects {
			seen[cause{p.action, e.change}]++
		}
	}
	for _, p := range f.presses {
		p.effects = slices.DeleteFunc(p.effects, func(e effect) bool { return 2*seen[cause{p.action, e.change}] < presses[p.action] })
	}
}

func (f *footage) changesAt(p *press) (effects []effect) {
	end := f.after(p.from, effectDelay)
	for _, me := range f.me[p.from : end+1] {
		for _, event := range me.Events {
			effects = append(effects, effect{change: change{emits, ofTrainee, event.Name}, body: f.trainee})
		}
	}
	effects = slices.Concat(effects, f.stateChanges(p, ofTrainee, f.trainee), f.variableChanges(p, ofTrainee, f.trainee),
		f.variableChanges(p, ofWorld, ""))
	other := f.frames[p.from].Body(f.me[p.from].Target)
	if other == nil {
		other = nearest(f.frames[p.from], f.me[p.from], "")
	}
	if other == nil {
		return effects
	}
	if f.frames[end].Body(other.ID) == nil {
		return append(effects, effect{change: change{removes, ofOther, other.Kind}, body: other.ID})
	}
	return slices.Concat(effects, f.stateChanges(p, ofOther, other.ID), f.variableChanges(p, ofOther, other.ID))
}

func (f *footage) stateChanges(p *press, whose owner, id string) (effects []effect) {
	before, after := f.frames[p.from].Body(id), f.frames[f.after(p.from, effectDelay)].Body(id)
	if whose == ofTrainee { // a game may show a state in the very frame of its action
		before = f.me[p.from-1]
	}
	later := f.frames[f.after(p.to, effectDelay)].Body(id)
	for _, state := range scene.Split(after.State) {
		if !scene.Has(before.State, state) {
			effects = append(effects, effect{change: change{gains, whose, state}, body: id, brief: later != nil && !scene.Has(later.State, state)})
		}
	}
	for _, state := range scene.Split(before.State) {
		if !scene.Has(after.State, state) {
			effects = append(effects, effect{change: change{loses, whose, state}, body: id})
		}
	}
	return effects
}

func (f *footage) variableChanges(p *press, whose owner, id string) (effects []effect) {
	end := f.after(p.from, effectDelay)
	for _, name := range slices.Sorted(maps.Keys(variablesOf(f.frames[p.from], id))) {
		before := f.slope(id, name, f.at(f.time(p.from)-slopeWindow), p.from)
		during := f.slope(id, name, p.from, min(p.to, f.after(p.from, slopeWindow)))
		step := numberOf(f.frames[end], id, name) - numberOf(f.frames[p.from], id, name)
		switch {
		case !p.tap && during != 0 && math.Abs(during-before) > math.Abs(during)/3:
			effects = append(effects, effect{change: change{drives, whose, name}, body: id, amount: during})
		case math.Abs(step) > 3*max(math.Abs(before), math.Abs(f.slope(id, name, end, f.after(end, slopeWindow))))*effectDelay.Seconds():
			effects = append(effects, effect{change: change{steps, whose, name}, body: id, amount: step})
		}
	}
	return effects
}

// slope is the usual rate of a variable between two frames. A single jump does not move it.
func (f *footage) slope(id, name string, from, to int) float64 {
	var rates []float64
	for i := from; i < min(to, f.last()); i++ {
		if seconds := (f.time(i+1) - f.time(i)).Seconds(); seconds > 0 {
			rates = append(rates, (numberOf(f.frames[i+1], id, name)-numberOf(f.frames[i], id, name))/seconds)
		}
	}
	return stats.Median(rates)
}

// variablesOf gives those of a body, or with no id the world's.
func variablesOf(frame *scene.Frame, id string) map[string]scene.Value {
	if id == "" {
		return frame.Vars
	}
	if body := frame.Body(id); body != nil {
		return body.Vars
	}
	return nil
}

func numberOf(frame *scene.Frame, id, name string) float64 {
	return variablesOf(frame, id)[name].Number
}

// reaches finds the actions that only ever took effect beside one kind of body. No take shows how far off they would still
// work, so each is given the way that the trainee goes while a person reacts.
func (f *footage) reaches(leeway float64) map[string]reach {
	reaches := map[string]reach{}
	for _, p := range f.presses {
		if !slices.ContainsFunc(p.effects, func(e effect) bool { return e.sort != emits && !e.brief }) {
			continue
		}
		var own reach
		me, end := f.me[p.from], min(p.to, f.last())
		if body := nearest(f.frames[p.from], me, ""); body != nil && gap(me, body) <= leeway && gap(f.me[end], body) <= leeway {
			own = reach{body.Kind, gap(me, body) + leeway}
		}
		switch soFar, seen := reaches[p.action]; {
		case !seen || soFar.kind == own.kind && soFar.gap < own.gap:
			reaches[p.action] = own
		case soFar.kind != own.kind:
			reaches[p.action] = reach{}
		}
	}
	return reaches
}
