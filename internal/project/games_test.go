package project_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/recorder"
	"understudy/scene"
	"understudy/scene/tracks"
)

var castle = map[string]string{
	"project.yaml": `format: 1
variables: {alarm: 0}
kinds:
  knight:
    variables:
      health: {start: 50, min: 0, max: 53}
      mood: calm
      foe: {holds: body}
      home: {holds: body}
    actions:
      rest: {rate: {health: 2}}
      strike: {target: troll, add: {its health: -30}, set: {foe: it, mood: angry}}
      shout: {emit: help, addressee: my home, value: my health, set: {world's alarm: 1}}
      ride: {external: true, go_to: 5, target: troll}
  troll:
    variables: {health: {start: 40, min: 0}}
  tower: {}
`,
	"scenes/field.yaml": `format: 1
duration: 4
trainee: sir
variables: {hour: 9}
routes:
  lane: {points: [[0, 9], [40, 9], [40, 50]], round: 10, then: {back: 1}}
  back: {opposite: lane}
cast:
  - {id: sir, kind: knight, at: [0, 0], state: [armed, awake], variables: {home: keep}}
  - id: troll
    kind: troll
    at: [5, 0]
    pattern:
      - {until: {event: help}, state: warned}
  - id: keep
    kind: tower
    at: [-9, 0]
    pattern:
      - until: {event: help, when: "world's alarm = 1 and a troll is within medium"}
      - {emit: arrow, addressee: troll, value: 3, add: {world's hour: 1}}
      - {wait: 1, rate: {sir's health: -5}}
  - {id: page, kind: tower, route: back, along: 5, pattern: [{speed: 2}]}
`,
	"behaviours/knight.comb": `comb 1
agent knight
  parameter home body
  external ride
include "shared/wounds.comb"
# An alarm comes first.
tooth "rally"
  when world's alarm > 0 and my mood = "calm"
  do ride at home
otherwise rest
`,
	"behaviours/shared/wounds.comb": `comb 1
agent knight
tooth "health is low"
  when my health < 10
  do shout
otherwise rest
`,
}

func openCastle(good, bad string) (*project.Project, error) {
	files := fstest.MapFS{}
	for name, text := range castle {
		files[name] = &fstest.MapFile{Data: []byte(strings.Replace(text, good, bad, 1))}
	}
	return project.OpenFS(files, "castle")
}

func TestActionsAndCuesChangeVariablesAndATakeKeepsThem(t *testing.T) {
	p, err := openCastle("", "")
	require.NoError(t, err)
	world, err := p.World(p.Scenes[0], nil, 0)
	require.NoError(t, err)
	script := map[string]string{"0": "rest", "1.62": "strike", "1.7": "", "1.8": "strike", "1.9": "shout", "3": "ride"}
	recording := recorder.New(world)
	for !world.Done() {
		if actions, due := script[world.Frame().Time.String()]; due {
			require.NoError(t, world.Control("sir", actions))
		}
		recording.Capture()
		require.NoError(t, world.Step())
	}
	take := recording.Take()
	at := func(seconds float64) *scene.Frame { return &take.Frames[take.FrameAt(scene.Seconds(seconds))] }
	health := func(id string, seconds float64) float64 { return at(seconds).Body(id).Vars["health"].Number }

	assert.Equal(t, "armed+awake", at(0).Body("sir").State)
	assert.Equal(t, []float64{52, 53, 48}, []float64{health("sir", 1), health("sir", 1.6), health("sir", 3.5)})
	assert.Equal(t, []float64{40, 10, 0}, []float64{health("troll", 1.62), health("troll", 1.64), health("troll", 1.82)})
	assert.Equal(t, "troll", at(1.62).Body("sir").Target)
	assert.Equal(t, "troll", at(1.64).Body("sir").Vars["foe"].Word)
	assert.Equal(t, []scene.Event{{Name: "help", To: "keep", Value: scene.Value{Number: 53}, HasValue: true}}, at(1.92).Body("sir").Events)
	assert.Equal(t, []scene.Event{{Name: "arrow", To: "troll", Value: scene.Value{Number: 3}, HasValue: true}}, at(1.94).Body("keep").Events)
	assert.Empty(t, at(4).Body("troll").State, "the call was not for it")
	assert.Equal(t, map[string]scene.Value{"alarm": {Number: 1}, "hour": {Number: 10}}, at(4).Vars)
	assert.Equal(t, []scene.Outcome{{Action: "ride"}}, at(3.79).Body("sir").Outcomes)
	assert.Equal(t, []r3.Vector{{X: 5, Z: 0.5}}, at(3.5).Body("sir").Path)
	assert.Less(t, len(take.Frames), 52, "a steady rate adds no frames")
	assert.Zero(t, p.Scenes[0].Variables.Start["alarm"], "the scene is as it was")

	saved, err := tracks.Parse(take.Name, tracks.Format(take))
	require.NoError(t, err)
	assert.Equal(t, take, saved)
}

