package xstl

import (
	"context"

	"understudy/scene"
	"understudy/xstl/explain"
	"understudy/xstl/internal/core"
	"understudy/xstl/internal/plain"
)

// An Evaluation judges one formula over a whole take. Unlike a Monitor it takes any formula, and sees the future.
type Evaluation struct {
	formula *Formula
	plain   *plain.Evaluator
}

// Over prepares to judge the formula on a take. With an empty agent, "me" is the take's
// trainee, and the take needs none if the formula does not speak of the agent.
func (f *Formula) Over(take *scene.Take, agent string, thresholds Thresholds) (*Evaluation, error) {
	formula, settings, err := f.resolve(thresholds)
	if err != nil {
		return nil, err
	}
	trainee, err := take.Trainee(agent)
	if err != nil && (agent != "" || formula.Root.Contains(func(n *core.Node) bool { return n.Op == core.Agent })) {
		return nil, err
	}
	values, parameters := table(settings)
	return &Evaluation{f, plain.New(formula, values, parameters, take.Views(), trainee)}, nil
}

// Holds decides the formula at the frame with the given index.
func (e *Evaluation) Holds(ctx context.Context, frame int) (bool, error) {
	return e.plain.Holds(ctx, frame)
}

// Why tells which subformulas, bodies and times decided the formula at the frame with the given index.
func (e *Evaluation) Why(ctx context.Context, frame int) (explain.Reason, error) {
	reason, err := e.plain.Why(ctx, frame)
	reason.Text = e.formula.String()
	return reason, err
}
