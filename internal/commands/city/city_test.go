package city

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/playback"
	"understudy/scene"
)

func smallCity(t testing.TB) *City {
	c, err := Sized(250)
	require.NoError(t, err)
	return c
}

var senses = scene.Senses{Sight: 60, Field: 180, Hearing: 30, Memory: 5 * scene.Second}

// withTimers adds memory, timers and random choices.
func withTimers(t *testing.T, c *City) *City {
	text := strings.Replace(string(c.Comb.Format()), "otherwise go", `tooth "dawdle"
		when (a car is ahead and within 30 m) for at least 0.5 s
		do either (slow for 1 s) or (go with speed 6 for 2 s)
		otherwise go`, 1)
	comb, err := condnet.Parse("", []byte(text))
	require.NoError(t, err)
	return &City{c.Scene, comb}
}

func started(t testing.TB, c *City, workers int) *playback.World {
	world, err := c.World(3)
	require.NoError(t, err)
	world.Workers = workers
	return world
}

func playUntil(t testing.TB, world *playback.World, end scene.Time) {
	for world.Frame().Time < end {
		require.NoError(t, world.Step())
	}
}

func hashOf(world *playback.World) string {
	hash := sha256.New()
	for _, body := range world.Frame().Bodies {
		fmt.Fprintln(hash, body.ID, math.Float64bits(body.Position.X), math.Float64bits(body.Position.Y), body.Heading, body.Action)
	}
	return fmt.Sprintf("%.8x", hash.Sum(nil))
}

// acting has cars that follow by the actions "slow" and "stop", and not by a movement.
func acting(t testing.TB, c *City) *City {
	text, err := os.ReadFile("testdata/actions.comb")
	require.NoError(t, err)
	comb, err := condnet.Parse("", text)
	require.NoError(t, err)
	return &City{c.Scene, comb}
}

// The hashes change with the city sample, and with how bodies move or decide. Those of cars with only actions are release 0.1.0's.
func TestTheStateIsTheSameForAnyWorkers(t *testing.T) {
	released := acting(t, smallCity(t))
	for want, c := range map[string]*City{
		"7927593a63b62796": released, "4dff65d81ed01db0": withTimers(t, released), "7d90a794c2c99842": smallCity(t),
	} {
		for _, workers := range []int{1, 2, 8} {
			world := started(t, c, workers)
			playUntil(t, world, 20*scene.Second)
			assert.Equal(t, want, hashOf(world), "%d workers", workers)
		}
	}
}

// A restored agent has kept no neighbours, no bound body and no sleeping tooth, so this also holds those shortcuts to the long way.
func TestTheStateIsTheSameAcrossSavingAndRestoring(t *testing.T) {
	sensing, slow := withTimers(t, smallCity(t)), withTimers(t, smallCity(t))
	sensing.Comb.Senses, slow.Comb.Rate = senses, 5
	for _, c := range []*City{withTimers(t, smallCity(t)), sensing, slow} {
		straight, restored := started(t, c, 2), started(t, c, 8)
		playUntil(t, straight, 8*scene.Second)
		for tick := 0; restored.Frame().Time < straight.Frame().Time; tick++ {
			cars := restored.View().OfKind("car")
			for i := tick % 97; i < len(cars); i += 97 {
				automaton, _ := restored.Behaviour(cars[i].ID)
				saved, err := json.Marshal(automaton)
				require.NoError(t, err)
				require.NoError(t, json.Unmarshal(saved, automaton))
			}
			require.NoError(t, restored.Step())
		}
		assert.Equal(t, hashOf(straight), hashOf(restored))
	}
}

func TestTheCityIsNeitherJammedNorEmpty(t *testing.T) {
	r, err := Measure(t.Context(), Options{Agents: 250, Duration: 60 * scene.Second})
	require.NoError(t, err)
	assert.InDelta(t, 300, r.Agents, 50)
	assert.GreaterOrEqual(t, r.Moving, 0.5)
	assert.Less(t, r.Touched, 0.01)
	assert.Empty(t, r.Idle)
}
