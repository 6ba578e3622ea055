package ask

// The agent moves in a scene as it did in the take, whatever a comb would have it do. That is harmless until one of them goes
// somewhere: an errand's later steps make no sense to a designer who has seen the agent walk off the other way.

import (
	"slices"

	"understudy/internal/base/lists"
	"understudy/recorder/learn/internal/bitset"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/search"
	"understudy/scene"
)

// tripsIn returns the actions with which the designer went to a body, and the samples of those trips and of the jobs between them.
func tripsIn(r *search.Result) (actions []string, samples bitset.Bits) {
	const job = 20 // samples
	samples = r.Blank()
	for _, p := range r.Pointings {
		if p.IsTrip() {
			actions = lists.AppendOnce(actions, p.Action)
			samples.Fill(p.From, p.To)
		}
	}
	return actions, samples.Bridged(job)
}

// believable gives the samples of each scene until just after the learned comb and the agent have parted ways.
func believable(staged *measure.Timeline, r *search.Result, plots []*plot, steady []bitset.Bits) bitset.Bits {
	trips, _ := tripsIn(r)
	samples := slices.Clone(staged.Valid)
	for action, name := range r.Actions {
		for from, to := range steady[action].Runs {
			for at := from; at < to && samples.Has(at); at++ {
				shown := plots[staged.Samples[at].Take].actionAt(staged.Samples[at].Frame)
				if slices.ContainsFunc(trips, func(trip string) bool {
					return slices.Contains(r.Actions, trip) && scene.Has(shown, trip) != scene.Has(name, trip)
				}) {
					samples.Unfill(at+askedFor, staged.Valid.Next(at, false))
				}
			}
		}
	}
	return samples
}

// actionAt returns what the designer was doing at the moment that a frame of the scene shows of the agent.
func (p *plot) actionAt(frame int) string {
	at := p.agent.clock.cursor(float64(frame-p.before) / measure.SamplesPerSecond)
	return p.Frames[at.frame].Body(p.Trainee).Action
}
