// Package learn finds the smallest comb that explains some takes.
//
// The takes are sampled and measured from the trainee (timeline.go), and the designer's
// presses are moved back to the moments that called for them (shown.go). A comb costs its
// disagreement with those, plus its size (cost.go). The search draws clauses from a catalogue,
// and adds, narrows, holds and tunes teeth for as long as the cost falls (search.go).
// Last, numbers are centred, shared and named (naming.go).
package learn

import (
	"context"
	"maps"
	"slices"

	"understudy/condnet"
	"understudy/scene"
	"understudy/scene/diag"
)

// Options change how takes are read. The zero value will do for most.
type Options struct {
	// Agent is the id of the trainee, if the takes do not show which body it is.
	Agent string
	// Channels gives the channel of each action. Others share a channel unless they were performed together.
	Channels map[string]string
}

// Comb learns a behaviour. The same takes always give the same comb.
func Comb(ctx context.Context, takes []*scene.Take, options Options) (*condnet.Comb, error) {
	performances, err := performancesOf(takes, options.Agent)
	if err != nil {
		return nil, err
	}
	channels := channelsOf(performances, options.Channels)
	if len(channels) == 0 {
		return nil, &diag.Error{File: takes[0].Name, Cause: "the trainee performs no action, so there is nothing to learn",
			Remedy: "Record a take in which it acts, or fill in the action column."}
	}
	samples, err := newTimeline(ctx, performances)
	if err != nil {
		return nil, err
	}
	clauses, err := newCatalogue(ctx, samples)
	if err != nil {
		return nil, err
	}
	comb := &condnet.Comb{Kind: samples.self[0].Body.Kind}
	if len(channels) > 1 {
		comb.Channels = channels
	}
	results, guesses := make([]result, len(channels)), make([]guess, len(channels))
	for i, channel := range channels {
		presses := make([][]press, len(performances))
		for j, p := range performances {
			presses[j] = pressesOf(p, channel.Actions)
		}
		taught := newShown(samples, withoutSlips(presses), usualReaction)
		s := &search{judge: newJudge(newStimuli(samples), taught), catalogue: clauses, ctx: ctx}
		guesses[i] = s.shared(s.centred(s.ordered(s.best())))
		if results[i] = (result{guess: guesses[i], shown: taught}); len(channels) > 1 {
			results[i].channel = channel.Name
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	comb.Thresholds = thresholdsOf(guesses)
	for _, r := range results {
		if err := r.addTo(comb, func(acting bits) string { return lessonOf(samples, performances, acting) }); err != nil {
			return nil, err
		}
	}
	return comb, nil
}

func performancesOf(takes []*scene.Take, agent string) ([]performance, error) {
	if len(takes) == 0 {
		return nil, &diag.Error{Cause: "there are no takes to learn from", Remedy: "Record one first."}
	}
	performances := make([]performance, len(takes))
	for i, take := range takes {
		trainee, err := take.Trainee(agent)
		if err != nil {
			return nil, err
		}
		performances[i] = performance{take, trainee}
	}
	return performances, nil
}

// lessonOf returns the lesson that has the most of the given samples.
func lessonOf(t *timeline, performances []performance, samples bits) string {
	counts := map[string]int{"": 0}
	for from, to := range samples.runs {
		counts[performances[t.samples[from].take].Notes["lesson"]] += to - from
	}
	return slices.MaxFunc(slices.Sorted(maps.Keys(counts)), func(a, b string) int { return counts[a] - counts[b] })
}
