package drive

import (
	"bufio"
	"encoding/json"
	"io"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"understudy/condnet"
)

const guardComb = "../../samples/guard/behaviours/guard.comb"

type object = map[string]any

// A game talks to Serve over pipes. It carries out external actions itself: it walks in straight lines, and takes a second to look around.
type game struct {
	t       *testing.T
	in      io.Writer
	answers *bufio.Scanner

	now         float64
	bodies      []object
	unreachable bool
	reports     map[string]object // by agent, for its next frame
	looking     map[string]float64
}

func newGame(t *testing.T, bodies ...object) *game {
	comb, err := condnet.ParseFile(guardComb)
	require.NoError(t, err)
	frames, in := io.Pipe()
	answers, out := io.Pipe()
	go func() { out.CloseWithError(Serve(comb, frames, out, io.Discard)) }()
	t.Cleanup(func() { require.NoError(t, in.Close()) })
	return &game{t: t, in: in, answers: bufio.NewScanner(answers), bodies: bodies, reports: map[string]object{}, looking: map[string]float64{}}
}

func thing(id, kind string, x, y float64) object {
	return object{"id": id, "kind": kind, "x": x, "y": y}
}

func guard(id, post string, x, y float64) object {
	g := thing(id, "guard", x, y)
	g["vars"] = object{"health": 100, "post": post, "beat": "round " + post}
	return g
}

func (g *game) body(id string) object {
	return g.bodies[slices.IndexFunc(g.bodies, func(b object) bool { return b["id"] == id })]
}

type reply struct {
	answer
	Error string
}

func (g *game) send(frame object) (r reply) {
	g.t.Helper()
	frame["t"], frame["bodies"] = g.now, g.bodies
	require.NoError(g.t, json.NewEncoder(g.in).Encode(frame))
	require.True(g.t, g.answers.Scan())
	require.NoError(g.t, json.Unmarshal(g.answers.Bytes(), &r))
	return r
}

// tick plays a tenth of a second, and returns each guard's answer.
func (g *game) tick() map[string]reply {
	g.t.Helper()
	replies := map[string]reply{}
	for _, b := range g.bodies {
		if id := b["id"].(string); b["kind"] == "guard" {
			frame := object{"agent": id, "done": g.reports[id]["done"], "failed": g.reports[id]["failed"]}
			replies[id], g.reports[id] = g.send(frame), object{}
			require.Empty(g.t, replies[id].Error)
			for _, a := range replies[id].Acts {
				g.carryOut(b, a)
			}
		}
	}
	for _, b := range g.bodies {
		delete(b, "events")
	}
	g.now += 0.1
	return replies
}

func (g *game) carryOut(b object, a act) {
	id := b["id"].(string)
	switch {
	case a.Status == "cancel":
	case a.Action == "go to" && g.unreachable:
		g.reports[id]["failed"] = []any{a.ID}
	case a.Action == "go to":
		dx, dy := a.Place[0]-b["x"].(float64), a.Place[1]-b["y"].(float64)
		share := min(1, 0.5/math.Hypot(dx, dy))
		b["x"], b["y"] = b["x"].(float64)+share*dx, b["y"].(float64)+share*dy
		if share == 1 {
			g.reports[id]["done"] = []any{a.ID}
		}
	case a.Action == "look around" && a.Status == "begin":
		g.looking[id] = g.now
	case a.Action == "look around" && g.now > g.looking[id]+1:
		g.reports[id]["done"] = []any{a.Action}
	}
}

// story plays on, and lists what the guard "g" begins and what is cancelled.
func (g *game) story(seconds float64) (told []string) {
	g.t.Helper()
	for range int(seconds * 10) {
		for _, a := range g.tick()["g"].Acts {
			switch {
			case a.Status == "cancel" && a.External:
				told = append(told, "cancel "+a.Action)
			case a.Status == "begin" && a.Target != "":
				told = append(told, a.Action+" > "+a.Target)
			case a.Status == "begin":
				told = append(told, a.Action)
			}
		}
	}
	return told
}
