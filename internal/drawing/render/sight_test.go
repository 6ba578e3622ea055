package render

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/scene"
)

// dungeon has a hero at the origin of a flat scene, and other bodies.
func dungeon(others ...scene.Body) *Snapshot {
	return &Snapshot{Bodies: append([]scene.Body{standing("hero", "person", 0, 0, 0, 0.6, 0.7, 0)}, others...),
		Looks: map[string]Look{"person": {Shape: "person", Solid: true}, "wall": {Solid: true}, "rug": {}}}
}

func TestFlatWallsAndCratesStandUpButRugsDoNot(t *testing.T) {
	s := dungeon(standing("wall", "wall", 0, 5, 0, 10, 0.6, 0), standing("crate", "wall", 5, 0, 0, 1.4, 1.4, 0),
		standing("rug", "rug", -5, 0, 0, 6, 1, 0))
	for i, height := range []float64{wallHeight, 1.4, 0} {
		f := dress(&s.Bodies[i+1], s)
		assert.InDelta(t, height, f.box.Centre.Z+f.box.Half.Z, 2*leastHalf, f.id)
		assert.Zero(t, s.Bodies[i+1].Size.Z, "what others perceive stays flat")
	}
}

func TestACharacterKeepsItsProportionsInAnyBox(t *testing.T) {
	s := dungeon()
	s.Looks["statue"], s.Looks["golem"] = Look{Model: dome()}, Look{Model: dome(), Character: true}
	ratio := func(kind string, length, width float64) float64 {
		body := standing("it", kind, 0, 0, 0, length, width, 1.5)
		f := dress(&body, s)
		assert.Equal(t, body.Box(), f.box)
		low, high := f.local(vec(-1, -1, 0)), f.local(vec(1, 1, 1))
		assert.InDelta(t, -0.75, low.Z, 1e-9, "it stands on the floor of its box")
		return (high.X - low.X) / (high.Z - low.Z)
	}
	for _, kind := range []string{"person", "golem"} {
		assert.InDelta(t, ratio(kind, 0.3, 0.5), ratio(kind, 3, 2), 1e-9, kind)
	}
	assert.InDelta(t, 2, ratio("statue", 3, 2), 1e-9, "a prop fills its box")
}

func TestAChaseCameraIsNeverBehindAWall(t *testing.T) {
	random, size, moved := rand.New(rand.NewPCG(1, 2)), image.Pt(900, 500), 0
	for range 300 {
		s := dungeon()
		for len(s.Bodies) < 6 {
			wall := standing("wall", "wall", 16*random.Float64()-8, 16*random.Float64()-8, 360*random.Float64(), 8, 0.4, 3*float64(random.IntN(3)))
			if random.IntN(8) == 0 { // a roof
				wall.Position.Z, wall.Size = 3, vec(12, 12, 0.3)
			}
			if box := wall.Box(); GapAt(&box, r2.Point{}) > 0.4 || wall.Size.Y > 1 {
				s.Bodies = append(s.Bodies, wall)
			}
		}
		hero := &s.Bodies[0]
		usual, target := Chase(hero), dress(hero, s).box.Centre
		camera := s.Unblocked(usual, hero)
		for i := range s.Bodies[1:] {
			wall := dress(&s.Bodies[i+1], s)
			enters, leaves := pierce(&wall.box, target, camera.Eye.Sub(target), 3)
			require.False(t, enters <= min(1, leaves), "%+v hides the hero from %+v", wall.box, camera)
		}
		before, _ := usual.Project(target, size)
		after, _ := camera.Project(target, size)
		require.InDelta(t, 0, before.Sub(after).Norm(), 1)
		if camera != usual {
			moved++
		}
	}
	assert.Greater(t, moved, 30)
}

func TestAChaseCameraClimbsSmoothlyAsItPassesTheEndOfAWall(t *testing.T) {
	s, last, highest := dungeon(standing("wall", "wall", -1.2, 0, 90, 6, 0.4, 0)), 0.0, 0.0
	for hero := &s.Bodies[0]; hero.Position.Y < 8; hero.Position.Y += 0.02 {
		pitch := s.Unblocked(Chase(hero), hero).Pitch
		require.True(t, hero.Position.Y == 0 || math.Abs(pitch-last) < 1.5, "from %v to %v at %v", last, pitch, hero.Position)
		last, highest = pitch, max(highest, pitch)
	}
	assert.Greater(t, highest, last+5)
	assert.Equal(t, Chase(&s.Bodies[0]).Pitch, last)
}

func TestNoWordsCoverACharacter(t *testing.T) {
	s := dungeon()
	for i := range 6 {
		s.Bodies = append(s.Bodies, standing(string(rune('a'+i)), "person", 1.6*float64(1+i/2), 0.9*float64(i%2)-0.3, 0, 0.6, 0.7, 0))
	}
	s.Overlay = Overlay{Agent: "hero", Near: 2, Medium: 4, Labels: map[string]string{"hero": "circle + shoot", "a": "chase", "c": "flee"},
		Guides: []Guide{{Points: []r3.Vector{{}, {X: 2}}, Role: Velocity, Text: "2.5 m/s"}}}
	for _, balloons := range []map[string]Balloon{nil, {"hero": {Activity: "patrol"}, "b": {Activity: "search", Said: "alert"}}} {
		for _, camera := range []Camera{Chase(&s.Bodies[0]), Orbit(r3.Vector{}, 0, 28, 14), TopDown(r3.Vector{}, 20)} {
			s.Overlay.Balloons = balloons
			renderer := new(Renderer)
			renderer.Draw(image.NewRGBA(image.Rect(0, 0, 900, 500)), s, camera)
			labels := &renderer.labels
			require.Len(t, labels.characters, len(s.Bodies))
			words := slices.DeleteFunc(labels.taken, func(r image.Rectangle) bool { return r.Dx() < 3*r.Dy()/2 || r.Dy() > 40 })
			words = slices.DeleteFunc(words, func(r image.Rectangle) bool { return r == labels.pixelsOf(labels.smallArea(&s.Overlay.Guides[0])) })
			assert.GreaterOrEqual(t, len(words), 4, "they move, and are not just left out")
			for _, plate := range words {
				assert.False(t, slices.ContainsFunc(labels.characters, plate.Inset(2).Overlaps), "%v, from %+v", plate, camera)
			}
		}
	}
}

func TestACaptionTooLongForOneLineHasALineForEachClause(t *testing.T) {
	s, renderer := dungeon(), new(Renderer)
	s.Overlay.Caption = "circle, because a player is within medium; shoot, because a player is still"
	for width, lines := range map[int]int{900: 1, 400: 2} {
		renderer.Draw(image.NewRGBA(image.Rect(0, 0, width, 200)), s, Chase(&s.Bodies[0]))
		assert.Len(t, renderer.labels.caption, lines)
	}
}
