package shell

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/scene"
	"understudy/ui/internal/pages/teach/teeth"
	"understudy/ui/internal/session"
	"understudy/ui/internal/uitest"
)

func TestTheBehaviourTabsFollowAnEditAtTheSameMoment(t *testing.T) {
	work, err := session.New(uitest.Untaught(t), func() time.Time { return time.Time{} })
	require.NoError(t, err)
	require.NoError(t,
		work.CombEditor.WriteComb("car", "agent car\ntooth wary\n  when a pedestrian is within 500 m\n  do slow\notherwise go\n"))
	s := unclaimed(t, work)
	screen := s.shell.window.Canvas()
	tap := func(labels ...string) {
		for _, label := range labels {
			uitest.Tap(t, screen, label)
			s.frame.Tick(time.Now())
		}
	}
	require.NoError(t, work.Stage.Seek(2*scene.Second))
	moment := work.Inspector.Moment().Time

	tap("Why")
	assert.Contains(t, uitest.Text(screen), "It does “slow”, because a pedestrian is within 500 m.")
	assert.Len(t, s.teach.Behaviour.Why.Bodies(), 1)

	tap("Teeth", "Edit", "within", "Not so", "Why")
	assert.Contains(t, uitest.Text(screen), "It does “go”, because no tooth calls for anything else.")
	assert.Equal(t, moment, work.Inspector.Moment().Time)
	assert.Equal(t, "Change when “wary” acts", work.History().Undo)

	size := screen.Size()
	tap("Net")
	assert.Greater(t, s.teach.Behaviour.Net.Content.Size().Width, float32(1.5*teeth.Width))
	assert.Equal(t, size, screen.Size())
	tap("Text")
	assert.Contains(t, uitest.Text(screen), "when a pedestrian is not within 500 m")
}
