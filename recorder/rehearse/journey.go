package rehearse

// A steered take has no labels, so its goals are read from the track alone. The designer went up to bodies, fled from them, went round
// them, or kept a distance (distance.go). What is left of the track is parted into legs, which ask the agent to go much the same way.
// A body that only happened to lie there gives a goal too, but an agent that moves as the designer did meets that as well. One that
// wanders does not, so a goal is casual unless the take shows that it was meant (chance.go).

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/scene"
)

const (
	straight = 0.8 // the least cosine between the way that the trainee goes and the way to a body that it goes for
	letGo    = 3   // points for which a designer may let go on the way
	enough   = 0.4 // of the designer's way
	legTopic = "went"
	habit    = 3 // what is done so often is no chance
)

// A journey is a goal that the designer brought about by steering.
type journey struct {
	*goal
	stretch
	by      *trail // the body of a distance that was kept
	arrives bool
	meant   bool // it is not casual
}

func (t *track) journey(s stretch, topic, deed string, w func() watcher) *journey {
	g := &goal{deed: deed, topic: topic, begin: t.when(s.from), end: t.when(s.to), at: t.when(s.from), watcher: w,
		doubtful: true, steered: true}
	return &journey{goal: g, stretch: s}
}

// journeys lists the goals of the track, given where each button is pressed.
// In a take about meeting bodies, any way will do that has the same effects.
func (t *track) journeys(meets bool, places map[string]reach) (goals []*goal) {
	all, swerves := t.approaches(places)
	if meets {
		all = slices.DeleteFunc(all, func(j *journey) bool { return !j.meant })
	} else {
		all = slices.Concat(all, swerves, t.flights(), t.distancesKept())
		all = append(all, t.legs(all)...)
	}
	whims := t.roaming()
	counts, arrivals := map[string]int{}, map[string]int{}
	for _, j := range all {
		counts[j.topic]++
		if j.arrives {
			arrivals[j.topic]++
		}
	}
	for _, j := range all {
		if !j.meant && (!j.arrives || arrivals[j.topic] < habit) {
			j.casual = &casual{whims, j.stretch, t.pace(j.stretch)}
			if counts[j.topic] == 1 || j.approach && counts[j.topic] < habit {
				j.topic = legTopic
			}
		}
		j.slight = j.casual != nil && len(all) > habit
		goals = append(goals, j.goal)
	}
	return goals
}

// A candidate is a journey, and how near its body was. Of those at one time, the nearest body is the one that mattered.
type candidate struct {
	*journey
	gap float64
}

func nearestOf(candidates []candidate, clash func(a, b stretch) bool) (kept []*journey) {
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(a.gap, b.gap) })
	for _, c := range candidates {
		if !slices.ContainsFunc(kept, func(j *journey) bool { return clash(j.stretch, c.stretch) }) {
			kept = append(kept, c.journey)
		}
	}
	return kept
}

func overlap(a, b stretch) bool { return a.from < b.to && b.from < a.to }

// approaches finds where the designer went straight for a body, and either got to it or went round it.
func (t *track) approaches(places map[string]reach) (ended, swerves []*journey) {
	var endings, passings []candidate
	shunned := t.shunned()
	for _, b := range t.trails {
		for _, run := range t.stretches(b, letGo, func(i int) bool { return t.aim(b, i) > straight }) {
			end, _ := b.extremes(stretch{run.from, run.to + second})
			_, begin := b.extremes(stretch{run.from, end})
			s := stretch{begin, end}
			if b.gap(end) > t.leeway || t.shift(s).Norm() < max(t.leeway*3/4, 2*b.gap(end)) || !t.teachesIn(s) {
				continue
			}
			switch j := t.approach(b, s, places); {
			case j != nil && j.meant:
				endings = append(endings, candidate{j, -1})
			case !t.carriesOn(s):
				if j != nil {
					endings = append(endings, candidate{j, b.gap(end)})
				}
			case shunned[b.kind] && b.body(end).Size.Z > 0:
				passings = append(passings, candidate{t.clearOf(b, stretch{begin, min(end+second/2, len(t.points)-1)}), b.gap(end)})
			}
		}
	}
	endTogether := func(a, b stretch) bool { return overlap(a, b) && max(a.to-b.to, b.to-a.to) <= second }
	return nearestOf(endings, endTogether), nearestOf(passings, endTogether)
}

