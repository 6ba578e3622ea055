package project_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet/check"
	"understudy/internal/project"
	"understudy/playback/procedure"
	"understudy/recorder"
	"understudy/samples"
	"understudy/scene"
	"understudy/scene/tracks"
)

// workshop opens the sample, with one thing in its procedure replaced.
func workshop(t *testing.T, good, bad string) (*project.Project, error) {
	t.Helper()
	files, file := samples.Files("mould-change"), project.ProcedureFile("mould-change")
	text, err := fs.ReadFile(files, file)
	require.NoError(t, err)
	require.Contains(t, string(text), good)
	p, err := project.OpenFS(files, "workshop")
	require.NoError(t, err)
	changed, err := p.Playable()
	require.NoError(t, err)
	changed[file].Data = []byte(strings.Replace(string(text), good, bad, 1))
	return project.OpenFS(changed, "workshop")
}

// perform plays the sample into a take as it is stored. A scripted driver attempts the steps, each written "actor: step", in their order.
// With none, agents play.
func perform(t *testing.T, seed int64, steps ...string) (*scene.Take, procedure.Report) {
	t.Helper()
	p, err := workshop(t, "", "")
	require.NoError(t, err)
	world, err := p.World(p.Scenes[0], nil, seed)
	require.NoError(t, err)
	run, tape, atWork := procedure.In(world), recorder.New(world), ""
	for _, id := range []string{"setter", "rigger"} {
		run.Leave(id, steps != nil)
	}
	for tape.Capture(); !world.Done(); tape.Capture() {
		if len(steps) > 0 && world.Errand(atWork) == nil && run.Next("") == nil {
			id, step, _ := strings.Cut(steps[0], ": ")
			require.NoError(t, run.Attempt(id, step))
			atWork, steps = id, steps[1:]
		}
		require.NoError(t, world.Step())
	}
	take, err := tracks.Parse("take.csv", tracks.Format(tape.Take()))
	require.NoError(t, err)
	return take, run.Report()
}

func TestAgentsChangeTheMould(t *testing.T) {
	p, err := workshop(t, "", "")
	require.NoError(t, err)
	stories := map[string]bool{}
	for seed := range int64(4) {
		take, report := perform(t, seed)
		require.True(t, report.Clean(), report)
		doers, story := map[string]string{}, ""
		for _, entry := range report.Entries {
			doers[entry.Step], story = entry.Actor, story+entry.Words
		}
		stories[story] = true
		assert.Len(t, doers, 17)
		assert.Equal(t, doers["tighten the left clamp"], doers["tighten the right clamp"])
		assert.Equal(t, []string{"rigger", "setter"}, []string{doers["lift the old mould out"], doers["bring the new mould in"]},
			"the winch changes hands")
		last := take.Frames[len(take.Frames)-1]
		assert.Nil(t, last.Body("old mould"))
		assert.Equal(t, "seated", last.Body("new mould").State)
		assert.True(t, p.Scenes[0].Procedure.Judge(take).Clean(), "the take is judged as the run was")
	}
	assert.Greater(t, len(stories), 1)
}

func TestADeadlockPlantedInTheMouldChangeIsFound(t *testing.T) {
	for _, c := range []struct {
		good, bad, words, last string
		length                 int
	}{
		{"", "", "", "", 0},
		{"      - {grant: winch, to: others}\n", "", "“bring the new mould in” needs the assignment “winch”, which nobody has.",
			"rigger: sling the new mould", 11},
		{"right clamp, by: clamps, next: anyone", "right clamp, by: controls, next: anyone",
			"Only rigger may go on with “tighten the right clamp”, and only setter has the assignment “controls”.",
			"rigger: tighten the left clamp", 15},
	} {
		p, err := workshop(t, c.good, c.bad)
		require.NoError(t, err)
		result, err := p.Scenes[0].Procedure.Check(t.Context(), check.Options{})
		require.NoError(t, err)
		assert.Equal(t, c.words != "", *result.Deadlock)
		if c.words == "" {
			assert.Empty(t, result.Faults)
			continue
		}
		assert.Contains(t, result.Faults[0].Words, c.words)
		require.Len(t, result.Faults[0].Trace, c.length)
		assert.Equal(t, c.last, result.Faults[0].Trace[c.length-1])
	}
}

