package project_test

import (
	"cmp"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/internal/project"
	"understudy/internal/project/store"
	"understudy/playback"
	"understudy/scene"
	"understudy/scene/tracks"
)

var update = flag.Bool("update", false, "record the sample's takes and learn its comb again")

const schoolDir = "../../samples/driving-school"

// schoolLessons are the scenes that the sample has takes of.
var schoolLessons = []string{"pedestrian", "crossroad", "left-turn", "bend", "lights"}

func TestTheSampleHoldsTheScriptedTakesAndWhatIsLearnedFromThem(t *testing.T) {
	assertSampleHolds(t, schoolDir, func(p *project.Project) (takes []*scene.Take) {
		for _, lesson := range schoolLessons {
			for seed := range int64(3) {
				takes = append(takes, scriptedTake(t, p, lesson, seed+1))
			}
		}
		return takes
	}, "car")
}

// assertSampleHolds compares a sample's takes with those that a script records, and the combs of some kinds with what they teach.
func assertSampleHolds(t *testing.T, dir string, record func(*project.Project) []*scene.Take, kinds ...string) {
	t.Helper()
	if *update {
		require.NoError(t, os.RemoveAll(filepath.Join(dir, store.TakesFolder)))
		require.NoError(t, os.RemoveAll(filepath.Join(dir, store.BehavioursFolder)))
	}
	const remedy = "run: go test ./internal/project -run TestTheSampleHolds -update"
	p, err := project.Open(dir)
	require.NoError(t, err)
	var recorded []string
	for _, take := range record(p) {
		data := tracks.Format(take)
		file := project.TakeFile(take, data)
		if *update {
			require.NoError(t, p.Folder.Write(file, data))
		}
		require.FileExists(t, p.Folder.Cite(file), remedy)
		require.True(t, string(data) == contentOf(t, p.Folder.Cite(file)), "%s differs; %s", file, remedy)
		recorded = append(recorded, file)
	}
	stored, err := p.Folder.List(store.TakesFolder, ".csv")
	require.NoError(t, err)
	assert.ElementsMatch(t, recorded, stored, remedy)

	for _, kind := range kinds {
		comb := taught(t, p, kind, nil)
		if *update {
			require.NoError(t, p.Folder.Write(project.CombFile(kind), comb.Format()))
		}
		held, err := condnet.Parse(kind+".comb", []byte(contentOf(t, dir, project.CombFile(kind))))
		require.NoError(t, err)
		assert.Equal(t, inFixedOrder(comb), inFixedOrder(held), remedy)
	}
}

// inFixedOrder prints a comb with the neighbouring teeth that do the same thing sorted, since no take tells their order.
func inFixedOrder(comb *combs.Comb) string {
	sorted := comb.Clone()
	for from, to := 0, 0; from < len(sorted.Teeth); from = to {
		for to < len(sorted.Teeth) && sorted.Teeth[to].Reaction() == sorted.Teeth[from].Reaction() {
			to++
		}
		slices.SortFunc(sorted.Teeth[from:to], func(a, b combs.Tooth) int { return cmp.Compare(a.ID, b.ID) })
	}
	return string(sorted.Format())
}

// A performance is a scene played to its end with nobody at the keys.
type performance struct {
	*playback.World
	halts map[string][]condnet.Act // by body, what held it each time that it came to rest
}

func play(t *testing.T, p *project.Project, name string, comb *combs.Comb) performance {
	t.Helper()
	s, err := p.Scene(name)
	require.NoError(t, err)
	world, err := p.World(s, comb, 0)
	require.NoError(t, err)
	played, moving := performance{world, map[string][]condnet.Act{}}, map[string]bool{}
	for !world.Done() {
		require.NoError(t, world.Step())
		for _, body := range world.View().Bodies {
			moves := body.Velocity.Norm() > 0
			if moving[body.ID] && !moves {
				played.halts[body.ID] = append(played.halts[body.ID], world.Decision(body.ID).Acts...)
			}
			moving[body.ID] = moves
		}
	}
	return played
}

// stopsOf lists the bodies for which one came to rest.
func (p performance) stopsOf(id string) (causes []string) {
	for _, act := range p.halts[id] {
		causes = append(causes, act.Target)
	}
	return causes
}

func TestTheLearnedCarStopsOnlyWhereItShould(t *testing.T) {
	p, err := project.OpenSample("driving-school")
	require.NoError(t, err)
	for name, stops := range map[string][]string{
		"pedestrian":  {"from-right", "from-left"},
		"crossroad":   {"from-right"},
		"high-street": {"from-left", "from-right"},
		"town":        nil,
	} {
		played := play(t, p, name, nil)
		assert.Empty(t, played.Collisions(), name)
		assert.Equal(t, stops, played.stopsOf("me"), name)
		assert.Equal(t, "go", played.Decision("me").Action(), name)
	}
}

// The paper's figure 8.
func TestATrainedCarGivesWayRestartsAndStopsForAPedestrian(t *testing.T) {
	p, err := project.OpenSample("driving-school")
	require.NoError(t, err)
	played := play(t, p, "town", nil)
	require.Empty(t, played.Collisions())
	require.Equal(t, []string{"me", "shopper"}, played.stopsOf("blue"))
	assert.Greater(t, played.Frame().Body("blue").Position.X, played.Frame().Body("shopper").Position.X, "it drives on")

	for _, halt := range played.halts["blue"] {
		// A second tooth may stand in for the first, as two lessons teach giving way to a car.
		comb := without(p.Combs["car"], halt.Tooth)
		for _, next := range play(t, p, "town", comb).halts["blue"] {
			if next.Target == halt.Target {
				comb = without(comb, next.Tooth)
			}
		}
		collisions := play(t, p, "town", comb).Collisions()
		require.NotEmpty(t, collisions, "without the teeth that stop it for %s", halt.Target)
		assert.ElementsMatch(t, []string{"blue", halt.Target}, []string{collisions[0].A, collisions[0].B})
	}
}

func TestTheUserTakesTheControlsAndGivesThemBack(t *testing.T) {
	p, err := project.OpenSample("driving-school")
	require.NoError(t, err)
	world, err := p.World(p.Scenes[0], nil, 0)
	require.NoError(t, err)
	require.NoError(t, world.Control("me", "stop"))
	require.NoError(t, world.Step())
	assert.Equal(t, []condnet.Act{{Action: "stop", Channel: "pedals"}}, world.Decision("me").Acts)
	assert.Equal(t, "stop", world.Frame().Body("me").Action)
	world.Release("me")
	assert.Equal(t, "go", world.Frame().Body("me").Action)
}
