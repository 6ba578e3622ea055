package xstl

import (
	"context"
	"math"
	"slices"

	"understudy/scene"
	"understudy/xstl/explain"
	"understudy/xstl/internal/core"
	"understudy/xstl/internal/plain"
	"understudy/xstl/internal/syntax"
)

// A Demand is a formula that is required to hold. Unlike an Evaluation it has more than two answers:
// a deadline may lie past the take's end, and a premise may never arise. Many goroutines can share one.
type Demand struct {
	invariant  bool // it is demanded of each frame, and not only of the first
	formula    core.Formula
	possibly   *core.Node
	surely     *core.Node
	premises   []core.Premise
	values     []float64
	parameters []core.Parameter
}

// An Outcome is how a demand fared in a take. Frames are given by their indexes.
type Outcome struct {
	Broken int     // the first frame at which it fails whatever comes after the take, or -1. If there is one, the rest is not set
	Open   []int   // the frames at which it depends on what comes after the take
	Arose  []bool  // by premise
	Margin float64 // how far it is from failing at the other frames, in the units of the comparison that comes nearest
}

// Invariant returns what a formula that begins with a boundless "always" demands of each frame, or nil.
func (f *Formula) Invariant() *Formula {
	if root := f.text.Root; root.Op == syntax.Always && root.Axis.Index == 0 && root.Lo == nil && root.Hi == nil {
		return f.withRoot(root.Args[0])
	}
	return nil
}

// Demand prepares to require the formula of an agent with the given thresholds.
func (f *Formula) Demand(thresholds Thresholds) (*Demand, error) {
	invariant := f.Invariant()
	if invariant != nil {
		f = invariant
	}
	formula, settings, err := f.resolve(thresholds)
	if err != nil {
		return nil, err
	}
	d := &Demand{invariant: invariant != nil, formula: formula, premises: core.Premises(formula.Root, true)}
	d.possibly, d.surely = core.Hoping(formula.Root, true), core.Hoping(formula.Root, false)
	d.values, d.parameters = table(settings)
	return d, nil
}

// IsInvariant reports whether the formula begins with a boundless "always".
func (d *Demand) IsInvariant() bool { return d.invariant }

// Lacks tells, for each premise, what is so if it never arises.
func (d *Demand) Lacks() (words []string) {
	for _, premise := range d.premises {
		words = append(words, premise.Lack)
	}
	return words
}

func (d *Demand) evaluator(root *core.Node, views []*scene.View, agent string) *plain.Evaluator {
	return plain.New(core.Formula{Root: root, Slots: d.formula.Slots}, d.values, d.parameters, views, agent)
}

// Judge decides the demand over views that begin with the agent there.
func (d *Demand) Judge(ctx context.Context, views []*scene.View, agent string) (outcome Outcome, err error) {
	var frames []int
	for i, view := range views {
		if view.Body(agent) != nil && (d.invariant || i == 0) {
			frames = append(frames, i)
		}
	}
	outcome.Broken, err = first(ctx, d.evaluator(d.possibly, views, agent), frames, false)
	if err != nil || outcome.Broken >= 0 {
		return outcome, err
	}
	outcome.Open, err = d.StillOpen(ctx, views, agent, frames)
	if err != nil {
		return outcome, err
	}
	for _, premise := range d.premises {
		at, err := first(ctx, d.evaluator(premise.Formula, views, agent), frames, true)
		if err != nil {
			return outcome, err
		}
		outcome.Arose = append(outcome.Arose, at >= 0)
	}
	outcome.Margin = math.Inf(1)
	evaluator := d.evaluator(d.formula.Root, views, agent)
	for _, frame := range frames {
		if _, open := slices.BinarySearch(outcome.Open, frame); open {
			continue
		}
		margin, err := evaluator.Margin(ctx, frame)
		if err != nil {
			return outcome, err
		}
		outcome.Margin = min(outcome.Margin, margin)
	}
	return outcome, nil
}

// StillOpen returns those of the frames at which the views do not show that the demand is met. It must be broken at none
// of them in the take that they are of, and the views may go on beyond that.
func (d *Demand) StillOpen(ctx context.Context, views []*scene.View, agent string, frames []int) (open []int, err error) {
	if d.surely == d.possibly {
		return nil, nil
	}
	evaluator := d.evaluator(d.surely, views, agent)
	for _, frame := range frames {
		holds, err := evaluator.Holds(ctx, frame)
		if err != nil {
			return nil, err
		}
		if !holds {
			open = append(open, frame)
		}
	}
	return open, nil
}

// Shortfall explains the frame at which the demand is broken.
func (d *Demand) Shortfall(ctx context.Context, views []*scene.View, agent string, frame int) (explain.Shortfall, error) {
	return d.evaluator(d.possibly, views, agent).Shortfall(ctx, frame)
}

// first returns the first of the frames at which a formula has a value, or -1.
func first(ctx context.Context, e *plain.Evaluator, frames []int, value bool) (int, error) {
	for _, frame := range frames {
		holds, err := e.Holds(ctx, frame)
		if err != nil || holds == value {
			return frame, err
		}
	}
	return -1, nil
}
