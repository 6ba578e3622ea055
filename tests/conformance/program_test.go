package conformance

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/runtime"
	"understudy/scene"
	"understudy/scene/tracks"
)

func programOf(t *testing.T, one trial) *runtime.Program {
	net, err := condnet.Compile(one.comb)
	require.NoError(t, err)
	require.Empty(t, net.Program().Problem)
	return net.Program()
}

// The lines were written by release 0.1.0: a digest of all that its automaton did, and the fingerprint of its export's saved state.
// The random trials have no digest: they leap, drop frames and lose their targets, where that release acted wrongly.
func TestTheCorpusActsAndSavesAsInTheFirstRelease(t *testing.T) {
	released, err := os.ReadFile("testdata/first-release.txt")
	require.NoError(t, err)
	var lines []string
	for _, trial := range slices.Concat(corpus(t), randomMinds(t)) {
		digest := sha256.New()
		for _, take := range trial.takes {
			_, acts := expected(t, trial.comb, take, trialSeed)
			fmt.Fprint(digest, acts)
		}
		fingerprint := programOf(t, trial).Saving.Fingerprint
		lines = append(lines, fmt.Sprintf("%q %.8x %.0f", trial.name, digest.Sum(nil), fingerprint),
			fmt.Sprintf("%q %.0f", trial.name, fingerprint))
	}
	assert.Subset(t, lines, strings.Split(strings.TrimSpace(string(released)), "\n"))
}

func TestAProgramFitsItsSchemaAndIsReadBackExactly(t *testing.T) {
	schema, err := jsonschema.NewCompiler().Compile("../../runtime/program.schema.json")
	require.NoError(t, err)
	for _, trial := range slices.Concat(corpus(t), randomMinds(t)) {
		text := programOf(t, trial).Text()
		document, err := jsonschema.UnmarshalJSON(strings.NewReader(text))
		require.NoError(t, err)
		assert.NoError(t, schema.Validate(document), trial.name)

		read := runtime.NewProgram(text)
		require.Empty(t, read.Problem, trial.name)
		assert.Equal(t, text, read.Text(), trial.name)
	}
}

var wordOrNumber = regexp.MustCompile(`:"[^"]*"|-?[0-9]+`)

// damage changes one value of a program's text, or drops one row, so that most of the results are still JSON.
func (d *dealer) damage(text string) string {
	if lines := strings.Split(text, "\n"); d.IntN(5) == 0 {
		at := d.IntN(len(lines))
		return strings.Join(slices.Delete(lines, at, at+1), "\n")
	}
	places := wordOrNumber.FindAllStringIndex(text, -1)
	at, other := places[d.IntN(len(places))], places[d.IntN(len(places))]
	value := d.deal("-2", "-1", "0", "1", "2", "7", "40", "299", "99999999", "0.5", "[1,1024]", "[-1,1024]")
	if text[at[0]] == ':' {
		value = text[other[0]:other[1]]
	}
	return text[:at[0]] + value + text[at[1]:]
}

var damages = flag.Int("damages", 100, "how many damaged copies of each program are tried")

func TestADamagedProgramIsRefusedOrRunsWithoutACrash(t *testing.T) {
	d, refused, run := newDealer(3), 0, 0
	for _, trial := range slices.Concat(randomTrials(t), randomMinds(t), movingTrials(t)) {
		text := programOf(t, trial).Text()
		take, err := tracks.Parse("take.csv", trial.takes[0])
		require.NoError(t, err)
		for range *damages {
			program := runtime.NewProgram(d.damage(text))
			agent, saved := runtime.NewAgent(program, take.Notes["trainee"], 1), runtime.NewSaved()
			var observer scene.Observer
			if program.Problem != "" {
				assert.False(t, agent.Step(observer.Observe(&take.Frames[0]).Scene()))
				assert.Equal(t, program.Problem, agent.Problem)
				refused++
				continue
			}
			for i := range take.Frames[:min(12, len(take.Frames))] {
				agent.Step(observer.Observe(&take.Frames[i]).Scene())
			}
			agent.Save(saved)
			agent.Restore(saved)
			run++
		}
	}
	assert.Positive(t, refused)
	assert.Positive(t, run)
}
