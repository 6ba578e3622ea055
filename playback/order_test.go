package playback

import (
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/scene"
)

var porter = &Kind{Name: "porter", Size: person.Size, Solid: true, Actions: []Action{
	{Name: "stroll", Effect: Effect{Verb: Reach, Amount: 1}},
	{Name: "fetch", External: true, Effect: Effect{Verb: GoTo, Amount: 2}},
	{Name: "bow", External: true, Lasts: scene.Second},
	{Name: "fumble", External: true, Fails: true},
}}

func order(t *testing.T, w *World, id, mode string, o Order) *Errand {
	t.Helper()
	var err error
	if mode != "" {
		o.Do, err = combs.ParseMode(mode)
		require.NoError(t, err)
	}
	errand, err := w.Order(id, o)
	require.NoError(t, err)
	return errand
}

func portersWorld(t *testing.T, text string, others ...Role) *World {
	t.Helper()
	comb, err := condnet.Parse("porter.comb", []byte(text))
	require.NoError(t, err)
	net, err := condnet.Compile(comb)
	require.NoError(t, err)
	w, err := New(&Scene{Trainee: "me", Cast: append([]Role{{ID: "me", Kind: porter}}, others...)}, map[string]*condnet.Net{"porter": net}, 0)
	require.NoError(t, err)
	return w
}

const strolls = "agent porter\notherwise stroll"

func TestABodyObeysItsOrderAndGoesBackToItsComb(t *testing.T) {
	w := portersWorld(t, strolls)
	errand := order(t, w, "me", "bow then bow", Order{})
	run(t, w, 1.98)
	assert.Equal(t, Going, errand.Progress())
	assert.Equal(t, "bow", w.Frame().Body("me").Action)
	run(t, w, 0.02)
	assert.Equal(t, Done, errand.Progress())
	run(t, w, 1)
	assert.Zero(t, w.Frame().Body("me").Position.X, "it stands until it is freed")
	w.Free("me")
	run(t, w, 1)
	assert.InDelta(t, 1, w.Frame().Body("me").Position.X, 1e-9)
}

func TestAnErrandEndsInEachWay(t *testing.T) {
	w := portersWorld(t, strolls)
	failing := order(t, w, "me", "fumble then bow", Order{})
	run(t, w, 0.1)
	endless := order(t, w, "me", "stroll", Order{})
	run(t, w, 1)
	assert.Equal(t, []Progress{Failed, Going}, []Progress{failing.Progress(), endless.Progress()})
	order(t, w, "me", "", Order{})
	assert.Equal(t, Dropped, endless.Progress())
	_, err := w.Order("me", Order{Do: combs.Mode{Action: "bowl"}})
	assert.ErrorContains(t, err, `Did you mean "bow"?`)
}

func TestACombDoesNotHearTheOutcomeOfAnOrder(t *testing.T) {
	w := portersWorld(t, "agent porter\nexternal bow\notherwise bow then stroll")
	order(t, w, "me", "bow", Order{})
	run(t, w, 2)
	_, own := w.Behaviour("me")
	assert.Equal(t, "bow", own.Action())
}

func TestTheControlsComeBeforeAnOrder(t *testing.T) {
	w := portersWorld(t, strolls)
	errand := order(t, w, "me", "fetch", Order{Place: new(at(0, 4))})
	assert.InDelta(t, 1, drive(t, w, "stroll", 1).Position.X, 1e-9)
	w.Release("me")
	run(t, w, 3)
	assert.Equal(t, Done, errand.Progress())
	assert.InDelta(t, 0, w.Frame().Body("me").Position.Distance(at(0, 4)), 0.05)
}

func TestAnyBodyTravelsRoundObstaclesOrThroughTheAir(t *testing.T) {
	w := start(t, Role{ID: "walker", Kind: person, Pattern: []Move{{}}}, Role{ID: "house", Kind: house, Position: at(10, 0)},
		Role{ID: "hook", Kind: person, Position: at(0, 20)})
	walk := order(t, w, "walker", "", Order{Place: new(at(20, 0)), Speed: 2})
	lift := order(t, w, "hook", "", Order{Place: &r3.Vector{Y: 23, Z: 4}, Speed: 1})
	run(t, w, 4.9)
	assert.Equal(t, Going, lift.Progress())
	run(t, w, 8)
	assert.Equal(t, []Progress{Done, Done}, []Progress{walk.Progress(), lift.Progress()})
	assert.Empty(t, w.Collisions())
}

func TestBodiesComeAndGo(t *testing.T) {
	w := portersWorld(t, strolls, Role{ID: "old", Kind: porter, Position: at(0, 5)}, Role{ID: "last", Kind: person, Position: at(0, 9)})
	shared := w.Scene()
	require.NoError(t, w.Add(Role{ID: "new", Kind: porter, Position: at(0, -5)}))
	errand := order(t, w, "old", "bow", Order{})
	require.NoError(t, w.SetVariable("old", "mood", scene.Value{Word: "sad"}))
	require.NoError(t, w.Remove("old"))
	require.NoError(t, w.SetState("last", "glad"))
	run(t, w, 1.02)
	assert.Equal(t, Failed, errand.Progress())
	assert.InDelta(t, 1, w.View().Body("new").Position.X, 1e-9, "its comb runs it")
	assert.Nil(t, w.View().Body("old"))
	assert.Equal(t, "glad", w.View().Body("last").State)
	assert.Empty(t, w.View().Body("last").Vars)
	assert.NotNil(t, shared.Role("old"))
	assert.Equal(t, "new", w.Scene().Cast[2].ID)
	require.Error(t, w.Add(Role{ID: "new", Kind: porter}))
	require.ErrorContains(t, w.Remove("me"), "trainee")
}
