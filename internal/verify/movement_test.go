package verify

import (
	"fmt"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/recorder"
)

// yardWith has an agent with no actions, and a post behind a wall.
func yardWith(t *testing.T, teeth, more string) *project.Project {
	return roadWith(t, "{name: no collision}, {name: not stuck}, {name: no flicker}",
		"project.yaml", "format: 1\nkinds: {car: {}, post: {}, wall: {size: [1, 10, 3], scenery: true}}",
		"scenes/road.yaml", `format: 1
duration: 20
trainee: me
cast:
  - {id: me, kind: car, at: [0, 0]}
  - {id: post, kind: post, at: [12, 0]}
  - {kind: wall, at: [7, 0]}
`+more, "behaviours/car.comb", "comb 1\nagent car\n"+teeth, "scripts/watch.script",
		"script 1\nscenario main\n  waitfor #post is within 2 m\n  fail \"Too near\"\nend\n")
}

func TestACombThatOnlyMovesIsVerified(t *testing.T) {
	const (
		fetch = "tooth fetch\n when a post is present\n do go to it at 3 m/s\notherwise halt\n"
		pen   = "  - {kind: wall, at: [17, 0]}\n  - {kind: wall, at: [12, 5], heading: 90}\n  - {kind: wall, at: [12, -5], heading: 90}\n"
	)
	verified := func(teeth, more string) *Report {
		r, err := Project(t.Context(), yardWith(t, teeth, more), Options{Runs: 1})
		require.NoError(t, err)
		return r
	}
	r := verified(fetch, "")
	assert.Equal(t, Passed, r.Status(), told(t, r))
	assert.NotContains(t, told(t, r), "never")
	assert.Contains(t, told(t, verified(fetch, pen)), "“me” wants to move and gets nowhere")
	const shy = "tooth shy\n when a post is within 9 m\n do move away from it at 3 m/s\n"
	assert.Equal(t, Failed, verified(shy+fetch, "").named(t, "no flicker").Status)
}

func TestTeethOnSeveralChannelsThatChangeTogetherAreNoFlicker(t *testing.T) {
	teeth := "channel a: wave\nchannel b: nod\nchannel c: hum\n"
	for i, action := range []string{"wave", "nod", "hum"} {
		teeth += fmt.Sprintf("tooth %s\n when a post is within %d m\n do %s for 0.15 s\n hold until done\n", action, 11-i, action)
	}
	p := roadWith(t, "{name: no flicker}",
		"project.yaml", "format: 1\nkinds: {car: {actions: {wave: {emit: a}, nod: {emit: b}, hum: {emit: c}}}, post: {}}",
		"scenes/road.yaml", "format: 1\nduration: 9\ntrainee: me\n"+
			"cast: [{id: me, kind: car, at: [0, 0]}, {id: post, kind: post, at: [14, 0]}]",
		"behaviours/car.comb", "comb 1\nagent car\n"+teeth+"otherwise go to the post at 3 m/s\n")
	r, err := Project(t.Context(), p, Options{Runs: 1})
	require.NoError(t, err)
	assert.Equal(t, Passed, r.named(t, "no flicker").Status, told(t, r))
}

func TestAKindThatOnlyAMovementNamesIsDoubted(t *testing.T) {
	doubts := yardWith(t, "otherwise go to the pots at 3 m/s", "").Doubts()
	require.Len(t, doubts, 1)
	assert.Contains(t, doubts[0], `speaks of the kind "pots"`)
}

func TestASteeredTakeIsHeldToItsScript(t *testing.T) {
	p := yardWith(t, "otherwise stand still", "script: watch\n")
	world, err := p.World(p.Scenes[0], nil, 0)
	require.NoError(t, err)
	tape := recorder.New(world)
	for _, velocity := range []r3.Vector{{Y: 3}, {X: 4}, {Y: -3}} {
		require.NoError(t, world.Steer("me", velocity, nil))
		for range 147 {
			tape.Capture()
			require.NoError(t, world.Step())
		}
	}
	assert.Contains(t, told(t, judged(t, p, tape.Take())), "Too near")
}

func TestAThingThatIsCarriedOrInFlightCollidesWithNobody(t *testing.T) {
	const kinds = `format: 1
kinds:
  car: {size: [0.5, 0.5, 4]}
  crate: {size: [0.6, 0.6, 0.6]}
  porter: {size: [0.5, 0.5, 1.8], actions: {grab: {get: crate}, toss: {throw: 8, target: crate}}}
`
	for _, c := range []struct {
		action string
		x      float64
	}{{"grab", 0.9}, {"toss", 2}, {"toss", 6.5}} {
		p := roadWith(t, "{name: no collision}", "project.yaml", kinds, "scenes/road.yaml", fmt.Sprintf(`format: 1
duration: 4
trainee: me
cast:
  - {id: me, kind: car, at: [%g, 0]}
  - {id: crate, kind: crate, at: [0, 1]}
  - {id: porter, kind: porter, at: [0, 0], pattern: [{wait: 0.5}, {wait: 1, do: %s}, {wait: 3}]}
`, c.x, c.action), "behaviours/car.comb", "comb 1\nagent car\notherwise stand still\n")
		r, err := Project(t.Context(), p, Options{Runs: 1})
		require.NoError(t, err)
		assert.Equal(t, Passed, r.named(t, "no collision").Status, told(t, r))

		world, err := p.World(p.Scenes[0], nil, 0)
		require.NoError(t, err)
		tape, touched := recorder.New(world), false
		for !world.Done() {
			tape.Capture()
			require.NoError(t, world.Step())
			touched = touched || new(world.Frame().Body("me").Box()).Touches(new(world.Frame().Body("crate").Box()))
		}
		require.True(t, touched, c)
		r = judged(t, p, tape.Take())
		assert.Equal(t, Passed, r.named(t, "no collision").Status, told(t, r))
	}
}
