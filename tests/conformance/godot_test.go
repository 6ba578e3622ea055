package conformance

import (
	"encoding/csv"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/engines/export"
	"understudy/playback"
	"understudy/scene"
	"understudy/scene/tracks"
)

// A godotGame is a copy of testdata/godot, with exports in its folder "understudy".
type godotGame struct {
	t      *testing.T
	folder string
	takes  int
}

func newGodotGame(t *testing.T, comb *combs.Comb, name string) *godotGame {
	t.Helper()
	need(t, "godot3-server")
	game := &godotGame{t: t, folder: t.TempDir()}
	require.NoError(t, os.CopyFS(game.folder, os.DirFS("testdata/godot")))
	game.export(comb, name)
	return game
}

func (g *godotGame) export(comb *combs.Comb, name string) {
	g.t.Helper()
	files, err := export.FilesFor(filepath.Join(g.folder, "understudy"), comb, name+".comb", "godot")
	require.NoError(g.t, err)
	require.NoError(g.t, export.Write(filepath.Join(g.folder, "understudy"), files))
}

// play runs a scene or a script for some seconds, fills in its result, and returns what Godot printed.
func (g *godotGame) play(game string, seconds float64, settings map[string]any, result any) string {
	g.t.Helper()
	settings["game"], settings["seconds"] = "res://"+game, seconds
	text, err := json.Marshal(settings)
	require.NoError(g.t, err)
	write(g.t, g.folder, "settings.json", text)
	command := exec.CommandContext(g.t.Context(), "timeout", "30", "godot3-server", "--language", "en", "--fixed-fps",
		"60", "--path", g.folder, "-s", "main.gd")
	command.Env = append(os.Environ(), "LANG=en_US.UTF-8", "XDG_DATA_HOME="+g.folder, "XDG_CONFIG_HOME="+g.folder, "XDG_CACHE_HOME="+g.folder)
	printed, err := command.CombinedOutput()
	require.NoError(g.t, err, "%.3000s", printed)
	require.False(g.t, strings.Contains(string(printed), "SCRIPT ERROR"), "%.3000s", printed)
	text, err = os.ReadFile(filepath.Join(g.folder, "result.json"))
	require.NoError(g.t, err)
	require.NoError(g.t, json.Unmarshal(text, result))
	g.takes++
	return string(printed)
}

// Godot 3.2 says these of meshes when it has no renderer, and at its exit of any script whose classes name each other.
var godotNoise = regexp.MustCompile(`(?m)^(ERROR: (getornull|mesh_get_\w+|~List)|WARNING: cleanup):.*$`)

// playCleanly is play, with no warning or error.
func (g *godotGame) playCleanly(game string, seconds float64, settings map[string]any, result any) {
	g.t.Helper()
	printed := godotNoise.ReplaceAllString(g.play(game, seconds, settings, result), "")
	require.False(g.t, strings.Contains(printed, "ERROR") || strings.Contains(printed, "WARNING"), "%.3000s", printed)
}

func (g *godotGame) lastTake() recording {
	g.t.Helper()
	return readRecording(g.t, filepath.Join(g.folder, "takes", "take-"+strconv.Itoa(g.takes)+".csv"))
}

// A recording is a take that an engine's recorder wrote.
type recording struct {
	*scene.Take
	text string
}

func readRecording(t *testing.T, path string) recording {
	t.Helper()
	file, err := os.ReadFile(path)
	require.NoError(t, err)
	take, err := tracks.Parse(path, file)
	require.NoError(t, err)
	require.True(t, strings.HasPrefix(string(file), "# understudy tracks: 1\n"))
	return recording{take, string(file)}
}

// column gives the cells of a column that are not empty, without repeats in a row.
func (r recording) column(t *testing.T, name string) (cells []string) {
	t.Helper()
	reader := csv.NewReader(strings.NewReader(r.text))
	reader.Comment = '#'
	rows, err := reader.ReadAll()
	require.NoError(t, err)
	at := slices.Index(rows[0], name)
	require.GreaterOrEqual(t, at, 0, name)
	for _, row := range rows[1:] {
		if row[at] != "" {
			cells = append(cells, row[at])
		}
	}
	return slices.Compact(cells)
}

// requireReplays checks that a replay acts as the recorded agent did, in each frame in which that had the controls.
func (r recording) requireReplays(t *testing.T, comb *combs.Comb) {
	t.Helper()
	require.Equal(t, "behaviour", r.Notes["driver"])
	seed, err := strconv.ParseInt(r.Notes["seed"], 10, 64)
	require.NoError(t, err)
	net, err := condnet.Compile(comb)
	require.NoError(t, err)
	actions, err := playback.Replay(net, r.Take, r.Notes["trainee"], seed)
	require.NoError(t, err)
	compared := 0
	for i, action := range actions {
		if me := r.Frames[i].Body(r.Notes["trainee"]); me.Unattended {
			require.Equal(t, action, me.Action, "at %v", r.Frames[i].Time)
			compared++
		}
	}
	require.Greater(t, compared, len(actions)*3/4)
}

func schoolCarText(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile("testdata/car.comb")
	require.NoError(t, err)
	return string(text)
}

func plainGuardText(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile("testdata/guard.comb")
	require.NoError(t, err)
	return string(text)
}

// awkwardGame is a comb that answers each awkward name with the action of that name.
func awkwardGame(t *testing.T) (comb *combs.Comb, names []string) {
	names = awkwardNames
	head, teeth := "agent "+strconv.Quote(names[0])+"\n", ""
	for i, name := range names {
		fill := strings.NewReplacer("NAME", strconv.Quote(name), "NUMBER", strconv.Itoa(i)).Replace
		head += fill("reach 1NUMBER m for NAME\n")
		teeth += fill("tooth NAME\nid tNUMBER\nwhen a NAME is NAME and emitting NAME and its NAME = NAME and within reach and #NAME is " +
			"present\ndo NAME with NAME NAME\n")
	}
	return parse(t, head+"reach 1 m\n"+teeth+"otherwise halt\n"), names
}

const awkwardTrainee = "-\"me\", it's\n守"

// requireAwkwardNames checks a take in which a body had each name, as its id, kind, state, event and variable.
func (r recording) requireAwkwardNames(t *testing.T, names []string) {
	t.Helper()
	require.Equal(t, awkwardTrainee, r.Notes["trainee"])
	for _, name := range names {
		at := slices.IndexFunc(r.Frames, func(f scene.Frame) bool { return f.Body(name) != nil && len(f.Body(name).Events) > 0 })
		require.GreaterOrEqual(t, at, 0, "%q", name)
		body, me := r.Frames[at].Body(name), r.Frames[at].Body(awkwardTrainee)
		require.Equal(t, []string{name, name, name, name, name},
			[]string{body.Kind, body.State, body.Vars[strings.ReplaceAll(name, "\n", " ")].Word, me.Action, me.Target})
		require.Equal(t, []scene.Event{{Name: name, To: awkwardTrainee, HasValue: true, Value: scene.Value{Word: name}},
			{Name: "and", HasValue: true, Value: scene.Value{Number: -1.5}}}, body.Events)
	}
	require.Subset(t, r.column(t, "tooth"), []string{"'=1*2", "'@home", "'-x", "''-y", names[0]})
	requireNoFormula(t, r.text)
}
