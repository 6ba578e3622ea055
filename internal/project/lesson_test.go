package project_test

import (
	"errors"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet/combs"
	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/internal/project/learning"
	"understudy/recorder"
	"understudy/recorder/learn"
	"understudy/scene"
)

func lessonsOf(t *testing.T, p *project.Project, draft *scene.Take) (lessons []string) {
	t.Helper()
	takes, err := p.Takes.Of("car", draft)
	require.NoError(t, err)
	for _, take := range takes {
		lessons = append(lessons, take.Notes["lesson"]+" "+take.Notes["driver"])
	}
	return lessons
}

func taught(t *testing.T, p *project.Project, kind string, draft *scene.Take) *combs.Comb {
	t.Helper()
	result, err := learning.Teach(t.Context(), p, kind, learning.Lesson{Draft: draft}, learn.Options{})
	require.NoError(t, err)
	return result.Comb
}

func keep(t *testing.T, p *project.Project, take *scene.Take, comb *combs.Comb) (file string) {
	t.Helper()
	e, err := editing.New(p)
	require.NoError(t, err)
	require.NoError(t, e.Apply("Keep", func(d *editing.Draft) error {
		file, err = d.PutTake(take)
		return errors.Join(err, d.PutComb(comb))
	}))
	require.NoError(t, e.Save())
	return file
}

func TestAUsersTakeSetsAsideTheScriptedTakesOfItsLesson(t *testing.T) {
	p, err := project.Create(filepath.Join(t.TempDir(), "new", "school"), "driving-school")
	require.NoError(t, err)
	draft := scriptedTake(t, p, "pedestrian", 9)
	delete(draft.Notes, "driver")
	delete(draft.Notes, "lesson")

	scripted := lessonsOf(t, p, nil)
	require.Len(t, scripted, 3*len(schoolLessons))
	drafted := lessonsOf(t, p, draft)
	rest := slices.DeleteFunc(scripted, func(lesson string) bool { return lesson == "pedestrian scripted" })
	assert.ElementsMatch(t, append(rest, "pedestrian "), drafted)

	before, changed := contentOf(t, p.Folder.Dir, project.CombFile("car")), *p.Combs["car"]
	changed.Teeth = changed.Teeth[1:]
	for range 2 { // keeping it again changes nothing, and spares the backup
		file := keep(t, p, draft, &changed)
		assert.Regexp(t, `^pedestrian-[0-9a-f]{10}\.csv$`, filepath.Base(file))
	}
	assert.Equal(t, before, contentOf(t, p.Folder.Dir, project.CombFile("car")+".bak"))

	p, err = project.Open(p.Folder.Dir)
	require.NoError(t, err)
	assert.Equal(t, drafted, lessonsOf(t, p, nil))
	assert.Len(t, p.Combs["car"].Teeth, len(changed.Teeth))
	others, err := p.Takes.Of("pedestrian", nil)
	require.NoError(t, err)
	assert.Empty(t, others)
}

func TestOneTakeByTheUserCarriesOverToAnotherStreet(t *testing.T) {
	p, err := project.OpenSample("driving-school")
	require.NoError(t, err)
	draft := scriptedTake(t, p, "pedestrian", 1)
	delete(draft.Notes, "driver")
	comb := taught(t, p, "car", draft)
	played := play(t, p, "high-street", comb)
	assert.Empty(t, played.Collisions())
	assert.Equal(t, []string{"from-left", "from-right"}, played.stopsOf("me"))
}

func TestABehaviourMustSuitItsKind(t *testing.T) {
	p, err := project.Create(t.TempDir(), "")
	require.NoError(t, err)
	for text, says := range map[string]string{
		"comb 1\nagent agent\notherwise wallk\n": `Did you mean "walk"?`,
		"comb 1\nagent car\notherwise walk\n":    `of the kind "car", not "agent"`,
	} {
		require.NoError(t, p.Folder.Write(project.CombFile("agent"), []byte(text)))
		_, err := project.Open(p.Folder.Dir)
		assert.ErrorContains(t, err, "agent.comb")
		assert.ErrorContains(t, err, says)
	}
}

func TestABuiltInSampleCannotBeChanged(t *testing.T) {
	p, err := project.OpenSample("driving-school")
	require.NoError(t, err)
	putComb := func(_ *project.Project, d *editing.Draft) error { return d.PutComb(p.Combs["car"]) }
	assert.ErrorContains(t, editing.Change(p, putComb), "trainer new")
}

func TestABrokenTakeStopsLearningButNotPlaying(t *testing.T) {
	p, err := project.Create(t.TempDir(), "")
	require.NoError(t, err)
	require.NoError(t, p.Folder.Write("takes/bad.csv", []byte("t,id,x,y\n0,me,one,0\n")))
	p, err = project.Open(p.Folder.Dir)
	require.NoError(t, err)
	_, err = learning.Teach(t.Context(), p, "agent", learning.Lesson{}, learn.Options{})
	assert.ErrorContains(t, err, "bad.csv:2:")
}

func TestAnEmptyProjectCanBeTaught(t *testing.T) {
	p, err := project.Create(t.TempDir(), "")
	require.NoError(t, err)
	s := p.Scenes[0]
	_, err = learning.Teach(t.Context(), p, "agent", learning.Lesson{}, learn.Options{})
	require.ErrorContains(t, err, "no take teaches")

	world, err := p.World(s, nil, 0)
	require.NoError(t, err)
	recording := recorder.New(world)
	for !world.Done() {
		me, crate, action := world.View().Body("me"), world.View().Body("crate"), "walk"
		if me.Box.Gap(&crate.Box) < 3 && crate.Position.Y < 1.5 {
			action = "stop"
		}
		require.NoError(t, world.Control("me", action))
		recording.Capture()
		require.NoError(t, world.Step())
	}
	comb := taught(t, p, "agent", recording.Take())
	keep(t, p, recording.Take(), comb)
	p, err = project.Open(p.Folder.Dir)
	require.NoError(t, err)

	played := play(t, p, s.Name, nil)
	assert.Empty(t, played.Collisions())
	assert.Equal(t, []string{"crate"}, played.stopsOf("me"))
	assert.Greater(t, played.Frame().Body("me").Position.X, 20.0)
}
