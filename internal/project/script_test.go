package project_test

import (
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/playback"
	"understudy/recorder"
	"understudy/scene"
	"understudy/scene/tracks"
)

const (
	scriptedProject = `format: 1
variables: {alarm: 0}
kinds:
  car:
    size: [4, 2, 1.5]
    actions:
      go: {key: W, latch: true, speed: 9}
      stop: {key: Space, latch: true, speed: 0}
  pedestrian:
    size: [0.5, 0.5, 1.8]
    variables: {health: 100}
    actions:
      wave: {key: V, state: waving}
      go to: {key: G, external: true, go_to: 1.4}
  light: {}
  zebra: {shape: zebra}
`
	scriptedScene = `format: 1
trainee: me
duration: 40
script: cue
cast:
  - {id: me, kind: car, at: [0, 0]}
  - {id: walker, kind: pedestrian, at: [50, -50]}
  - {id: light, kind: light, at: [48, -50], state: green}
  - {id: crossing, kind: zebra, at: [50, -40]}
`
)

func scriptedFiles(script string) fstest.MapFS {
	return fstest.MapFS{"project.yaml": {Data: []byte(scriptedProject)}, "scenes/street.yaml": {Data: []byte(scriptedScene)},
		project.ScriptFile("cue"): {Data: []byte(script)}}
}

func TestTheManualsScriptsAndTheStarterOpenAndPlay(t *testing.T) {
	examples := regexp.MustCompile("(?s)```script\n(.*?)```").FindAllStringSubmatch(contentOf(t, "../../docs/scripts.md"), -1)
	require.NotEmpty(t, examples)
	uncommented := strings.ReplaceAll(project.NewScript(), "#   ", "")
	for _, example := range append(examples, []string{"", project.NewScript()}, []string{"", uncommented}) {
		text := example[1]
		if !strings.Contains(text, "scenario ") {
			text = "scenario main\n" + text + "wait forever\nend"
		}
		p, err := project.OpenFS(scriptedFiles("script 1\n"+strings.TrimPrefix(text, "script 1")), "")
		require.NoError(t, err)
		assert.Equal(t, "cue", p.Scenes[0].ScriptName())
		world, err := p.World(p.Scenes[0], nil, 0)
		for err == nil && !world.Done() {
			require.NoError(t, world.Control("me", "go"))
			err = world.Step()
		}
		require.NoError(t, err)
		for _, remark := range world.Remarks() {
			assert.False(t, remark.Fault, remark.Words)
		}
	}
}

func TestAScriptsNamesAreCheckedAgainstTheProject(t *testing.T) {
	for line, wanted := range map[string]string{
		"reserve #walkr":                                   `Did you mean "walker"?`,
		"waitfor #walkr is near":                           `there is no body "walkr"`,
		"report all pedestrain":                            `Did you mean "pedestrian"?`,
		"waitfor a bus is near":                            `there is no kind "bus"`,
		"tell #walker to stop":                             `the kind "pedestrian" has no action "stop"`,
		"tell all pedestrian to wvae":                      `Did you mean "wave"?`,
		`tell #walker to "go to" at #lihgt`:                `Did you mean "light"?`,
		"set #walker's helth = 1":                          `Did you mean "health"?`,
		"set #light's health = 1":                          `the kind "light" has no variable "health"`,
		`set #walker's health = "poor"`:                    "holds a number",
		"set world's alarms = 1":                           `Did you mean "alarm"?`,
		"create car at [0, 9] with health = 1":             `the kind "car" has no variable "health"`,
		`create car at [0, 9] route "high street"`:         `there is no route "high street"`,
		`waitfor #light is "gren"`:                         `Did you mean "green"?`,
		"on \"rign\"\nend\nemit \"ring\" from #light":      `Did you mean "ring"?`,
		"report #late\ncreate pedestrian #later at [0, 9]": `Did you mean "later"?`,
	} {
		_, err := project.OpenFS(scriptedFiles("script 1\nscenario main\nreserve everyone\n"+line+"\nend"), "")
		assert.ErrorContains(t, err, "cue.script:4:", line)
		assert.ErrorContains(t, err, wanted, line)
	}
	files := scriptedFiles("")
	files[project.ScriptFile("cues")] = files[project.ScriptFile("cue")]
	delete(files, project.ScriptFile("cue"))
	_, err := project.OpenFS(files, "")
	assert.ErrorContains(t, err, `street.yaml:4:9: there is no script "cue"`)
}

func TestACombMayUseTheValueOfAScriptsEvent(t *testing.T) {
	files := scriptedFiles("script 1\nscenario main\nemit \"limit\" from #light with 5\nend")
	files[project.CombFile("car")] = &fstest.MapFile{Data: []byte("agent car\ntooth t\nwhen #light's limit < 9\ndo stop\notherwise go")}
	_, err := project.OpenFS(files, "")
	require.NoError(t, err)
}

func TestATakeOfAScriptedSceneTeaches(t *testing.T) {
	p, err := project.OpenFS(scriptedFiles(`script 1
scenario main
  repeat 3 times
    wait 3 s
    create pedestrian at me + [45, 0] as stray
    waitfor stray is within 12 m
    wait 3 s
    remove stray
  end
end`), "")
	require.NoError(t, err)
	record := func(world *playback.World, drive bool) *scene.Take {
		recording := recorder.New(world)
		for recording.Within = 100; !world.Done(); require.NoError(t, world.Step()) {
			action, view := "go", world.View()
			for _, other := range view.OfKind("pedestrian") {
				if view.Body("me").Box.Gap(&other.Box) < 10 {
					action = "stop"
				}
			}
			if drive {
				require.NoError(t, world.Control("me", action))
			}
			recording.Capture()
		}
		take, err := tracks.Parse("take.csv", tracks.Format(recording.Take()))
		require.NoError(t, err)
		return take
	}
	world, err := p.World(p.Scenes[0], nil, 0)
	require.NoError(t, err)
	take := record(world, true)
	for seconds, there := range map[scene.Time]bool{2: false, 3: true, 9: true, 10: false} {
		assert.Equal(t, there, take.Frames[take.FrameAt(seconds*scene.Second)].Body("new-pedestrian-1") != nil, "at %d s", seconds)
	}

	comb := taught(t, p, "car", take)
	world, err = p.World(p.Scenes[0], comb, 0)
	require.NoError(t, err)
	record(world, false)
	assert.Empty(t, world.Collisions())
	assert.False(t, world.Passages()[0].Open, "it has waited for all three, and driven on")
}
