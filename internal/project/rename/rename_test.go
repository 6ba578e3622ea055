package rename

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/xstl"
)

type folder map[string]string

func town() folder {
	return folder{
		"project.yaml": `format: 1
kinds:
  car:   # a car, café
    shape: car
    variables: {nerve: 3}
    actions:
      go: {key: W, latch: true, speed: 9}
      face: {face: "car"}
      blink: {state: lit}
      honk: {emit: beep, value: 4}
  tree: {shape: tree, scenery: true}
`,
		"scenes/street.yaml": `format: 1
about: Follow the car.
trainee: car-1
starts_with: go
cast:
  - kind: &car car  
    at: [0, 0]
  - {"kind": *car, at: [9, 0], state: 'lit + old', pattern: [{until: {body: car-1, event: beep}, state: lit, emit: beep}]}
  - {kind: tree, at: [5, 5]}
`,
		"behaviours/car.comb": "agent car\t\n parameter nerve 3\n\ntooth t # café\n when a car is \"lit\" and its beep > nerve\n do go\n" +
			"otherwise halt",
		"takes/old.csv": "t,id,kind,x,y,state,action,events,event_value,done,var.nerve,world.nerve\n" +
			"0,me,car,0,0,lit+old,go+honk,beep,4,go,1,2\n0,b,bus,1,1,,,,,,,\n",
	}
}

func (f folder) save(t *testing.T) string {
	dir := t.TempDir()
	for name, text := range f {
		require.NoError(t, os.MkdirAll(filepath.Join(dir, filepath.Dir(name)), 0o700))
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	return dir
}

func contents(t *testing.T, dir string) folder {
	files := folder{}
	require.NoError(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(name, ".understudy/") {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		files[name] = string(data)
		return err
	}))
	return files
}

func open(t *testing.T, dir string) *project.Project {
	t.Helper()
	p, err := project.Open(dir)
	require.NoError(t, err)
	return p
}

// prepare takes a rename as in "kind car van".
func prepare(t *testing.T, dir, rename string) (*Plan, error) {
	t.Helper()
	words := strings.SplitN(rename, " ", 3)
	return Prepare(open(t, dir), project.Rename{Sort: xstl.Sort(words[0]), From: words[1], To: words[2]})
}

func apply(t *testing.T, dir string, renames ...string) folder {
	t.Helper()
	for _, rename := range renames {
		plan, err := prepare(t, dir, rename)
		require.NoError(t, err, rename)
		require.NoError(t, editing.Change(open(t, dir), applying(plan)))
	}
	return contents(t, dir)
}

func (f folder) replace(name string, pairs ...string) {
	f[name] = strings.NewReplacer(pairs...).Replace(f[name])
}

const heading = "\n# Former names, the newest first. Old takes are read by them.\nrenamed:\n"

func TestOnlyTheNameChangesHoweverTheFilesWereSaved(t *testing.T) {
	want := town()
	want.replace("project.yaml", "car:  ", "old van:  ", `"car"`, `"old van"`)
	want["project.yaml"] += heading + "  - {kind: car, to: old van}\n"
	want.replace("scenes/street.yaml", "kind: &car car", "id: car-1\n    kind: &car old van", `{"kind"`, `{id: car-2, "kind"`)
	want.replace("behaviours/car.comb", "agent car", `agent "old van"`, "a car", `an "old van"`)
	want["behaviours/old van.comb"] = want["behaviours/car.comb"]
	delete(want, "behaviours/car.comb")
	for _, way := range []struct {
		lineEnd  string
		encoding encoding.Encoding
	}{
		{"\n", unicode.UTF8}, {"\r", unicode.UTF8}, {"\r\n", unicode.UTF8BOM},
		{"\n", unicode.UTF16(unicode.BigEndian, unicode.UseBOM)}, {"\r\n", unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)},
	} {
		resaved := func(f folder) folder {
			files := folder{}
			for name, text := range f {
				saved, err := way.encoding.NewEncoder().String(strings.ReplaceAll(text, "\n", way.lineEnd))
				require.NoError(t, err)
				files[name] = saved
			}
			return files
		}
		assert.Equal(t, resaved(want), apply(t, resaved(town()).save(t), "kind car old van"), way)
	}
}

func TestEachSortIsRenamedInEveryFileAndInOldTakes(t *testing.T) {
	want, dir := town(), town().save(t)
	for name := range want {
		if name != "takes/old.csv" {
			want.replace(name, "go", "drive", "lit", "shining", "beep", "toot", "nerve", "pluck", "face: {", "look: {")
		}
	}
	want["project.yaml"] += heading + `  - {variable: nerve, to: pluck}
  - {variable: beep, to: toot}
  - {event: beep, to: toot}
  - {state: lit, to: shining}
  - {action: face, to: look}
  - {action: go, to: drive}
`
	assert.Equal(t, want, apply(t, dir, "action go drive", "action face look", "state lit shining", "event beep toot", "variable nerve pluck"))
	takes, err := open(t, dir).Takes.Of("car", nil)
	require.NoError(t, err)
	frame := takes[0].Frames[0]
	me := frame.Body("me")
	assert.Equal(t, []string{"old+shining", "drive+honk", "drive", "toot", "1", "2"},
		[]string{me.State, me.Action, me.Outcomes[0].Action, me.Events[0].Name, me.Vars["pluck"].String(), frame.Vars["pluck"].String()})
}

