package falsify

import (
	"context"
	"fmt"
	"math"
	"slices"
)

// shrink takes bodies out of a failing run, and turns its dials back, for as long as the requirement still fails.
func (s *search) shrink(ctx context.Context, requirement int, failing outcome) (*Failure, error) {
	const halvings = 4
	var err error
	// The breach must stay with the same agent, the same body and the same reported fault, or it would be another failure.
	if _, err = s.try(ctx, &failing, true); err != nil {
		return nil, err
	}
	if failing.findings[requirement].Breach == nil {
		return nil, fmt.Errorf("scene %q: run %d broke %q on another machine but not on this one, so their programs differ",
			s.Scene.Name, failing.number, s.Requirements[requirement].Name)
	}
	first := failing.findings[requirement]
	culprit := first.Breach.Body
	still := func(change func(*variation)) bool {
		simpler := failing
		simpler.settings, simpler.without = slices.Clone(failing.settings), slices.Clone(failing.without)
		change(&simpler.variation)
		if err != nil {
			return false
		}
		if _, stopped := s.try(ctx, &simpler, true); stopped != nil {
			err = ctx.Err()
			if len(s.Scene.Directors) == 0 { // a director may not get on without a body, which then stays
				err = stopped
			}
			return false
		}
		found := simpler.findings[requirement]
		if found.Breach == nil || found.Breach.Agent != first.Breach.Agent || found.Breach.Body != culprit || found.fault != first.fault {
			return false
		}
		failing = simpler
		return true
	}
	still(func(v *variation) { v.seed = 0 })
	for _, role := range s.Scene.Cast {
		stays := role.ID == s.Scene.Trainee || role.ID == first.Breach.Agent || role.ID == culprit
		if !stays && !role.Kind.Scenery && !s.isNeeded(role.ID, requirement) {
			still(func(v *variation) { v.without = append(v.without, role.ID) })
		}
	}
	var kept []int
	for i := range s.Dials {
		if !math.IsNaN(failing.settings[i]) && !still(func(v *variation) { v.settings[i] = math.NaN() }) {
			kept = append(kept, i)
		}
	}
	for _, i := range kept {
		for n, passing := 0, s.Dials[i].usual(); n < halvings; n++ {
			if middle := (passing + failing.settings[i]) / 2; !still(func(v *variation) { v.settings[i] = middle }) {
				passing = middle
			}
		}
	}
	if err != nil {
		return nil, err
	}
	r, err := s.try(ctx, &failing, true)
	if err != nil {
		return nil, err
	}
	failure := &Failure{Run: failing.number, Seed: failing.seed, Breach: *failing.findings[requirement].Breach, Take: r.take}
	failure.Scene, failure.Changes = s.stage(failing.variation)
	return failure, nil
}

// isNeeded reports whether a parameter names a body, or the requirement is no invariant: "eventually" fails all too easily on an empty
// stage.
func (s *search) isNeeded(id string, requirement int) bool {
	for _, role := range s.Scene.Cast {
		for _, value := range role.Vars {
			if value.Word == id {
				return true
			}
		}
	}
	f := s.Requirements[requirement].Formula
	return f != nil && f.Invariant() == nil
}
