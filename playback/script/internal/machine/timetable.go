package machine

import (
	"fmt"
	"slices"

	"understudy/playback"
	"understudy/playback/script/internal/schedule"
	"understudy/playback/script/internal/source"
	"understudy/scene"
)

// A Plan is some instances of scenarios, with their schedule.
type Plan struct {
	Calls    []*Call
	Schedule *schedule.Schedule
}

// A timetable is how far a run has come through its plan.
type timetable struct {
	playing []*playing // nil until it starts
	passed  []passed
}

type passed struct {
	instant schedule.Instant
	time    scene.Time
}

func (p *Plan) timetable(r *Run) *timetable {
	if r.timetable == nil {
		r.timetable = &timetable{playing: make([]*playing, len(p.Calls))}
	}
	return r.timetable
}

// Ripe reports whether a moment has come, given that all which must come before it has.
func (p *Plan) Ripe(r *Run, moment []schedule.Instant) bool {
	t, now := p.timetable(r), r.Stage.Now()
	for _, earlier := range t.passed {
		if steps, bound := p.Schedule.Least(earlier.instant, moment[0]); bound && now < earlier.time+scene.Time(steps)*playback.Tick {
			return false
		}
	}
	if !slices.ContainsFunc(moment, schedule.Instant.IsEnd) || !p.wouldHurry(t, moment[0]) {
		return true
	}
	if _, due := p.deadline(r, moment[0]); !due {
		return false
	}
	r.direction.overdue = true
	return r.direction.lastCall
}

// wouldHurry reports whether an instant would end a scenario that is still at work, or set it a deadline.
func (p *Plan) wouldHurry(t *timetable, instant schedule.Instant) bool {
	for i, one := range t.playing {
		if _, bound := p.Schedule.Least(schedule.End(i), instant); bound && one != nil && !one.run.finished {
			return true
		}
	}
	return false
}

// deadline reports whether an instant can wait no longer, and the line that says so.
func (p *Plan) deadline(r *Run, instant schedule.Instant) (at source.Spot, due bool) {
	for _, earlier := range r.timetable.passed {
		if steps, bound := p.Schedule.Least(instant, earlier.instant); bound && r.Stage.Now() >= earlier.time-scene.Time(steps)*playback.Tick {
			return slices.MinFunc(p.Schedule.Chain(instant, earlier.instant),
				func(a, b schedule.Rule) int { return int(a.Steps - b.Steps) }).At, true
		}
	}
	return at, false
}

// Pass ends the scenarios that end at a moment, and then starts those that start, which can so have their actors.
func (p *Plan) Pass(r *Run, moment []schedule.Instant) {
	t := p.timetable(r)
	for _, instant := range moment {
		if one := t.playing[instant.Scenario()]; instant.IsEnd() {
			if at, _ := p.deadline(r, instant); !one.run.finished {
				one.passage.Fault = true
				r.Stage.Report(at, fmt.Sprintf("“%s” overran its schedule, and was ended", one.call.Label), true)
			}
			one.run.end()
		}
	}
	for _, instant := range moment {
		if i := instant.Scenario(); !instant.IsEnd() && !r.over {
			t.playing[i] = r.begin(p.Calls[i], true)
			t.playing[i].run.fire()
		}
	}
	t.passed = append(t.passed, passed{moment[0], r.Stage.Now()})
}
