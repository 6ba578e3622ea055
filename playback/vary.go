package playback

import (
	"slices"

	"understudy/internal/base/exact"
	"understudy/scene"
)

// Factors scale a role: its speeds, the distances in its cues, and its waits and timed cues.
type Factors struct{ Pace, Cue, Wait float64 }

// UsualSpread is how far each factor strays from 1, either way, when a scene is varied.
func UsualSpread() Factors { return Factors{Pace: 0.15, Cue: 0.15, Wait: 0.25} }

// Scale applies the factors to a role, and gives it a pattern of its own.
func (f Factors) Scale(role *Role) {
	stretched := func(t scene.Time) scene.Time { return scene.Time(exact.Mul(float64(t), f.Wait)) }
	role.Speed, role.Pattern = exact.Mul(role.Speed, f.Pace), slices.Clone(role.Pattern)
	for i := range role.Pattern {
		move := &role.Pattern[i]
		move.Speed, move.Wait, move.Until.Time = exact.Mul(move.Speed, f.Pace), stretched(move.Wait), stretched(move.Until.Time)
		move.Until.Within, move.Until.Beyond = exact.Mul(move.Until.Within, f.Cue), exact.Mul(move.Until.Beyond, f.Cue)
	}
}

// Vary returns a copy of a scene in which the supporting cast has other speeds, waits and cues, so that
// two takes do not share their coincidences. Places stay, and so does the trainee. Seed 0 changes nothing.
//
// A body's variation depends only on the seed and its id. All times on the scene's clock stretch alike,
// so what was cued to happen together, or in an order, still does.
func (s *Scene) Vary(seed int64) *Scene {
	varied := *s
	if seed == 0 {
		return &varied
	}
	varied.Cast = slices.Clone(s.Cast)
	spread, clock := UsualSpread(), exact.NewRandom(seed, "variation of the clock")
	tempo := factor(&clock, spread.Wait)
	for i := range varied.Cast {
		if role := &varied.Cast[i]; role.ID != s.Trainee && len(role.Pattern) > 0 {
			random := exact.NewRandom(seed, "variation of "+role.ID)
			Factors{Pace: factor(&random, spread.Pace), Cue: factor(&random, spread.Cue), Wait: tempo}.Scale(role)
		}
	}
	return &varied
}

func factor(random *exact.Random, spread float64) float64 {
	return 1 + exact.Mul(spread, exact.Mul(2, random.Draw())-1)
}
