package learn

import (
	"cmp"
	"maps"
	"slices"

	"understudy/internal/base/lists"
	"understudy/recorder/internal/fragment"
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
	since  scene.Time
	events []scene.Event      // its own, which no sample has taken yet
	trends map[string]float64 // by which its variables were changing in each sample
	hurry  float64            // and its speed
	target *scene.Body        // of the new action, or nil
}

// notePress begins an aftermath at the next sample. It takes the trainee and its target as they were in the frame before the press,
// since a game may show the effect in the frame of the press itself.
func (t *timeline) notePress(now scene.Time, me *scene.Seen, earlier *scene.Frame, events []scene.Event) *unmoved {
	const span = 3 // samples
	at := len(t.samples)
	t.aftermaths = append(t.aftermaths, aftermath{at, at})
	before := &unmoved{Seen: *me, since: now, events: slices.Clone(events), trends: map[string]float64{}, target: earlier.Body(me.Target)}
	before.Body = cmp.Or(earlier.Body(me.ID), me.Body)
	past := t.between(theAgent, at-1-2*span, at)
	if len(past) <= 2*span {
		return before
	}
	trend := func(number func(*sighted) float64) float64 {
		one, other := number(&past[span])-number(&past[0]), number(&past[2*span])-number(&past[span])
		return (max(0, min(one, other)) + min(0, max(one, other))) / span // the lesser, so that one leap is no trend
	}
	before.hurry = trend(func(s *sighted) float64 { return s.Speed })
	for name := range before.Vars {
		before.trends[name] = trend(func(s *sighted) float64 { return s.Body.Vars[name].Number })
	}
	return before
}

// imagine measures the next sample again, as if the trainee had gone on as before.
func (t *timeline) imagine(view *scene.View, me *scene.Seen, before *unmoved, events map[string][]scene.Event) {
	last, at := &t.aftermaths[len(t.aftermaths)-1], len(t.samples)
	if at-last.from >= echoReach {
		return
	}
	last.to++
	note := func(about subject, s fragment.Sighting) {
		t.imagined[about] = append(t.imagined[about], sighted{at, s})
	}
	self, passed := t.between(theAgent, at, at+1)[0].Sighting, float64(last.to-last.from)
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
	note(theAgent, self)

	ghost := *me
	ghost.Velocity, ghost.Box.Forward = before.Velocity, before.Box.Forward
	ghost.Box.Centre = before.Box.Centre.Add(before.Velocity.Mul((view.Time - before.since).Seconds()))
	const slightTurn = 0.995 // the cosine of about 6°
	setOff := before.Velocity.Norm() <= t.still && me.Box.Centre != before.Box.Centre
	if !setOff && me.Box.Forward.Dot(before.Box.Forward) > slightTurn { // what a mere change of speed brings about has its price in size.go
		ghost = *me
		if before.target == nil {
			return
		}
	}
	for _, body := range t.heededBy(view, me) {
		sighting := t.sight(view, &ghost, body)
		sighting.Events, sighting.Me = events[body.ID], self.Body
		if was := before.target; was != nil && was.ID == body.ID && passed <= onsetReach { // later it may have changed by itself
			sighting.Body, sighting.Events = new(*body.Body), nil
			sighting.Body.State, sighting.Body.Vars = was.State, was.Vars
		}
		note(subject{kind: body.Kind}, sighting)
	}
}

// A turn is a sample of an aftermath at which a tooth is engaged or released.
type turn struct {
	sample  int
	pressed int // the first sample of the aftermath
}

func (t *timeline) turnsOf(engaged bits) (turns []turn) {
	ahead := t.aftermaths
	for from, to := range engaged.runs {
		for _, sample := range [2]int{from, to} {
			for len(ahead) > 0 && ahead[0].to <= sample {
				ahead = ahead[1:]
			}
			if len(ahead) > 0 && ahead[0].from <= sample {
				turns = append(turns, turn{sample, ahead[0].from})
			}
		}
	}
	return turns
}

