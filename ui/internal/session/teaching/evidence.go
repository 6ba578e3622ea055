package teaching

import (
	"context"
	"fmt"
	"slices"

	"understudy/condnet/combs"
	"understudy/internal/project/learning"
	"understudy/internal/report"
	"understudy/recorder/learn"
	"understudy/scene"
	"understudy/ui/internal/background"
	"understudy/ui/internal/menus"
	"understudy/ui/internal/session/stage"
)

// Evidence sets the watched agent's behaviour beside its takes.
type Evidence struct {
	Weighing bool
	Takes    int
	Fault    error
	// By the id of a tooth. Against the empty id stands what the designer did and no tooth does.
	For, Against map[string][]Exhibit

	departures map[string][]combs.Overruled // by the same ids: where the behaviour leaves the takes that are kept
}

// CanBeMeant reports whether a tooth departs from a take that is kept.
func (e Evidence) CanBeMeant(tooth string) bool { return len(e.departures[tooth]) > 0 }

// Meant is the change by which the tooth is right, and those stretches of the takes no longer teach.
func (e Evidence) Meant(tooth string) menus.Change {
	return menus.Change{Name: "Overrule the takes", Apply: func(comb *combs.Comb) error {
		learning.Overrule(comb, e.departures[tooth])
		return nil
	}}
}

// An Exhibit is a stretch of a take.
type Exhibit struct {
	Words string
	take  *scene.Take
	at    scene.Time
}

// A Scale weighs evidence in the background, again whenever the behaviour or the takes change.
type Scale struct {
	stage   *stage.Stage
	takes   *Takes
	lessons *Lessons

	comb    *combs.Comb
	weighed []*scene.Take
	job     *background.Job[Evidence]
}

// NewScale weighs the behaviour that the lessons teach.
func NewScale(ls *Lessons) *Scale { return &Scale{stage: ls.stage, takes: ls.takes, lessons: ls} }

// News returns the evidence if it has changed since the last call. It never waits.
func (w *Scale) News() (evidence Evidence, changed bool) {
	if comb, takes := w.stage.Comb(), w.witnesses(); comb != w.comb || !slices.Equal(takes, w.weighed) {
		w.Stop()
		w.comb, w.weighed = comb, takes
		if comb == nil || len(takes) == 0 {
			return Evidence{}, true
		}
		options := learn.Options{Channels: w.stage.Run().Kind.Channels()}
		noted := slices.Clone(takes)
		if f, last := w.lessons.found(), len(takes)-1; f != nil && takes[last].Name == draftName {
			noted[last] = stage.Noted(takes[last], learning.OverrulesNote, f.overrules)
		}
		w.job = background.Start("weighing", func(ctx context.Context, _ func(float64)) (Evidence, error) {
			return weighEvidence(ctx, comb, takes, noted, options)
		})
		return Evidence{Weighing: true}, true
	}
	if !w.job.Done() {
		return evidence, false
	}
	evidence, err := w.job.Result()
	evidence.Fault = err
	w.job = nil
	return evidence, true
}

// Stop abandons any weighing that is under way.
func (w *Scale) Stop() {
	w.job.Cancel()
	w.job = nil
}

// ShowExhibit pauses the stage in that stretch of its take. It does nothing while a take is being made.
func (w *Scale) ShowExhibit(e Exhibit) error {
	if w.stage.Run().Taping {
		return nil
	}
	if err := w.stage.Show(stage.Production{Activity: stage.Reviewing, Take: e.take}); err != nil {
		return err
	}
	return w.stage.Seek(e.at)
}

// witnesses are the takes that the behaviour on show was taught by.
func (w *Scale) witnesses() []*scene.Take {
	if draft := w.lessons.Draft(); draft != nil && draft.Kind == w.stage.Run().Kind.Name {
		replaced := func(take *scene.Take) bool {
			return w.lessons.current.replaces != nil && take.Name == w.lessons.current.replaces.Name
		}
		takes := slices.DeleteFunc(slices.Clone(w.takes.Kept()), replaced)
		if w.lessons.current.footage.Take != nil {
			takes = append(takes, w.lessons.current.footage.Take)
		}
		return takes
	}
	return w.takes.Kept()
}

// weighEvidence counts nothing that is overruled. It is given the takes once more, with the notes that they will be kept with.
func weighEvidence(ctx context.Context, comb *combs.Comb, takes, noted []*scene.Take, options learn.Options) (Evidence, error) {
	found, err := learn.Weigh(ctx, comb, learning.WithoutOverruled(noted, comb), options)
	if err != nil {
		return Evidence{}, err
	}
	e := Evidence{Takes: len(takes), For: map[string][]Exhibit{}, Against: map[string][]Exhibit{"": exhibits(found.Unexplained, takes)}}
	departures := func(moments []learn.Moment) []combs.Overruled {
		kept := slices.DeleteFunc(slices.Clone(moments), func(m learn.Moment) bool { return takes[m.Take].Name == draftName })
		return learning.Departures(kept, found.Unexplained, takes)
	}
	e.departures = map[string][]combs.Overruled{"": departures(found.Unexplained)}
	for _, tooth := range found.Teeth {
		e.departures[tooth.Tooth] = departures(tooth.Contradicts)
		e.For[tooth.Tooth], e.Against[tooth.Tooth] = exhibits(tooth.Supports, takes), exhibits(tooth.Contradicts, takes)
	}
	return e, nil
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