func TestTheListOfFormerNamesGrowsInAnyLayout(t *testing.T) {
	plain := town()["project.yaml"]
	for _, text := range []string{
		strings.TrimSpace(plain),
		"---\n" + plain + "...\n",
		"renamed:\n" + plain,
		"renamed: [] # none\n" + plain,
		plain + "renamed: # [newest] first\n# - not this\n- kind: lorry\n  to: bus\n",
		plain + "\"renamed\":\n  [{kind: lorry, to: bus}]\n",
		`{"format": 1, "kinds": {"tree": {}, "car": {"actions": {"go": {"latch": true}, "honk": {"emit": "beep", "value": 4}}}}}`,
	} {
		files := town()
		files["project.yaml"] = text
		dir := files.save(t)
		apply(t, dir, "action go drive", "action drive roll")
		renames := open(t, dir).Renames
		assert.Equal(t, project.Rename{Sort: xstl.ActionName, From: "drive", To: "roll"}, renames[len(renames)-1], text)
	}
}

func TestARefusalSaysWhy(t *testing.T) {
	files := town()
	files["behaviours/Van.comb"] = "otherwise halt"
	dir := files.save(t)
	for rename, want := range map[string]string{
		"knid car van":        `Did you mean "kind"`,
		"kind cra van":        `Did you mean "car"`,
		"state go went":       `Did you mean the action "go"`,
		"kind car car":        "is taken",
		"kind car tree":       "is taken",
		"kind car bus":        "is taken",
		"variable nerve beep": "is taken",
		"variable nerve near": "such a threshold",
		"variable nerve a b":  `car.comb:2: "a b" cannot stand for "nerve"`,
		"action go a+b":       "cannot be a name",
		"kind car ../van":     "cannot be a name",
		"kind car van":        "would need this file's name",
		"kind car con":        "Windows keeps it",
		"kind car Tree":       "only in its capitals",
		"kind tree NUL":       "Windows keeps it",
		"kind tree Car":       "would need this file's name",
		"kind car null":       "nothing was renamed",
	} {
		_, err := prepare(t, dir, rename)
		assert.ErrorContains(t, err, want, rename)
	}
	assert.Equal(t, files, contents(t, dir))
}

func TestAFileThatCannotBeReplacedLeavesTheProjectAsItWas(t *testing.T) {
	dir := town().save(t)
	plan, err := prepare(t, dir, "kind car van")
	require.NoError(t, err)
	require.NoError(t, os.Chmod(filepath.Join(dir, "scenes/street.yaml"), 0o400))
	require.ErrorContains(t, editing.Change(open(t, dir), applying(plan)), "street.yaml: permission denied")
	assert.Equal(t, town(), contents(t, dir))
}

func TestAnEditorRenamesAsTheCommandDoes(t *testing.T) {
	files := town()
	files[project.RequirementsFile] = "format: 1\nrequirements: [{name: apart, never_touches: car}]\n"
	dir := files.save(t)
	editor, err := editing.New(open(t, dir))
	require.NoError(t, err)
	rename := func(from, to string) {
		plan, err := Prepare(editor.Project(), project.Rename{Sort: xstl.KindName, From: from, To: to})
		require.NoError(t, err)
		require.NoError(t, editor.Apply("Rename", plan.Apply))
		require.NoError(t, editor.Save())
	}
	rename("car", "van")
	want := apply(t, files.save(t), "kind car van")
	want["behaviours/car.comb.bak"] = files["behaviours/car.comb"]
	assert.Equal(t, want, contents(t, dir))
	assert.Contains(t, want[project.RequirementsFile], "never_touches: van")
	rename("van", "car") // a backup is not in its way
}

func TestIncludesAndBackupsFollowAKind(t *testing.T) {
	files := town()
	files["behaviours/car.comb.bak"] = "agent car\notherwise go"
	files["behaviours/convoy.comb"] = "include \"car.comb\" # all of it\ninclude \"../parts/tail\"\notherwise halt"
	files["behaviours/sketch.comb"] = "when a car"
	files["parts/tail"] = "tooth tail\nwhen a car is near\ndo go\notherwise halt"
	after := apply(t, files.save(t), "kind car Car")
	assert.Equal(t, "agent Car\notherwise go", after["behaviours/Car.comb.bak"])
	assert.Contains(t, after["behaviours/convoy.comb"], `include "Car.comb" # all of it`)
	assert.Contains(t, after["parts/tail"], "a Car is")
	assert.Equal(t, "when a car", after["behaviours/sketch.comb"])
	assert.Len(t, after, len(files))
}

func TestARenameIsNoEditOfALearnedTooth(t *testing.T) {
	files := town()
	comb := open(t, files.save(t)).Combs["car"]
	files.replace("behaviours/car.comb", " do go\n",
		" do go\n seal "+comb.SealOf(&comb.Teeth[0])+"\ntooth edited\n seal s000000\n when a car is near\n do go\n")
	dir := files.save(t)
	apply(t, dir, "action go drive")
	comb = open(t, dir).Combs["car"]
	assert.False(t, comb.Edited(&comb.Teeth[0]))
	assert.Equal(t, "s000000", comb.Teeth[1].Seal)
}
