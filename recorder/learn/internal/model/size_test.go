package model

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"understudy/condnet/combs"
	"understudy/recorder/internal/fragment"
)

// Such a tooth would patrol past a foe that has shown itself again.
func TestGoingBackToTheDefaultForTheRestOfAStimulusCostsMoreThanATooth(t *testing.T) {
	const patrol, chase, shout = 0, 1, 2
	sizeWith := func(last int, release combs.Release) float64 {
		tooth := &Tooth{Rule: Rule{When: fragment.Within("foe", 9), Release: release},
			Routine: Routine{Form: combs.Sequence, Steps: []Step{{Action: chase, Caused: true}, {Action: last}}}}
		return Guess{Teeth: []*Tooth{tooth}, Otherwise: &Tooth{Routine: Just(patrol)}}.Size()
	}
	for _, release := range []combs.Release{combs.WhenItEnds, combs.While} {
		assert.Greater(t, sizeWith(patrol, release), sizeWith(shout, release)+ToothCost+undoingCost)
	}
	assert.Equal(t, sizeWith(shout, combs.WhenDone), sizeWith(patrol, combs.WhenDone))
}
