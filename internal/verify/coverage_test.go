package verify

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
)

// In this project a car drives past a red light, at 9 m/s for 10 s. It is near the light from 3.2 s on.
var roadFiles = map[string]string{
	"project.yaml": `format: 1
kinds:
  car:
    size: [4, 2, 1.5]
    variables: {fuel: 5}
    actions: {go: {key: W, speed: 9}, stop: {key: Space, speed: 0}}
  bus:
    size: [8, 2, 3]
    actions: {go: {key: W, speed: 9}}
  light: {size: [0.4, 0.4, 3]}
  wall: {size: [1, 10, 3], scenery: true}
`,
	"scenes/road.yaml":    road,
	"behaviours/car.comb": "comb 1\nagent car\notherwise go\n",
}

const road = `format: 1
duration: 10
trainee: me
cast:
  - {id: me, kind: car, at: [0, 0], route: [[300, 0]]}
  - {id: l1, kind: light, at: [40, -3], state: red}
`

const busComb = "comb 1\nagent bus\notherwise go\n"

// roadWith takes the requirements, and then the names and texts of files to add or replace.
func roadWith(t *testing.T, requirements string, more ...string) *project.Project {
	t.Helper()
	files := fstest.MapFS{"requirements.yaml": {Data: []byte("format: 1\nrequirements: [" + requirements + "]\n")}}
	for name, text := range roadFiles {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	for i := 0; i < len(more); i += 2 {
		files[more[i]] = &fstest.MapFile{Data: []byte(more[i+1])}
	}
	p, err := project.OpenFS(files, "road")
	require.NoError(t, err)
	return p
}

func told(t *testing.T, r *Report) string {
	var text strings.Builder
	require.NoError(t, r.WriteText(&text))
	return text.String()
}

func TestARequirementPassesOnlyIfItWasPutToTheTest(t *testing.T) {
	for _, c := range []struct {
		demand string
		want   Status
		says   string
	}{
		{`when: a light is near, then: I am doing "go"`, Passed, ""},
		{`when: a light is near, then: I am still, within: 1 s`, Failed, ""},
		{`when: a light is near, then: I am still, within: 7 s`, NotChecked, "deadline that began for “me” at 3.2 s"},
		{`xstl: 'always (a light is near implies eventually[7 s] I am still)'`, NotChecked, "deadline"},
		{`xstl: 'always[60 s] I am doing "go"'`, NotChecked, "deadline"},
		{`xstl: 'always[20 s, ...] I am still'`, NotChecked, "deadline"},
		{`xstl: 'not eventually[60 s] I am doing "stop"'`, NotChecked, "deadline"},
		{`xstl: 'always[60 s] no light is near'`, Failed, ""},
		{`xstl: 'always[10 s] I am doing "go"'`, Passed, ""},
		{`reaches: light, within: 60 s`, NotChecked, "deadline"},
		{`reaches: light, within: 5 s`, Failed, ""},
		{`when: I am moving, then: 'always[1 s] I am moving'`, Passed, ""}, // overtime settles the last second

		{`when: a light is touching, then: I am still`, NotChecked, "(a light is touching) never arose"},
		{`never: a light is touching and I am doing "go"`, NotChecked, "(a light is touching) never arose"},
		{`always: not a light is touching or I am doing "stop"`, NotChecked, "(a light is touching) never arose"},
		{`never: a light is touching and I am moving`, Passed, ""},
		{`never: I am doing "stop"`, Passed, ""},
		{`when: I am moving, then: a light is touching implies I am still`, NotChecked, "never arose while I am moving"},
		{`xstl: 'always I am doing "go" and always (my fuel < 1 implies I am still)'`, NotChecked, "never arose"},
		{`xstl: 'define wary = touching implies I am still; always every light is wary'`, NotChecked, "never arose"},
		{`never_touches: light`, Passed, ""},
		{`never_touches: bus`, NotChecked, "no other body of the kind “bus”"},
		{`never_touches: car`, NotChecked, "no other body of the kind “car”"},
		{`never: a light is near a bus`, NotChecked, "“bus”"},
		{`never: a known light is touching`, Passed, ""},
		{`when: no bus is near, then: I am doing "go"`, Passed, ""},
		{`never: a light is "flashing"`, NotChecked, `there is no state "flashing"`},
		{`never: I am "red"`, NotChecked, `no body of the kind "car" has the state "red"`},
		{`never: '#gate is near'`, NotChecked, `there is no body "gate"`},

		{`kind: light, never: I am moving`, NotChecked, "ran a body of the kind “light”"},
		{`kind: bus, never: I am moving`, NotChecked, "ran a body of the kind “bus”"},
		{`except: [road], never: I am moving`, NotChecked, "applies in no scene"},
	} {
		r := verifyAll(t, roadWith(t, "{name: it, "+c.demand+"}"), Options{Runs: 2})
		assert.Equal(t, c.want, r.Status(), "%s\n%s", c.demand, told(t, r))
		assert.Contains(t, r.named(t, "it").Summary, c.says, c.demand)
		assert.Equal(t, c.want == NotChecked, r.named(t, "it").Remedy != "", c.demand)
	}
}

func TestAPremiseMustAriseInOneSceneOrInEachThatIsNamed(t *testing.T) {
	empty, _, _ := strings.Cut(road, "  - {id: l1")
	for scenes, want := range map[string]Status{"": Passed, ", scenes: [road, empty]": NotChecked} {
		p := roadWith(t, "{name: it, when: a light is near, then: I am moving"+scenes+"}", "scenes/empty.yaml", empty)
		assert.Equal(t, want, verifyAll(t, p, Options{Runs: 2}).Status(), scenes)
	}
}

func TestEachAgentOfANamedKindIsJudged(t *testing.T) {
	const buses = `  - {id: far, kind: bus, at: [0, 50], route: [[300, 50]]}
  - {id: parked, kind: bus, at: [40, -4], still: true}
`
	const crashing = "  - {id: late, kind: bus, at: [-20, -3], route: [[300, -3]]}\n"
	unasked := verifyAll(t, roadWith(t, "", "scenes/road.yaml", road+buses, "behaviours/bus.comb", busComb), Options{Runs: 1})
	assert.Contains(t, told(t, unasked), "The bus was played, but no requirement was about it.")
	for _, requirement := range []string{"{name: it, kind: bus, never_touches: light}", "{name: no collision, kind: bus}"} {
		r := verifyAll(t, roadWith(t, requirement, "scenes/road.yaml", road+buses, "behaviours/bus.comb", busComb), Options{Runs: 1})
		assert.Equal(t, Passed, r.Status(), told(t, r))
		p := roadWith(t, requirement, "scenes/road.yaml", road+buses+crashing, "behaviours/bus.comb", busComb)
		r = verifyAll(t, p, Options{Runs: 1})
		assert.Equal(t, Failed, r.Status())
		assert.Contains(t, told(t, r), "“late”")
	}
}

func TestAnAgentThatAScriptRemovesLeavesItsDeadlineOpen(t *testing.T) {
	const script = "script 1\nscenario main\n  create bus #b at [0, 50]\n  wait 2 s\n  remove #b\nend\n"
	p := roadWith(t, "{name: it, kind: bus, reaches: light, within: 5 s}",
		"scenes/road.yaml", road+"script: depot\n", "scripts/depot.script", script, "behaviours/bus.comb", busComb)
	assert.Contains(t, told(t, verifyAll(t, p, Options{Runs: 1})), "NOT CHECKED road, it: “b” is gone before a deadline")
}

func TestWhatCouldNotBePlayedIsNotChecked(t *testing.T) {
	const lesson = "t,id,kind,x,y,action\n0,me,%[1]s,0,0,go\n%[2]d,me,%[1]s,9,0,go\n"
	for says, files := range map[string][]string{
		"bus, its behaviour: no run played it":    {"behaviours/bus.comb", busComb},
		"depot, its trainee: the bus has no":      {"scenes/depot.yaml", strings.Replace(road, "kind: car", "kind: bus", 1)},
		"the kind “bus” has no behaviour":         {"takes/a.csv", fmt.Sprintf(lesson, "bus", 1)},
		"the project has no kind “tram”":          {"takes/a.csv", fmt.Sprintf(lesson, "tram", 1)},
		"no stretch in which a designer":          {"takes/a.csv", "t,id,kind,x,y,action\n0,me,car,0,0,stop\n"},
		"vast, the scene: its tiles make a run t": {"scenes/vast.yaml", road + "tiles: {columns: 150, rows: 150, size: [50, 50]}\n"},
	} {
		r := verifyAll(t, roadWith(t, "", files...), Options{Runs: 1})
		assert.Equal(t, NotChecked, r.Status(), says)
		assert.Contains(t, told(t, r), says)
	}
}

func TestATiledSceneIsPlayedWithItsTiles(t *testing.T) {
	// The car meets a copy of the light, and never the light itself.
	tiled := strings.Replace(road, "[40, -3]", "[-10, 0]", 1) + "tiles: {columns: 3, size: [60, 60]}\n"
	c := verifyAll(t, roadWith(t, "", "scenes/road.yaml", tiled), Options{Runs: 1}).named(t, "no collision")
	require.Equal(t, Failed, c.Status)
	assert.Equal(t, "l1@1,0", c.Sight.Body)
}

func TestOnlyDistinctRunsAreCounted(t *testing.T) {
	r := verifyAll(t, roadWith(t, ""), Options{Runs: 40})
	assert.Equal(t, 1, r.Scenes[0].Rate.Runs)
	assert.NotContains(t, told(t, r), "%")

	r = verifyAll(t, roadWith(t, "", "scenes/road.yaml", road+"vary: [{body: l1, present: 0.5}]\n"), Options{Runs: 40})
	assert.Contains(t, told(t, r), "2 of 2 distinct random runs passed (34.2% to 100.0%). 38 repeats are not counted.")
}

func TestAStateThatFallsBetweenFramesIsSeen(t *testing.T) {
	blinking := strings.Replace(road, "state: red}", "pattern: [{wait: 1.02, state: red}, {wait: 0.02, state: green}]}", 1)
	p := roadWith(t, `{name: it, never: a light is "red"}`, "scenes/road.yaml", blinking)
	assert.Equal(t, Failed, verifyAll(t, p, Options{Runs: 1}).Status())
}

func TestTheSamplesEarnTheirPass(t *testing.T) {
	for _, sample := range []string{"driving-school", "guard", "drone", "museum", "barrel", "eva-prep", "mould-change", "arena"} {
		r := verifyAll(t, edited(t, sample, func(fstest.MapFS) {}), Options{Runs: 1})
		assert.Equal(t, Passed, r.Status(), "%s\n%s", sample, told(t, r))
	}
}
