package learning

import (
	"context"
	"slices"

	"understudy/recorder"
	"understudy/recorder/learn"
	"understudy/scene"
)

// Readings is Learn, which gives one result, unless new teeth are asked for and a take corrects options.Into.
// Then it gives up to three. The first only adds teeth, as was asked, and the others may change one.
// The takes are not the project's to write to, so each comb holds what its reading overrules.
func Readings(ctx context.Context, takes []*scene.Take, options learn.Options) ([]*learn.Result, error) {
	corrects := slices.ContainsFunc(takes, func(take *scene.Take) bool { return showsMistake(take, options.Agent) })
	if options.Into == nil || options.Change != learn.NewTeeth || !corrects {
		result, err := Learn(ctx, takes, options)
		return []*learn.Result{result}, err
	}
	all := slices.Concat(takes, options.Earlier)
	for i, take := range takes {
		if options.Agent != "" { // which the earlier takes need not have
			all[i] = noted(take, "trainee", options.Agent)
		}
	}
	options.Agent, options.Earlier = "", nil
	var err error
	if options.Into, err = WithOldChanges(ctx, options.Into, all, options); err != nil {
		return nil, err
	}
	c := &correction{takes: WithoutOverruled(all, options.Into), end: len(takes), options: options, addsFirst: true}
	best, err := c.correct(ctx)
	if err != nil {
		return nil, err
	}
	var results []*learn.Result
	for _, r := range append([]*Taught{best}, best.Others...) {
		r.Comb.Overrules = joined(slices.Concat(r.Comb.Overrules, ParseOverrules(r.Overrules)))
		if r.Rehearsal, err = learn.Rehearse(ctx, r.Comb, c.takes[:c.end], options); err != nil {
			return nil, err
		}
		results = append(results, r.Result)
	}
	return results, nil
}

// showsMistake reports whether the designer corrected something in a take, or named a cause.
func showsMistake(take *scene.Take, agent string) bool {
	trainee, _ := take.Trainee(agent) // the learner tells of a take that has none
	namesCause := slices.ContainsFunc(take.Frames, func(frame scene.Frame) bool {
		return frame.Body(trainee) != nil && frame.Body(trainee).Why != ""
	})
	return namesCause || IsCorrection(take) && recorder.ShareOf(take, trainee).Shown > 0
}
