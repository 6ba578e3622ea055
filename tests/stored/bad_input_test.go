package stored

import (
	"math"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/internal/project/schema"
)

func TestANumberThatIsNotFiniteIsRefusedWhereItStands(t *testing.T) {
	for _, number := range []string{".inf", "-.inf", ".nan", ".NaN", "1e999", "-1e999", "inf", "NaN", "1" + strings.Repeat("0", 400)} {
		with := func(text string) string { return strings.ReplaceAll(text, "$", number) }
		for _, files := range []folder{
			{projectFile: projectHead + with("  van: {size: [$, 1, 1]}")},
			{projectFile: projectHead + with("  van: {actions: {go: {speed: $}}}")},
			{projectFile: projectHead + with("  van: {variables: {fuel: {start: 1, max: $}}}")},
			{projectFile: projectHead + with("  van: {variables: {fuel: 1}, actions: {go: {add: {fuel: $}}}}")},
			firstScene(with("duration: $")),
			firstScene(with("  - {kind: car, at: [0, $]}")),
			firstScene(with("  - {kind: car, at: [0, 0], variables: {fuel: $}}")),
			firstScene(with("vary: [{body: me, left: [0, $]}]")),
			firstScene(with("tiles: {columns: $, size: [9, 9]}")),
			procedure(with("  s: {from: p0, to: p1, when: a car is near, margin: $}")),
			requirements(with("  - {name: r, reaches: car, within: $ s}")),
			requirements(with("  - {name: r, always: my fuel < $}")),
			comb(with("near $ m\n")),
			comb(with("parameter nerve $\n")),
			comb(with("belief fear starts $\n")),
			comb(with("senses sight $ m\n")),
			comb(with("margin $%\n")),
			comb(with("tooth t\nwhen true\ndo go for $ s\n")),
			comb(with("tooth t\nwhen true\ndo go with speed $\n")),
			comb(with("tooth t\nwhen true\npriority $\ndo go\n")),
			tooth(with("a car is within $ m")),
			script(with("wait $ s\n")),
			script(with("let x = $\n")),
		} {
			err := readAll(files.files())
			if assert.Error(t, err, files) {
				assertRefused(t, err, "")
				assert.Regexp(t, `^[\w/.\\]+:\d+`, err.Error())
			}
		}
	}
}

func TestAVariableCannotStartAsANumberThatIsNotFinite(t *testing.T) {
	for _, number := range []string{".inf", "-.Inf", ".nan", "1e999"} {
		assertRefused(t, readAll(folder{projectFile: projectHead + "variables: {stock: " + number + "}"}.files()), "not a number between")
	}
	require.NoError(t, readAll(folder{projectFile: projectHead + "variables: {granny: Nan, mood: infinity}"}.files()), "these are words")
}

func TestWhatIsNamedTwiceIsRefused(t *testing.T) {
	const step = "{from: p0, to: p1}"
	for _, c := range []struct {
		files folder
		says  string
	}{
		{folder{projectFile: projectHead + "  car: {}"}, `the key "car" is already defined, on line 3`},
		{folder{projectFile: projectHead + "kinds: {}"}, `the key "kinds" is already defined`},
		{folder{projectFile: projectHead + `  van: {actions: {go: {}, "go": {}}}`}, `the key "go" is already defined`},
		{folder{projectFile: projectHead + "  van: {actions: {a: {key: W}, b: {key: w}}}"}, `already the key of "a"`},
		{firstScene("  - {id: me, kind: car, at: [9, 9]}"), `two bodies have the id "me"`},
		{firstScene("  - {kind: car, at: [9, 9], at: [1, 1]}"), `the key "at" is already defined`},
		{firstScene("routes: {a: {points: [[0, 0], [1, 1]]}, a: {}}"), `the key "a" is already defined`},
		{folder{"scenes/first.yml": sceneHead}, `two scenes are called "first"`},
		{requirements("  - {name: r, never: I am fast}\n  - {name: r, never: I am slow}"), `two requirements are called "r"`},
		{procedure("  s: " + step + "\n  s: " + step), `the key "s" is already defined`},
		{procedure("  s: " + step + "\nsubnets: {p0: {start: p0, end: p1, steps: {s: " + step + "}}}"), "has the name of another"},
		{comb(times(2, "tooth t\nwhen true\ndo go\n")), `another tooth also has the id "t"`},
		{comb(times(2, "tooth t$\nid same\nwhen true\ndo go\n")), `another tooth also has the id "same"`},
		{comb("tooth t\nwhen true\nwhen false\ndo go\n"), `already has a "when" line`},
		{comb("belief b\n" + times(2, "rule r\nwhen true\nconclude my b = 1\n")), `another rule is also called "r"`},
		{comb(times(2, "belief b\n")), "declared twice"},
		{comb(times(2, "near £ m\n")), "set twice"},
		{comb(times(2, "margin £%\n")), `already has a "margin" line`},
		{comb(times(2, "define d = near\n")), "already defined"},
		{comb("channel a: go\nchannel b: go\n"), "already on the channel"},
		{script("end\nscenario main\n"), `two scenarios are called "main"`},
		{script(times(2, "let x = 1\n")), `already has a variable "x"`},
		{script("instance a of s\ninstance a of s\nend\nscenario s\n"), `"a"`},
		{folder{scriptFile: "script 1\nnear 1 m\nnear 2 m\nscenario main\nend\n"}, "set twice"},
	} {
		t.Run(c.says, func(t *testing.T) { assertRefused(t, readAll(c.files.files()), c.says) })
	}
}

