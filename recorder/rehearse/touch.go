package rehearse

// In a steered take much comes of going somewhere, with no key: a coin is picked up, a load is delivered, a battery is charged.
// A change counts as the effect of touching a kind if nearly all such changes in the take come while the trainee is at a body of that
// kind, having gone there itself and pressed nothing since.

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"understudy/scene"
)

// A touch is one stay of the trainee's at a body. It has both its end frames.
type touch struct {
	body, kind string
	from, to   int
	effects    []timedEffect
	reach      float64    // within which a body of its kind has effects
	delay      scene.Time // after which it has them
}

// A timedEffect shows first in one frame, and for the last time in another.
type timedEffect struct {
	effect
	from, to int
}

// A trend is a change, with its direction if it is that of a variable. Whether that is in a step does not count.
type trend struct {
	change
	rises bool
}

func (e *timedEffect) trend() trend { return trend{e.change, e.amount > 0} }

// findTouches returns those that had effects.
func (t *track) findTouches() []*touch {
	touches, own := t.stays(), t.ownChanges()
	for _, touch := range touches {
		end := t.unpressed(touch)
		first, _ := slices.BinarySearchFunc(own, touch.from, func(e timedEffect, frame int) int { return cmp.Compare(e.from, frame) })
		for i := first; i < len(own) && own[i].from <= end; i++ {
			touch.add(own[i])
		}
		// What was already rising or falling as the trainee came is not the touch's doing.
		touch.effects = slices.DeleteFunc(touch.effects, func(e timedEffect) bool { return e.from == touch.from && e.to > e.from })
		for frame := max(1, touch.from); frame <= end; frame++ {
			for _, e := range changesOf(t.frames[frame-1].Body(touch.body), t.frames[frame].Body(touch.body), ofOther, frame) {
				touch.add(e)
			}
		}
	}
	causes := t.causes(touches, own)
	for _, touch := range touches {
		touch.effects = slices.DeleteFunc(touch.effects, func(e timedEffect) bool { return !causes(touch.kind, e.trend()) })
	}
	touches = slices.DeleteFunc(touches, func(touch *touch) bool { return len(touch.effects) == 0 })
	t.fitTouches(touches)
	return touches
}

// stays lists those at the bodies that the trainee went to.
func (t *track) stays() (touches []*touch) {
	latest := map[string]*touch{}
	for i, me := range t.me {
		for j := range t.frames[i].Bodies {
			body := &t.frames[i].Bodies[j]
			if body.ID == t.trainee || !isWithin(me, body, t.leeway/2) {
				continue
			}
			if last := latest[body.ID]; last != nil && t.time(i)-t.time(last.to) <= strayLength {
				last.to = i
				continue
			}
			latest[body.ID] = &touch{body: body.ID, kind: body.Kind, from: i, to: i}
			if i > 0 && t.teaches(i) && t.velocityAt(i).Dot(towards(me, body.Position)) > max(t.topSpeed/10, t.jitter) {
				touches = append(touches, latest[body.ID])
			}
		}
	}
	return touches
}

// unpressed is the last frame whose changes a touch may have caused. After a press there, they may be the press's.
func (f *footage) unpressed(touch *touch) int {
	end := f.after(touch.to, effectDelay)
	for _, p := range f.presses {
		if p.to > touch.from && f.time(p.from) >= f.time(touch.from)-heldLength {
			end = min(end, p.from-1)
		}
	}
	return end
}

// ownChanges lists those of the trainee's states and numbers, and of the world's numbers, frame by frame.
func (f *footage) ownChanges() (changes []timedEffect) {
	for i := 1; i <= f.last(); i++ {
		changes = append(changes, changesOf(f.me[i-1], f.me[i], ofTrainee, i)...)
		changes = appendSteps(changes, f.me[i-1].Vars, f.me[i].Vars, effect{change: change{owner: ofTrainee}, body: f.trainee}, i)
		changes = appendSteps(changes, f.frames[i-1].Vars, f.frames[i].Vars, effect{change: change{owner: ofWorld}}, i)
	}
	return changes
}

func appendSteps(changes []timedEffect, before, after map[string]scene.Value, e effect, frame int) []timedEffect {
	first := len(changes)
	for name, value := range after {
		if old, had := before[name]; had && old.Number != value.Number {
			e.sort, e.name, e.amount = steps, name, value.Number-old.Number
			changes = append(changes, timedEffect{e, frame, frame})
		}
	}
	slices.SortFunc(changes[first:], func(a, b timedEffect) int { return cmp.Compare(a.name, b.name) })
	return changes
}

