package session

import (
	"context"
	"fmt"
	"slices"

	"understudy/condnet/combs"
	"understudy/internal/report"
	"understudy/recorder/learn"
	"understudy/scene"
)

// Evidence sets the watched agent's behaviour beside its takes.
type Evidence struct {
	Weighing bool
	Takes    int
	Fault    error
	// By the id of a tooth. Against the empty id stands what the designer did and no tooth does.
	For, Against map[string][]Exhibit
}

// An Exhibit is a stretch of a take.
type Exhibit struct {
	Words string
	take  *scene.Take
	at    scene.Time
}

// ShowExhibit pauses the stage in that stretch of its take. It does nothing while a take is being made.
func (s *Session) ShowExhibit(e Exhibit) error {
	if s.recording() {
		return nil
	}
	if err := s.stage(production{activity: Reviewing, take: e.take}); err != nil {
		return err
	}
	return s.Seek(e.at)
}

// A Scale weighs evidence in the background, again whenever the behaviour or the takes change. Its zero value is ready.
type Scale struct {
	comb    *combs.Comb
	takes   []*scene.Take
	weighed chan Evidence
	cancel  context.CancelFunc
}

// News returns the evidence if it has changed since the last call. It never waits.
func (w *Scale) News(s *Session) (evidence Evidence, changed bool) {
	if comb, takes := s.comb(), s.witnesses(); comb != w.comb || !slices.Equal(takes, w.takes) {
		w.Stop()
		if w.comb, w.takes = comb, takes; comb == nil || len(takes) == 0 {
			return Evidence{}, true
		}
		ctx, cancel := context.WithCancel(context.Background())
		weighed, options := make(chan Evidence, 1), learn.Options{Channels: s.kind().Channels()}
		w.weighed, w.cancel = weighed, cancel
		go func() { weighed <- weighEvidence(ctx, comb, takes, options) }()
		return Evidence{Weighing: true}, true
	}
	select {
	case evidence = <-w.weighed:
		return evidence, true
	default:
		return evidence, false
	}
}

// Stop abandons any weighing that is under way.
func (w *Scale) Stop() {
	if w.cancel != nil {
		w.cancel()
	}
	w.weighed = nil
}

// witnesses are the takes that the behaviour on show was taught by.
func (s *Session) witnesses() []*scene.Take {
	if draft := s.draft(); draft != nil && draft.Kind == s.kind().Name {
		replaced := func(take *scene.Take) bool { return s.lesson.replaces != nil && take.Name == s.lesson.replaces.Name }
		takes := slices.DeleteFunc(slices.Clone(s.takes), replaced)
		if s.lesson.take != nil {
			takes = append(takes, s.lesson.take)
		}
		return takes
	}
	return s.takes
}

func weighEvidence(ctx context.Context, comb *combs.Comb, takes []*scene.Take, options learn.Options) (e Evidence) {
	defer func() {
		if fault := recover(); fault != nil {
			e = Evidence{Fault: fmt.Errorf("weighing failed through a fault of its own: %v", fault)}
		}
	}()
	found, err := learn.Weigh(ctx, comb, takes, options)
	if err != nil {
		return Evidence{Fault: err}
	}
	e = Evidence{Takes: len(takes), For: map[string][]Exhibit{}, Against: map[string][]Exhibit{"": exhibits(found.Unexplained, takes)}}
	for _, tooth := range found.Teeth {
		e.For[tooth.Tooth], e.Against[tooth.Tooth] = exhibits(tooth.Supports, takes), exhibits(tooth.Contradicts, takes)
	}
	return e
}

func exhibits(moments []learn.Moment, takes []*scene.Take) (all []Exhibit) {
	labels := report.TakeLabels(takes)
	for _, m := range moments {
		take, shown := takes[m.Take], "shown "+m.Shown
		switch {
		case m.Marked:
			shown = "marked as wrong"
		case m.Shown == "":
			shown = "shown nothing"
		}
		if m.Done != m.Shown && m.Done != "" {
			shown += ", and it would " + m.Done
		}
		from, to := m.From-take.Frames[0].Time, m.To-take.Frames[0].Time
		// A little way in, as the stretch begins when the tooth does only to within a sample.
		all = append(all, Exhibit{fmt.Sprintf("%s, %.1f s to %.1f s: %s", labels[m.Take], from.Seconds(), to.Seconds(), shown),
			take, min(from+scene.Second/5, (from+to)/2)})
	}
	return all
}