func TestAFaultInAGameHasAPlaceACauseAndARemedy(t *testing.T) {
	for _, c := range []struct{ good, bad, place, says string }{
		{"my health < 10", "my helth < 10", "wounds.comb:4:11:", `Did you mean "health"?`},
		{"my health < 10", `my health = "low"`, "wounds.comb:4:", "holds a number, but is compared with a word"},
		{`my mood = "calm"`, "my mood > 3", "knight.comb:8:", "holds a word, but is used as a number"},
		{"alarm > 0", "weather > 0", "knight.comb:8:", "declare it in project.yaml"},
		{"do shout", "do shuot", "wounds.comb:5:6:", `Did you mean "shout"?`},
		{"otherwise rest", "otherwise rest at my lord", "knight.comb:10:", `no variable "lord"`},
		{"external ride", "external ride, shout", "wounds.comb:5:", `"external: true"`},
		{", variables: {home: keep}", "", "field.yaml:9:", `"sir" has no value for "home"`},
		{"  external ride", "  external ride\n  parameter beat route", "knight.comb:5:", `"beat: {holds: route}"`},
		{"shared/wounds", "../../wounds", "knight.comb:5:", "outside the project's folder"},
		{"shared/wounds", `..\\..\\wounds`, "knight.comb:5:", "outside the project's folder"},
		{"shared/wounds", "shared/wound", "knight.comb:5:", "cannot be included"},
		{`tooth "health is low"`, "include \"../knight.comb\"\ntooth low", "wounds.comb:3:", "include each other"},

		{"start: 50", "start: 60", "project.yaml:6:", "from 0 to 53"},
		{"min: 0, max", "min: 70, max", "project.yaml:6:", "between its min and its max"},
		{"mood: calm", "mood:", "project.yaml:7:", "no starting value"},
		{"{health: 2}", "{mood: 2}", "project.yaml:11:", "nothing can be added"},
		{"its health", "its mood", "project.yaml:12:", `the target has no variable "mood"`},
		{"mood: angry", "mood: 3", "project.yaml:12:", "holds a word"},
		{"addressee: my home", "addressee: keep", "project.yaml:13:", "serves every scene"},
		{"{world's alarm: 1}", "{world's hour: 1}", "project.yaml:13:", `the world has no variable "hour"`},
		{"external: true,", "time: 2,", "project.yaml:14:", "only an external action"},
		{"external: true,", "external: true, latch: true,", "project.yaml:14:", "cannot latch"},

		{"{hour: 9}", "{hour: 9, alarm: loud}", "field.yaml:4:", "holds a number"},
		{"{back: 1}", "{bakc: 1}", "field.yaml:6:", `Did you mean "back"?`},
		{"{back: 1}", "{back: 0}", "field.yaml:6:", "weight 0"},
		{"[40, 9], [40, 50]", "[0, 9]", "field.yaml:6:", "two points that differ"},
		{"opposite: lane", "opposite: back", "field.yaml:7:", "no route with points"},
		{"home: keep", "home: kep", "field.yaml:9:", `Did you mean "keep"?`},
		{"home: keep", "hmoe: keep", "field.yaml:9:", `Did you mean "home"?`},
		{"a troll is", "a trol is", "field.yaml:19:", `Did you mean "troll"?`},
		{"within medium", "within", "field.yaml:19:", ""},
		{"addressee: troll", "addressee: it", "field.yaml:20:", "a move has no target"},
		{"wait: 1, rate", "rate", "field.yaml:21:", `"wait" is missing`},
		{"route: back,", "route: [back, lane],", "field.yaml:22:", "does not lead to"},
		{"{speed: 2}", "{to: [1, 1]}", "field.yaml:22:", "keeps to it"},
	} {
		_, err := openCastle(c.good, c.bad)
		assertExplained(t, err, c.bad, c.place, c.says)
	}
}

func TestARoundedLoopHasNoCornerAndNoJunction(t *testing.T) {
	p, err := openCastle("round: 10, then: {back: 1}", "round: 10, loop: true")
	require.NoError(t, err)
	points := p.Scenes[0].Routes[0].Points
	assert.Equal(t, points[0], points[len(points)-1])
	for i := 2; i < len(points); i++ {
		assert.Less(t, points[i].Sub(points[i-1]).Angle(points[i-1].Sub(points[i-2])).Degrees(), 45.0)
	}
	world, err := p.World(p.Scenes[0], nil, 0)
	require.NoError(t, err)
	assert.NotContains(t, world.Frame().Body("page").Vars, "turn")
}
