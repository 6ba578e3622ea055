package conformance

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet/combs"
	"understudy/engines/export"
	"understudy/runtime"
	"understudy/scene"
	"understudy/scene/tracks"
)

func programText(t *testing.T, comb *combs.Comb) string {
	text, err := export.ProgramText(comb)
	require.NoError(t, err)
	return text
}

// addExport exports into a folder that may have a game in it, and returns the files.
func addExport(t testing.TB, folder string, comb *combs.Comb, name, target string) []export.File {
	files, err := export.FilesFor(folder, comb, name+".comb", target)
	require.NoError(t, err)
	require.NoError(t, export.Write(folder, files))
	return files
}

// In each game a cat and a dog are 5 m apart in one scene. The cat is tuned, refuses a damaged program, and loads a sound one.
func TestBehavioursShareASceneAndLoadPrograms(t *testing.T) {
	const (
		mono  = `mcs -langversion:6 -out:game.exe -recurse:*.cs $MORE >&2 && mono game.exe`
		godot = `: >project.godot; XDG_DATA_HOME=$PWD timeout 60 godot3-server --fixed-fps 60 -s $GAME 2>&1 | sed -n 's/^> //p; /SCRIPT/p'`
	)
	pet := func(own, other, near, action string) *combs.Comb {
		return parse(t, fmt.Sprintf("agent %s\nnear %s m\ntooth t\nwhen a %s is near\ndo %s\notherwise sit\n", own, near, other, action))
	}
	for _, game := range []struct{ file, target, program, command string }{
		{"game.c", "c", "gcc", "gcc -std=c99 game.c cat.c dog.c -lm && ./a.out"},
		{"game.go", "go", "go", "GOWORK=off GOFLAGS= go run -trimpath ."},
		{"game.lua", "lua", "lua5.1", "lua5.1 game.lua"},
		{"game.mjs", "js", "node", "node game.mjs"},
		{"three.mjs", "js", "node", "node three.mjs"},
		{"Game.cs", "csharp", "mcs", mono},
		{"Components.cs", "csharp", "mcs", `MORE="-define:UNITY_5_3_OR_NEWER StandIn.txt"; cp "$STAND_IN" StandIn.txt; ` + mono},
		{"game.gd", "godot", "godot3-server", godot},
		{"nodes.gd", "godot", "godot3-server", godot},
	} {
		t.Run(game.file, func(t *testing.T) {
			t.Parallel()
			need(t, game.program)
			folder := t.TempDir()
			if game.file == "three.mjs" {
				folder = withThree(t, pet("dog", "cat", "9", "chase"), "dog")
			}
			write(t, folder, "go.mod", []byte("module game\n\ngo 1.21\n"))
			addExport(t, folder, pet("cat", "dog", "3", "hiss"), "cat", game.target)
			addExport(t, folder, pet("dog", "cat", "9", "chase"), "dog", game.target)
			write(t, folder, "later.json", []byte(programText(t, pet("cat", "dog", "1", "purr"))))
			text, err := os.ReadFile(filepath.Join("testdata", "pets", game.file))
			require.NoError(t, err)
			write(t, folder, game.file, text)
			environment := []string{"GAME=" + game.file, "STAND_IN=" + wholePath(t, "testdata/unity/StandIn.cs")}
			assert.Equal(t, "sit chase\nhiss chase\npurr chase\nhiss\n", run(t, folder, environment, "sh", "-c", game.command))
		})
	}
}

// nested is a program whose one stimulus lies within so many quantifiers, each of which takes three calls to decide.
func nested(depth int) string {
	p := runtime.NewEmptyProgram()
	p.Terms = []runtime.Term{{Op: "true"}}
	for row := range depth {
		p.Terms = append(p.Terms, runtime.Term{Op: "some", Args: []int{row}, Slot: max(0, 298-row)})
	}
	p.Sensors = []runtime.Sensor{{Term: depth, Present: -1, Absent: -1}}
	return p.Text()
}

