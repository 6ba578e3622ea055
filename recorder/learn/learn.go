package learn

import (
	"cmp"
	"context"
	"slices"

	"understudy/condnet/combs"
	"understudy/internal/base/diag"
	"understudy/recorder/learn/internal/clauses"
	"understudy/recorder/rehearse"
	"understudy/scene"
)

// Options change how takes are read. The zero value will do for most.
type Options struct {
	// Agent is the id of the trainee, if the takes do not show which body it is.
	Agent string
	// Channels gives the channel of each action. Others share a channel unless they were performed together.
	Channels map[string]string
	// External lists actions that last until the game reports on them. So do those on which a take has a report.
	External []string
	// Without lists the kinds that no tooth may speak of.
	Without []string
	// Senses, if not nil, take the place of those of Into, or with no Into of those in the takes' notes. The learned comb has them.
	Senses *scene.Senses

	// Into is a comb to change in the way that Change says. It is not itself changed.
	Into   *combs.Comb
	Change Change
	// Earlier are the takes that Into was learned from. A new tooth keeps out of their way if it can.
	Earlier []*scene.Take
	// Overrule lets new teeth contradict Earlier, however much longer those are than the takes.
	Overrule bool

	// World, if not nil, gives rehearsals the scenes in which the takes were recorded.
	World rehearse.World

	// Progress, if not nil, is told what share of the work is done.
	Progress func(done float64)

	blind bool // nothing is to be learned, so no body need be measured
}

// A Change is a way in which takes change a comb. None touches a pinned or an included tooth, a rule, a belief or a workframe.
type Change uint8

// The changes.
const (
	NewTeeth  Change = iota // add teeth, and leave the rest as they are
	Additions               // extend the teeth whose stimuli occur, and add teeth for what remains
	Deletions               // replace the reactions of those teeth where they differ, and add teeth for what remains
	Relearn                 // learn all again, but for the teeth that a person wrote or edited
)

// A Result is a learned comb, with what was found out on the way.
type Result struct {
	Comb     *combs.Comb
	Reaction scene.Time // the designer's
	Noise    float64    // the standard deviation of the error in positions, in metres
	// Rehearsal tells how the comb does by itself in the takes.
	Rehearsal Rehearsal

	learner   *learner
	finalists []Finalist
}

// Comb is Learn, for those who want only the comb.
func Comb(ctx context.Context, takes []*scene.Take, options Options) (*combs.Comb, error) {
	result, err := Learn(ctx, takes, options)
	if err != nil {
		return nil, err
	}
	return result.Comb, nil
}

// Learn learns a behaviour. The same takes always give the same comb.
// Of a take that [scene.Take.IsMovedFreely], it also learns the movements.
func Learn(ctx context.Context, takes []*scene.Take, options Options) (*Result, error) {
	kind, err := kindTaught(takes, options)
	if err != nil {
		return nil, err
	}
	l, err := newLearner(ctx, takes, options)
	if err != nil {
		return nil, err
	}
	l.base.Kind = cmp.Or(l.base.Kind, kind)
	if !slices.ContainsFunc(l.channels, l.isShown) {
		return nil, &diag.Error{File: takes[0].Name, Cause: "the trainee performs no action, so there is nothing to learn",
			Remedy: "Record a take in which it acts, or fill in the action column."}
	}
	if l.catalogue, err = clauses.NewCatalogue(ctx, l.Timeline, l.progress(0.25, 0.4)); err != nil {
		return nil, err
	}
	count := len(l.channels) // one that is added for a companion has nothing to learn
	for i := range count {
		share, channel := 0.6/float64(count), l.channels[i]
		if l.isShown(channel) && !l.isAccompaniment(channel) {
			l.learnChannel(ctx, channel, l.progress(0.4+share*float64(i), 0.4+share*float64(i+1)))
		}
		if i == 0 && l.results != nil && l.parting == nil {
			l.findCompanions(l.results[0])
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	comb, err := l.assemble(l.results)
	if err != nil {
		return nil, err
	}
	result := &Result{Comb: comb, Reaction: l.reaction, Noise: l.noise, learner: l}
	if err := result.rehearse(ctx, takes); err != nil {
		return nil, err
	}
	if l.before != nil {
		result.Comb.FollowNames(l.before)
	}
	return result, nil
}
