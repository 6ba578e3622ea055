package script_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/base/diag"
	"understudy/playback"
	"understudy/playback/script"
)

// A chunk is one script of a test file. It begins with a line "--- its name", which stands for "script 1".
type chunk struct{ name, text string }

func chunks(t testing.TB, pattern string) (all []chunk) {
	files, err := filepath.Glob(filepath.Join("testdata", pattern))
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		data, err := os.ReadFile(file)
		require.NoError(t, err)
		for _, part := range strings.Split("\n"+strings.ReplaceAll(string(data), "\r", ""), "\n--- ")[1:] {
			name, text, _ := strings.Cut(part, "\n")
			all = append(all, chunk{name, "script 1\n" + text})
		}
	}
	return all
}

// Each script is followed by all that it reports, in lines such as "#> 1.5 words".
func TestEachInstructionKeepsItsTime(t *testing.T) {
	for _, c := range chunks(t, "*.timing") {
		t.Run(c.name, func(t *testing.T) {
			var wanted []string
			for _, match := range regexp.MustCompile(`(?m)^#> (.*)$`).FindAllStringSubmatch(c.text, -1) {
				wanted = append(wanted, match[1])
			}
			world, err := perform(t, c.text, 0)
			require.NoError(t, err)
			require.NotEmpty(t, wanted)
			assert.Equal(t, wanted, remarks(world))
		})
	}
}

// The line at fault ends with "# error: " and a part of the message.
func TestAFaultNamesItsLine(t *testing.T) {
	for _, c := range chunks(t, "*.errors") {
		t.Run(c.name, func(t *testing.T) {
			before, after, marked := strings.Cut(c.text, "# error: ")
			require.True(t, marked)
			wanted, _, _ := strings.Cut(after, "\n")
			_, err := perform(t, c.text, 0)
			var fault *diag.Error
			require.ErrorAs(t, err, &fault)
			assert.Contains(t, fault.Cause+". "+fault.Remedy, wanted)
			assert.Equal(t, strings.Count(before, "\n")+1, fault.Line, err)
			assert.Contains(t, fault.Excerpt, wanted)
			assert.NotEmpty(t, fault.Remedy)
			assert.Positive(t, fault.Column)
		})
	}
}

func TestAFaultInAFormulaPointsAtItsWord(t *testing.T) {
	_, err := script.Parse("x.script", []byte("script 1\nscenario main\n  waitfor now > 1 s and a guard is naer\nend"), kinds)
	require.ErrorContains(t, err, "x.script:3:36: ")
}

func TestAFileMustBeAScriptOfThisFormatWithinTheLimits(t *testing.T) {
	in := func(lines string) string { return "script 1\nscenario main\n" + lines + "\nend" }
	for wanted, text := range map[string]string{
		"does not give its format":        "",
		"newer Understudy":                "script 2",
		"has no scenario":                 "script 1",
		"larger than 256 kB":              in(strings.Repeat("join\n", 60_000)),
		"longer than 2000":                in("report 1" + strings.Repeat("+1", 1000)),
		"blocks are nested more than 32":  in(strings.Repeat("repeat\n", 40)),
		"this is nested more than 50 dee": in("let x = " + strings.Repeat("(", 60) + "1" + strings.Repeat(")", 60)),
	} {
		_, err := script.Parse("x.script", []byte(text), kinds)
		assert.ErrorContains(t, err, wanted)
	}
}

func TestAScriptReadsAsPeopleSaveIt(t *testing.T) {
	world, err := perform(t, "\ufeffscript 1 \r\nscenario main\r\n\twait\u00a02\u00a0s #\r\n\treport “héllo”, #ann’s health\r\nend", 0)
	require.NoError(t, err)
	assert.Equal(t, []string{"2 héllo 100"}, remarks(world))
}

func TestARandomChoiceKeepsToItsWeightsAndItsSeed(t *testing.T) {
	const text = `script 1
scenario main
  random choice
  option weight 3
    report "often"
  option
    report "seldom"
  option weight 100 if a guard is near
    report "never"
  end
  end the scene
end`
	counts := map[string]int{}
	for seed := range int64(400) {
		world, err := perform(t, text, seed)
		require.NoError(t, err)
		again, _ := perform(t, text, seed)
		require.Equal(t, remarks(world), remarks(again))
		counts[world.Remarks()[0].Words]++
	}
	assert.InDelta(t, 300, counts["often"], 30)
	assert.Equal(t, 400, counts["often"]+counts["seldom"])
}

func FuzzParse(f *testing.F) {
	for _, c := range chunks(f, "*.*") {
		f.Add(c.text)
	}
	nets := behaviours(f)
	f.Fuzz(func(t *testing.T, text string) {
		read, err := script.Parse("fuzz.script", []byte(text), kinds)
		if err == nil {
			var world *playback.World
			world, err = playback.New(stage(read), nets, 0)
			for i := 0; err == nil && i < 5; i++ {
				err = world.Step()
			}
		}
		if fault := (*diag.Error)(nil); err != nil {
			require.ErrorAs(t, err, &fault)
			require.NotEmpty(t, fault.Remedy)
		}
	})
}