// echoesOf finds the turns of a tooth, and the ends of its steps, at which a clause would have been otherwise but for the last press.
func (j *judge) echoesOf(t *tooth, lean slant) (echoes []turn) {
	turns := j.turnsOf(t.engaged[lean])
	for _, c := range t.clauses() {
		echoes = j.appendEchoes(echoes, turns, c, lean)
	}
	set := t.engaged[lean]
	if t.when.Absent && !t.joined { // it is the coming of the body that sets the designer off
		set = j.valid.without(set)
	}
	for _, late := range j.lateTurns(set) {
		echoes = lists.AppendOnce(echoes, late)
	}
	for _, c := range t.endings() {
		echoes = j.appendEchoes(echoes, j.turnsOf(j.holds(*c)[lean]), c, lean)
	}
	return echoes
}

func (j *judge) appendEchoes(echoes, turns []turn, c *fragment.Clause, lean slant) []turn {
	imagined := j.imagined[subjectOf(c)]
	if len(imagined) == 0 || j.inUse.holds(c) != nil {
		return echoes
	}
	slanted, holds := lean.on(*c), j.holds(*c)[lean]
	isPresent := func(seen sighted) bool { return slanted.Reading(&seen.Sighting) <= slanted.Bound() }
	for _, at := range turns {
		if seen := within(imagined, at.sample, at.sample+1); len(seen) > 0 &&
			(slices.ContainsFunc(seen, isPresent) != c.Absent) != holds.has(at.sample) {
			echoes = append(echoes, at)
		}
	}
	return echoes
}

// discountEchoes takes out of j.agreed the stretches in which the last play did as the designer did only because an echo set it off.
// It returns the price of their beginnings.
func (j *judge) discountEchoes(g guess, lean slant) (cost float64) {
	for _, t := range g.teeth {
		for _, echo := range t.echoes[lean] {
			called := max(echo.pressed-j.reaction, 1)
			action := j.actionAt(called)
			if action < 0 || !j.counted.has(called) {
				continue
			}
			if late := j.does[action].next(called-1, true) - echo.sample; late >= 0 && late <= blurReach { // a step may come between
				j.agreed[lean].unfill(called, j.doing[action].next(called, false))
				cost += 2 * j.onsetCostOf(action)
			}
		}
	}
	return cost
}

// lateTurns gives a tooth's beginnings after a press, if on the whole it begins when the key is down already. Whatever sets it off
// then, in any body, is the press's effect and not its cause.
func (t *timeline) lateTurns(engaged bits) (turns []turn) {
	const chance = 0.3 // samples by which a true cause may seem late, on average
	lateness, count, ahead := 0, 0, t.aftermaths
	for from := range engaged.runs {
		for len(ahead) > 1 && ahead[1].from-from < from-ahead[0].from {
			ahead = ahead[1:]
		}
		if len(ahead) == 0 || max(from-ahead[0].from, ahead[0].from-from) > onsetReach {
			continue
		}
		lateness, count = lateness+from-ahead[0].from, count+1
		if from >= ahead[0].from {
			turns = append(turns, turn{from, ahead[0].from})
		}
	}
	if count < 3 || float64(lateness) <= chance*float64(count) {
		return nil
	}
	return turns
}

// noteDoings keeps, for each of the trainee's events and states, the actions that it was doing each time that one began.
func (t *timeline) noteDoings(me *scene.Seen, earlier *scene.Body) {
	doing := scene.Split(scene.Join(me.Action, earlier.Action))
	note := func(effect fragment.Clause) {
		if actions, seen := t.bringers[effect]; seen {
			t.bringers[effect] = slices.DeleteFunc(actions, func(action string) bool { return !slices.Contains(doing, action) })
		} else {
			t.bringers[effect] = slices.Clone(doing)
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

// waitsForItself reports whether a tooth, or one of its steps, waits for an event or a state that only the action to come brings about.
func (j *judge) waitsForItself(t *tooth) bool {
	needs := func(c *fragment.Clause, action int) bool {
		return c.Owner == fragment.Self && slices.Contains(j.bringers[fragment.Clause{Event: c.Event, State: c.State}], j.actions[action])
	}
	for i := range t.steps {
		if next := t.steps[t.stepAfter(i)].action; t.steps[i].caused && next != t.steps[i].action && needs(&t.steps[i].until, next) {
			return true
		}
	}
	return needs(&t.when, t.lead()) || t.joined && needs(&t.also, t.lead())
}
