package conformance

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type yard struct {
	Log          []string
	Places       map[string][]float64 // where the guard was as each action ended, by its name and the length of the log
	Widest, Near float64
}

// guard plays yard.tscn, with what happens in some of its frames.
func (g *godotGame) guard(seconds float64, story map[int]string) (result yard) {
	g.t.Helper()
	g.playCleanly("yard.tscn", seconds, map[string]any{"story": story}, &result)
	return result
}

const patrol = "patrol with Beat"

func TestInGodotAGuardWorksByItsBindingsAlone(t *testing.T) {
	t.Parallel()
	comb := parse(t, plainGuardText(t))
	game := newGodotGame(t, comb, "guard")

	got := game.guard(13, map[int]string{30: "noise", 300: "intruder", 330: "gone", 360: "lamp", 640: "lamp", 660: "hurt", 670: "intruder"})
	assert.Equal(t, []string{patrol, "calm", "go to", "look around at Crate", "go to at Post", patrol,
		"chase at Intruder", "hail", "wary", "watch", "lamp True", patrol, "calm", "lamp False", "flee at Intruder", "wary"}, got.Log)
	assert.Greater(t, got.Widest, 2.5, "it goes round the hole in the mesh")
	assert.InDeltaSlice(t, []float64{0, -12}, got.Places["go to 3"], 1.8)
	assert.InDeltaSlice(t, []float64{-2, 2}, got.Places["go to 5"], 0.9)
	take := game.lastTake()
	take.requireReplays(t, comb)
	for column, want := range map[string][]string{"done": {"go to", "look around", "go to"},
		"phase": {"calm", "wary", "calm", "wary"}, "state": {"lit"},
		"tooth": {"investigate", "chase", "keep watch", "flee"}, "var.health": {"100", "40"}, "event_value": {"7"}, "controls": {"behaviour"}} {
		assert.Equal(t, want, take.column(t, column), column)
	}
	crate := take.Frames[0].Body("Crate")
	assert.Equal(t, []float64{0, 12, 0.5, 90, 1.5, 0.5, 1},
		[]float64{crate.Position.X, crate.Position.Y, crate.Position.Z, crate.Heading, crate.Size.X, crate.Size.Y, crate.Size.Z})

	got = game.guard(7, map[int]string{10: "far noise"})
	assert.Equal(t, []string{patrol, "calm", "go to", "shrug at Crate", patrol}, got.Log, "a place off the mesh fails")
	game.lastTake().requireReplays(t, comb)
	assert.Equal(t, []string{"go to"}, game.lastTake().column(t, "failed"))
}

func TestInGodotTheGameAndTheDesignerCanStepIn(t *testing.T) {
	t.Parallel()
	comb := parse(t, plainGuardText(t))
	game := newGodotGame(t, comb, "guard")
	got := game.guard(2, map[int]string{10: "wary", 20: "take over", 30: "let go", 40: "noise", 50: "done"})
	assert.Equal(t, []string{patrol, "calm", "watch", "wary", "freeze", "watch", "go to", "look around at Crate", "go to at Post"},
		got.Log[:9])
	game.lastTake().requireReplays(t, comb)

	got = game.guard(5, map[int]string{10: "noise", 20: "save", 270: "restore"})
	assert.Equal(t, []string{"go to at Post", patrol, "go to"}, got.Log[4:])
}

func TestInGodotBindingsOutliveANewExport(t *testing.T) {
	t.Parallel()
	text := plainGuardText(t)
	game := newGodotGame(t, parse(t, text), "guard")
	// One action is new and first in the alphabet, one is gone, and two numbers differ.
	game.export(parse(t, strings.NewReplacer("near 6 m", "near 3 m", "nerve 30", "nerve 10", "do watch for", "do abide for").Replace(text)),
		"guard")
	game.export(parse(t, schoolCarText(t)), "car")
	var got yard
	printed := game.play("yard.tscn", 2,
		map[string]any{"story": map[int]string{10: "intruder", 20: "gone", 30: "noise", 60: "hurt", 61: "intruder"}}, &got)
	assert.InDelta(t, 3, got.Near, 0)
	assert.Equal(t, []string{patrol, "calm", "go to", "flee at Intruder"}, got.Log, "near follows the export, and nerve stays the designer's")
	assert.Less(t, got.Places["go to 3"][1], -2.0)
	assert.Equal(t, 1, strings.Count(printed, `the behaviour has no action "watch"`), printed)
}

