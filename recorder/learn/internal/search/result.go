package search

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/learn/internal/model"
)

// A Result is the guess that won on one channel.
type Result struct {
	model.Guess
	*Search
	Channel   combs.Channel
	forms     []model.Guess // others that fit nearly as well; nil until they are asked for
	RunnersUp []model.Guess
}

// Challengers lists some guesses that other starts led to, and as many of other forms that lie near the winner.
func (r *Result) Challengers(most int) []model.Guess {
	found := slices.Clone(r.RunnersUp[:min(most, len(r.RunnersUp))])
	forms := r.otherForms()
	return slices.Concat(found, forms[:min(most, len(forms))], r.steering())
}

// MachineOf gives the one that some channels share, or nil.
func MachineOf(results []*Result) *model.Machine {
	for _, r := range results {
		if r.Machine != nil {
			return r.Machine
		}
	}
	return nil
}