func TestTheMouldChangeIsLearnedFromThreeScriptedPerformances(t *testing.T) {
	var (
		stop, uncouple, couple = []string{"setter: stop the press"}, []string{"setter: uncouple the hoses"}, []string{"setter: couple the hoses"}
		fetch, sling           = []string{"rigger: fetch the winch"}, []string{"rigger: sling the old mould"}
		swap                   = []string{"rigger: lift the old mould out", "rigger: sling the new mould", "setter: bring the new mould in"}
		finish                 = []string{"setter: start the press", "setter: sign the log"}
	)
	loosen := func(who, side string) []string { return []string{who + ": loosen the " + side + " clamp"} }
	tighten := func(first, second string) []string {
		return []string{first + ": tighten the left clamp", second + ": tighten the right clamp"}
	}
	takeOf := func(parts ...[]string) *scene.Take {
		take, _ := perform(t, 0, slices.Concat(parts...)...)
		return take
	}
	shown := []*scene.Take{
		takeOf(stop, uncouple, fetch, sling, loosen("setter", "left"), loosen("rigger", "right"), swap, couple,
			tighten("setter", "setter"), finish),
		takeOf(stop, fetch, sling, uncouple, loosen("setter", "right"), loosen("rigger", "left"), swap,
			tighten("rigger", "rigger"), couple, finish),
		takeOf(stop, uncouple, fetch, sling, loosen("rigger", "left"), loosen("rigger", "right"), swap, couple,
			tighten("rigger", "rigger"), finish),
	}
	learned, err := procedure.Learn("learned", shown, nil)
	require.NoError(t, err)
	text := project.FormatProcedure(learned)
	program, err := project.ParseProcedure("learned.yaml", text)
	require.NoError(t, err)

	unseen := takeOf(stop, fetch, uncouple, sling, loosen("setter", "left"), loosen("setter", "right"), swap,
		tighten("setter", "setter"), couple, finish)
	for _, take := range append(shown, unseen) {
		assert.True(t, program.Judge(take).Clean(), program.Judge(take))
	}
	firstMistake := func(take *scene.Take) string {
		entries := program.Judge(take).Entries
		return entries[slices.IndexFunc(entries, func(e procedure.Entry) bool { return e.Mistake != "" })].Words
	}
	assert.Equal(t, "setter did “loosen left clamp” too early, before “sling old mould”.",
		firstMistake(takeOf(stop, uncouple, fetch, loosen("setter", "left"))))
	assert.Equal(t, "rigger did “tighten right clamp” when only setter could go on.",
		firstMistake(takeOf(stop, uncouple, fetch, sling, loosen("setter", "left"), loosen("rigger", "right"), swap,
			couple, tighten("setter", "rigger"))))
}

func TestAProcedureReadsBackAsItWasWritten(t *testing.T) {
	p, err := workshop(t, "{remove: old mould}",
		"[{remove: old mould}, {create: spare, kind: mould, at: [1, 2], state: new}, {body: rigger, do: walk for 2 s}]")
	require.NoError(t, err)
	first := project.FormatProcedure(p.Scenes[0].Procedure.Procedure())
	again, err := project.ParseProcedure("again.yaml", first)
	require.NoError(t, err)
	second := project.FormatProcedure(again.Procedure())
	assert.Equal(t, string(first), string(second))
	assert.Equal(t, p.Scenes[0].Procedure.Structure(), again.Structure())
	assert.Contains(t, string(second), "walk for 2 s")
}

func TestAFaultInAProcedureHasItsPlaceAndARemedy(t *testing.T) {
	for _, c := range [][3]string{
		{"action: press", "action: pres", `mould-change.yaml:17:13: .*\n(?s:.*)Did you mean "press"`},
		{"target: panel", "target: pannel", `:18:13: (?s:.*)Did you mean "panel"`},
		{"by: controls", "by: control", `:14: the step "stop the press" (?s:.*)Did you mean "controls"`},
		{"  rigger: rigger", "  riger: rigger", `no body in the scene "workshop" with the id "riger"`},
		{"  rigger: rigger", "  desk: rigger", `cannot act`},
		{"#winch is", "#wench is", `Did you mean "winch"`},
		{`'#winch is touching #"lifting zone"'`, `#winch is touching`, `in quotes`},
		{"  clamping:\n", "  clampin:\n", `there is no place "clampin"`},
		{"{remove: old mould}", "{body: winch}", `the effect does nothing`},
		{"{remove: old mould}", "{body: rigger, do: wlak}", `Did you mean "walk"`},
		{"next: doer", "next: me", `Use one of: doer, others, anyone`},
		{"  unclamping:\n", "  unclamping: &self\n    subnets: {left tight: *self}\n", `stands within what it names`},
	} {
		_, err := workshop(t, c[0], c[1])
		if assert.Error(t, err, c[1]) {
			assert.Regexp(t, c[2], err.Error())
		}
	}
}

func TestTheProcedureInTheManualPlaysToItsEnd(t *testing.T) {
	page, err := os.ReadFile("../../docs/procedures.md")
	require.NoError(t, err)
	_, example, _ := strings.Cut(string(page), "```procedure\n")
	example, _, _ = strings.Cut(example, "```")
	whole, err := fs.ReadFile(samples.Files("mould-change"), project.ProcedureFile("mould-change"))
	require.NoError(t, err)
	p, err := workshop(t, string(whole), example)
	require.NoError(t, err)
	world, err := p.World(p.Scenes[0], nil, 0)
	for err == nil && !world.Done() {
		err = world.Step()
	}
	require.NoError(t, err)
	assert.True(t, procedure.In(world).Report().Clean())
}

func TestAStagedProcedureHasTheHeightsOfItsBodies(t *testing.T) {
	dir := t.TempDir()
	p, err := project.Create(dir, "mould-change")
	require.NoError(t, err)
	file := filepath.Join(dir, project.ProcedureFile("mould-change"))
	text := contentOf(t, dir, project.ProcedureFile("mould-change"))
	text = strings.Replace(text, "body: winch, to: [0, 2, 3.4]", "body: winch, to: [0, 2]", 1)
	require.NoError(t, os.WriteFile(file, []byte(text), 0o600))

	staged, err := project.LoadStagedProcedure(file)
	require.NoError(t, err)
	written := project.FormatProcedure(staged.Procedure())
	height := p.Scenes[0].Role("winch").Position.Z
	require.NotZero(t, height)
	assert.Equal(t, 2, strings.Count(string(written), fmt.Sprintf("[0, 2, %g]", height)))
}
