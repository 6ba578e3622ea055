package playback

import (
	"fmt"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/scene"
)

var shrine = &Kind{Name: "shrine", Solid: true}

func shrineAt(y, length, width float64) Role {
	role := barrier("goal", 15, y, length, width)
	role.Kind = shrine
	return role
}

func TestAMovementComesAsNearAsItsBehaviourWaitsFor(t *testing.T) {
	slanted := shrineAt(1, 2, 2)
	slanted.Heading = 35
	goals := map[string]Role{
		"a wall": shrineAt(0, 1, 6), "a corner": slanted,
		"a walker": {ID: "goal", Kind: person, Position: at(15, 0), Pattern: []Move{{To: new(at(200, 0)), Speed: 1}}},
		"a waiter": {ID: "goal", Kind: person, Position: at(15, 0), Pattern: []Move{{Wait: 99 * scene.Second, To: new(at(0, 9)), Speed: 1}}},
	}
	movers := map[string]Role{"on foot": {ID: "me", Kind: runner}, "on wheels": {ID: "me", Kind: cart},
		"on a road": {ID: "me", Kind: cart, Route: []r3.Vector{at(300, 0)}}}
	for how, me := range movers {
		for what, goal := range goals {
			for until, gap := range map[string]float64{
				"it is touching": 0, "#goal is touching": 0, "a " + goal.Kind.Name + " is touching": 0,
				"it is within 0.03 m": 0.03, "I am within 0.04 m of there": 0.04, "I am there": 0.5,
			} {
				name := fmt.Sprint(how, " to ", what, " until ", until)
				w := moving(t, fmt.Sprintf("tooth visit\n when a %s is within 99 m\n do go to it at 3 m/s until %s then stand still\n"+
					"otherwise halt", goal.Kind.Name, until), me, goal)
				for w.Frame().Time < 15*scene.Second && w.Decision("me").Brief() != "stand" {
					require.NoError(t, w.Step())
				}
				assert.Equal(t, "stand", w.Decision("me").Brief(), name)
				assert.LessOrEqual(t, gapOf(w, "me", "goal"), gap, name)
				assert.Equal(t, gap == 0, len(w.Collisions()) == 1, name)
			}
		}
	}
}

func TestAMovementThatTouchesItsBodyStaysAtItsSide(t *testing.T) {
	for _, when := range []string{"a shrine is touching", "a shrine is (touching for at least 1 s)"} {
		for _, kind := range []*Kind{runner, cart} {
			w := moving(t, "tooth knock\n when "+when+"\n do go to the shrine at 2 m/s\notherwise go to the shrine at 5 m/s",
				Role{ID: "me", Kind: kind}, shrineAt(0, 1, 6))
			run(t, w, 20)
			assert.Equal(t, "knock", w.Decision("me").FirstTooth(), "%s: %s", kind.Name, when)
			assert.InDelta(t, 14.5, w.Frame().Body("me").Position.X+kind.Size.X/2, 0.002, "%s: %s", kind.Name, when)
			assert.Len(t, w.Collisions(), 1)
		}
	}
}

func TestAMovementStopsShortIfItsBehaviourAsksOnlyOfOtherBodies(t *testing.T) {
	w := moving(t, "tooth shy\n when a person is touching or #other is touching\n do stand still\notherwise go to the shrine at 5 m/s",
		Role{ID: "me", Kind: runner}, shrineAt(0, 1, 6))
	run(t, w, 10)
	assert.InDelta(t, touchingGap, gapOf(w, "me", "goal"), 0.01)
	assert.Empty(t, w.Collisions())
}

func TestTwoAgentsThatGoToEachOtherTouch(t *testing.T) {
	w := moving(t, "otherwise go to the nearest runner at 3 m/s until a runner is touching then stand still",
		Role{ID: "me", Kind: runner}, Role{ID: "you", Kind: runner, Position: at(9, 2)})
	run(t, w, 6)
	assert.Equal(t, []string{"stand", "stand"}, []string{w.Decision("me").Brief(), w.Decision("you").Brief()})
}
