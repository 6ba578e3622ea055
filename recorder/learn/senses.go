package learn

// With senses, the timeline is measured from each take as its trainee perceived it, so no clause can speak of a hidden body.
// A remembered body is a subject of its own, such as "last seen intruder". Kept teeth and staged scenes start from the
// take as it was recorded, as an automaton does.

import (
	"maps"
	"slices"
	"strings"

	"understudy/condnet/combs"
	"understudy/recorder"
	"understudy/recorder/internal/fragment"
	"understudy/scene"
)

func sensesOf(takes []*scene.Take, options Options) (scene.Senses, error) {
	switch {
	case options.Senses != nil:
		return *options.Senses, nil
	case options.Into != nil:
		return options.Into.Senses, nil
	}
	return recorder.NotedSenses(takes...)
}

func perceive(performances []performance, comb *combs.Comb) (err error) {
	for i := range performances {
		p := &performances[i]
		if p.perceived, err = recorder.Perceived(p.Take, p.trainee, comb); err != nil {
			return err
		}
	}
	return nil
}

func (s subject) isRemembered() bool { return strings.HasPrefix(s.kind, scene.LastSeen) }

// sensed is the subject that a remembered one was while it was in sight.
func (s subject) sensed() subject {
	return subject{s.owner, strings.TrimPrefix(s.kind, scene.LastSeen)}
}

// listen measures the bodies that are heard in a frame. One that is out of sight is gone again by the next sample.
func (t *timeline) listen(heard []fragment.Sighting, view *scene.View, me *scene.Seen) []fragment.Sighting {
	for _, body := range view.OfKind("") {
		if len(body.Events) > 0 && body != me && t.heeded(body.Kind) &&
			!slices.ContainsFunc(heard, func(s fragment.Sighting) bool { return s.Body.ID == body.ID }) {
			heard = append(heard, t.sight(view, me, body))
		}
	}
	return heard
}

// measureUnseen adds to the next sample the bodies that are remembered, and those that have only been heard since the last.
func (t *timeline) measureUnseen(view *scene.View, me *scene.Seen, heard []fragment.Sighting, events map[string][]scene.Event) {
	for _, s := range heard {
		if now := view.Body(s.Body.ID); now == nil || now.Remembered() {
			s.Events = events[s.Body.ID]
			t.note(subject{kind: s.Body.Kind}, s)
		}
	}
	for i := range view.Bodies {
		if body := &view.Bodies[i]; body.Remembered() && body.Kind != scene.LastSeen && t.heeded(scene.BareKind(body.Kind)) {
			t.note(subject{kind: body.Kind}, t.sight(view, me, body))
		}
	}
}

// forgetScenery drops the remembered kinds that were never seen to move, unless an action was for one of them.
// Such a body becomes "last seen" when the agent turns away, so it only echoes the agent's own motion.
func (t *timeline) forgetScenery() {
	maps.DeleteFunc(t.sightings, func(about subject, _ []sighted) bool {
		return about.isRemembered() && t.castOf(about.sensed()).traits&fragment.Moving == 0 &&
			!slices.ContainsFunc(t.pointings, func(p pointing) bool {
				return slices.ContainsFunc(t.between(about, p.from, p.from+1), func(s sighted) bool { return s.Body.ID == p.body })
			})
	})
}

// recalled returns the sample from which a scene must be played for the agent to remember what it did at a later one.
func (t *timeline) recalled(sample int, kinds []string) int {
	p, first := t.performances[t.samples[sample].take], sample
	for _, body := range p.perceived.Frames[t.samples[sample].frame].Bodies {
		if !slices.Contains(kinds, scene.BareKind(body.Kind)) {
			continue
		}
		at := sample
		for then := &body; then != nil && then.Remembered() && t.valid.has(at-1); at-- {
			then = p.perceived.Frames[t.samples[at-1].frame].Body(body.ID)
		}
		first = min(first, at)
	}
	return first
}

// addKnown makes a subject of each remembered kind together with its sensed one, for a designer who goes on after a body out of sight.
func (t *timeline) addKnown() {
	for _, about := range slices.Collect(maps.Keys(t.sightings)) {
		if about.isRemembered() {
			all := slices.Concat(t.sightings[about.sensed()], t.sightings[about])
			slices.SortStableFunc(all, func(a, b sighted) int { return a.sample - b.sample })
			t.sightings[subject{kind: scene.Known + about.sensed().kind}] = all
		}
	}
}
