package session

import (
	"slices"

	"understudy/recorder"
	"understudy/scene"
)

const (
	mostNoticed  = 6
	mostUnsensed = 4
	noticePeriod = 200 * scene.Millisecond // faster, and nobody could read it
)

// Noticed is what the watched agent perceives now, in the words from which the learner makes its stimuli.
type Noticed struct {
	Agent      string
	Countdown  int                  // whole seconds until the recording starts, or 0
	Assertions []recorder.Assertion // itself and then the nearest bodies
	Unsensed   []Unsensed           // the nearest
}

// Unsensed is a body that the agent does not notice, and why.
type Unsensed struct{ Body, Words string }

func (s *Session) noticed() Noticed {
	r := s.run
	if now := r.Frame().Time; !r.described || now != r.describedAt && (!r.moving || now-r.describedAt >= noticePeriod) {
		r.described, r.describedAt, r.assertions, r.unsensed = true, now, s.describe(), s.unsensed()
	}
	return Noticed{Agent: r.agent, Assertions: r.assertions, Unsensed: r.unsensed,
		Countdown: int((r.countdown + scene.Second - 1) / scene.Second)}
}

func (s *Session) describe() []recorder.Assertion {
	r := s.run
	view := s.Moment().Own()
	if view.Body(r.agent) == nil {
		return nil
	}
	near := slices.DeleteFunc(s.nearest(r.Frame()), func(id string) bool { // areas would crowd out the rest
		body := view.Body(id)
		return body == nil || body.Remembered() || body.Kind == scene.AreaKind
	})
	describer := recorder.Describer{Agent: r.agent, About: append(near[:min(len(near), mostNoticed)], r.agent)}
	if comb := s.comb(); comb != nil {
		describer.Thresholds = comb.Thresholds
	}
	assertions := describer.Frame(view)
	rank := func(a recorder.Assertion) int {
		return (slices.Index(describer.About, a.Body) + 1) % len(describer.About)
	}
	slices.SortStableFunc(assertions, func(a, b recorder.Assertion) int { return rank(a) - rank(b) })
	return assertions
}

func (s *Session) unsensed() (all []Unsensed) {
	if s.run.ownView() == nil {
		return nil
	}
	m := s.Moment()
	for _, id := range s.nearest(s.run.Frame()) {
		words := m.Unsensed(id)
		if words == "" {
			continue
		}
		standing := "not noticed"
		if m.Own().Body(id) != nil {
			standing = "only remembered"
		}
		if all = append(all, Unsensed{id, standing + ", as it is " + words}); len(all) == mostUnsensed {
			break
		}
	}
	return all
}