func TestAnAliasStandsForTheLatestAnchorAboveIt(t *testing.T) {
	p, err := project.OpenFS(firstScene("  - {kind: car, at: &a [1, 0]}\n  - {kind: car, at: *a}\n  - {kind: car, at: &a [2, 0]}\n").files(),
		"")
	require.NoError(t, err)
	assert.Equal(t, p.Scenes[0].Cast[1].Position, p.Scenes[0].Cast[2].Position)
}

func TestAMissingModelOrPictureIsNamedAndNothingIsLost(t *testing.T) {
	for file, place := range map[string]string{"models/wedge.obj": "project.yaml:", "backgrounds/map.png": "yard.yaml:"} {
		dir := thawed(t)
		editor := edit(t, dir)
		require.NoError(t, editor.Apply("Name", func(d *editing.Draft) error {
			return d.EditSettings(func(p *schema.Project) { p.Name = "Other" })
		}))
		require.NoError(t, os.Remove(dir+"/"+file))
		before := filesIn(t, dir)
		_, err := project.Open(dir)
		assertRefused(t, err, file+" is not in the project")
		assert.ErrorContains(t, err, place)
		assert.Equal(t, before, filesIn(t, dir))

		_, err = editor.ReloadLooks()
		assertRefused(t, err, file)
		require.NoError(t, editor.Save())
		put(t, dir, file, read(t, frozen+"project/"+file))
		assert.Equal(t, "Other", edit(t, dir).Project().Name)
	}
}

func TestAnEditThatWouldNotOpenAgainIsRefused(t *testing.T) {
	editor, long := edit(t, thawed(t)), strings.Repeat("x", 1<<20)
	for says, change := range map[string]func(*editing.Draft) error{
		"yard.yaml: this file would be larger": func(d *editing.Draft) error {
			return d.EditScene("yard", func(s *schema.Scene) { s.About = long })
		},
		"requirements.yaml: this file would be larger": func(d *editing.Draft) error {
			return d.AddRequirement(&schema.Requirement{Name: long, Never: "I am still"})
		},
		"not a number": func(d *editing.Draft) error {
			return d.EditScene("yard", func(s *schema.Scene) { s.Duration = schema.NumberOf(math.NaN()) })
		},
		"more than 1000 teeth": func(d *editing.Draft) error {
			return d.PutFile("behaviours/thief.comb", []byte("agent thief\n"+times(1001, "tooth t$\nwhen true\ndo wave\n")+"otherwise halt"))
		},
	} {
		assertRefused(t, editor.Apply("Edit", change), says)
		assert.False(t, editor.Dirty())
	}
}

func TestASlipInYAMLIsNamedOnItsOwnLine(t *testing.T) {
	const body = "  - {kind: car, at: [9, 9]}\n"
	for slip, says := range map[string]string{
		"\t- {kind: car}\n":            "indented with a tab",
		"about:\u00a0Stop.\n":          "no-break space",
		"```\n":                        "fence of Markdown",
		"<<<<<<< ours\n":               "merge left a conflict",
		"  - {kind: car, at: [1, 1]\n": `closing "}" is missing`,
		" - {kind: car}\n":             "does not fit",
		"about: Stop: now\n":           "no key can begin here",
		"about: 'Stop\n":               "never closed",
		"  - {<<: {kind: car}}\n":      "cannot be merged",
	} {
		err := readAll(firstScene(strings.Repeat(body, 5) + slip + "duration: 9\n").files())
		assertRefused(t, err, says)
		assert.ErrorContains(t, err, "first.yaml:10:", slip)
	}
	assertRefused(t, readAll(folder{sceneFile: strings.Replace(sceneHead, " ", "\u00a0", 1)}.files()),
		"first.yaml:1:1: this line holds a no-break space")
	require.NoError(t, readAll(folder{sceneFile: "%YAML 1.2\n---\n" + sceneHead + "...\n"}.files()))
}

func TestAStartThatIsNearlyAPlaceIsRefused(t *testing.T) {
	for _, place := range []string{"P0", "p0.", "ｐ０"} {
		assertRefused(t, readAll(procedure("  s: {from: "+place+", to: p1}").files()), "would be two places")
	}
}
