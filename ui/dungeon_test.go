//go:build cgo && linux

package ui

import (
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/playback"
	"understudy/scene"
	"understudy/ui/internal/session"
	"understudy/ui/internal/uitest"
)

// steerUntil holds the keys that a driver asks for, until the scene stops or something is so.
func (d *desktop) steerUntil(driver uitest.Driver, done func(session.Snapshot) bool) session.Snapshot {
	now := d.await("the scene to move", func(now session.Snapshot) bool { return now.Stage.Moving })
	for ; now.Stage.Moving && !done(now); now = d.pass() {
		d.holdKeys(driver(now.Timeline.Now, &now.Stage.Focus, now.Stage.Picture.Bodies)...)
	}
	d.holdKeys()
	return now
}

// teachBySteering goes from the welcome page to a character's first take in three clicks, and keeps what that teaches.
func (d *desktop) teachBySteering(add string, driver uitest.Driver) {
	d.click("Top-down action")
	d.click(add)
	d.click("Record")
	d.awaitText("Starting in 3")
	d.steerUntil(driver, func(session.Snapshot) bool { return false })
	d.awaitText("The agent can do this lesson by itself")
	d.click("Keep")
	d.awaitText("The lesson is kept")
}

func (d *desktop) project() (p *project.Project) {
	fyne.DoAndWait(func() { p = d.work.Document.Project() })
	return p
}

// playedAfresh lists the frames of the first scene, with other timings than any take had.
func (d *desktop) playedAfresh() (frames [][]scene.Body) {
	p := d.project()
	world, err := p.World(p.Scenes[0], nil, 7)
	require.NoError(d.t, err)
	for !world.Done() {
		bodies := slices.Clone(world.Frame().Bodies)
		for i := range bodies {
			bodies[i].Vars = maps.Clone(bodies[i].Vars)
		}
		frames = append(frames, bodies)
		require.NoError(d.t, world.Step())
	}
	return frames
}

// inOrder requires that some things become so, one after another.
func (d *desktop) inOrder(frames [][]scene.Body, kind string, steps ...step) {
	for _, s := range steps {
		for len(frames) > 0 && !s.holds(frames[0]) {
			frames = frames[1:]
		}
		require.NotEmpty(d.t, frames, "it never %s, by\n%s", s.what, d.project().Combs[kind].Format())
	}
}

type step struct {
	what  string
	holds func([]scene.Body) bool
}

func near(one, other string, gap float64) func([]scene.Body) bool {
	return func(bodies []scene.Body) bool {
		return uitest.GapBetween(uitest.BodyAmong(bodies, one), uitest.BodyAmong(bodies, other)) < gap
	}
}

func inState(id, state string) func([]scene.Body) bool {
	return func(bodies []scene.Body) bool { return scene.Has(uitest.BodyAmong(bodies, id).State, state) }
}

func healthOf(bodies []scene.Body, id string) float64 {
	return uitest.BodyAmong(bodies, id).Vars[scene.Health].Number
}

// pauses becomes so once the enemy has stood for half a second.
func pauses() func([]scene.Body) bool {
	var last scene.Body
	stood := scene.Time(0)
	return func(bodies []scene.Body) bool {
		enemy := uitest.BodyAmong(bodies, "enemy")
		stood += playback.Tick
		if enemy.Position.Distance(last.Position) > 0.01 {
			stood = 0
		}
		last = *enemy
		return stood > scene.Second/2
	}
}

// circles becomes so once the enemy has gone a quarter of the way round the player.
func circles() func([]scene.Body) bool {
	first := math.NaN()
	return func(bodies []scene.Body) bool {
		way := uitest.BodyAmong(bodies, "enemy").Position.Sub(uitest.BodyAmong(bodies, "player").Position)
		if math.IsNaN(first) {
			first = math.Atan2(way.Y, way.X)
		}
		return way.Norm() < 4 && math.Abs(math.Remainder(math.Atan2(way.Y, way.X)-first, 2*math.Pi)) > math.Pi/2
	}
}

// takeOverAt stops the fight, steps back to a moment, and takes the agent's controls there.
func (d *desktop) takeOverAt(moment scene.Time) {
	d.click("Stop")
	for now := d.await("the stop", func(now session.Snapshot) bool { return !now.Stage.Moving }); now.Timeline.Now > moment; {
		before := now.Timeline.Now
		d.xdotool("key", "Left")
		now = d.await("a step back", func(now session.Snapshot) bool { return now.Timeline.Now < before })
	}
	d.click("Take over")
	d.await("the controls", func(now session.Snapshot) bool { return now.Controls.CanHandBack })
	d.click("Resume")
}

// verify runs the quick check, and requires that nothing fails.
func (d *desktop) verify() {
	d.click("Verify")
	d.click("Quick check")
	var shown string
	d.await("the verdict", func(session.Snapshot) bool {
		shown = uitest.Text(screen())
		return strings.Contains(shown, " checks ")
	})
	assert.Regexp(d.t, `All \d+ checks passed`, shown)
}

