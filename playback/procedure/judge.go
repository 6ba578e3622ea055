package procedure

import (
	"slices"

	"understudy/playback"
	"understudy/scene"
)

// Judge follows a recorded take, in which the actors have their actions, and reports on it.
//
// After a mistake, actors may have gone back and put it right, or have carried on. It reads the take in both ways,
// and gives the report with fewer faults. So one step that was left out does not make a mistake of all that follow.
func (g *Program) Judge(take *scene.Take) Report {
	strict := g.judge(take, false)
	if strict.Clean() {
		return strict
	}
	if forgiving := g.judge(take, true); forgiving.faults() < strict.faults() {
		return forgiving
	}
	return strict
}

func (g *Program) judge(take *scene.Take, forgiving bool) Report {
	f := g.follow(witnessOf(take))
	f.forgiving = forgiving
	var observer scene.Observer
	for i := range take.Frames {
		turns := scene.Time(1 + len(g.events))
		if i+1 < len(take.Frames) {
			turns = max(1, min(longestWait, take.Frames[i+1].Time-take.Frames[i].Time)/playback.Tick)
		}
		f.perceive(observer.Observe(&take.Frames[i]))
		if i == 0 || f.busy() {
			f.lastActive = f.now
		}
		if i > 0 {
			f.senseRemovals(&take.Frames[i-1], &take.Frames[i])
		}
		for fired := true; fired && turns > 0; turns-- {
			_, fired = f.turn()
		}
	}
	return f.report()
}

// senseRemovals takes a step's effect as proof of its condition. No frame shows one that held only as its body was removed.
func (f *follower) senseRemovals(before, now *scene.Frame) {
	for i := range f.events {
		f.sensors[i].on = f.sensors[i].on || slices.ContainsFunc(f.events[i].Effects, func(e Effect) bool {
			return e.Remove && before.Body(e.Body) != nil && now.Body(e.Body) == nil
		})
	}
}

// forgive takes a step that an actor took amiss, with all that should have come first.
func (f *follower) forgive(m move) {
	way, comes := f.way(anyStep, func(at *state) bool { return at.marking.Firable(m.event) })
	if !comes {
		return
	}
	f.owed = append(f.owed, slices.DeleteFunc(slices.Clone(way), func(m move) bool { return m.actor == nobody })...)
	for _, m := range append(way, m) {
		f.marking.Fire(m.event)
		f.fired(m)
		f.times[m.event]++
	}
}
