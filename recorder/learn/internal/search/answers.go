package search

import (
	"slices"

	"understudy/recorder/learn/internal/model"
	"understudy/recorder/learn/internal/stretches"
)

// A question is asked to choose between the comb and its rivals, and a search that sets out afresh may find none of them again.
// So the takes are first learned from as they were before any question, and the answers are then put to that comb and its rivals.

// BestAnswered is Best for takes of which some are answers. It also takes what was shown without those.
func (s *Search) BestAnswered(unanswered *stretches.Shown, starts []model.Guess, remembers bool, progress func(float64)) []model.Guess {
	answered := s.Shown
	s.Shown = unanswered
	found := s.Best(starts, remembers, func(done float64) { progress(done / 2) })
	before := Result{Guess: s.Polished(found[0]), Search: s, RunnersUp: found[1:]}
	rivals := append([]model.Guess{before.Guess}, before.Rivals()...)

	s.Shown = answered
	for i := range rivals {
		rivals[i] = s.Priced(rivals[i])
	}
	stands := s.Firm.Without(s.Agreement(rivals[0])).Count() == 0
	slices.SortStableFunc(rivals, model.ByCost)
	found = rivals[:min(startsFollowed, len(rivals))]
	for i := range found {
		s.Use(found[i].Machine)
		found[i] = s.grown(s.tidied(found[i]))
	}
	if !stands {
		found = append(found, s.Best(starts, remembers, func(done float64) { progress(0.5 + done/2) })...)
	}
	slices.SortStableFunc(found, model.ByCost)
	s.TurnTo(found[0].Machine)
	return found
}
