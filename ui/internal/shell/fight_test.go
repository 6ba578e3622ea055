package shell

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/scene"
	"understudy/ui/internal/session/teaching"
	"understudy/ui/internal/uitest"
)

func TestTheLoopOfAFightGoesByItsButtons(t *testing.T) {
	r := open(t, uitest.Arena(t))
	until := func(moment scene.Time) { r.await(func() bool { return r.session.Stage.Run().Frame().Time >= moment }) }
	r.tap("Play as player")
	r.studio.frame.KeyDown("S")
	until(3 * scene.Second)
	r.session.Input.KeyUp("S")
	r.tap("Stop")
	require.NoError(t, r.session.Stage.Seek(scene.Second))
	for _, tab := range []string{"Build", "Direct", "Verify"} {
		r.studio.frame.TurnTo(tab)
		r.frame()
		r.studio.frame.TurnTo("Teach")
		r.frame()
		assert.Equal(t, scene.Second, r.session.Snapshot().Timeline.Now, tab)
		assert.True(t, r.session.Snapshot().Controls.Fight.Ghost, tab)
	}

	r.tap("Take over")
	r.studio.frame.KeyDown("A")
	until(3 * scene.Second)
	r.session.Input.KeyUp("A")
	r.tap("Stop")
	r.await(func() bool { return r.session.Lessons.Verdict() == teaching.Learned })
	r.tap("Play")
	until(2 * scene.Second)
	r.studio.frame.KeyDown("Return")
	moment := r.session.Stage.Run().Frame().Time
	r.tap("Discard")
	assert.True(t, r.session.Stage.Run().Offered)
	assert.Equal(t, moment, r.session.Snapshot().Timeline.Now)

	r.tap("Hand back")
	r.tap("Keep this run as a scene…")
	r.tap("Add the scene")
	assert.Equal(t, "arena run", r.session.Snapshot().Stage.Scene)
	assert.True(t, r.session.Snapshot().Stage.Picture.Overlay.Replayed["hero"])
}

func TestClosingAsksAboutARunThatIsNotKept(t *testing.T) {
	r := open(t, uitest.Arena(t))
	r.tap("Play as player")
	r.await(func() bool { return r.session.Stage.Run().Frame().Time >= 2*scene.Second })
	left := false
	r.leave("now", func() { left = true })
	assert.Contains(t, r.text(), "Your last run in “arena”")
	assert.False(t, left)
	r.tap("Discard it")
	assert.True(t, left)
	assert.Empty(t, r.session.Runs.Unkept())
}
