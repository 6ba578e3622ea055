package condnet_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/scene"
)

const tick = 100 * scene.Millisecond

// A stage steps an agent that stands at the origin, facing +X. A twin is saved
// and restored before every tick, and must always decide the same.
type stage struct {
	t           *testing.T
	net         *condnet.Net
	agent, twin *condnet.Automaton
	observer    scene.Observer
	now         scene.Time
	me          scene.Body
	last        []condnet.Act
}

func newStage(t *testing.T, net *condnet.Net, seed int64) *stage {
	return &stage{t: t, net: net, me: scene.Body{ID: "me"}, agent: net.NewAutomaton("me", seed), twin: net.NewAutomaton("me", seed)}
}

func parse(t *testing.T, text string) *combs.Comb {
	t.Helper()
	comb, err := condnet.Parse("test.comb", []byte(text))
	require.NoError(t, err)
	return comb
}

func stageOf(t *testing.T, text string) *stage {
	t.Helper()
	net, err := condnet.Compile(parse(t, text))
	require.NoError(t, err)
	return newStage(t, net, 0)
}

func at(id, kind string, x, y float64) scene.Body {
	return scene.Body{ID: id, Kind: kind, Position: r3.Vector{X: x, Y: y}}
}

// observe shows the next frame, in which no agent is stepped yet.
func (s *stage) observe(bodies ...scene.Body) *scene.View {
	s.now += tick
	return s.observer.Observe(&scene.Frame{Time: s.now - tick, Bodies: append([]scene.Body{s.me}, bodies...)})
}

func (s *stage) step(bodies ...scene.Body) string {
	s.t.Helper()
	view := s.observe(bodies...)
	saved, err := json.Marshal(s.twin)
	require.NoError(s.t, err)
	s.twin = s.net.NewAutomaton("me", 99)
	require.NoError(s.t, json.Unmarshal(saved, s.twin))

	decision, err := s.agent.Step(view)
	require.NoError(s.t, err)
	twins, err := s.twin.Step(view)
	require.NoError(s.t, err)
	require.Equal(s.t, fmt.Sprint(decision), fmt.Sprint(twins), "restored")
	s.last = slices.Clone(decision.Acts)
	return decision.Action()
}

// steps plays so many ticks among the same bodies.
func (s *stage) steps(ticks int, bodies ...scene.Body) (actions []string) {
	s.t.Helper()
	for range ticks {
		actions = append(actions, s.step(bodies...))
	}
	return actions
}
