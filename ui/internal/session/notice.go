package session

import (
	"slices"

	"understudy/recorder"
	"understudy/scene"
)

const (
	mostNoticed  = 6
	noticePeriod = 200 * scene.Millisecond // faster, and nobody could read it
)

// Noticed is what the watched agent perceives now, in the words from which the learner makes its stimuli.
type Noticed struct {
	Agent      string
	Countdown  int                  // whole seconds until the recording starts, or 0
	Assertions []recorder.Assertion // itself and then the nearest bodies
}

func (s *Session) noticed() Noticed {
	r := s.run
	if now := r.Frame().Time; !r.described || now != r.describedAt && (!r.moving || now-r.describedAt >= noticePeriod) {
		r.described, r.describedAt, r.assertions = true, now, s.describe()
	}
	return Noticed{Agent: r.agent, Assertions: r.assertions, Countdown: int((r.countdown + scene.Second - 1) / scene.Second)}
}

func (s *Session) describe() []recorder.Assertion {
	r := s.run
	near := s.nearest(r.Frame())
	describer := recorder.Describer{Agent: r.agent, About: append(near[:min(len(near), mostNoticed)], r.agent)}
	if comb := s.comb(); comb != nil {
		describer.Thresholds = comb.Thresholds
	}
	if r.View().Body(r.agent) == nil {
		return nil
	}
	assertions := describer.Frame(r.View())
	rank := func(a recorder.Assertion) int {
		return (slices.Index(describer.About, a.Body) + 1) % len(describer.About)
	}
	slices.SortStableFunc(assertions, func(a, b recorder.Assertion) int { return rank(a) - rank(b) })
	return assertions
}
