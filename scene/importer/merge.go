package importer

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/internal/base/diag"
	"understudy/scene"
	"understudy/scene/takefile"
)

// merge puts every body into frames on one clock.
func (j *job) merge(trainee *track) ([]scene.Frame, error) {
	kept, zero, err := j.window()
	if err != nil {
		return nil, err
	}
	stretches := j.stretches(kept)
	ticks, err := j.ticks(stretches, trainee)
	if err != nil {
		return nil, err
	}
	frames, err := j.emptyFrames(ticks, stretches)
	if err != nil {
		return nil, err
	}
	for _, t := range stretches {
		t.enter(frames, ticks)
	}
	frames = slices.DeleteFunc(frames, func(f scene.Frame) bool { return len(f.Bodies) == 0 || f.Time < kept.from || f.Time > kept.to })
	if len(frames) == 0 {
		return nil, &diag.Error{Cause: "no frame lies in the time that is kept",
			Remedy: "Give --from and --to in seconds, as the take has them without those flags."}
	}
	for i := range frames {
		frames[i].Time -= zero
	}
	return frames, nil
}

// emptyFrames makes a frame for each tick, with the world's variables and with room for just its bodies.
func (j *job) emptyFrames(ticks []scene.Time, stretches []*track) ([]scene.Frame, error) {
	arrivals, rows := make([]int, len(ticks)+1), 0 // less the departures
	for _, t := range stretches {
		from, end := t.among(ticks)
		arrivals[from]++
		arrivals[end]--
		rows += end - from
	}
	if err := j.checkRows(float64(rows)); err != nil {
		return nil, err
	}
	worlds := slices.DeleteFunc(slices.Clone(j.sources), func(take *scene.Take) bool {
		return !slices.ContainsFunc(take.Frames, func(f scene.Frame) bool { return f.Vars != nil })
	})
	frames, present, held := make([]scene.Frame, len(ticks)), 0, takefile.Meter{}
	for i, tick := range ticks {
		present += arrivals[i]
		frames[i] = scene.Frame{Time: tick, Bodies: make([]scene.Body, 0, present), Vars: worldAt(worlds, tick)}
		if fault := held.Add(frames[i]); fault != nil {
			return nil, j.tooLarge(fault)
		}
	}
	return frames, nil
}

func worldAt(sources []*scene.Take, time scene.Time) (world map[string]scene.Value) {
	for _, take := range sources {
		if vars := take.Frames[take.FrameAt(time)].Vars; vars != nil && time >= take.Frames[0].Time {
			if world == nil {
				world = map[string]scene.Value{}
			}
			maps.Copy(world, vars)
		}
	}
	return world
}

// among returns the ticks from the first sample to the last, as the index of one and the index after the other.
func (t *track) among(ticks []scene.Time) (from, end int) {
	from, _ = slices.BinarySearch(ticks, t.first())
	end, _ = slices.BinarySearch(ticks, t.last()+1)
	return from, end
}

// stretches cuts the tracks at the dropouts that are not to be bridged, and tells of those in the time that is kept.
func (j *job) stretches(kept span) (all []*track) {
	var bridged, left dropouts
	for _, t := range j.tracks {
		step, topSpeed, start := t.step(), t.topSpeed(), 0
		for i := 1; i < len(t.samples); i++ {
			before, now := t.samples[i-1], t.samples[i]
			gap, tally := now.time-before.time, &bridged
			if gap*10 <= step*19 {
				continue
			}
			// Trackers give a lost body's id to another, which then seems to leap.
			if gap > scene.Seconds(j.Bridge) || now.Position.Distance(before.Position) > (2*topSpeed+1)*gap.Seconds() {
				all, start, tally = append(all, &track{samples: t.samples[start:i]}), i, &left
			}
			if now.time > kept.from && before.time < kept.to {
				tally.count++
				if gap > tally.longest {
					tally.longest, tally.of = gap, t.id
				}
			}
		}
		all = append(all, &track{samples: t.samples[start:]})
	}
	if bridged.count > 0 {
		j.tell("bridged dropouts: %v", bridged)
	}
	if left.count > 0 {
		j.tell("left dropouts that are leaps, or longer than --bridge %g: %v", j.Bridge, left)
	}
	return all
}

// dropouts is a tally.
type dropouts struct {
	count   int
	longest scene.Time
	of      string
}

func (d dropouts) String() string {
	return fmt.Sprintf("%d, the longest %v s, of %s", d.count, d.longest, d.of)
}

func (t *track) topSpeed() float64 {
	var speeds []float64
	for i := 1; i < len(t.samples); i++ {
		before, now := t.samples[i-1], t.samples[i]
		speeds = append(speeds, now.Position.Distance(before.Position)/(now.time-before.time).Seconds())
	}
	return quantile(speeds, 0.95)
}

// enter adds the body to the frames from its first sample to its last, or else to the nearest frame.
func (t *track) enter(frames []scene.Frame, ticks []scene.Time) {
	from, end := t.among(ticks)
	if from == end {
		if from == len(ticks) || from > 0 && t.first()-ticks[from-1] < ticks[from]-t.last() {
			from--
		}
		end = from + 1
		if frames[from].Body(t.samples[0].ID) != nil {
			return
		}
	}
	next := 0 // the first sample whose events have no frame yet
	for i := from; i < end; i++ {
		var events []scene.Event
		var outcomes []scene.Outcome
		at, arrival := max(0, next-1), ""
		for ; next < len(t.samples) && (t.samples[next].time <= ticks[i] || i == end-1); next++ {
			events, outcomes = append(events, t.samples[next].Events...), append(outcomes, t.samples[next].Outcomes...)
			if arrival != scene.Spawned {
				arrival = cmp.Or(t.samples[next].Arrival, arrival)
			}
			if t.samples[next].time <= ticks[i] {
				at = next
			}
		}
		body := *t.samples[at].Body
		if at+1 < len(t.samples) && t.samples[at].time < ticks[i] && t.samples[at+1].Arrival == "" {
			moveTowards(&body, t.samples[at+1].Body, float64(ticks[i]-t.samples[at].time)/float64(t.samples[at+1].time-t.samples[at].time))
		}
		body.Events, body.Outcomes, body.Arrival = events, outcomes, arrival
		frames[i].Bodies = append(frames[i].Bodies, body)
	}
}

func moveTowards(body, next *scene.Body, share float64) {
	body.Position = rounded(body.Position.Add(next.Position.Sub(body.Position).Mul(share)))
	if !body.NoHeading && !next.NoHeading {
		body.Heading = tidy(body.Heading + share*math.Remainder(next.Heading-body.Heading, 360))
	}
}

// tidy drops digits that no tracker measures.
func tidy(x float64) float64 { return math.Round(x*1e4) / 1e4 }

func rounded(p r3.Vector) r3.Vector { return r3.Vector{X: tidy(p.X), Y: tidy(p.Y), Z: tidy(p.Z)} }
