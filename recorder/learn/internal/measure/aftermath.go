package measure

import (
	"cmp"
	"maps"
	"slices"

	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/bitset"
	"understudy/scene"
)

// An echo is a stimulus that the designer's own action brought about: the door is to the left because the agent has turned.
// It fits a take as well as the cause does, and better if the designer was late, but left to itself the agent would never begin.
// So for a while after each press the timeline also measures what would have been without it.
const echoReach = 20 // samples

// An aftermath is the samples that follow a change of the trainee's action.
type aftermath struct{ from, to int }

// An unmoved is the trainee as it was when it last changed its action.
type unmoved struct {
	scene.Seen
	since   scene.Time
	events  []scene.Event      // its own, which no sample has taken yet
	trends  map[string]float64 // by which its variables were changing in each sample
	hurry   float64            // and its speed
	touched []*scene.Body      // its target, and the bodies whose states changed as it began
}

// notePress begins an aftermath at the next sample. It takes the trainee and its target as they were in the frame before the press,
// since a game may show the effect in the frame of the press itself.
func (t *Timeline) notePress(now scene.Time, me *scene.Seen, earlier, later *scene.Frame, events []scene.Event) *unmoved {
	const span = 3 // samples
	at := len(t.Samples)
	t.aftermaths = append(t.aftermaths, aftermath{at, at})
	before := &unmoved{Seen: *me, since: now, events: slices.Clone(events), trends: map[string]float64{}}
	for i := range earlier.Bodies {
		body := &earlier.Bodies[i]
		isChanged := i < len(later.Bodies) && later.Bodies[i].ID == body.ID && later.Bodies[i].State != body.State
		if body.ID != me.ID && (isChanged || body.ID == me.Target) {
			before.touched = append(before.touched, body)
		}
	}
	before.Body = cmp.Or(earlier.Body(me.ID), me.Body)
	past := t.Between(TheAgent, at-1-2*span, at)
	if len(past) <= 2*span {
		return before
	}
	trend := func(number func(*Sighted) float64) float64 {
		one, other := number(&past[span])-number(&past[0]), number(&past[2*span])-number(&past[span])
		return (max(0, min(one, other)) + min(0, max(one, other))) / span // the lesser, so that one leap is no trend
	}
	before.hurry = trend(func(s *Sighted) float64 { return s.Speed })
	for name := range before.Vars {
		before.trends[name] = trend(func(s *Sighted) float64 { return s.Body.Vars[name].Number })
	}
	return before
}

// imagine measures the next sample again, as if the trainee had gone on as before.
func (t *Timeline) imagine(view *scene.View, me *scene.Seen, before *unmoved, events map[string][]scene.Event) {
	last, at := &t.aftermaths[len(t.aftermaths)-1], len(t.Samples)
	if at-last.from >= echoReach {
		return
	}
	last.to++
	note := func(about Subject, s fragment.Sighting) {
		t.Imagined[about] = append(t.Imagined[about], Sighted{at, s})
	}
	self, passed := t.Between(TheAgent, at, at+1)[0].Sighting, float64(last.to-last.from)
	self.Body = new(*self.Body)
	self.Body.State, self.Body.Vars, self.Me = before.State, maps.Clone(self.Body.Vars), self.Body
	self.Events, before.events = before.events, nil
	self.Speed, self.Rise = max(0, before.Velocity.Norm()+passed*before.hurry), min(self.Rise, before.Velocity.Z)
	for name, value := range before.Vars {
		value.Number += passed * before.trends[name]
		if _, has := self.Body.Vars[name]; has {
			self.Body.Vars[name] = value
		}
	}
	note(TheAgent, self)

	ghost := *me
	ghost.Velocity, ghost.Box.Forward = before.Velocity, before.Box.Forward
	ghost.Box.Centre = before.Box.Centre.Add(before.Velocity.Mul((view.Time - before.since).Seconds()))
	const slightTurn = 0.995 // the cosine of about 6°
	setOff := before.Velocity.Norm() <= t.Still && me.Box.Centre != before.Box.Centre
	if !setOff && me.Box.Forward.Dot(before.Box.Forward) > slightTurn { // what a mere change of speed brings about has its price in size.go
		ghost = *me
		if before.touched == nil {
			return
		}
	}
	for _, body := range t.heededBy(view, me) {
		sighting := t.sight(view, &ghost, body)
		sighting.Events, sighting.Me = events[body.ID], self.Body
		own := slices.IndexFunc(before.touched, func(was *scene.Body) bool { return was.ID == body.ID })
		if own >= 0 && passed <= OnsetReach { // later it may have changed by itself
			was := before.touched[own]
			sighting.Body, sighting.Events = new(*body.Body), nil
			sighting.Body.State, sighting.Body.Vars = was.State, was.Vars
		}
		note(Subject{Kind: body.Kind}, sighting)
	}
}

// A Turn is a sample of an aftermath at which a tooth is engaged or released.
type Turn struct {
	Sample  int
	Pressed int // the first sample of the aftermath
}

// TurnsOf lists where a tooth is engaged or released just after a press.
func (t *Timeline) TurnsOf(engaged bitset.Bits) (turns []Turn) {
	ahead := t.aftermaths
	for from, to := range engaged.Runs {
		for _, sample := range [2]int{from, to} {
			for len(ahead) > 0 && ahead[0].to <= sample {
				ahead = ahead[1:]
			}
			if len(ahead) > 0 && ahead[0].from <= sample {
				turns = append(turns, Turn{sample, ahead[0].from})
			}
		}
	}
	return turns
}

// LateTurns gives a tooth's beginnings after a press, if on the whole it begins when the key is down already. Whatever sets it off
// then, in any body, is the press's effect and not its cause.
func (t *Timeline) LateTurns(engaged bitset.Bits) (turns []Turn) {
	const chance = 0.3 // samples by which a true cause may seem late, on average
	lateness, count, ahead := 0, 0, t.aftermaths
	for from := range engaged.Runs {
		for len(ahead) > 1 && ahead[1].from-from < from-ahead[0].from {
			ahead = ahead[1:]
		}
		if len(ahead) == 0 || max(from-ahead[0].from, ahead[0].from-from) > OnsetReach {
			continue
		}
		lateness, count = lateness+from-ahead[0].from, count+1
		if from >= ahead[0].from {
			turns = append(turns, Turn{from, ahead[0].from})
		}
	}
	if count < 3 || float64(lateness) <= chance*float64(count) {
		return nil
	}
	return turns
}

// noteDoings keeps, for each of the trainee's events and states, the actions that it was doing each time that one began.
func (t *Timeline) noteDoings(me *scene.Seen, earlier *scene.Body) {
	doing := scene.Split(scene.Join(me.Action, earlier.Action))
	note := func(effect fragment.Clause) {
		if actions, seen := t.Bringers[effect]; seen {
			t.Bringers[effect] = slices.DeleteFunc(actions, func(action string) bool { return !slices.Contains(doing, action) })
		} else {
			t.Bringers[effect] = slices.Clone(doing)
		}
	}
	for _, event := range me.Events {
		note(fragment.Clause{Event: event.Name})
	}
	for _, state := range scene.Split(me.State) {
		if !scene.Has(earlier.State, state) {
			note(fragment.Clause{State: state})
		}
	}
	for _, state := range scene.Split(earlier.State) {
		if !scene.Has(me.State, state) {
			note(fragment.Clause{State: state, Absent: true})
		}
	}
}
