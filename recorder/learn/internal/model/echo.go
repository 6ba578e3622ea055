package model

import (
	"slices"

	"understudy/internal/base/lists"
	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/measure"
)

// echoesOf finds the turns of a tooth, and the ends of its steps, at which a clause would have been otherwise but for the last press.
func (mk *Maker) echoesOf(t *Tooth, lean measure.Slant) (echoes []measure.Turn) {
	turns := mk.TurnsOf(t.Engaged[lean])
	for _, s := range [...]*stimulus{t.when, t.also, t.keep} {
		if s != nil {
			echoes = mk.appendEchoes(echoes, turns, s, lean)
		}
	}
	set := t.Engaged[lean]
	if t.When.Absent && !t.Joined { // it is the coming of the body that sets the designer off
		set = mk.Valid.Without(set)
	}
	for _, late := range mk.LateTurns(set) {
		echoes = lists.AppendOnce(echoes, late)
	}
	for i := range t.Steps {
		if t.Steps[i].Caused {
			echoes = append(echoes, mk.ownEchoes(t.Steps[i].ending)[lean]...)
		}
	}
	return echoes
}

func (mk *Maker) ownEchoes(s *stimulus) *[measure.Slants][]measure.Turn {
	if s.echoes == nil {
		s.echoes = new([measure.Slants][]measure.Turn)
		for lean := range measure.Slants {
			s.echoes[lean] = mk.appendEchoes(nil, mk.TurnsOf(s.holds[lean]), s, lean)
		}
	}
	return s.echoes
}

func (mk *Maker) appendEchoes(echoes, turns []measure.Turn, s *stimulus, lean measure.Slant) []measure.Turn {
	if len(turns) == 0 || s.clause.IsPhase() {
		return echoes
	}
	imagined, slanted := mk.Imagined[measure.SubjectOf(&s.clause)], lean.On(s.clause)
	for _, at := range turns {
		seen, isPresent := measure.Within(imagined, at.Sample, at.Sample+1), false
		for i := 0; i < len(seen) && !isPresent; i++ {
			isPresent = slanted.Reading(&seen[i].Sighting) <= slanted.Bound()
		}
		if len(seen) > 0 && (isPresent != slanted.Absent) != s.holds[lean].Has(at.Sample) {
			echoes = append(echoes, at)
		}
	}
	return echoes
}

// discountEchoes takes out of j.Agreed the stretches in which the last play did as the designer did only because an echo set it off.
// It returns the price of their beginnings.
func (j *Judge) discountEchoes(g Guess, lean measure.Slant) (cost float64) {
	for _, t := range g.Teeth {
		for _, echo := range t.echoes[lean] {
			called := max(echo.Pressed-j.Reaction, 1)
			action := j.ActionAt(called)
			if action < 0 || !j.Counted.Has(called) {
				continue
			}
			if late := j.Does[action].Next(called-1, true) - echo.Sample; late >= 0 && late <= measure.BlurReach { // a step may come between
				j.Agreed[lean].Unfill(called, j.Doing[action].Next(called, false))
				cost += 2 * j.OnsetCostOf(action)
			}
		}
	}
	return cost
}

// FollowsFrom reports whether a clause waits for an event or a state of the agent's that only an action brings about.
// A tap that turns a state on and off does not count, since another tooth can tap first.
func (l *Lesson) FollowsFrom(c *fragment.Clause, action int) bool {
	if c.Owner != fragment.Self || c.Event == "" && c.State == "" {
		return false
	}
	return l.brings(action, fragment.Clause{Event: c.Event, State: c.State, Absent: c.Absent}) && !l.Switches(action, c.State)
}

func (l *Lesson) brings(action int, effect fragment.Clause) bool {
	return slices.Contains(l.Bringers[effect], l.Actions[action])
}

// Switches reports whether a brief action turns a state of the agent's both on and off.
func (l *Lesson) Switches(action int, state string) bool {
	isBrief := l.TapLengths[action] > 0 || l.UsualLength(action) < 1
	return state != "" && isBrief && l.brings(action, fragment.Clause{State: state}) &&
		l.brings(action, fragment.Clause{State: state, Absent: true})
}

// waitsForItself reports whether a tooth, or one of its steps, waits for what only the action to come brings about.
func (mk *Maker) waitsForItself(t *Tooth) bool {
	for i := range t.Steps {
		if next := t.Steps[t.stepAfter(i)].Action; t.Steps[i].Caused && next != t.Steps[i].Action && mk.FollowsFrom(&t.Steps[i].Until, next) {
			return true
		}
	}
	return mk.FollowsFrom(&t.When, t.Lead()) || t.Joined && mk.FollowsFrom(&t.Also, t.Lead())
}
