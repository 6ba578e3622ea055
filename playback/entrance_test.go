package playback

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/scene"
)

func TestTheViewKeepsToTheCast(t *testing.T) {
	w := portersWorld(t, strolls, Role{ID: "goal", Kind: person, Position: at(0, 9)})
	errand := order(t, w, "me", "fetch", Order{Target: "goal"})
	run(t, w, 1)
	velocity := w.View().Body("me").Velocity
	require.NoError(t, w.Remove("goal"))
	require.NoError(t, w.Add(Role{ID: "new", Kind: person, Position: at(5, 0)}))
	assert.Nil(t, w.View().Body("goal"))
	assert.NotNil(t, w.View().Body("new"))
	assert.Equal(t, velocity, w.View().Body("me").Velocity)
	run(t, w, 0.1)
	assert.Equal(t, Failed, errand.Progress())
}

const countsCalls = `agent porter
	belief calls starts 0
	rule "count"
		when a person is emitting "call"
		conclude my calls = my calls + 1
	otherwise stroll`

func TestAnEventIsHeardOnceThoughBodiesComeAndGo(t *testing.T) {
	w := portersWorld(t, countsCalls, Role{ID: "caller", Kind: person, Position: at(0, 9)})
	heard := func() float64 {
		automaton, _ := w.Behaviour("me")
		return automaton.View().Body("me").Vars["calls"].Number
	}
	require.NoError(t, w.Emit("caller", scene.Event{Name: "call"}))
	require.NoError(t, w.Step())
	require.NoError(t, w.Add(Role{ID: "passer", Kind: person, Position: at(9, 9)}))
	require.NoError(t, w.Remove("passer"))
	run(t, w, 0.1)
	assert.Equal(t, 1.0, heard())

	require.NoError(t, w.Emit("caller", scene.Event{Name: "call"}))
	require.NoError(t, w.Remove("caller"))
	run(t, w, 0.1)
	assert.Equal(t, 2.0, heard(), "its sender has gone")
}

func TestABodyThatIsAddedUnderAnOldIDIsNew(t *testing.T) {
	guest := Role{ID: "guest", Kind: person, Position: at(0, 2)}
	w := portersWorld(t, "agent porter\ntooth t\nwhen a person is present\nonce each\ndo bow\nhold for 0.2 s\notherwise stroll", guest)
	run(t, w, 1)
	require.Equal(t, "stroll", w.Frame().Body("me").Action)
	require.NoError(t, w.Remove("guest"))
	guest.Position = at(0, 2.5)
	require.NoError(t, w.Add(guest))
	require.NoError(t, w.Step())
	assert.Equal(t, "bow", w.Frame().Body("me").Action)
	assert.Zero(t, w.View().Body("guest").Velocity)
	assert.Equal(t, scene.Spawned, w.Frame().Body("guest").Arrival, "for a take")
	require.NoError(t, w.Step())
	assert.Empty(t, w.Frame().Body("guest").Arrival)
}

func TestClaimantsInACrowdTakeATargetEach(t *testing.T) {
	var others []Role
	for i := range crowded {
		others = append(others, Role{ID: fmt.Sprint("porter", i), Kind: porter, Position: at(float64(i), 9)},
			Role{ID: fmt.Sprint("cover", i), Kind: zone, Position: at(float64(i), -500)})
	}
	var first []string
	for _, workers := range []int{1, 2, 8} {
		w := portersWorld(t, "agent porter\ntooth t\nwhen a zone is present\ntarget unclaimed\ndo stroll\notherwise halt", others...)
		w.Workers = workers
		run(t, w, 0.1)
		var targets []string
		for _, body := range w.View().OfKind("porter") {
			for _, act := range w.Decision(body.ID).Acts {
				assert.NotContains(t, targets, act.Target)
				targets = append(targets, act.Target)
			}
		}
		require.Len(t, targets, crowded)
		if first == nil {
			first = targets
		}
		assert.Equal(t, first, targets)
	}
}
