package learning

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet/combs"
	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/internal/report"
	"understudy/scene"
	"understudy/scene/tracks"
)

// A shelf is a project's folder, and the ways in which its takes change.
type shelf struct {
	*testing.T
	dir string
}

func newShelf(t *testing.T) shelf {
	s := shelf{t, t.TempDir()}
	_, err := project.CreateBare(s.dir)
	require.NoError(t, err)
	return s
}

// strollAt makes a take that is known by its y.
func strollAt(y float64) *scene.Take {
	take := &scene.Take{Notes: map[string]string{"trainee": "me", "scene": "first", "lesson": "first"}}
	for i := range 10 {
		take.Frames = append(take.Frames, scene.Frame{Time: scene.Time(i) * scene.Second,
			Bodies: []scene.Body{{ID: "me", Kind: "agent", Action: "walk", Position: r3.Vector{X: float64(i), Y: y}}}})
	}
	return take
}

func (s shelf) open() *project.Project {
	p, err := project.Open(s.dir)
	require.NoError(s, err)
	return p
}

func (s shelf) change(edit func(*project.Project, *editing.Draft) error) {
	require.NoError(s, editing.Change(s.open(), edit))
}

func (s shelf) keep(takes ...*scene.Take) {
	s.change(func(_ *project.Project, d *editing.Draft) error {
		for _, take := range takes {
			_, _ = d.PutTake(take)
		}
		return nil
	})
}

func (s shelf) replace(old, take *scene.Take) {
	s.change(func(p *project.Project, d *editing.Draft) error { return Replace(d, p, old, take) })
}

func (s shelf) takes() []*scene.Take {
	takes, err := s.open().Takes.Of("agent", nil)
	require.NoError(s, err)
	return takes
}

// names gives each take's y by the name that is shown for it.
func (s shelf) names() map[string]float64 {
	takes, names := s.takes(), map[string]float64{}
	for i, label := range report.TakeLabels(takes) {
		names[label] = takes[i].Frames[0].Bodies[0].Position.Y
	}
	return names
}

func TestATakeKeepsItsNames(t *testing.T) {
	s := newShelf(t)
	s.keep(strollAt(1), strollAt(2))
	s.keep(strollAt(3))
	_, _, err := s.open().Takes.Add(strollAt(4))
	require.NoError(t, err)
	s.keep(strollAt(2))
	assert.Equal(t, map[string]float64{"first 1": 1, "first 2": 2, "first 3": 3, "first 4": 4}, s.names())

	s.change(func(_ *project.Project, d *editing.Draft) error { return d.RemoveTake(s.takes()[0]) })
	third := s.takes()[1]
	s.replace(third, strollAt(30))
	assert.Equal(t, third.Name, s.takes()[1].Name)
	s.keep(strollAt(3)) // whose hash is in the name of that file
	assert.Equal(t, map[string]float64{"first 2": 2, "first 3": 30, "first 4": 4, "first 5": 3}, s.names())
}

func TestTakesWithNoNumberKeepThoseThatTheirOrderGave(t *testing.T) {
	s := newShelf(t)
	require.NoError(t, os.MkdirAll(filepath.Join(s.dir, "takes"), 0o700))
	stored := func(y float64) string { return strings.ReplaceAll(string(tracks.Format(strollAt(y))), "\n", "\r\n") }
	for i, name := range []string{"x", "y", "z"} {
		require.NoError(t, os.WriteFile(filepath.Join(s.dir, "takes", name+".csv"), []byte(stored(float64(i+1))), 0o600))
	}
	s.keep(strollAt(4))
	s.change(func(_ *project.Project, d *editing.Draft) error { return d.RemoveTake(s.takes()[1]) })
	assert.Equal(t, map[string]float64{"first 1": 1, "first 3": 3, "first 4": 4}, s.names())
	held, err := os.ReadFile(filepath.Join(s.dir, "takes", "z.csv"))
	require.NoError(t, err)
	assert.Equal(t, stored(3), strings.Replace(string(held), "# take number: 3\r\n", "", 1))
}

func TestTwoBranchesBothAddTakes(t *testing.T) {
	ours, theirs := newShelf(t), newShelf(t)
	ours.keep(strollAt(1), strollAt(2), strollAt(3))
	theirs.keep(strollAt(1), strollAt(20))
	added := theirs.takes()[1].Name
	merged := filepath.Join(ours.dir, "takes", filepath.Base(added))
	require.NoFileExists(t, merged)
	require.NoError(t, os.Rename(added, merged))
	names := ours.names()
	assert.Len(t, names, 4)
	assert.Equal(t, []float64{1, 20, 3},
		[]float64{names["first 1"], names["first 2 ("+added[len(added)-8:len(added)-4]+")"], names["first 3"]})
}

func TestWhatOverrulesATakeFollowsItsFootage(t *testing.T) {
	s := newShelf(t)
	s.keep(strollAt(1))
	file := fileOf(s.takes()[0])
	s.keep(overruling(strollAt(2), noteOf([]combs.Overruled{{File: file, From: 3 * scene.Second, To: 4 * scene.Second}})))
	s.change(func(_ *project.Project, d *editing.Draft) error {
		return d.PutFile(project.CombFile("agent"), []byte("agent agent\noverrules \""+file+"\" from 7 s to 8 s\notherwise walk\n"))
	})
	ignoredIn := func(take *scene.Take) (xs []float64) {
		for _, frame := range take.Frames {
			if frame.Bodies[0].Mark == scene.Ignore {
				xs = append(xs, frame.Bodies[0].Position.X)
			}
		}
		return xs
	}
	ignored := func() []float64 { return ignoredIn(WithoutOverruled(s.takes(), s.open().Combs["agent"])[0]) }
	require.Equal(t, []float64{3, 4, 7, 8}, ignored())

	trimmed := strollAt(1)
	trimmed.Name, trimmed.Frames = "this take", trimmed.Frames[2:]
	for i := range trimmed.Frames {
		trimmed.Frames[i].Time -= 2 * scene.Second
	}
	waiting, err := TakesWith(s.open(), "agent", Lesson{Draft: trimmed, Replaces: s.takes()[0].Name})
	require.NoError(t, err)
	at := slices.IndexFunc(waiting, func(take *scene.Take) bool { return take.Name == trimmed.Name })
	assert.Equal(t, []float64{3, 4}, ignoredIn(WithoutOverruled(waiting, nil)[at]), "before it is kept")
	s.replace(s.takes()[0], trimmed)
	assert.Equal(t, []float64{3, 4, 7, 8}, ignored())

	s.replace(s.takes()[0], strollAt(5))
	assert.Empty(t, ignored(), "a retake is other footage")
	assert.Equal(t, map[string]float64{"first 1": 5, "first 2": 2}, s.names())
}
