package drive

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func yard(t *testing.T) *game {
	return newGame(t, guard("g", "gate", 0, 0), thing("gate", "area", -2, 0), thing("crate", "crate", 15, 5),
		thing("fox", "intruder", 100, 0), thing("owl", "intruder", 100, 9))
}

func TestHePatrolsHisOwnBeat(t *testing.T) {
	g := yard(t)
	assert.Equal(t, []act{{Action: "patrol", Status: "begin", ID: 1, Channel: "main", With: object{"route": "round gate"}}},
		g.tick()["g"].Acts)
	assert.Equal(t, "continue", g.tick()["g"].Acts[0].Status)
}

func TestHeInvestigatesANoiseAndReturns(t *testing.T) {
	g := yard(t)
	g.body("crate")["events"] = []any{"noise"}
	assert.Equal(t, []string{"go to"}, g.story(1))
	g.bodies = g.bodies[:2] // the crate is gone, and he goes to where it was
	assert.Equal(t, []string{"look around"}, g.story(3))
	assert.InDelta(t, 15, g.body("g")["x"], 1e-9)
	assert.Equal(t, []string{"go to > gate", "patrol"}, g.story(8))
	assert.InDelta(t, -2, g.body("g")["x"], 1e-9)
}

func TestHeGivesUpOnAnUnreachablePlace(t *testing.T) {
	g := yard(t)
	g.body("crate")["events"], g.unreachable = []any{"noise"}, true
	assert.Equal(t, []string{"go to", "shrug", "patrol"}, g.story(3))
}

func TestHeChasesOneIntruderWithoutSwitching(t *testing.T) {
	g := yard(t)
	g.body("crate")["events"] = []any{"noise"}
	g.story(0.2)
	g.body("fox")["x"] = 5.0
	assert.ElementsMatch(t, []string{"cancel go to", "chase > fox", "alert > fox"}, g.story(1))
	g.body("fox")["x"], g.body("owl")["x"], g.body("owl")["y"] = 11.0, 3.0, 0.0
	assert.Empty(t, g.story(2), "the owl is nearer, but the fox is still in sight")
	assert.Equal(t, "wary", g.tick()["g"].Phase)
	g.body("fox")["x"] = 50.0
	assert.Equal(t, []string{"chase > owl", "alert > owl"}, g.story(1))
	g.body("owl")["x"] = 50.0
	assert.Equal(t, []string{"search", "search", "go to", "look around > crate", "go to > gate", "watch", "patrol"}, g.story(23),
		"he searches for each in turn")
	assert.Equal(t, "calm", g.tick()["g"].Phase)
}

func TestHeIgnoresAnIntruderThatTheGameSaysIsHidden(t *testing.T) {
	g := yard(t)
	g.body("fox")["x"], g.body("fox")["hidden"] = 5.0, true
	assert.Equal(t, []string{"patrol"}, g.story(1))
	g.body("fox")["hidden"] = false
	assert.Equal(t, []string{"chase > fox", "alert > fox"}, g.story(1))
	g.body("fox")["x"], g.body("fox")["hidden"] = 7.0, true
	acts := g.tick()["g"].Acts
	search := acts[len(acts)-1]
	assert.Equal(t, "search", search.Action)
	assert.InDelta(t, 5, search.Place[0], 1e-9)
}

func TestHeFleesAtLowHealth(t *testing.T) {
	g := yard(t)
	g.body("fox")["x"] = 5.0
	assert.Equal(t, []string{"chase > fox", "alert > fox"}, g.story(1))
	g.body("g")["vars"].(object)["health"] = 20
	assert.Equal(t, []string{"flee > fox"}, g.story(1))
	require.Empty(t, g.send(object{"parameters": object{"nerve": 10}}).Error)
	assert.Equal(t, "alert+chase", g.tick()["g"].Action, "a braver guard fights on")
}

func TestTwentyGuardsShareTheCombAndKeepTheirPosts(t *testing.T) {
	bodies := []object{thing("bell", "bell", 0, 0)}
	for i := range 20 {
		x, y := float64(i%5*6-12), float64(i/5*6-9)
		bodies = append(bodies, guard(fmt.Sprint("g", i), fmt.Sprint("post", i), x, y), thing(fmt.Sprint("post", i), "area", x, y))
	}
	g := newGame(t, bodies...)
	g.body("bell")["events"] = []any{"noise"}
	looked := map[string]bool{}
	for range 80 {
		for id, r := range g.tick() {
			looked[id] = looked[id] || r.Action == "look around" && g.body(id)["x"] == 0.0
		}
	}
	for i := range 20 {
		id, post := fmt.Sprint("g", i), g.body(fmt.Sprint("post", i))
		assert.True(t, looked[id], id)
		assert.InDelta(t, post["x"], g.body(id)["x"], 1e-9, id)
		assert.InDelta(t, post["y"], g.body(id)["y"], 1e-9, id)
	}
}

func TestMistakesOfTheGameGetAClearMessage(t *testing.T) {
	g := yard(t)
	for want, frame := range map[string]object{
		`a result for "go to", which never began`:      {"done": []any{"go to"}},
		`Did you mean "look around"?`:                  {"failed": []any{"look arond"}},
		`there is no phase "weary"`:                    {"phase": "weary"},
		`no action with that id ever began`:            {"done": []any{7}},
		`no parameter "nerv". Did you mean "nerve"?`:   {"parameters": object{"nerv": 1}},
		`the agent's body sets it to the word "steel"`: {"parameters": object{"nerve": "steel"}},
	} {
		frame["agent"] = "g"
		assert.Contains(t, g.send(frame).Error, want)
	}
	assert.Contains(t, g.send(object{"agent": "fox"}).Error,
		`"fox" cannot go on at 0 s: the agent's body needs a variable "post" that names a body`)
	assert.Equal(t, []string{"patrol"}, g.story(0.1), "none of them changed anything")

	for want, vars := range map[string]object{
		`the agent has no variable "health". Did you mean "Health"?`:  {"Health": 5},
		`the variable "health" holds a word, but is used as a number`: {"health": "low"},
	} {
		g := yard(t)
		g.body("g")["vars"] = vars
		warnings := g.send(object{"agent": "g", "parameters": object{"post": "gate", "beat": "round"}}).Warnings
		require.Len(t, warnings, 1)
		assert.Contains(t, warnings[0], want)
		assert.Empty(t, g.tick()["g"].Warnings, "once is enough")
	}
}

func TestALateResultIsNotTakenForALaterRun(t *testing.T) {
	g := yard(t)
	g.body("crate")["events"] = []any{"noise"}
	first := g.tick()["g"].Acts[0]
	g.body("fox")["x"] = 5.0
	g.story(0.2)
	g.body("fox")["x"] = 50.0
	assert.Equal(t, []string{"search", "go to"}, g.story(8.2))
	assert.Equal(t, "go to", g.send(object{"done": []any{first.ID}}).Action)
}
