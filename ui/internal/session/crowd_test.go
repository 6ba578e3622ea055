package session

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/scene"
)

func TestAnyCarOfTheCityCanBeWatchedWithoutPlayingItAgain(t *testing.T) {
	const far = "car-3@2,-1"
	p, err := project.Create(t.TempDir(), "city")
	require.NoError(t, err)
	s, err := New(p, time.Now)
	require.NoError(t, err)
	defer s.Close()
	require.NoError(t, s.Play())
	require.NoError(t, s.Stage.Seek(2*scene.Second))
	world := s.Stage.Run().World

	require.NoError(t, s.Stage.Watch(far))
	assert.Same(t, world, s.Stage.Run().World)
	now := s.Inspector.Moment()
	require.Equal(t, far, now.Agent)
	assert.Equal(t, world.Frame().Body(far).Action, now.Decision.Action())
	assert.Equal(t, far, s.Snapshot().Stage.Focus.ID)
	assert.Len(t, s.Inspector.Agents(), 20)
	assert.Equal(t, far, s.Inspector.Agents()[0])
	played := s.Inspector.Played()
	assert.Equal(t, far, played.Notes["trainee"])
	assert.True(t, played.Frames[0].Body(far).Unattended)
	assert.Nil(t, played.Frames[0].Body("me"), "what is far away is not recorded")

	require.NoError(t, s.Stage.Seek(scene.Second))
	assert.Equal(t, far, s.Inspector.Moment().Agent, "after winding back")
}
