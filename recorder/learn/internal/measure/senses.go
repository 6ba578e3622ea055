package measure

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

// Perceive works out what each trainee knew, with a comb's senses and beliefs.
func Perceive(performances []Performance, comb *combs.Comb) (err error) {
	for i := range performances {
		p := &performances[i]
		if p.Perceived, err = recorder.Perceived(p.Take, p.Trainee, comb); err != nil {
			return err
		}
	}
	return nil
}

// IsRemembered reports whether its bodies are where they were last seen.
func (s Subject) IsRemembered() bool { return strings.HasPrefix(s.Kind, scene.LastSeen) }

// Sensed is the subject that a remembered one was while it was in sight.
func (s Subject) Sensed() Subject {
	return Subject{s.Owner, strings.TrimPrefix(s.Kind, scene.LastSeen)}
}

// listen measures the bodies that are heard in a frame. One that is out of sight is gone again by the next sample.
func (t *Timeline) listen(heard []fragment.Sighting, view *scene.View, me *scene.Seen) []fragment.Sighting {
	for _, body := range view.OfKind("") {
		if len(body.Events) > 0 && body != me && t.Heeded(body.Kind) &&
			!slices.ContainsFunc(heard, func(s fragment.Sighting) bool { return s.Body.ID == body.ID }) {
			heard = append(heard, t.sight(view, me, body))
		}
	}
	return heard
}

// measureUnseen adds to the next sample the bodies that are remembered, and those that have only been heard since the last.
func (t *Timeline) measureUnseen(view *scene.View, me *scene.Seen, heard []fragment.Sighting, events map[string][]scene.Event) {
	for _, s := range heard {
		if now := view.Body(s.Body.ID); now == nil || now.Remembered() {
			s.Events = events[s.Body.ID]
			t.note(Subject{Kind: s.Body.Kind}, s)
		}
	}
	for i := range view.Bodies {
		if body := &view.Bodies[i]; body.Remembered() && body.Kind != scene.LastSeen && t.Heeded(scene.BareKind(body.Kind)) {
			t.note(Subject{Kind: body.Kind}, t.sight(view, me, body))
		}
	}
}

// forgetScenery drops the remembered kinds that were never seen to move, unless an action was for one of them.
// Such a body becomes "last seen" when the agent turns away, so it only echoes the agent's own motion.
func (t *Timeline) forgetScenery() {
	maps.DeleteFunc(t.Sightings, func(about Subject, _ []Sighted) bool {
		return about.IsRemembered() && !t.EverMoves(about.Sensed()) &&
			!slices.ContainsFunc(t.Pointings, func(p Pointing) bool {
				return slices.ContainsFunc(t.Between(about, p.From, p.From+1), func(s Sighted) bool { return s.Body.ID == p.Body })
			})
	})
}

// addKnown makes a subject of each remembered kind together with its sensed one, for a designer who goes on after a body out of sight.
func (t *Timeline) addKnown() {
	for _, about := range slices.Collect(maps.Keys(t.Sightings)) {
		if about.IsRemembered() {
			all := slices.Concat(t.Sightings[about.Sensed()], t.Sightings[about])
			slices.SortStableFunc(all, func(a, b Sighted) int { return a.sample - b.sample })
			t.Sightings[Subject{Kind: scene.Known + about.Sensed().Kind}] = all
		}
	}
}

// EverMoves reports whether a subject is seen to move, by more than a tracker's jitter.
func (t *Timeline) EverMoves(about Subject) bool {
	moving := 0
	for i := range t.Sightings[about] {
		if t.Sightings[about][i].Traits&fragment.Moving != 0 {
			moving++
		}
	}
	return moving > 0 && (!t.Noisy || moving >= len(t.Sightings[about])/50)
}
