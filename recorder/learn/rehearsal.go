package learn

import (
	"context"

	"understudy/condnet/combs"
	"understudy/recorder/rehearse"
	"understudy/scene"
)

// A Rehearsal has a verdict for each take. That of an answer is nil, as its scene is staged and has no outcome.
type Rehearsal []*rehearse.Verdict

// Rehearse plays any comb by itself in takes. Of the options it heeds Agent and World.
func Rehearse(ctx context.Context, comb *combs.Comb, takes []*scene.Take, options Options) (Rehearsal, error) {
	lessons, err := lessonsOf(takes, options)
	if err != nil {
		return nil, err
	}
	return lessons.rehearse(ctx, comb)
}

// lessons are takes that are ready for rehearsal. That of an answer is nil.
type lessons []*rehearse.Lesson

func lessonsOf(takes []*scene.Take, options Options) (lessons, error) {
	performances, err := performancesOf(takes, options.Agent, false)
	all := make(lessons, len(performances))
	for i, p := range performances {
		if !p.isAnswer() {
			all[i] = rehearse.NewLesson(p.Take, p.trainee, options.World)
		}
	}
	return all, err
}

func (all lessons) rehearse(ctx context.Context, comb *combs.Comb) (Rehearsal, error) {
	verdicts := make(Rehearsal, len(all))
	for i, lesson := range all {
		if lesson == nil {
			continue
		}
		var err error
		if verdicts[i], err = lesson.Rehearse(ctx, comb); err != nil {
			return nil, err
		}
	}
	return verdicts, nil
}

func (r *Result) rehearse(ctx context.Context, takes []*scene.Take) (err error) {
	r.Rehearsal, err = Rehearse(ctx, r.Comb, takes, r.learner.Options)
	return err
}