// changesOf lists the states that a body gains and loses, or its removal.
func changesOf(before, after *scene.Body, whose owner, frame int) (changes []timedEffect) {
	add := func(sort effectSort, name string) {
		changes = append(changes, timedEffect{effect{change: change{sort, whose, name}, body: before.ID, amount: 1}, frame, frame})
	}
	switch {
	case before == nil:
	case after == nil:
		add(removes, before.Kind)
	case before.State != after.State:
		for _, state := range scene.Split(scene.Join(before.State, after.State)) {
			if had, has := scene.Has(before.State, state), scene.Has(after.State, state); has && !had {
				add(gains, state)
			} else if had && !has {
				add(loses, state)
			}
		}
	}
	return changes
}

// add sums the changes of a trend.
func (touch *touch) add(e timedEffect) {
	if same := slices.IndexFunc(touch.effects, func(other timedEffect) bool { return other.trend() == e.trend() }); same < 0 {
		touch.effects = append(touch.effects, e)
	} else if e.sort == steps {
		touch.effects[same].amount += e.amount
		touch.effects[same].to = e.to
	}
}

// causes tells whether touching a kind causes a trend. Of two kinds that lie together, it is the one that accounts for more, or is nearer.
func (t *track) causes(touches []*touch, own []timedEffect) func(kind string, of trend) bool {
	const nearlyAll = 0.75
	type tally struct{ amount, gaps float64 }
	totals, tallies := map[trend]float64{}, map[trend]map[string]tally{}
	for _, e := range own {
		totals[e.trend()] += math.Abs(e.amount)
	}
	for _, b := range t.trails {
		for i := b.first + 1; i <= b.last(); i++ {
			for _, e := range changesOf(b.body(i-1), b.body(i), ofOther, i) {
				totals[e.trend()]++
			}
		}
	}
	for _, touch := range touches {
		for _, e := range touch.effects {
			if tallies[e.trend()] == nil {
				tallies[e.trend()] = map[string]tally{}
			}
			soFar := tallies[e.trend()][touch.kind]
			tallies[e.trend()][touch.kind] = tally{soFar.amount + math.Abs(e.amount), soFar.gaps + t.gapBefore(touch, e.from)}
		}
	}
	return func(kind string, of trend) bool {
		kinds := tallies[of]
		best := slices.MinFunc(slices.Sorted(maps.Keys(kinds)), func(a, b string) int {
			return cmp.Or(cmp.Compare(min(kinds[b].amount, totals[of]), min(kinds[a].amount, totals[of])), cmp.Compare(kinds[a].gaps, kinds[b].gaps))
		})
		return kind == best && kinds[kind].amount >= nearlyAll*totals[of]
	}
}

// gapBefore is that to the body of a touch, as the trainee comes to a frame.
func (f *footage) gapBefore(touch *touch, frame int) float64 {
	frame = max(touch.from, min(frame-1, touch.to))
	if body := f.frames[frame].Body(touch.body); body != nil {
		return gap(f.me[frame], body)
	}
	return 0
}

// fitTouches gives each its reach and delay, and tells the variables that it drives from those that it changes at once.
func (t *track) fitTouches(touches []*touch) {
	reaches := map[string]float64{}
	for _, touch := range touches {
		slices.SortStableFunc(touch.effects, func(a, b timedEffect) int { return cmp.Compare(a.from, b.from) })
		reaches[touch.kind] = max(reaches[touch.kind], t.gapBefore(touch, touch.effects[0].from)+t.leeway/4)
		for i := range touch.effects {
			if e := &touch.effects[i]; t.time(e.to)-t.time(e.from) > effectDelay {
				e.sort, e.amount = drives, e.amount/(t.time(e.to)-t.time(e.from-1)).Seconds()
			}
		}
	}
	for _, touch := range touches {
		touch.reach = reaches[touch.kind]
		touch.delay = max(0, t.time(touch.effects[0].from)-t.time(touch.from)-lateness/2)
	}
}

// touchGoals asks for what touches changed in the trainee and in the world.
func (m *motion) touchGoals() (goals []*goal) {
	for _, touch := range m.touches {
		for _, e := range touch.effects {
			if e.owner == ofOther { // another body of the kind will do
				continue
			}
			for _, g := range m.effectGoal(&press{from: e.from - 1, to: e.to}, e.effect) {
				g.topic = "touched " + touch.kind + " " + e.name
				g.doubtful, g.steered, g.touched = true, true, true
				goals = append(goals, g)
			}
		}
	}
	return goals
}

// isWithin is quick for a body that is far off.
func isWithin(me, body *scene.Body, metres float64) bool {
	return me.Position.Distance(body.Position) <= metres+(me.Size.Norm()+body.Size.Norm())/2 && gap(me, body) <= metres
}
