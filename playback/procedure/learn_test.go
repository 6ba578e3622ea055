package procedure

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/scene"
)

// takeOf has one letter a second for an action. "one" does those in small letters, and "two" the capitals.
func takeOf(letters string) *scene.Take {
	take := &scene.Take{Name: letters}
	for i, letter := range letters + " " {
		for _, action := range []string{string(letter), ""} {
			frame := scene.Frame{Time: scene.Time(len(take.Frames)) * scene.Second / 2, Bodies: []scene.Body{{ID: "one"}, {ID: "two"}}}
			if lower := strings.ToLower(action); i < len(letters) {
				frame.Bodies[map[bool]int{false: 1}[lower == action]].Action = lower
			}
			take.Frames = append(take.Frames, frame)
		}
	}
	return take
}

func learned(t *testing.T, performances ...string) *Program {
	t.Helper()
	var takes []*scene.Take
	for _, letters := range performances {
		takes = append(takes, takeOf(letters))
	}
	p, err := Learn("job", takes, func(action string) bool { return action == "w" })
	require.NoError(t, err)
	require.Empty(t, checked(t, p).Faults, performances)
	program, err := p.Compile()
	require.NoError(t, err)
	return program
}

func TestWhatIsLearnedAllowsAndRefuses(t *testing.T) {
	for name, c := range map[string]struct{ shown, allowed, refused string }{
		"sequence":               {"abc", "awbwc", "acb ab abcc"},
		"parallel branches":      {"sabxye sxyabe", "saxbye sxabye", "sbaxye sabxe"},
		"choice":                 {"sabe sxe", "", "sabxe sae se sxbe"},
		"choice of parallels":    {"sabe sbae sxe", "", "sxae sabxe"},
		"two choices":            {"amx bmy", "amy bmx", "mx abmx"},
		"left out":               {"sabe se", "", "sae sbe sbae"},
		"left out at the end":    {"ab a", "", "b ba"},
		"twice":                  {"aba", "", "ab aab abaa"},
		"neither, an N":          {"acbd bdac", "abcd badc", "cabd"},
		"an N with a shared end": {"abcd bdac", "badc abdc", "acbd dbac"},
		"roles":                  {"aB", "", "ab AB"},
		"shared step":            {"aBc aBC", "", "ABc"},
		"its starter finishes":   {"abc ABC ABc", "abC", "aBc AbC"},
	} {
		program := learned(t, strings.Fields(c.shown)...)
		for _, letters := range strings.Fields(c.shown + " " + c.allowed) {
			assert.True(t, program.Judge(takeOf(letters)).Clean(), "%s allows %s", name, letters)
		}
		for _, letters := range strings.Fields(c.refused) {
			assert.False(t, program.Judge(takeOf(letters)).Clean(), "%s refuses %s", name, letters)
		}
	}
}

func TestAnyPerformancesFitWhatIsLearnedFromThemAndThatIsSound(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 400 {
		var performances []string
		for range 1 + random.IntN(4) {
			letters := slices.DeleteFunc([]byte("abcadef"), func(byte) bool { return random.IntN(4) == 0 })
			letters = append(letters, 'g')
			for range random.IntN(5) {
				i := random.IntN(len(letters))
				j := min(len(letters)-1, i+1+random.IntN(2))
				letters[i], letters[j] = letters[j], letters[i]
			}
			for i := range letters {
				if random.IntN(3) == 0 {
					letters[i] -= 'a' - 'A'
				}
			}
			performances = append(performances, string(letters))
		}
		program := learned(t, performances...)
		for _, letters := range performances {
			report := program.Judge(takeOf(letters))
			require.True(t, report.Clean(), "%s of %v: %v", letters, performances, report)
		}
	}
}

func TestOneStepLeftOutIsOneMistake(t *testing.T) {
	program := learned(t, "abcde")
	mistakes := func(r Report) (words []string) {
		for _, entry := range r.Entries {
			if entry.Mistake != "" {
				words = append(words, entry.Words)
			}
		}
		return append(words, r.Missed...)
	}
	const early = "one did “c” too early, before “b”."
	assert.Equal(t, []string{early, "b"}, mistakes(program.Judge(takeOf("acde"))))
	assert.Equal(t, []string{early}, mistakes(program.Judge(takeOf("acbcde"))), "it was put right")
	assert.Equal(t, []string{early, "one did “b” too late."}, mistakes(program.Judge(takeOf("acbde"))))
}

func TestATakeWithNoStepIsRefused(t *testing.T) {
	_, err := Learn("job", []*scene.Take{takeOf("a"), takeOf("")}, nil)
	assert.ErrorContains(t, err, "nobody takes a step")
}
