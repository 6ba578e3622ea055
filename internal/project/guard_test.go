package project_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet/combs"
	"understudy/internal/project"
	"understudy/scene"
)

// tell plays a scene, shows each frame to watch, and lists what a body does in turn. Nothing may run into scenery.
func tell(t *testing.T, p *project.Project, name string, comb *combs.Comb, id string, watch func(*scene.Frame)) (story []string) {
	t.Helper()
	s, err := p.Scene(name)
	require.NoError(t, err)
	world, err := p.World(s, comb, 0)
	require.NoError(t, err)
	for last := ""; !world.Done(); require.NoError(t, world.Step()) {
		body := world.Frame().Body(id)
		if now := strings.TrimSuffix(body.Action+" > "+body.Target, " > "); now != last {
			story, last = append(story, now), now
		}
		if watch != nil {
			watch(world.Frame())
		}
	}
	for _, c := range world.Collisions() {
		assert.True(t, s.Role(c.A).Kind.Name == "guard" && s.Role(c.B).Kind.Name == "guard", "only guards may jostle: %v", c)
	}
	return story
}

func guards(t *testing.T) *project.Project {
	t.Helper()
	p, err := project.OpenSample("guard")
	require.NoError(t, err)
	return p
}

func TestTheGuardPatrolsHisBeat(t *testing.T) {
	p := guards(t)
	p.Scenes[0].Role("crate").Pattern = nil
	visited := map[int]bool{}
	assert.Equal(t, []string{"patrol"}, tell(t, p, "noise", nil, "guard", func(frame *scene.Frame) {
		for i, corner := range p.Scenes[0].Routes[0].Points {
			if frame.Body("guard").Position.Distance(corner) < 0.6 {
				visited[i] = true
			}
		}
	}))
	assert.Len(t, visited, 4)
}

func TestTheGuardInvestigatesRoundAWallAndReturns(t *testing.T) {
	var arrivals []scene.Body
	story := tell(t, guards(t), "noise", nil, "guard", func(frame *scene.Frame) {
		if guard := frame.Body("guard"); len(guard.Outcomes) > 0 {
			require.False(t, guard.Outcomes[0].Failed)
			arrivals = append(arrivals, *guard)
		}
	})
	assert.Equal(t, []string{"patrol", "go to", "look around > crate", "go to > gate", "patrol"}, story)
	require.Len(t, arrivals, 3)
	assert.InDelta(t, 1.4, arrivals[0].Position.Distance(guards(t).Scenes[0].Role("crate").Position), 0.3)
	assert.InDelta(t, 0, arrivals[2].Position.Distance(guards(t).Scenes[0].Role("gate").Position), 0.05)
}

func TestTheGuardGivesUpOnAnUnreachablePlace(t *testing.T) {
	assert.Equal(t, []string{"patrol", "go to", "shrug", "patrol"}, tell(t, guards(t), "locked-store", nil, "guard", nil))
}

func TestTheGuardChasesOneIntruderAndFleesAtLowHealth(t *testing.T) {
	tempted, fledAt, farthest := false, 0.0, 0.0
	story := tell(t, guards(t), "intruders", nil, "guard", func(frame *scene.Frame) {
		guard := frame.Body("guard")
		first, second := guard.Position.Distance(frame.Body("first").Position), guard.Position.Distance(frame.Body("second").Position)
		tempted = tempted || guard.Target == "first" && scene.Has(guard.Action, "chase") && second < first
		if scene.Has(guard.Action, "flee") {
			fledAt, farthest = max(fledAt, guard.Vars["health"].Number), max(farthest, first)
		}
	})
	assert.Subset(t, story, []string{"alert+chase > first", "alert+flee > first", "flee > first"},
		"with his back turned he flees what he remembers")
	assert.NotContains(t, story, "alert+chase > second")
	assert.Contains(t, story, "watch")
	assert.True(t, tempted, "the second was nearer for a time")
	assert.InDelta(t, 29.5, fledAt, 0.5)
	assert.Greater(t, farthest, 29.0)
}

func TestABraverGuardFightsOn(t *testing.T) {
	p := guards(t)
	s, err := p.Scene("intruders")
	require.NoError(t, err)
	s.Role("guard").Vars["nerve"] = scene.Value{Number: 10}
	story := tell(t, p, s.Name, nil, "guard", nil)
	assert.Equal(t, "alert+chase > first", story[len(story)-1])
	assert.NotContains(t, story, "alert+flee > first")
}

func TestTwentyGuardsReturnToTheirOwnPosts(t *testing.T) {
	looked, returned, last := map[string]bool{}, map[string]bool{}, scene.Frame{}
	tell(t, guards(t), "camp", nil, "guard-8", func(frame *scene.Frame) {
		for _, guard := range frame.Bodies[:20] {
			if guard.Action == "look around" {
				looked[guard.ID] = true
			}
			if looked[guard.ID] && guard.Position.Distance(frame.Body(guard.Vars["post"].Word).Position) < 0.05 {
				returned[guard.ID] = true
			}
		}
		last = *frame
	})
	assert.Greater(t, len(looked), 4)
	assert.Equal(t, looked, returned)
	for i := 1; i <= 20; i++ {
		guard := last.Body(fmt.Sprint("guard-", i))
		assert.Equal(t, "patrol", guard.Action, guard.ID)
		assert.Less(t, guard.Position.Distance(last.Body(fmt.Sprint("post-", i)).Position), 12.0, guard.ID)
	}
}
