package verify

import (
	"cmp"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/recorder"
	"understudy/scene"
	"understudy/scene/tracks"
)

// drive is a take of 3 s in which a car covers 27 m, beside another body. Each is given the cells after its position.
func drive(t *testing.T, columns, me, other string) *scene.Take {
	text := "t,id,kind,x,y" + columns + "\n"
	for frame := range 31 {
		text += fmt.Sprintf("%.1f,me,car,%.1f,0%s\n%.1[1]f,%[4]s\n", float64(frame)/10, 0.9*float64(frame), me, other)
	}
	return parsed(t, text)
}

func parsed(t *testing.T, text string) *scene.Take {
	take, err := tracks.Parse("game.csv", []byte(text))
	require.NoError(t, err)
	return take
}

func judged(t *testing.T, p *project.Project, take *scene.Take) *Report {
	r, err := Take(t.Context(), p, take, cmp.Or(take.Notes["trainee"], "me"))
	require.NoError(t, err)
	return r
}

func TestATakePassesOnlyWhatItShows(t *testing.T) {
	const full = ",length,width,action,state"
	whole := drive(t, full, ",4,2,go,", "l1,light,20,-3,0.4,0.4,,red")
	unsized := drive(t, ",action", ",go", "l1,light,20,-3,")
	unacted := drive(t, ",length,width", ",4,2", "l1,light,20,-3,0.4,0.4")
	sparse := parsed(t, "t,id,kind,x,y,length,width\n0,me,car,0,0,4,2\n0,l1,light,20,0,1,1\n4,me,car,36,0,4,2\n4,l1,light,20,0,1,1\n")
	single := parsed(t, "t,id,kind,x,y,length,width,action\n0,me,car,0,0,4,2,go\n")
	for _, c := range []struct {
		take         *scene.Take
		name, demand string
		want         Status
		says         string
	}{
		{whole, "no collision", "", Passed, ""},
		{unsized, "no collision", "", NotChecked, "size of “me”"},
		{drive(t, ",action", ",go", "l1,light,20,0.3,"), "no collision", "", Failed, ""},
		{drive(t, full, ",4,2,go,", "v,van,20,0,4,2,,"), "no collision", "", NotChecked, "whether “v” is solid"},
		{drive(t, full, ",4,2,go,", "v,van,20,9,4,2,,"), "no collision", "", Passed, ""},
		{sparse, "no collision", "", NotChecked, "may have passed through “l1”"},
		{single, "no collision", "", NotChecked, "only one frame"},
		{unacted, "no flicker", "", NotChecked, "no action of “me”"},

		{whole, "it", `never: I am doing "stop"`, Passed, ""},
		{single, "it", `never: I am fast`, NotChecked, "only one frame"},
		{unacted, "it", `never: I am doing "stop"`, NotChecked, "no action of “me”"},
		{unacted, "it", `always: I am doing "go"`, NotChecked, "no action of “me”"},
		{unacted, "it", `never: a light is "red" and near`, NotChecked, "no state of “l1”"},
		{drive(t, full, ",4,2,drive,", "l1,light,20,-3,1,1,,"), "it", `never: I am doing "go"`, NotChecked, "“drive”"},
		{drive(t, full, ",4,2,go,", "l1,light,20,-3,1,1,,RED"), "it", `never: a light is "red"`, NotChecked, "“RED”"},
		{drive(t, full, ",4,2,go,", "l1,light,20,-3,1,1,,amber"), "it", `never: a light is "amber"`, Failed, ""},
		{whole, "it", `never: my fuel < 1`, NotChecked, `no variable "fuel"`},
		{whole, "it", `never: a light is facing me`, NotChecked, "no heading of “l1”"},
		{unsized, "it", `never_touches: light`, NotChecked, "size of"},
		{unsized, "it", `never: a light is left`, Passed, ""},
		{whole, "it", `when: a light is near, then: I am still, within: 3 s`, NotChecked, "the take ends before a deadline"},
		{whole, "it", `scenes: [road], never: I am moving`, NotChecked, "does not say which"},
		{whole, "it", `kind: bus, never: I am moving`, NotChecked, "no agent of the kind “bus”"},
		{drive(t, full, ",4,2,go,", "b,bus,20,0,8,2,go,"), "it", `kind: bus, never_touches: car`, Failed, ""},
	} {
		requirement := ""
		if c.demand != "" {
			requirement = "{name: it, " + c.demand + "}"
		}
		check := judged(t, roadWith(t, requirement), c.take).named(t, c.name)
		assert.Equal(t, c.want, check.Status, "%s %s: %s", c.name, c.demand, check.Summary)
		assert.Contains(t, check.Summary, c.says, c.demand)
	}
}

func TestATakeOfASceneCollidesWithItsScenery(t *testing.T) {
	take := drive(t, ",length,width,action", ",4,2,go", "l1,light,40,-3,0.4,0.4,")
	take.Notes["scene"] = "road"
	p := roadWith(t, "", "scenes/road.yaml", road+"  - {id: gable, kind: wall, at: [20, 0]}\n")
	assert.Contains(t, told(t, judged(t, p, take)), "“me” collides with “gable”")
}

// recorded plays a project's first scene. With any actions, a designer holds them throughout.
func recorded(t *testing.T, p *project.Project, actions string) *scene.Take {
	world, err := p.World(p.Scenes[0], nil, 0)
	require.NoError(t, err)
	tape := recorder.New(world)
	for {
		if actions != "" {
			require.NoError(t, world.Control(p.Scenes[0].Trainee, actions))
		}
		tape.Capture()
		if world.Done() {
			return tape.Take()
		}
		require.NoError(t, world.Step())
	}
}

func TestATakeIsHeldToItsScript(t *testing.T) {
	const script = "script 1\nscenario main\n  waitfor #l1 is near\n  fail \"Too near\"\nend\n"
	p := roadWith(t, "", "scenes/road.yaml", road+"script: watch\n", "scripts/watch.script", script)
	assert.Contains(t, told(t, judged(t, p, recorded(t, p, "go"))), "Too near")

	take := recorded(t, p, "stop")
	assert.Equal(t, Passed, judged(t, p, take).named(t, "goes as directed").Status)
	take.Frames = take.Frames[:20]
	assert.Contains(t, judged(t, p, take).named(t, "goes as directed").Summary, "before its scene and its script do")
	take.Frames[10].Bodies[1].Position.X++
	assert.Contains(t, judged(t, p, take).named(t, "goes as directed").Summary, "not what its scene plays")
}

func TestATakeIsHeldToItsProcedure(t *testing.T) {
	p := edited(t, "mould-change", func(fstest.MapFS) {})
	take := recorded(t, p, "")
	assert.Equal(t, Passed, judged(t, p, take).named(t, "goes as directed").Status)
	take.Frames = take.Frames[:len(take.Frames)/2]
	c := judged(t, p, take).named(t, "goes as directed")
	assert.Equal(t, Failed, c.Status)
	assert.Contains(t, strings.Join(c.Details, "\n"), "missed")
}
