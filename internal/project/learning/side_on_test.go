package learning

import (
	"io/fs"
	"math"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/internal/project/setting"
	"understudy/playback"
	"understudy/recorder"
	"understudy/recorder/learn"
	"understudy/scene"
)

const crawlerKind = `
  crawler:
    shape: person
    size: [0.6, 0.6, 1.6]
    speed: 3
    acceleration: 30
    braking: 40
    actions:
      walk: {key: W, latch: true, speed: 3}
      turn round: {key: T, turn: 180}
      jump: {key: Space, jump: 2}
`

// sideOn is the starting point, with a crawler and two levels that are unlike each other, each with some more cast.
func sideOn(t *testing.T, first, second string) *project.Project {
	t.Helper()
	start, err := setting.SideOn.Files()
	require.NoError(t, err)
	kinds, err := fs.ReadFile(start, "project.yaml")
	require.NoError(t, err)
	const head = "format: 1\ntrainee: me\ncast:\n"
	p, err := project.OpenFS(fstest.MapFS{
		"project.yaml": {Data: append(kinds, crawlerKind...)},
		"scenes/a.yaml": {Data: []byte(head + `
  - {id: me, kind: crawler, at: [-2, 0]}
  - {id: floor, kind: platform, at: [-4, -2], size: [16, 2, 2]}
  - {id: bank, kind: platform, at: [12, -2], size: [10, 2, 2]}
  - {id: cliff, kind: platform, at: [-13, -2], size: [2, 2, 8]}
  - {id: shelf, kind: platform, at: [-4, 2.5], size: [6, 2, 0.5]}
` + first)},
		"scenes/b.yaml": {Data: []byte(head + `
  - {id: me, kind: crawler, at: [44, 5], heading: 180}
  - {id: deck, kind: platform, at: [45, 4], size: [10, 2, 1]}
  - {id: crate, kind: platform, at: [51, 4], size: [2, 2, 3]}
  - {id: below, kind: platform, at: [40, 0], size: [6, 2, 1]}
  - {id: above, kind: platform, at: [46, 7.5], size: [4, 2, 0.5]}
` + second)},
	}, "side")
	require.NoError(t, err)
	return p
}

// teachSideOn records a scripted driver in the first level, and returns the second with what was learned.
func teachSideOn(t *testing.T, p *project.Project, seconds float64, drive func(w *playback.World, me *scene.Body) error) *playback.World {
	t.Helper()
	w, err := p.World(p.Scenes[0], nil, 0)
	require.NoError(t, err)
	recording := recorder.New(w)
	for w.Frame().Time < scene.Seconds(seconds) {
		require.NoError(t, drive(w, w.Frame().Body("me")))
		recording.Capture()
		require.NoError(t, w.Step())
	}
	taught, err := Teach(t.Context(), p, "crawler", Lesson{Draft: recording.Take()}, learn.Options{})
	require.NoError(t, err)
	t.Log(string(taught.Comb.Format()))
	w, err = p.World(p.Scenes[1], taught.Comb, 0)
	require.NoError(t, err)
	return w
}

// turner turns a walker round on the first level's floor, each time at another distance from its end, as a person would.
type turner struct {
	way   float64
	turns int
}

func (d *turner) turnsAt(x float64) bool {
	room := []float64{0.7, 1, 0.5, 0.9, 0.6}[d.turns%5]
	if d.way > 0 && x < 4-0.3-room || d.way < 0 && x > -12+0.3+room {
		return false
	}
	d.way, d.turns = -d.way, d.turns+1
	return true
}

func assertPatrolsTheDeck(t *testing.T, w *playback.World) {
	t.Helper()
	var xs []float64
	for w.Frame().Time < 30*scene.Second {
		require.NoError(t, w.Step())
		me := w.Frame().Body("me")
		require.InDelta(t, 5.8, me.Position.Z, 1e-6, "it left the deck at %v", me.Position)
		if w.Frame().Time > 20*scene.Second {
			xs = append(xs, me.Position.X)
		}
	}
	assert.Less(t, slices.Min(xs), 43.0, "it goes on to the ledge")
	assert.Greater(t, slices.Max(xs), 47.0, "and to the wall")
}

func TestTurningAtWallsAndLedgesIsLearnedFromKeysAndHoldsOnAnotherPlatform(t *testing.T) {
	driver, tapped := turner{way: 1}, -scene.Second
	assertPatrolsTheDeck(t, teachSideOn(t, sideOn(t, "", ""), 30, func(w *playback.World, me *scene.Body) error {
		if driver.turnsAt(me.Position.X) {
			tapped = w.Frame().Time
		}
		if w.Frame().Time-tapped < 100*scene.Millisecond {
			return w.Control("me", "walk+turn round")
		}
		return w.Control("me", "walk")
	}))
}

func TestJumpingAtAPlayerOverheadIsLearnedAndHoldsOnAnotherPlatform(t *testing.T) {
	// One player passes overhead on a platform, and another comes as near on the same floor.
	p := sideOn(t, `
  - {id: roof, kind: platform, at: [1, 2.5], size: [4, 2, 0.5]}
  - {id: player, kind: player, at: [-6.5, 3], loop: true,
     pattern: [{wait: 2, to: [2.5, 3], speed: 3}, {wait: 1, to: [-6.5, 3], speed: 2}]}
  - {id: other, kind: player, at: [-10, 0], loop: true, pattern: [{wait: 3, to: [3, 0], speed: 2.5}, {to: [-10, 0], speed: 4}]}
`, `
  - {id: roof, kind: platform, at: [40, 7.5], size: [8, 2, 0.5]}
  - {id: player, kind: player, at: [37, 8], pattern: [{wait: 5, to: [47.5, 8], speed: 2}]}
  - {id: other, kind: player, at: [49, 5], pattern: [{to: [41, 5], speed: 3}]}
`)
	seen, cues := -scene.Second, []float64{1.5, 1, 2, 1.2, 1.8} // metres along at which the driver reacts, by turns
	w := teachSideOn(t, p, 40, func(w *playback.World, me *scene.Body) error {
		if math.Abs(w.Frame().Body("player").Position.X-me.Position.X) > cues[int(w.Frame().Time/(5*scene.Second))%len(cues)] {
			seen = w.Frame().Time
		}
		actions := ""
		if late := w.Frame().Time - seen; late > 250*scene.Millisecond && late < 400*scene.Millisecond {
			actions = "jump"
		}
		if err := w.Control("me", actions); err != nil {
			return err
		}
		return w.Steer("me", r3.Vector{}, nil)
	})
	var leaps []float64 // how far along the player was, from the crawler
	for stood := true; w.Frame().Time < 15*scene.Second; {
		require.NoError(t, w.Step())
		me := w.Frame().Body("me")
		if stood && me.Position.Z > 5.81 {
			leaps = append(leaps, math.Abs(w.Frame().Body("player").Position.X-me.Position.X))
		}
		stood = me.Position.Z <= 5.81
	}
	require.NotEmpty(t, leaps)
	assert.Less(t, slices.Max(leaps), 2.5)
}

func TestTurningAtWallsAndLedgesIsLearnedFromSteeringAndHoldsOnAnotherPlatform(t *testing.T) {
	driver := turner{way: 1}
	assertPatrolsTheDeck(t, teachSideOn(t, sideOn(t, "", ""), 30, func(w *playback.World, me *scene.Body) error {
		driver.turnsAt(me.Position.X)
		return w.Steer("me", r3.Vector{X: 3 * driver.way}, nil)
	}))
}
