package playback

import (
	"slices"

	"understudy/scene"
	"understudy/scene/exact"
)

// How far Vary goes, either way, as a share of what the scene says.
const (
	speedSpread = 0.15
	cueSpread   = 0.15
	waitSpread  = 0.25
)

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
	clock := exact.NewRandom(seed, "variation of the clock")
	tempo := factor(&clock, waitSpread)
	for i := range varied.Cast {
		role := &varied.Cast[i]
		if role.ID == s.Trainee || len(role.Pattern) == 0 {
			continue
		}
		random := exact.NewRandom(seed, "variation of "+role.ID)
		pace, reach := factor(&random, speedSpread), factor(&random, cueSpread)
		role.Speed, role.Pattern = exact.Mul(role.Speed, pace), slices.Clone(role.Pattern)
		for j := range role.Pattern {
			move := &role.Pattern[j]
			move.Speed, move.Wait = exact.Mul(move.Speed, pace), stretched(move.Wait, tempo)
			move.Until.Time = stretched(move.Until.Time, tempo)
			move.Until.Within, move.Until.Beyond = exact.Mul(move.Until.Within, reach), exact.Mul(move.Until.Beyond, reach)
		}
	}
	return &varied
}

func factor(random *exact.Random, spread float64) float64 {
	return 1 + exact.Mul(spread, exact.Mul(2, random.Float())-1)
}

func stretched(t scene.Time, by float64) scene.Time { return scene.Time(exact.Mul(float64(t), by)) }
