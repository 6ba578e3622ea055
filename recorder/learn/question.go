package learn

import (
	"context"

	"understudy/recorder/learn/internal/ask"
)

// A Question is a staged scene in which combs that fit the takes about equally well would act differently.
// Show its Text and its Scene, and give one of its Actions to its Answer, which returns a take to learn from.
type Question = ask.Question

// Question stages the scene whose answer would settle the most doubt. It returns nil if no other comb fits nearly as well.
func (r *Result) Question(ctx context.Context) (*Question, error) {
	l := r.learner
	if l == nil || l.results == nil { // no search found the comb, so it has no rivals
		return nil, nil
	}
	q, err := ask.Best(ctx, ask.Learning{Comb: InActions(r.Comb), Base: l.base, Changed: l.Into != nil, Results: l.results, Recall: l.recall})
	if q != nil && l.parting != nil {
		q.Restate = l.parting.Restate
	}
	return q, err
}