// The agent loads another program in each frame, and must refuse it or run it just as the runtime does in Go.
func TestEveryEngineRefusesOrRunsADamagedProgram(t *testing.T) {
	d, cat := newDealer(5), parse(t, "agent cat\nnear 3 m\ntooth t\nwhen a dog is near\ndo hiss\notherwise sit\n")
	sound := programText(t, cat)
	texts := []string{"", "[]", "null", sound[:len(sound)/2], sound + "}", strings.Repeat("[", 5000), `{"kind":"\ud800"}`,
		strings.Replace(sound, `"version":1`, `"version":2,"new":[]`, 1), nested(299), nested(300), sound,
		regexp.MustCompile(`"conditions":\d+`).ReplaceAllString(sound, `"conditions":99999999`)}
	for _, comb := range []*combs.Comb{cat, combIn(t, "testdata/drill.comb"), randomTrials(t)[1].comb, randomMinds(t)[0].comb} {
		text := programText(t, comb)
		for range 10 {
			texts = append(texts, d.damage(text))
		}
	}
	dealt := d.take(len(texts), 9, nil)
	for _, frame := range dealt.Frames {
		for i := range frame.Bodies {
			frame.Bodies[i].Phase = "" // which a replay would enter
		}
	}
	folder, file := t.TempDir(), tracks.Format(dealt)
	take, err := tracks.Parse("take.csv", file)
	require.NoError(t, err)
	args := []string{write(t, folder, "take.csv", file)}
	var want strings.Builder
	var observer scene.Observer
	agent := runtime.NewAgent(runtime.NewProgram(sound), take.Notes["trainee"], 0)
	for i, text := range texts {
		frame, program := &take.Frames[i], runtime.NewProgram(text)
		view := observer.Observe(frame).Scene()
		if program.Problem == "" && !runtime.NewAgent(program, take.Notes["trainee"], 0).Step(view) {
			program, text = runtime.NewProgram(sound), sound // a step that fails would end the replay
		}
		args = append(args, "--at", frame.Time.String(), "load="+write(t, folder, fmt.Sprint(i, ".json"), []byte(text)))
		if !agent.Load(program) {
			want.WriteString("  " + row("refused", program.Problem))
		}
		require.True(t, agent.Step(view), agent.Problem)
		want.WriteString(row(frame.Time.String(), agent.Action()))
	}
	for _, cause := range []string{"is damaged", "is too large", "from a later version"} {
		require.Contains(t, want.String(), cause)
	}
	inEachEngine(t, func(t *testing.T, e engine) {
		requireSameLines(t, want.String(), run(t, exported(t, cat, "cat", e.target), e.environment, "./replay", args...), "the loads")
	})
}

func TestASecondBehaviourAddsLittleCodeAndTheSameRuntime(t *testing.T) {
	notCode := regexp.MustCompile(`(?i)program|\.tres$|\.md$`)
	samples := map[string]*combs.Comb{"car": schoolCar(t), "guard": sampleGuard(t)}
	for _, target := range []string{"c", "csharp", "go", "godot", "js", "lua"} {
		for first, second := range map[string]string{"car": "guard", "guard": "car"} {
			folder := t.TempDir()
			write(t, folder, "go.mod", []byte("module game\n"))
			write(t, folder, "project.godot", []byte("config_version=5\n")) // outside a game, an export has the nodes of both versions
			before := map[string]string{}
			for _, file := range addExport(t, folder, samples[first], first, target) {
				before[file.Name] = string(file.Data)
			}
			lines := 0
			for _, file := range addExport(t, folder, samples[second], second, target) {
				old, shared := before[file.Name]
				if shared && !slices.Contains([]string{"README.md", "replay", "main.lua"}, file.Name) {
					assert.True(t, old == string(file.Data), "%s depends on the behaviour", file.Name)
				} else if !shared && !notCode.MatchString(file.Name) {
					lines += strings.Count(string(file.Data), "\n")
				}
			}
			t.Logf("%s adds %d lines in %s", second, lines, target)
			assert.Less(t, lines, 150, "%s in %s", second, target)
		}
	}
}