func TestAnEnemyIsMadeFoughtCorrectedInThatFightAndVerified(t *testing.T) {
	if ranElsewhere(t) {
		return
	}
	d := openDesktop(t, nil)
	d.teachBySteering("Add an enemy", uitest.Sentry())
	isHurt := func(bodies []scene.Body) bool { return healthOf(bodies, "enemy") < 40 }
	isHealed := func(bodies []scene.Body) bool { return healthOf(bodies, "enemy") > 90 }
	d.inOrder(d.playedAfresh(), "enemy", step{"gets to one post", near("enemy", "post-2", 1)}, step{"patrols", near("enemy", "post-1", 1)},
		step{"attacks", inState("enemy", scene.WindingUp)}, step{"hits", inState("player", scene.Hit)}, step{"pauses", pauses()},
		step{"circles", circles()}, step{"attacks again", inState("enemy", scene.WindingUp)}, step{"is hurt", isHurt},
		step{"retreats", near("enemy", "shrine", 1.5)}, step{"heals", isHealed}, step{"comes back", near("enemy", "player", 1.5)})

	if *update {
		d.click("Record")
		d.steerUntil(uitest.Sentry(), func(now session.Snapshot) bool { return now.Timeline.Now > 20*scene.Second })
		d.click("Pause")
		d.click("Teeth")
		d.picture("enemy")
		d.click("Stop")
		d.click("Discard")
	}

	// It fights on with half its health, where the designer wants it to go and heal.
	halved := func(now session.Snapshot) bool { return healthOf(now.Stage.Picture.Bodies, "enemy") < 60 }
	d.click("Play as player")
	mistake := d.steerUntil(uitest.Attacker("enemy"), halved).Timeline.Now
	fought := d.steerUntil(uitest.Idler, func(now session.Snapshot) bool { return now.Timeline.Now > mistake+3*scene.Second })
	require.Less(t, healthOf(fought.Stage.Picture.Bodies, "player"), 100.0, "it strikes back")
	require.True(t, near("enemy", "player", 4)(fought.Stage.Picture.Bodies))
	d.picture("fight")

	d.takeOverAt(mistake)
	d.steerUntil(uitest.Convalescent, func(now session.Snapshot) bool { return healthOf(now.Stage.Picture.Bodies, "enemy") > 99 })
	d.keep()
	d.click("Play")
	d.awaitText("Playing")
	mended := d.passUntil(func(now session.Snapshot) bool { return now.Timeline.Now > mistake+3*scene.Second })
	assert.False(t, near("enemy", "player", 4)(mended.Stage.Picture.Bodies), "%s", d.project().Combs["enemy"].Format())
	d.verify()
}

func TestADogIsMadePlayedWithCorrectedInThatGameAndVerified(t *testing.T) {
	if ranElsewhere(t) {
		return
	}
	d := openDesktop(t, nil)
	d.teachBySteering("Add an animal", uitest.Retriever())
	isDropped := func(bodies []scene.Body) bool { return !inState("dog", playback.Carrying)(bodies) }
	isAway := func(bodies []scene.Body) bool { return !near("dog", "player", 5)(bodies) }
	fetch := []step{{"follows", near("dog", "player", 2.5)}, {"sees a throw", inState("ball", playback.Thrown)}, {"runs off", isAway},
		{"picks up", inState("dog", playback.Carrying)}, {"drops", isDropped}, {"drops by the player", near("ball", "player", 3)}}
	d.inOrder(d.playedAfresh(), "dog", append(fetch, fetch...)...)

	// It stays at heel while the player swings a weapon, where the designer wants it to get out of the way.
	d.click("Play as player")
	arrived := d.steerUntil(uitest.Stroller, func(now session.Snapshot) bool { return now.Stage.Focus.Position.X > 3 }).Timeline.Now
	d.steerUntil(uitest.Idler, func(now session.Snapshot) bool { return now.Timeline.Now > arrived+2*scene.Second })
	isHurt := func(now session.Snapshot) bool { return healthOf(now.Stage.Picture.Bodies, "dog") < 100 }
	mistake := d.steerUntil(uitest.Attacker("dog"), isHurt).Timeline.Now
	played := d.steerUntil(uitest.Idler, func(now session.Snapshot) bool { return now.Timeline.Now > mistake+3*scene.Second })
	require.True(t, near("dog", "player", 2.5)(played.Stage.Picture.Bodies))

	d.takeOverAt(mistake)
	d.steerUntil(uitest.Fugitive("player"), func(now session.Snapshot) bool { return now.Timeline.Now > mistake+2*scene.Second })
	d.keep()
	d.click("Play")
	d.awaitText("Playing")
	mended := d.passUntil(func(now session.Snapshot) bool { return now.Timeline.Now > mistake+3*scene.Second/2 })
	assert.False(t, near("dog", "player", 3)(mended.Stage.Picture.Bodies), "%s", d.project().Combs["dog"].Format())
	d.verify()
}
