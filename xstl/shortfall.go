package xstl

import "context"

// A Shortfall tells in plain words how a formula fails, with the times, the bodies and what was measured.
type Shortfall struct {
	// Given is what was so of its premises, and is empty if it has none.
	// Wanted is the demand that is not met, and Instead what was so of that.
	Given, Wanted, Instead string
	Body                   string // the id of the body that it concerns, if there is one
	Frame                  int    // the index of the frame by which it has failed
}

// Shortfall explains a formula that is false at the frame with the given index. It is zero for one that holds.
func (e *Evaluation) Shortfall(ctx context.Context, frame int) (Shortfall, error) {
	if holds, err := e.Holds(ctx, frame); holds || err != nil {
		return Shortfall{}, err
	}
	shortfall, err := e.plain.Shortfall(ctx, frame)
	return Shortfall(shortfall), err
}
