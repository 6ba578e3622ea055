package conformance

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/engines/export"
)

// Each of these would meet another, or a name of an engine or of ours, if it were spelt plainly.
var housemates = []string{"кошка", "собака", "Bär", "Bar", "understudy", "replay", "README", "main", "Node", "con", "vendor", "os",
	"encoding", "program", "stdlib", "take", "nav mesh"}

// Its actions, parameters, phases and teeth are alike once they are spelt in Latin letters.
const crowdedComb = `agent cat
parameter высота 1
parameter ширина 2
parameter bär 3
parameter bar 4
parameter own body
phases тихо, громко
tooth "спать"
  in тихо
  when my höhe > высота and my hohe > bär
  do спать
tooth "бежать"
  in громко
  when my höhe > ширина and my hohe > bar
  do бежать then go-on then "go on" at own
otherwise halt
`

// A sharedGame is one program that steps every behaviour of a folder, and prints what each does.
// Its parts are patterns for fmt, which are given a behaviour's name in that target and then its number.
type sharedGame struct {
	target, file, head, load, middle, step, tail, command string
	programs                                              []string
	ownFile                                               *regexp.Regexp // finds that name
}

var sharedGames = []sharedGame{
	{target: "js", file: "game.mjs", command: "node game.mjs", programs: []string{"node"}, ownFile: regexp.MustCompile(`^(\w+)\.mjs$`),
		step: `{ const b = await import("./%[1]s.mjs"), s = new b.Scene(), a = new b.Agent("me", 0);
			s.begin(0); s.add("me", "cat"); a.step(s); console.log(a.action()); }`},
	{target: "lua", file: "game.lua", command: "lua5.4 game.lua", programs: []string{"lua5.4"}, ownFile: regexp.MustCompile(`^(\w+)\.lua$`),
		step: `do local b = require("%[1]s"); local s, a = b.Scene.new(), b.Agent.new("me", 0)
			s:begin(0); s:add("me", "cat"); a:step(s); print(a:action()) end`},
	{target: "c", file: "game.c", command: "gcc -std=c99 -I. *.c -lm && ./a.out", programs: []string{"gcc"},
		ownFile: regexp.MustCompile(`^(\w+)\.h$`), head: "#include <stdio.h>\n#include <stdlib.h>", load: `#include "%[1]s.h"`,
		middle: "int main(void) {", tail: "}",
		step: `{ static %[1]s_scene s; static %[1]s_agent a; %[1]s_scene_init(&s); %[1]s_agent_init(&a, "me", 0); %[1]s_scene_begin(&s, 0);
			%[1]s_scene_add(&s, "me", "cat"); %[1]s_agent_step(&a, &s); puts(%[1]s_agent_action(&a)); }`},
	{target: "go", file: "game.go", command: "GOWORK=off GOFLAGS= go run -trimpath .", programs: []string{"go"},
		ownFile: regexp.MustCompile(`^(\w+)/\w+\.go$`), head: "package main\nimport \"fmt\"", load: `import b%[2]d "game/%[1]s"`,
		middle: "func main() {", tail: "}",
		step: `{ s, a := b%[2]d.NewScene(), b%[2]d.NewAgent("me", 0)
			s.Begin(0); s.Add("me", "cat"); a.Step(s); fmt.Println(a.Action()) }`},
	{target: "csharp", file: "Game.cs", programs: []string{"mcs", "mono"}, ownFile: regexp.MustCompile(`^(\w+)\.cs$`),
		command: `mcs -langversion:6 -codepage:utf8 -define:UNITY_5_3_OR_NEWER -out:game.exe ` +
			`-recurse:*.cs "$STAND_IN" >&2 && mono game.exe`,
		head: "static class Game { static void Main() {", tail: "} }",
		step: `{ var s = new Understudy.%[1]s.Scene(); var a = new Understudy.%[1]s.Agent("me", 0);
			s.Begin(0); s.Add("me", "cat"); a.Step(s); System.Console.WriteLine(a.Action()); }`},
	{target: "godot", file: "game.gd", programs: []string{"godot3-server"}, ownFile: regexp.MustCompile(`^godot3/(\w+)_agent\.gd$`),
		command: ": >project.godot; XDG_DATA_HOME=$PWD timeout 60 godot3-server -s game.gd 2>&1 | grep -E '^act|SCRIPT ERROR'",
		head: "extends SceneTree\nfunc step(node):\n\tvar s = node.behaviour.Scene.new()\n" +
			"\tvar a = node.behaviour.Agent.new(\"me\", 0.0)\n" +
			"\ts.begin(0.0)\n\ts.add(\"me\", \"cat\")\n\ta.step(s)\n\tprint(a.action())\n\tnode.free()",
		middle: "func _init():\n\tquit()\n\tload(\"res://godot3/crowded_agent.gd\").new().free()",
		step:   "\tstep(load(\"res://godot3/%[1]s_agent.gd\").new())"},
}

func TestBehavioursWithLikeNamesWorkTogetherInOneGame(t *testing.T) {
	for _, game := range sharedGames {
		t.Run(game.target, func(t *testing.T) {
			t.Parallel()
			for _, program := range game.programs {
				need(t, program)
			}
			folder := exported(t, parse(t, crowdedComb), "crowded", game.target)
			write(t, folder, "go.mod", []byte("module game\n\ngo 1.22\n"))
			var loads, steps, want, scripts []string
			for i, name := range housemates {
				want = append(want, fmt.Sprint("act", i))
				files := addExport(t, folder, parse(t, "agent cat\notherwise "+want[i]), name, game.target)
				scripts = append(scripts, files[len(files)-1].Name)
				spelt := game.nameIn(t, files)
				steps = append(steps, fmt.Sprintf(game.step, spelt, i))
				if game.load != "" {
					loads = append(loads, fmt.Sprintf(game.load, spelt, i))
				}
			}
			parts := []string{game.head, strings.Join(loads, "\n"), game.middle, strings.Join(steps, "\n"), game.tail, ""}
			write(t, folder, game.file, []byte(strings.Join(parts, "\n")))
			standIn := "STAND_IN=" + wholePath(t, "testdata/unity/StandIn.cs")
			assert.Equal(t, want, strings.Fields(run(t, folder, []string{standIn}, "sh", "-c", game.command)))

			take := write(t, folder, "take.csv", []byte("t,id,x,y\n0,me,0,0\n"))
			assert.Equal(t, "0,act0\n", run(t, folder, nil, "sh", scripts[0], take), "the first behaviour still has its replay script")
		})
	}
}

func (g sharedGame) nameIn(t *testing.T, files []export.File) string {
	for _, file := range files {
		if match := g.ownFile.FindStringSubmatch(file.Name); match != nil {
			return match[1]
		}
	}
	require.FailNow(t, "the export has no file of its own")
	return ""
}
