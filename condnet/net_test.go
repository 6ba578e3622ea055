package condnet_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/condnet/compiler"
	"understudy/condnet/petri"
	"understudy/scene"
	"understudy/xstl"
)

type conditions = []petri.Condition

// figure5 builds the net of the paper's figure 5 from its prose.
func figure5(t *testing.T) (s *stage, going, goingSlow petri.Condition) {
	net := compiler.NewBuilder(&combs.Comb{})
	stimulus := func(name, text string) (present, absent petri.Condition) {
		formula, err := xstl.Parse(text)
		require.NoError(t, err)
		present, absent, err = net.Stimulus(name, formula)
		require.NoError(t, err)
		return present, absent
	}
	mode := func(name, text string) petri.Condition {
		parsed, err := combs.ParseMode(text)
		require.NoError(t, err)
		return net.Mode(name, parsed)
	}
	car, noCar := stimulus("Θ1", "a car is right and approaching and (near or medium)")
	medium, noMedium := stimulus("Θ2", "a pedestrian is in front and medium")
	near, noNear := stimulus("Θ3", "a pedestrian is in front and near")
	going, goingSlow = mode("going", "repeat fast"), mode("going slow", "repeat slow")
	stopped := net.Condition("stopped")
	net.Mark(going)

	net.Event("slow down", conditions{going, medium}, conditions{goingSlow})
	net.Event("speed up", conditions{goingSlow, noMedium}, conditions{going})
	for _, running := range (conditions{going, goingSlow}) {
		net.Event("give way", conditions{running, car}, conditions{stopped})
		net.Event("stop", conditions{running, near}, conditions{stopped})
	}
	net.Event("restart", conditions{stopped, noCar, noNear}, conditions{going})
	return newStage(t, &condnet.Net{Net: net.Finish()}, 0), going, goingSlow
}

func TestFigure5(t *testing.T) {
	pedestrian := func(x, y float64) scene.Body { return at("p", "pedestrian", x, y) }
	car := func(y float64) scene.Body { return at("c", "car", 5, y) }

	t.Run("with nothing about, it goes fast", func(t *testing.T) {
		s, going, goingSlow := figure5(t)
		assert.Equal(t, []string{"fast", "fast"}, s.steps(2, pedestrian(40, 0), at("aside", "pedestrian", 8, 5)))
		assert.True(t, s.agent.Marked(going))
		assert.False(t, s.agent.Marked(goingSlow))
	})
	t.Run("it goes slow until no pedestrian is at medium distance", func(t *testing.T) {
		s, going, goingSlow := figure5(t)
		assert.Equal(t, []string{"slow", "slow"}, s.steps(2, pedestrian(20, 0)))
		assert.False(t, s.agent.Marked(going))
		assert.True(t, s.agent.Marked(goingSlow))
		assert.Equal(t, "fast", s.step(pedestrian(20, 4)))
	})
	for name, before := range map[string][]scene.Body{"going": nil, "going slow": {at("other", "pedestrian", 20, 0)}} {
		t.Run("a near pedestrian suspends "+name, func(t *testing.T) {
			s, going, goingSlow := figure5(t)
			s.step(before...)
			assert.Equal(t, []string{"", ""}, s.steps(2, append(before, pedestrian(5, 0))...))
			assert.False(t, s.agent.Marked(going) || s.agent.Marked(goingSlow))
			assert.Equal(t, "fast", s.step())
		})
		t.Run("a car from the right suspends "+name, func(t *testing.T) {
			s, _, _ := figure5(t)
			assert.NotEmpty(t, s.step(append(before, car(-20))...), "it is not yet seen to move")
			assert.Empty(t, s.step(append(before, car(-19))...))
			assert.Empty(t, s.step(car(-18), pedestrian(5, 0)))
			assert.Empty(t, s.step(pedestrian(5, 0)), "the pedestrian is still there")
			assert.Equal(t, "fast", s.step())
		})
	}
	t.Run("a car from the left, leaving or far off changes nothing", func(t *testing.T) {
		for _, ys := range [][2]float64{{20, 19}, {-19, -20}, {-40, -39}} {
			s, _, _ := figure5(t)
			s.step(car(ys[0]))
			assert.Equal(t, "fast", s.step(car(ys[1])), ys)
		}
	})
}

func TestFiringClearsPreconditionsAndSetsPostconditions(t *testing.T) {
	net := compiler.NewBuilder(&combs.Comb{})
	from, kept, already, to := net.Condition("from"), net.Condition("kept"), net.Condition("already"), net.Condition("to")
	net.Mark(from, kept, already)
	net.Event("move", conditions{from, kept}, conditions{kept, already, to})
	s := newStage(t, &condnet.Net{Net: net.Finish()}, 0)
	s.step()
	assert.Equal(t, []bool{false, true, true, true},
		[]bool{s.agent.Marked(from), s.agent.Marked(kept), s.agent.Marked(already), s.agent.Marked(to)})
}

func TestANetThatNeverSettlesNamesItsEventsAndStarvesNone(t *testing.T) {
	net := compiler.NewBuilder(&combs.Comb{})
	a, b, waiting := net.Condition("a"), net.Condition("b"), net.Condition("waiting")
	net.Mark(a, waiting)
	net.Event("tick", conditions{a}, conditions{b})
	net.Event("tock", conditions{b}, conditions{a})
	net.Event("last", conditions{waiting}, nil)
	agent := (&condnet.Net{Net: net.Finish()}).NewAutomaton("me", 0)
	_, err := agent.Step(new(scene.Observer).Observe(&scene.Frame{Bodies: []scene.Body{{ID: "me"}}}))
	require.ErrorContains(t, err, `the events "tick", "tock" go on firing`)
	assert.False(t, agent.Marked(waiting))
}
