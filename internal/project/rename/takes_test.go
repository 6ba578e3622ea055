package rename

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/internal/project/learning"
	"understudy/internal/report"
	"understudy/recorder/learn"
	"understudy/scene"
	"understudy/scene/tracks"
)

// kindsIn reads a take with a body of each of the given kinds, and gives the kinds that they have today.
func kindsIn(t *testing.T, dir, notes string, kinds ...string) (today []string) {
	text, file := notes+"t,id,kind,x,y\n", filepath.Join(t.TempDir(), "take.csv")
	for i, kind := range kinds {
		text += "0," + string(rune('a'+i)) + "," + kind + ",0,0\n"
	}
	require.NoError(t, os.WriteFile(file, []byte(text), 0o600))
	take, err := open(t, dir).Takes.Load(file)
	require.NoError(t, err)
	for _, body := range take.Frames[0].Bodies {
		today = append(today, body.Kind)
	}
	return today
}

func TestChainsSwapsAndReuseOfAName(t *testing.T) {
	dir := town().save(t)
	apply(t, dir, "kind car van", "kind van lorry", "kind bus car")
	assert.Equal(t, []string{"lorry", "car"}, kindsIn(t, dir, "", "car", "bus"), "a take from before them all")
	assert.Equal(t, []string{"lorry", "car"}, kindsIn(t, dir, "", "van", "bus"), "from between them")
	assert.Equal(t, []string{"lorry", "car"}, kindsIn(t, dir, "", "lorry", "car"), "from after them")
	assert.Equal(t, []string{"car"}, kindsIn(t, dir, "# after renaming: kind car\n", "car"), "with a note")

	dir = town().save(t)
	apply(t, dir, "kind car spare", "kind bus car", "kind spare bus")
	assert.Equal(t, []string{"bus", "car"}, kindsIn(t, dir, "", "car", "bus"), "swapped")

	dir = town().save(t)
	apply(t, dir, "kind car van", "kind van car", "kind car van")
	assert.Equal(t, []string{"van"}, kindsIn(t, dir, "# after renaming: kind car + kind van\n", "car"), "there and back")
}

func TestANewTakeKeepsAFormerNameThatIsInUseAgain(t *testing.T) {
	dir := town().save(t)
	apply(t, dir, "action go drive", "action honk go")
	take := &scene.Take{Frames: []scene.Frame{{Bodies: []scene.Body{{ID: "me", Kind: "car", Action: "go"}}}}}
	_, _, err := open(t, dir).Takes.Add(take)
	require.NoError(t, err)
	actions := func(draft *scene.Take) (actions []string) {
		takes, err := open(t, dir).Takes.Of("car", draft)
		require.NoError(t, err)
		for _, take := range takes {
			actions = append(actions, take.Frames[0].Body("me").Action)
		}
		return actions
	}
	assert.Equal(t, []string{"drive+go", "go"}, actions(take), "the draft is the take that was kept")
	apply(t, dir, "action go toot")
	assert.Equal(t, []string{"drive+toot", "toot"}, actions(nil))
}

// conduct plays every scene and learns a kind again, and tells it all.
func conduct(t *testing.T, p *project.Project, kind string) string {
	var out strings.Builder
	for _, s := range p.Scenes {
		world, err := p.World(s, nil, 1)
		require.NoError(t, err)
		for step := 0; !world.Done(); step++ {
			require.NoError(t, world.Step())
			if step%50 == 0 {
				out.Write(tracks.Format(&scene.Take{Frames: []scene.Frame{*world.Frame()}}))
			}
		}
	}
	taught, err := learning.Teach(t.Context(), p, kind, learning.Lesson{}, learn.Options{})
	require.NoError(t, err)
	comb := taught.Comb
	require.NotEmpty(t, comb.Teeth)
	require.NoError(t, report.Teeth(&out, comb))
	return out.String()
}

func TestARenamedSamplePlaysAndLearnsTheSame(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "school")
	require.NoError(t, os.CopyFS(dir, os.DirFS("../../../samples/driving-school")))
	want, before := conduct(t, open(t, dir), "car"), contents(t, dir)
	after := apply(t, dir, "kind car wagon", "kind pedestrian biped", "action stop brake", "action go trundle")
	got := conduct(t, open(t, dir), "wagon")
	assert.Contains(t, got, "then brake")
	assert.Equal(t, want, strings.NewReplacer("wagon", "car", "biped", "pedestrian", "brake", "stop", "trundle", "go").Replace(got))
	for name, text := range before {
		assert.True(t, !strings.HasPrefix(name, "takes/") || after[name] == text, "%s has changed", name)
	}
}

func TestAStretchThatWasRelabelledFollowsARenamedKind(t *testing.T) {
	dir, file := town().save(t), filepath.Join(t.TempDir(), "take.csv")
	apply(t, dir, "kind bus coach")
	const labels = `0 1 "stand still" 1 2 "go to the \"late\" bus at 3 m/s, avoiding any bus within 2 m" 2 3 "bus?"`
	take := &scene.Take{Notes: map[string]string{scene.RelabelledNote: labels},
		Frames: []scene.Frame{{Bodies: []scene.Body{{ID: "me", Kind: "car"}, {ID: "b", Kind: "bus"}}}}}
	require.NoError(t, os.WriteFile(file, tracks.Format(take), 0o600))
	read, err := open(t, dir).Takes.Load(file)
	require.NoError(t, err)
	assert.Equal(t, strings.Replace(labels, "bus", "coach", 2), read.Notes[scene.RelabelledNote])
}
