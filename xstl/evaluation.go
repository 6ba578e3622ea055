package xstl

import (
	"context"
	"fmt"
	"strings"

	"understudy/scene"
	"understudy/xstl/internal/core"
	"understudy/xstl/internal/plain"
)

// An Evaluation judges one formula over a whole take. Unlike a Monitor it takes any formula, and sees the future.
type Evaluation struct {
	formula *Formula
	plain   *plain.Evaluator
	views   []*scene.View
	agent   string
}

// Over prepares to judge the formula on a take. With an empty agent, "me" is the take's
// trainee, and the take needs none if the formula does not speak of the agent.
func (f *Formula) Over(take *scene.Take, agent string, thresholds Thresholds) (*Evaluation, error) {
	formula, _, err := f.resolve(thresholds)
	if err != nil {
		return nil, err
	}
	trainee, err := take.Trainee(agent)
	if err != nil && (agent != "" || formula.Root.Contains(func(n *core.Node) bool { return n.Op == core.Agent })) {
		return nil, err
	}
	return (&Evaluation{views: take.Views(), agent: trainee}).Beside(f, thresholds)
}

// Beside prepares to judge another formula on the same take, for the same agent.
func (e *Evaluation) Beside(f *Formula, thresholds Thresholds) (*Evaluation, error) {
	formula, settings, err := f.resolve(thresholds)
	if err != nil {
		return nil, err
	}
	values, parameters := table(settings)
	return &Evaluation{f, plain.New(formula, values, parameters, e.views, e.agent), e.views, e.agent}, nil
}

// Holds decides the formula at the frame with the given index.
func (e *Evaluation) Holds(ctx context.Context, frame int) (bool, error) {
	return e.plain.Holds(ctx, frame)
}

// A Reason is a subformula with its value, or a body, a time or a measurement that decided the reason above it.
type Reason struct {
	Text    string
	Formula bool // Text is a subformula, and Holds its value
	Holds   bool
	Body    string // the id of the body that Text is about, if it is about one
	Because []Reason
}

// Why tells which subformulas, bodies and times decided the formula at the frame with the given index.
func (e *Evaluation) Why(ctx context.Context, frame int) (Reason, error) {
	reason, err := e.plain.Why(ctx, frame)
	reason.Text = e.formula.String()
	return exported(reason), err
}

func exported(r plain.Reason) Reason {
	reason := Reason{Text: r.Text, Formula: r.Formula, Holds: r.Holds, Body: r.Body}
	for _, ground := range r.Because {
		reason.Because = append(reason.Because, exported(ground))
	}
	return reason
}

// String prints the reason as an outline, with a line for each part.
func (r Reason) String() string {
	text := r.Text
	if r.Formula {
		text = fmt.Sprintf("%t: %s", r.Holds, text)
	}
	for _, ground := range r.Because {
		text += strings.ReplaceAll("\n"+ground.String(), "\n", "\n  ")
	}
	return text
}
