package playback

import (
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/scene"
)

const seeker = `agent porter
  senses sight 30 m, memory 60 s
  external fetch
tooth follow
  when a known person is present
  do repeat fetch
otherwise halt`

func TestSightIsBlockedByWhatIsSolidAndTallEnough(t *testing.T) {
	for name, c := range map[string]struct {
		screen Role
		seen   bool
	}{
		"a house":        {Role{Kind: house, Position: at(10, 0)}, false},
		"beside the way": {Role{Kind: house, Position: at(10, 3.2)}, true},
		"turned into it": {Role{Kind: house, Position: at(10, 3.2), Heading: 45}, false},
		"beyond":         {Role{Kind: house, Position: at(25, 0)}, true},
		"a low wall":     {Role{Kind: house, Position: at(10, 0), Size: r3.Vector{X: 1, Y: 6, Z: 1}}, true},
		"a zone":         {Role{Kind: zone, Position: at(10, 0), Size: house.Size}, true},
	} {
		c.screen.ID = "screen"
		automaton, _ := portersWorld(t, seeker, Role{ID: "thief", Kind: person, Position: at(20, 0)}, c.screen).Behaviour("me")
		assert.Equal(t, c.seen, automaton.View().Body("thief") != nil, name)
	}
}

func TestAnAgentGoesWhereItBelievesABodyToBe(t *testing.T) {
	for _, manual := range []bool{false, true} {
		w := portersWorld(t, seeker, Role{ID: "house", Kind: house, Position: at(10, 0)},
			Role{ID: "thief", Kind: person, Position: at(14, 9),
				Pattern: []Move{{To: new(at(14, 0)), Speed: 20}, {To: new(at(200, 0)), Speed: 100}}})
		run(t, w, 1)
		automaton, _ := w.Behaviour("me")
		ghost := *automaton.View().Body("thief").Body
		require.True(t, ghost.Remembered())
		if manual {
			require.NoError(t, w.Aim("me", "thief"))
			require.NoError(t, w.Control("me", "fetch"))
		}
		for i := 0; i < 1000 && automaton.View().Body("thief") != nil; i++ {
			require.NoError(t, w.Step())
		}
		assert.InDelta(t, 0, w.Frame().Body("me").Position.Distance(ghost.Position), 0.4)
	}
}

var mover = &Kind{Name: "mover", Size: person.Size, Solid: true, Actions: []Action{
	{Name: "walk", Effect: Effect{Verb: Reach, Amount: 1}},
	{Name: "get", External: true, Lasts: scene.Second, Effect: Effect{Verb: Get}, Target: "person"},
	{Name: "put", External: true, Effect: Effect{Verb: Put}, Target: "zone"},
	{Name: "pay", Effect: Effect{Verb: Emit, Word: "paid", Message: Message{To: Operand{Of: OfTarget}}},
		Changes: []Change{{Variable: Operand{Of: OfTarget, Variable: "gold"}, Value: Operand{Of: Literal, Value: scene.Value{Number: 1}}}}},
}}

func TestWhatOneHasGotAnotherCannotAndItIsPutOnAPlace(t *testing.T) {
	w := start(t, Role{ID: "me", Kind: mover}, Role{ID: "rival", Kind: mover, Position: at(1, 1)},
		Role{ID: "far", Kind: mover, Position: at(0, 9)},
		Role{ID: "dummy", Kind: person, Position: at(1, 0)}, Role{ID: "mat", Kind: zone, Position: at(9, 0)})
	assert.Equal(t, Going, order(t, w, "me", "put", Order{}).Progress())
	run(t, w, 0.02)
	assert.Equal(t, Failed, w.Errand("me").Progress(), "it holds nothing")
	errands := []*Errand{order(t, w, "me", "get then walk for 5 s then put", Order{}), order(t, w, "rival", "get", Order{}),
		order(t, w, "far", "get", Order{})}
	run(t, w, 3)
	assert.Equal(t, []string{Carrying, Carried}, []string{w.Frame().Body("me").State, w.Frame().Body("dummy").State})
	assert.InDelta(t, 2.5, w.Frame().Body("dummy").Position.X, 1e-6)
	run(t, w, 4)
	assert.Equal(t, []Progress{Done, Failed, Failed}, []Progress{errands[0].Progress(), errands[1].Progress(), errands[2].Progress()})
	assert.Equal(t, at(9, 0), w.Frame().Body("dummy").Position)
	assert.Empty(t, w.Frame().Body("me").State+w.Frame().Body("dummy").State)
	assert.Empty(t, w.Collisions())
}

func TestAnActionForAllReachesEach(t *testing.T) {
	comb, err := condnet.Parse("", []byte("workframe w\nwhen a person is near\nfor all\ndo pay\notherwise halt"))
	require.NoError(t, err)
	net, err := condnet.Compile(comb)
	require.NoError(t, err)
	w, err := New(&Scene{Cast: []Role{{ID: "me", Kind: mover}, {ID: "a", Kind: person, Position: at(5, 0)},
		{ID: "b", Kind: person, Position: at(2, 0)}}},
		map[string]*condnet.Net{"mover": net}, 0)
	require.NoError(t, err)
	require.NoError(t, w.Step())
	assert.Equal(t, []scene.Event{{Name: "paid", To: "b"}, {Name: "paid", To: "a"}}, w.Frame().Body("me").Events)
	assert.Equal(t, w.Frame().Body("a").Vars, w.Frame().Body("b").Vars)
	assert.NotEmpty(t, w.Frame().Body("a").Vars)
}
