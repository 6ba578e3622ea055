package stage

import (
	"slices"

	"understudy/recorder"
	"understudy/scene"
	"understudy/xstl"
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

// Noticed describes the present moment or, while the stage moves, one just before.
func (in *Inspector) Noticed() Noticed {
	r := in.stage.run
	if now := r.Frame().Time; r != in.noticedIn || now != in.noticedAt && (!r.Moving || now-in.noticedAt >= noticePeriod) {
		in.noticedIn, in.noticedAt = r, now
		in.noticed = Noticed{Assertions: in.describe(), Unsensed: in.unsensed()}
	}
	in.noticed.Agent = r.Agent
	in.noticed.Countdown = int((r.Countdown + scene.Second - 1) / scene.Second)
	return in.noticed
}

func (in *Inspector) describe() []recorder.Assertion {
	r := in.stage.run
	view := in.Moment().Own()
	if view.Body(r.Agent) == nil {
		return nil
	}
	near := slices.DeleteFunc(in.stage.run.Nearest(r.Frame()), func(id string) bool { // areas would crowd out the rest
		body := view.Body(id)
		return body == nil || body.Remembered() || body.Kind == scene.AreaKind
	})
	describer := recorder.Describer{Agent: r.Agent, About: append(near[:min(len(near), mostNoticed)], r.Agent)}
	describer.Thresholds = in.stage.thresholds()
	assertions := describer.Frame(view)
	rank := func(a recorder.Assertion) int {
		return (slices.Index(describer.About, a.Body) + 1) % len(describer.About)
	}
	slices.SortStableFunc(assertions, func(a, b recorder.Assertion) int { return rank(a) - rank(b) })
	return assertions
}

func (in *Inspector) unsensed() (all []Unsensed) {
	if in.stage.run.ownView() == nil {
		return nil
	}
	m := in.Moment()
	for _, id := range in.stage.run.Nearest(in.stage.run.Frame()) {
		words := m.Unsensed(id)
		if words == "" {
			continue
		}
		standing := "not noticed"
		if m.Own().Body(id) != nil {
			standing = "only remembered"
		}
		all = append(all, Unsensed{id, standing + ", as it is " + words})
		if len(all) == mostUnsensed {
			break
		}
	}
	return all
}

// thresholds are the watched agent's or, until it has a behaviour, those of the project's setting.
func (s *Stage) thresholds() xstl.Thresholds {
	if comb := s.Comb(); comb != nil {
		return comb.Thresholds
	}
	return s.hooks.Project().Setting.Thresholds()
}
