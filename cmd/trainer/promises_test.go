package main

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var promise = flag.Bool("promise", false, "add new commands and flags to testdata/frozen/interface.txt")

func TestWhatWasPromisedIsStillThere(t *testing.T) {
	const list = "../../testdata/frozen/interface.txt"
	data, err := os.ReadFile(list)
	require.NoError(t, err)
	promised := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })
	present := commandsAndFlags(rootCommand())
	if *promise {
		promised = slices.Compact(slices.Sorted(slices.Values(append(promised, present...))))
		require.NoError(t, os.WriteFile(list, []byte(strings.Join(promised, "\n")+"\n"), 0o600))
	}
	without := func(all, some []string) []string {
		return slices.DeleteFunc(slices.Clone(all), func(line string) bool { return slices.Contains(some, line) })
	}
	assert.Empty(t, without(promised, present), "programs rely on these, so they must stay as they are")
	assert.Empty(t, without(present, promised), "hide these, or promise them for good with: go test ./cmd/trainer -run Promised -promise")
}

func commandsAndFlags(command *cobra.Command) []string {
	lines := []string{command.CommandPath()}
	command.LocalFlags().VisitAll(func(f *pflag.Flag) {
		lines = append(lines, command.CommandPath()+" --"+f.Name)
		if f.Shorthand != "" {
			lines = append(lines, command.CommandPath()+" -"+f.Shorthand)
		}
	})
	for _, inner := range command.Commands() {
		lines = append(lines, commandsAndFlags(inner)...)
	}
	return lines
}

func TestAGameInAnotherModuleRunsAComb(t *testing.T) {
	root, err := filepath.Abs("../..")
	require.NoError(t, err)
	game := t.TempDir()
	text := func(name string) string {
		data, err := os.ReadFile(filepath.Join(root, name))
		require.NoError(t, err)
		return string(data)
	}
	// Our own requirements keep the test off the network, as those modules are already here.
	for name, content := range map[string]string{
		"go.mod": strings.Replace(text("go.mod"), "module understudy",
			"module game\nrequire understudy v0.0.0\nreplace understudy => "+strconv.Quote(root), 1),
		"go.sum":     text("go.sum"),
		"main.go":    blocksOf(text("docs/drive.md"), "go")[0],
		"guard.comb": "tooth \"chase\"\n  when a thief is near\n  do chase\notherwise patrol\n",
	} {
		require.NoError(t, os.WriteFile(filepath.Join(game, name), []byte(content), 0o600))
	}
	command := exec.Command("go", "run", ".")
	command.Dir, command.Env = game, append(os.Environ(), "GOWORK=off")
	output, err := command.CombinedOutput()
	require.NoError(t, err, "%s", output)
	assert.Equal(t, "patrol\npatrol\nchase\n", string(output))
}
