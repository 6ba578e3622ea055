package project_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/internal/project"
	"understudy/scene"
)

// learnedCar gives the sample with its learned comb.
func learnedCar(t *testing.T) (*project.Project, *combs.Comb) {
	t.Helper()
	p, err := project.OpenSample("driving-school")
	require.NoError(t, err)
	return p, p.Combs["car"]
}

func (p performance) teethThatHeld(id string) (teeth []string) {
	for _, act := range p.halts[id] {
		teeth = append(teeth, act.Tooth)
	}
	return teeth
}

func without(comb *combs.Comb, tooth string) *combs.Comb {
	other := *comb
	other.Teeth = slices.DeleteFunc(slices.Clone(comb.Teeth), func(t combs.Tooth) bool { return t.ID == tooth })
	return &other
}

func TestACarThatTurnsLeftGivesWayAndStopsForAPedestrianOnItsExit(t *testing.T) {
	p, comb := learnedCar(t)
	played := play(t, p, "left-turn", comb)
	assert.Empty(t, played.Collisions())
	require.Equal(t, []string{"oncoming", "on-exit"}, played.stopsOf("me"))
	me := played.Frame().Body("me")
	assert.InDelta(t, 1.75, me.Position.X, 0.05)
	assert.Greater(t, me.Position.Y, 30.0)

	for _, tooth := range played.teethThatHeld("me") {
		assert.NotEmpty(t, play(t, p, "left-turn", without(comb, tooth)).Collisions(), "without %s", tooth)
	}
}

func TestACarThatGoesStraightOnDoesNotGiveWayToOncomingTraffic(t *testing.T) {
	p, comb := learnedCar(t)
	s, err := p.Scene("left-turn")
	require.NoError(t, err)
	s.Role("me").Routes = []string{"from west", "to east"}
	played := play(t, p, s.Name, comb)
	assert.Empty(t, played.Collisions())
	assert.Subset(t, []string{"straight-ahead"}, played.stopsOf("me"))
}

func TestACarDoesNotBrakeForTheOppositeLaneInABend(t *testing.T) {
	p, comb := learnedCar(t)
	assert.Equal(t, []string{"go"}, tell(t, p, "bend", comb, "me", nil))

	for _, naive := range []string{"a car is in front and within medium", "a car is ahead and right and approaching and within medium",
		"a pedestrian is in front and within medium"} {
		comb, err := condnet.Parse("car.comb", []byte("comb 1\nagent car\ntooth naive\nwhen "+naive+"\ndo slow\notherwise go\n"))
		require.NoError(t, err)
		assert.Contains(t, tell(t, p, "bend", comb, "me", nil), "slow", "the scene tells a path from: %s", naive)
	}
}

func TestACarObeysOnlyTheLightOfItsApproach(t *testing.T) {
	p, comb := learnedCar(t)
	played := play(t, p, "lights", comb)
	assert.Empty(t, played.Collisions())
	assert.Equal(t, []string{"west-light"}, played.stopsOf("me"))
	assert.Greater(t, played.Frame().Body("me").Position.X, 30.0)
	tell(t, p, "lights", comb, "me", func(frame *scene.Frame) {
		if frame.Body("west-light").State == "red" {
			require.Less(t, frame.Body("me").Position.X+2.1, frame.Body("west-light").Position.X, "it waits behind the line")
		}
	})
}

func TestTheScriptedDriverShowsEachJunctionLessonInVariedScenes(t *testing.T) {
	p, err := project.OpenSample("driving-school")
	require.NoError(t, err)
	for lesson, want := range map[string]int{"left-turn": 2, "bend": 0, "lights": 1} {
		for seed := range int64(6) {
			stops, last := 0, ""
			for _, frame := range scriptedTake(t, p, lesson, seed+1).Frames {
				action := frame.Body("me").Action
				if action == "stop" && last != "stop" {
					stops++
				}
				last = action
			}
			assert.Equal(t, want, stops, "%s with seed %d", lesson, seed+1)
			assert.Equal(t, "go", last)
		}
	}
}
