package render

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/scene"
)

func lookout() *Snapshot {
	s := &Snapshot{Looks: primary,
		Bodies: []scene.Body{standing("me", "blue", 0, 0, 0, 0.5, 0.5, 2), standing("wall", "blue", 4, 2, 0, 0.4, 2, 2),
			standing("thief", "red", 8, 4, 0, 1.5, 1.5, 2)}}
	s.Overlay = Overlay{Agent: "me", Mind: Mind{Senses: scene.Senses{Sight: 10, Field: 120}, Screens: []scene.Box{s.Bodies[1].Box()},
		Unsensed: map[string]bool{"thief": true}, Remembered: []scene.Body{standing("thief", "red", 8, -4, 0, 1.5, 1.5, 2)}}}
	return s
}

func TestAMindIsDrawnUnlessItsLayersAreLeftOut(t *testing.T) {
	s, camera := lookout(), TopDown(r3.Vector{X: 3}, 20)
	with := shoot(s, camera)
	s.Without = SensesLayer | RememberedLayer
	without := shoot(s, camera)
	for place, changed := range map[[2]float64]bool{{6, -1}: true, {6, 2}: false, {-3, 0}: false, {12, 0}: false,
		{8, 4}: true, {8, -4}: true} {
		assert.Equal(t, changed, with.at(place[0], place[1], 0) != without.at(place[0], place[1], 0), place)
	}
	s.Overlay.Mind = Mind{}
	assert.Equal(t, shoot(s, camera).Pix, without.Pix)
}

func TestTheLineOfCauseGoesToWhereTheBodyIsBelievedToBe(t *testing.T) {
	s := lookout()
	s.Overlay.Causes = []Cause{{Agent: "me", Body: "thief", Unseen: true, Place: vec(8, -4, 1)}}
	picture := shoot(s, TopDown(r3.Vector{X: 3}, 20))
	assert.Equal(t, causeColour, picture.at(2.05, -1.05, 0))
	assert.NotEqual(t, causeColour, picture.at(2.05, 1.05, 0))
}

func TestEveryRayOfTheFieldEndsWhereTheAgentsSightDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 30 {
		me := standing("me", "", 0, 0, 360*random.Float64(), 4, 2, 2)
		agent, mind := me.Box(), &Mind{Senses: scene.Senses{Sight: 15, Field: 360 * random.Float64()}}
		for range 6 {
			if screen := standing("", "", 30*random.Float64()-15, 30*random.Float64()-15, 360*random.Float64(), 4, 1,
				2); screen.Position.Norm() > 5 {
				mind.Screens = append(mind.Screens, screen.Box())
			}
		}
		for _, end := range fieldOfVision(&agent, mind) {
			stopped := math.Abs(agent.Gap(&scene.Box{Centre: lift(end, 1), Forward: agent.Forward})-15) < 0.01
			for _, screen := range mind.Screens {
				require.False(t, screen.Crosses(agent.Centre, lift(end.Mul(1-1e-7), 1)))
				stopped = stopped || screen.Crosses(agent.Centre, lift(end.Mul(1+1e-7), 1))
			}
			require.True(t, stopped, end)
		}
	}
}

func TestOfTwentyAgentsAFewHaveWordsAndNoneCoversAnother(t *testing.T) {
	s := &Snapshot{Overlay: Overlay{Agent: "0", Balloons: map[string]Balloon{}}}
	for i := range 20 {
		s.Bodies = append(s.Bodies, standing(fmt.Sprint(i), "red", 5*float64(i%5)-10, 4*float64(i/5)-6, 0, 0.5, 0.5, 2))
		s.Overlay.Balloons[fmt.Sprint(i)] = Balloon{Icon: Icon(i % len(glyphs)), Activity: "patrol", Target: "gate"}
	}
	var r Renderer
	r.Draw(Still(900, 600, &Snapshot{}, level), s, TopDown(r3.Vector{}, 20))
	worded := 0
	for i, plate := range r.labels.taken {
		if plate.Dx() > 2*iconSize {
			worded++
		}
		for _, other := range r.labels.taken[:i] {
			assert.False(t, plate.Overlaps(other))
		}
	}
	assert.Len(t, r.labels.taken, 20+1) // and the watched body itself
	assert.Equal(t, mostBalloons, worded)
}

func TestNestedAreasAreEachNamed(t *testing.T) {
	s := &Snapshot{Looks: map[string]Look{scene.AreaKind: {Shape: "zone"}},
		Bodies: []scene.Body{standing("hall", scene.AreaKind, 0, 0, 0, 16, 12, 0),
			standing("stage", scene.AreaKind, 0, 0, 0, 8, 6, 0), standing("spot", scene.AreaKind, 0, 0, 0, 1, 1, 0)}}
	for without, names := range map[Layers]int{0: 3, AreaNamesLayer: 0} {
		var r Renderer
		s.Without = without
		r.Draw(Still(600, 400, &Snapshot{}, level), s, TopDown(r3.Vector{}, 14))
		assert.Len(t, r.labels.taken, names)
	}
}
