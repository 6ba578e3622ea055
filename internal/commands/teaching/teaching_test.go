package teaching

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/engines/export"
	"understudy/internal/project/schema"
	"understudy/internal/verify"
)

// takeOf is from a scripted driver, which does one action while the player is within 4 m.
func takeOf(action string) string {
	text := "# understudy tracks: 1\n# trainee: dog\n# lesson: in the game\n# driver: scripted\nt,id,kind,x,y,length,width,height,action\n"
	for frame := range 400 {
		gap, does := 6+5*math.Cos(float64(frame)/16), "sit"
		if 6+5*math.Cos(float64(frame-3)/16) < 4 {
			does = action
		}
		text += fmt.Sprintf("%.1[1]f,dog,dog,0,0,1,1,1,%[2]s\n%.1[1]f,p,player,%.3[3]f,0,1,1,1,\n", float64(frame)/10, does, gap+1)
	}
	return text
}

func put(t *testing.T, f *Folder, name, text string) {
	t.Helper()
	require.NoError(t, f.dir.WriteFiles(map[string][]byte{name: []byte(text)}))
}

func textOf(t *testing.T, f *Folder, name string) string {
	t.Helper()
	data, err := os.ReadFile(f.dir.Path(name))
	require.NoError(t, err)
	return string(data)
}

// proposed has learned from one new take.
func proposed(t *testing.T) (*Folder, *Proposal) {
	t.Helper()
	game := t.TempDir()
	require.NoError(t, os.MkdirAll(filepath.Join(game, "dog", "takes"), 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(game, "project.godot"), []byte("config_version=5\n"), 0o600))
	_, err := export.InstallAddon(game)
	require.NoError(t, err)
	f, err := Open(filepath.Join(game, "dog"))
	require.NoError(t, err)
	put(t, f, "takes/new/one.csv", takeOf("bark"))
	proposal, err := f.Learn(t.Context(), "")
	require.NoError(t, err)
	return f, proposal
}

func taught(t *testing.T) *Folder {
	t.Helper()
	f, _ := proposed(t)
	_, _, err := f.Keep(1)
	require.NoError(t, err)
	return f
}

func TestNothingChangesUntilKeep(t *testing.T) {
	f, proposal := proposed(t)
	reading := proposal.Readings[0]
	assert.Contains(t, strings.Join(reading.Changes, "\n"), "bark")
	assert.Contains(t, textOf(t, f, reading.Resource), "bark")
	assert.False(t, f.has("dog.comb") || f.has("dog.tres"))

	resource, _, err := f.Keep(1)
	require.NoError(t, err)
	assert.Contains(t, textOf(t, f, resource), `comb_path = "dog.comb"`)
	assert.Contains(t, textOf(t, f, "dog.comb"), "do bark")
	assert.Equal(t, takeOf("bark"), textOf(t, f, "takes/one.csv"))
	assert.False(t, f.has(proposedFolder))
}

func TestNoTakeOrCombIsLost(t *testing.T) {
	f := taught(t)
	comb := textOf(t, f, "dog.comb")
	for _, text := range []string{"no take", "nor this"} {
		put(t, f, "takes/new/one.csv", text)
		_, err := f.Learn(t.Context(), "")
		require.ErrorContains(t, err, "one.csv")
		_, err = f.Discard()
		require.NoError(t, err)
	}
	assert.Equal(t, "no take", textOf(t, f, "takes/discarded/one.csv"))
	assert.Equal(t, "nor this", textOf(t, f, "takes/discarded/one-2.csv"))

	put(t, f, "takes/new/one.csv", takeOf("bark")+"\n")
	_, err := f.Learn(t.Context(), "")
	require.NoError(t, err)
	_, _, err = f.Keep(1)
	require.NoError(t, err)
	assert.Equal(t, takeOf("bark"), textOf(t, f, "takes/one.csv"))
	assert.Equal(t, comb, textOf(t, f, "takes/former/dog.comb"))
}

func TestKeepRefusesAStaleProposal(t *testing.T) {
	for name, text := range map[string]string{"dog.comb": "agent dog\notherwise sit\n", "takes/new/two.csv": takeOf("run")} {
		f, _ := proposed(t)
		put(t, f, name, text)
		_, _, err := f.Keep(1)
		require.ErrorContains(t, err, "have changed since")
		assert.Equal(t, text, textOf(t, f, name))
	}
	f, _ := proposed(t)
	_, _, err := f.Keep(2)
	require.ErrorContains(t, err, "no reading 2")
}

func TestACombFromElsewhereKeepsItsTeeth(t *testing.T) {
	f, _ := proposed(t)
	other := filepath.Join(t.TempDir(), "dog.comb")
	const comb = "agent dog\n\ntooth \"cats\"\n  when a cat is near\n  do chase\n\notherwise sit\n"
	require.NoError(t, os.WriteFile(other, []byte(comb), 0o600))
	for _, take := range []string{"one", "two"} {
		put(t, f, "takes/new/"+take+".csv", takeOf("bark"))
		_, err := f.Learn(t.Context(), other)
		require.NoError(t, err)
		_, _, err = f.Keep(1)
		require.NoError(t, err)
		assert.Contains(t, textOf(t, f, "dog.comb"), "do chase")
		assert.Contains(t, textOf(t, f, "dog.comb"), "do bark")
	}
}

func TestCheck(t *testing.T) {
	f := taught(t)
	_, err := f.Check(t.Context())
	require.ErrorContains(t, err, "no requirement yet")

	put(t, f, watchedTake, takeOf("growl"))
	for sentence, want := range map[string]struct {
		status verify.Status
		says   string
	}{
		"Never touches the player.":                                     {verify.Passed, "It held in 2 takes."},
		"reaches player within 5 s":                                     {verify.Failed, "In one.csv, it failed"},
		`when a player is within 2 m then I am doing "bark" within 1 s`: {verify.Passed, "It held in 1 take."},
		`never I am doing "growl"`:                                      {verify.Failed, "In the agent's last run, it failed"},
		"when a player is beyond 90 m, then I am still":                 {verify.NotChecked, "Not checked in one.csv"},
		"never touches plyer":                                           {verify.NotChecked, `Did you mean "player"?`},
		`always I am doing "juggle"`:                                    {verify.NotChecked, "juggle"},
		"be good":                                                       {verify.NotChecked, "not in the form of a requirement"},
	} {
		put(t, f, requirementsFile, "# a comment\n"+sentence+"\n")
		findings, err := f.Check(t.Context())
		require.NoError(t, err, sentence)
		require.Len(t, findings, 1)
		assert.Equal(t, want.status, findings[0].Status, "%s: %s", sentence, findings[0].Lines)
		assert.Contains(t, strings.Join(findings[0].Lines, "\n"), want.says, sentence)
	}
}

func TestADistanceIsNoDeadline(t *testing.T) {
	r, err := parseRequirement("when I am still then a player is within 3 m")
	require.NoError(t, err)
	assert.Equal(t, &schema.Requirement{Name: typedName, When: "I am still", Then: "a player is within 3 m"}, r)
}
