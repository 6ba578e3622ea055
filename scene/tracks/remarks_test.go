package tracks_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/scene"
	"understudy/scene/tracks"
)

// walk is a take with one more column. Its body walks at 2 m/s, and rests from the sixth frame of ten.
func walk(label string, cell func(frame int) any) string {
	text := "t,id,kind,x,y,action," + label + "\n"
	for i := range 10 {
		text += fmt.Sprintf("%d,me,hero,%d,0,%s,%v\n", i, 2*min(i, 5), either("walk", "rest")(i), cell(i))
	}
	return text
}

func either(walking, resting any) func(int) any {
	return func(frame int) any {
		if frame <= 5 {
			return walking
		}
		return resting
	}
}

func TestAnExtraColumnThatIsPlainlyAVariableIsOne(t *testing.T) {
	for label, c := range map[string]struct {
		name  string
		value scene.Value
	}{
		"health":      {"health", scene.Value{Number: 20}},
		"Health (%)":  {"Health", scene.Value{Number: 20}},
		"weight":      {"weight", scene.Value{Number: 0}},
		"speed_limit": {"speed_limit", scene.Value{Number: 30}},
		"status":      {"status", scene.Value{Word: "red"}},
		"faction":     {"faction", scene.Value{Word: "orcs"}},
		"здоровье":    {"здоровье", scene.Value{Number: 3}},
	} {
		var first any = 90
		if c.value.Word != "" {
			first = "green"
		}
		take := parse(t, walk(label, either(first, c.value)))
		assert.Equal(t, map[string]scene.Value{c.name: c.value}, take.Frames[9].Bodies[0].Vars, label)
		require.Len(t, take.Remarks, 1, label)
		assert.Contains(t, take.Remarks[0], fmt.Sprintf("read as variables: %q", label))
	}
}

func TestAnyOtherColumnIsNamedAndIsNoCause(t *testing.T) {
	counts := func(frame int) any { return 100 + frame }
	for text, want := range map[string]string{
		walk("frame", counts):                                       `"frame" (bookkeeping)`,
		walk("", counts):                                            `"column 7" (no name)`,
		walk("Unnamed: 0", counts):                                  "bookkeeping",
		walk("laneId", either(1, 2)):                                "bookkeeping",
		walk("nr", counts):                                          "only counts up",
		walk("xVelocity", either(9, 1)):                             "place or motion",
		walk("tempo", either(7.2, 0)):                               "place or motion",
		walk("mode", either("Walk", "Rest")):                        "own doing",
		walk("memo", either("", "I let go too late")):               "free text",
		walk("ammo", either(3, "plenty")):                           `both numbers and words, such as "plenty" on line 8`,
		walk("ammo", either(3, "Inf")):                              `"Inf" on line 8 is no plain number`,
		walk("heding", either(0, 5)):                                `is it "heading", misspelt?`,
		walk("type", either("a", "b")):                              "another column stands for kind",
		walk("hp,HP", either("1,2", "3,4")):                         "another column has this name",
		"# understudy tracks: 1\n" + walk("health", either(90, 20)): "names our format",
	} {
		take := parse(t, text)
		for _, frame := range take.Frames {
			require.Nil(t, frame.Bodies[0].Vars, want)
		}
		require.Len(t, take.Remarks, 1, want)
		assert.Contains(t, take.Remarks[0], want)
		assert.Contains(t, take.Remarks[0], "call it var.NAME")
	}
}

func TestAProjectAndAnImportChooseTheirVariables(t *testing.T) {
	data := []byte(walk("health,gold", either("90,1", "20,0")))
	want := map[string]scene.Value{"health": {Number: 90}}
	take, err := tracks.ParseDeclared("take.csv", data, func(name string) bool { return name == "health" })
	require.NoError(t, err)
	assert.Equal(t, want, take.Frames[0].Bodies[0].Vars)
	assert.Contains(t, take.Remarks[1], `"gold" (declare it for a kind in project.yaml)`)

	var told []string
	dialect := tracks.Dialect{Columns: map[string]string{"var.gold": ""}, Tell: func(said string) { told = append(told, said) }}
	take, err = dialect.Parse("take.csv", data)
	require.NoError(t, err)
	assert.Equal(t, want, take.Frames[0].Bodies[0].Vars)
	assert.Contains(t, strings.Join(told, "\n"), `read as variables: "health"`)
}

func TestWhatHasNoEffectIsNamed(t *testing.T) {
	const rows = "t,id,x,y\n0,me,0,0\n"
	for text, want := range map[string]string{
		"# trainer: me\n" + rows:                    `Did you mean "trainee"?`,
		"# understudy tracks: 1\n# sed: 3\n" + rows: `Did you mean "seed"?`,
		"# author: me\n" + rows:                     `took for comments the notes "author"`,
		"# seed = 3\n" + rows:                       `a line about "seed" is not read`,
		"seed: 3\n" + rows:                          `a line about "seed" is not read`,
		rows + "# trainee: me\n":                    `a line about "trainee" is not read`,
		"# seed: 3\n# Seed: 4\n" + rows:             `"seed" is given twice, and "4" counts`,
		"# seed: 0.5\n" + rows:                      `the seed "0.5" is not used`,
		"# driver: scriptd\n" + rows:                `Did you mean "scripted"?`,
		rows + "1,me,,\n":                           "left out rows with no position: 1, the first on line 3",
		"t,id,x,y,world.hp\n0,a,0,0,1\n0,b,0,0,2\n": "disagree on world.hp, first on line 3, and the last counts. " +
			"If each body has its own, call it var.hp.",
		"t,id,x,y,why,target\n0,a,0,0,dog,b\n0,b,0,0,,a": `no body has the id "dog" in why.`,
	} {
		remarks := parse(t, text).Remarks
		require.Len(t, remarks, 1, text)
		assert.Contains(t, remarks[0], want)
	}
}

func TestACleanTakeHasNoRemarksAndNotesAreReadInAnyCase(t *testing.T) {
	take := parse(t, "# as I drove it last night: badly\n# Seed: 7\n# DRIVER: Behavior\nt,id,x,y,unused,\n0,me,0,0,,\n# seed: 7\n")
	assert.Empty(t, take.Remarks)
	assert.Equal(t, int64(7), take.Seed())
	assert.Equal(t, "behaviour", take.Notes["driver"])
}
