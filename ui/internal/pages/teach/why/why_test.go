package why

import (
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/scene"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/uitest"
)

const watchman = `agent guard
  phases calm, alert
tooth flee
  when a dog is within 3 m
  do run
  hold while it is near
tooth watch
  when a dog is ahead and near
  do stare
tooth shout
  when a dog is near
  do halt for 0.5 s
tooth sigh
  when a dog is within 30 m
  do halt for 0.5 s
  cooldown 10 s
tooth search
  in alert
  do look
tooth wait
  when a dog is near for at least 5 s
  do sit
tooth pet
  when a cat is near
  do sit
otherwise stand
`

// after plays a frame each second, with a dog at each of the gaps in turn, and explains the last.
func after(t *testing.T, gaps ...float64) Account { return afterIn(t, watchman, gaps...) }

func afterIn(t *testing.T, text string, gaps ...float64) Account {
	comb, err := condnet.Parse("guard.comb", []byte(text))
	require.NoError(t, err)
	net, err := condnet.Compile(comb)
	require.NoError(t, err)
	m, take := stage.Moment{Agent: "me", Comb: comb, Automaton: net.NewAutomaton("me", 0)}, &scene.Take{}
	size := r3.Vector{X: 1, Y: 1, Z: 1}
	for i, gap := range gaps {
		take.Frames = append(take.Frames, scene.Frame{Time: scene.Time(i) * scene.Second,
			Bodies: []scene.Body{{ID: "me", Kind: "guard", Size: size}, {ID: "rex", Kind: "dog", Size: size, Position: r3.Vector{X: gap + 1}}}})
	}
	for _, m.View = range take.Views() {
		m.Decision, err = m.Automaton.Step(m.View)
		require.NoError(t, err)
	}
	return Explain(t.Context(), m, m.Decision.Action(), func() *scene.Take { return take })
}

func TestAStepTellsWhatItWaitsFor(t *testing.T) {
	const errand = "tooth pet\nwhen a dog is near\ndo go until I am there then pat until it is beyond 2 m\notherwise sit until a dog is near"
	assert.Contains(t, afterIn(t, errand, 20).Summary, "Its step now is: sit until a dog is near.")
	assert.Contains(t, told(afterIn(t, errand, 5, 4))["pet"], "Its step now is: go until I am there.")
	assert.Contains(t, told(afterIn(t, errand, 5, 0.2))["pet"], "Its step now is: pat until it is beyond 2 m.")
}

func told(account Account) map[string]string {
	reasons := map[string]string{}
	for _, v := range account.Teeth {
		reasons[v.Name] = v.Standing + ": " + v.Reason
	}
	return reasons
}

func TestEachWayOfNotFiringIsToldApart(t *testing.T) {
	account := after(t, 14, 14, 8, 8)
	assert.Equal(t, "It does “stare”, because a dog is ahead and near. Its phase is calm.", account.Summary)
	assert.Equal(t, map[string]string{
		"flee":   "not set off: “rex” is not within 3 m: the gap is 8 m, which is 5 m over 3 m.",
		"watch":  "acting: Its stimulus holds, and no tooth above it needs the same actions.",
		"shout":  "pre-empted: It is set off, but “watch” is higher, and goes first.",
		"sigh":   "resting: It has acted, and rests for 8.0 s more.",
		"search": "out of phase: It works only in the phase alert, and the phase is calm.",
		"wait":   "not set off: “rex” is not near for at least 5 s: it has been so for 1 s.",
		"pet":    "not set off: There is no cat in the scene.",
	}, told(account))
	assert.Contains(t, told(after(t, -8, -8))["shout"], "spent: It has acted")
	assert.Equal(t, "acting: It was set off earlier, and keeps on while it is near.", told(after(t, 2, 8))["flee"])
}

func TestAClickGoesThroughAToothAndNamesItsBody(t *testing.T) {
	uitest.App(t)
	p := New()
	screen := uitest.Window(t, p.Content)
	p.Show(after(t, 40))
	assert.Empty(t, p.Bodies())
	uitest.Tap(t, screen, "watch")
	assert.Contains(t, uitest.Text(screen),
		"ahead\nthe centre of “rex” is 41 m ahead and 0 m to the left\nnear\nthe gap is 40 m, which is 30 m over “near” (10 m)")
	assert.Equal(t, []string{"rex"}, p.Bodies())
}