// approach asks the agent to come as near to any body of the kind. It is nil if the designer began about as near,
// or stopped well short of a body at rest, which may only have lain ahead.
func (t *track) approach(b *trail, s stretch, places map[string]reach) *journey {
	within, deed := reach{b.kind, farther*b.gap(s.to) + t.leeway/2}, "reached "+b.id
	if b.gap(s.to) > t.leeway/2 {
		deed = fmt.Sprintf("came within %s of %s", metres(b.gap(s.to)), b.id)
	}
	touch := slices.IndexFunc(t.touches, func(touch *touch) bool {
		return touch.body == b.id && touch.to >= t.point(s.to-1).frame && touch.from <= t.point(s.to+1).frame
	})
	if touch >= 0 {
		within.gap = max(within.gap, t.touches[touch].reach)
	}
	stays := b.body(s.from).Position.Distance(b.body(s.to).Position) < t.leeway/4
	if b.gap(s.from) < within.gap+t.leeway/4 || stays && touch < 0 && b.gap(s.to) > t.leeway/2 {
		return nil
	}
	j := t.journey(s, "reached "+b.kind, deed, func() watcher { return getsTo(within.holds) })
	j.at, j.approach = j.end, true
	j.arrives = b.gap(s.to) <= t.leeway/4
	j.meant = touch >= 0 || j.arrives && slices.ContainsFunc(t.presses, func(p *press) bool {
		return places[p.action].kind == b.kind && t.time(p.from) >= j.end-heldLength && t.time(p.from) <= j.end+lateness
	})
	return j
}

// getsTo gives no credit to an agent that was there all along.
func getsTo(isThere watcher) watcher {
	wasAway := false
	return func(frame *scene.Frame, me *scene.Body) bool {
		there := isThere(frame, me)
		wasAway = wasAway || !there
		return wasAway && there
	}
}

// carriesOn reports whether the trainee kept going the same way after a stretch.
func (t *track) carriesOn(s stretch) bool {
	before, after := t.shift(stretch{max(s.from, s.to-second), s.to}), t.shift(stretch{s.to + second/2, s.to + second/2 + second})
	return after.Dot(before.Normalize()) > before.Norm()/2
}

// clearOf asks the agent not to run into a body.
func (t *track) clearOf(b *trail, s stretch) *journey {
	j := t.journey(s, "kept clear of "+b.kind, "kept clear of "+b.id, func() watcher { return keepsClear(b.id) })
	j.lasting = true
	return j
}

// flights finds where the designer went straight away from a body that had been coming.
func (t *track) flights() []*journey {
	var found []candidate
	for _, b := range t.trails {
		for _, run := range t.stretches(b, letGo, func(i int) bool { return t.aim(b, i) < -straight }) {
			fled, start := t.shift(run).Norm(), b.body(run.from).Position
			came := start.Sub(b.body(run.from - second).Position).Dot(t.place(run.from).Sub(start).Normalize())
			if fled < max(t.leeway, b.gap(run.from)/2) || came < t.leeway/4 {
				continue
			}
			j := t.journey(run, "fled "+b.kind, "got away from "+b.id, func() watcher { return runs(t.shift(run), t.pace(run)) })
			found = append(found, candidate{j, b.gap(run.from)})
		}
	}
	return nearestOf(found, overlap)
}

// runs asks the agent to go some of the designer's way, at over half the pace.
// The gap is no guide, as a recorded body may withdraw by itself.
func runs(way r3.Vector, pace float64) watcher {
	var before *r3.Vector
	var last scene.Time
	gained := 0.0
	return func(frame *scene.Frame, me *scene.Body) bool {
		if before != nil {
			gained = max(0, gained+me.Position.Sub(*before).Dot(way.Normalize())-pace/2*(frame.Time-last).Seconds())
		}
		before, last = new(me.Position), frame.Time
		return gained >= enough*way.Norm()/3
	}
}

// legs covers what other journeys leave of the track.
func (t *track) legs(others []*journey) (legs []*journey) {
	covered := make([]bool, len(t.points))
	for _, j := range others {
		for i := j.stretch.from; i <= j.stretch.to; i++ {
			covered[i] = true
		}
	}
	for from := 0; from < len(t.points); from++ {
		leg, length := stretch{from, from}, 0.0
		for to := from; to < min(from+2*window, len(t.points)) && !covered[to] && t.points[to].teaches && length < 3*t.leeway; to++ {
			if shift := t.shift(stretch{from, to}).Norm(); shift > length {
				leg.to, length = to, shift
			}
		}
		if !t.movesAt(from) || length <= t.leeway {
			continue
		}
		there := func(_ *scene.Frame, me *scene.Body) bool {
			return me.Position.Distance(t.place(leg.to)) <= (1-enough)*length
		}
		legs = append(legs, t.journey(leg, legTopic, "went "+metres(length), func() watcher { return getsTo(there) }))
		from = leg.to
	}
	return legs
}

// metres gives two digits, or whole metres.
func metres(length float64) string {
	if length >= 10 {
		return fmt.Sprint(math.Round(length), " m")
	}
	return fmt.Sprintf("%.2g m", length)
}