func TestInGodotAwkwardNamesStayText(t *testing.T) {
	t.Parallel()
	comb, names := awkwardGame(t)
	game := newGodotGame(t, comb, "odd")
	var got struct{ Log []int }
	game.playCleanly("names.gd", 1.5, map[string]any{"names": names, "me": awkwardTrainee}, &got)
	assert.Len(t, got.Log, len(names))
	assert.IsIncreasing(t, got.Log)
	game.lastTake().requireAwkwardNames(t, names)
	game.lastTake().requireReplays(t, comb)
}

func TestInGodotAMotionWithNoTargetSaysSo(t *testing.T) {
	t.Parallel()
	game := newGodotGame(t, parse(t, "agent guard\notherwise return\n"), "guard")
	write(t, game.folder, "aimless.gd", []byte(`extends Spatial
var settings
var result = {}
func _ready():
	add_child(load("res://understudy/godot3/guard_agent.gd").new())
	var action = load("res://understudy/godot3/action.gd").new()
	action.action = "return"
	action.motion = action.Motion.TO_TARGET
	add_child(action)
`))
	assert.Equal(t, 1, strings.Count(game.play("aimless.gd", 0.5, map[string]any{}, &struct{}{}), "Set Target Group"))
}

func TestInGodotEachMistakeIsNamedOnce(t *testing.T) {
	t.Parallel()
	game := newGodotGame(t, parse(t, plainGuardText(t)), "guard")
	printed := game.play("mistakes.gd", 0.5, map[string]any{}, &struct{}{})
	for _, message := range []string{`no property or method "helth"`, `"transform" is not a number`, `no signal "bang"`, `no action "dance"`,
		`Input Map has no action "nokey"`, "cannot be written", `needs a variable "post"`} {
		assert.Equal(t, 1, strings.Count(printed, message), "%s in\n%s", message, printed)
	}
}

// snippet is the first block of code in a language in the README of an export.
func snippet(t *testing.T, folder, language string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(folder, "README.md"))
	require.NoError(t, err)
	found := regexp.MustCompile("(?s)```" + language + "\n(.*?)```").FindSubmatch(text)
	require.NotNil(t, found)
	return string(found[1])
}

func TestTheGodotReadmesSnippetRuns(t *testing.T) {
	t.Parallel()
	game := newGodotGame(t, parse(t, schoolCarText(t)), "car")
	write(t, game.folder, "snippet.gd",
		[]byte(snippet(t, filepath.Join(game.folder, "understudy"), "gdscript")+"\nvar settings\nvar result = {}\n"))
	assert.Contains(t, game.play("snippet.gd", 0.1, map[string]any{}, &struct{}{}), "\ngo\n")
}

func TestInGodotBindingsWorkIn2D(t *testing.T) {
	t.Parallel()
	comb := parse(t, `agent runner
		external run, seek, wave, open
		tooth errand
		when a door is "shut"
		do run then seek then wave then open with force 3
		hold until done
		otherwise rest`)
	game := newGodotGame(t, comb, "runner")
	var got yard
	game.playCleanly("room.gd", 2, map[string]any{}, &got)
	assert.Equal(t, []string{"run 0 0", "seek 2 -2", "wave -2 -2", "open -2 -2", "rest -2 -2"}, got.Log)
	take := game.lastTake()
	take.requireReplays(t, comb)
	door, runner := take.Frames[0].Body("Door"), take.Frames[0].Body("Runner")
	assert.Equal(t, []float64{-3, 2, 90, 1, 0.5, 0.625, 1.25},
		[]float64{door.Position.X, door.Position.Y, door.Heading, door.Size.X, door.Size.Y, runner.Size.X, runner.Size.Y})
	assert.NotEmpty(t, door.Path)
	assert.Equal(t, []string{"-64"}, take.column(t, "world.depth"))
	assert.Equal(t, []string{"hello"}, take.column(t, "events"))
	assert.Contains(t, take.column(t, "state"), "waving")
}
