package project_test

import (
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/require"

	"understudy/internal/base/exact"
	"understudy/internal/project"
	"understudy/playback"
	"understudy/recorder"
	"understudy/scene"
)

// A wish is what a scripted driver means to do with the stick and the buttons.
type wish struct {
	velocity r3.Vector
	facing   *float64
	buttons  string
}

// A hand holds a stick as a person does. It is late, its aim and its pressure drift, and now and then it lets go for a moment.
type hand struct {
	random        exact.Random
	pending       []wish
	slant, effort float64 // degrees, and a share of the speed
	idleUntil     scene.Time
}

func newHand(seed int64, name string) *hand {
	h := &hand{random: exact.NewRandom(seed, "hand in "+name)}
	h.pending = make([]wish, scene.Seconds(between(&h.random, 0.22, 0.34))/playback.Tick)
	return h
}

func (h *hand) carryOut(meant wish, now scene.Time) wish {
	const settling, pauses = 0.98, 0.001 // in each step; about 6 degrees, 7% and a pause in 20 s
	done := h.pending[0]
	h.pending = append(h.pending[1:], meant)
	h.slant = exact.Mul(h.slant, settling) + between(&h.random, -2, 2)
	h.effort = exact.Mul(h.effort, settling) + between(&h.random, -0.025, 0.025)
	if h.random.Draw() < pauses {
		h.idleUntil = now + scene.Seconds(between(&h.random, 0.2, 0.5))
	}
	sin, cos := exact.SinCos(h.slant)
	v := done.velocity
	done.velocity = times(r3.Vector{X: exact.Mul(v.X, cos) - exact.Mul(v.Y, sin), Y: exact.Mul(v.X, sin) + exact.Mul(v.Y, cos)}, 1+h.effort)
	if now < h.idleUntil {
		done.velocity = r3.Vector{}
	}
	return done
}

func times(v r3.Vector, by float64) r3.Vector {
	return r3.Vector{X: exact.Mul(v.X, by), Y: exact.Mul(v.Y, by)}
}

// wayTo has the length 1, seen from above.
func wayTo(from, to *scene.Seen) r3.Vector {
	way := times(to.Position.Sub(from.Position), 1)
	return times(way, 1/way.Norm())
}

// steeredTake has a scripted driver steer a scene, which the seed varies as the studio does.
func steeredTake(t *testing.T, p *project.Project, name string, seed int64, driver func(*scene.View, *scene.Seen) wish) *scene.Take {
	t.Helper()
	s, err := p.Scene(name)
	require.NoError(t, err)
	world, err := playback.New(s.Vary(seed), nil, seed)
	require.NoError(t, err)
	recording, h := recorder.New(world), newHand(seed, name)
	recording.Notes["driver"] = "scripted"
	for !world.Done() {
		done := h.carryOut(driver(world.View(), world.View().Body(s.Trainee)), world.Frame().Time)
		require.NoError(t, world.Control(s.Trainee, done.buttons))
		require.NoError(t, world.Steer(s.Trainee, done.velocity, done.facing))
		recording.Capture()
		require.NoError(t, world.Step())
	}
	return recording.Take()
}
