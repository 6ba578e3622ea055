package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestNamesAreComposedAndPathsKeepTheirBytes(t *testing.T) {
	// N stands for a name and P for a path.
	for _, line := range []string{
		"eval N P --agent N --comb P", "formula N", "rename P kind N N", "import P P --kind N --kind N --column N -o P",
		"learn P P --without N --earlier P", "diff P P --includes P", "procedure learn P --ignore N", "procedure judge P P",
		"play P --scene N --follow N", "credentials agent N --key P", "new P", "studio P", "serve P --world N --remote N",
	} {
		root, words := rootCommand(), strings.Fields(strings.NewReplacer("N", "Na\u0308", "P", "Pa\u0308").Replace(line))
		command, _, err := root.Find(words)
		require.NoError(t, err)
		var got []string
		command.RunE = func(_ *cobra.Command, args []string) error {
			got = args
			for _, word := range words {
				if name, isFlag := strings.CutPrefix(strings.Replace(word, "-o", "--output", 1), "--"); isFlag {
					got = append(got, command.Flag(name).Value.String())
				}
			}
			return nil
		}
		root.SetArgs(words)
		require.NoError(t, root.Execute(), line)
		all := strings.Join(got, " ")
		assert.NotContains(t, all, "Na\u0308", line)
		assert.Equal(t, strings.Contains(line, "N"), strings.Contains(all, "Nä"), line)
		assert.Equal(t, strings.Count(line, "P"), strings.Count(all, "Pa\u0308"), line)
	}
}

func TestANameThatIsNotUTF8IsRefused(t *testing.T) {
	root := rootCommand()
	root.SetArgs([]string{"formula", "a \"B\xe4r\" is near"})
	require.ErrorContains(t, root.Execute(), "is not UTF-8")
}

func TestAnInputIsNotReplacedUnderTheOtherFormOfItsName(t *testing.T) {
	dir, root := t.TempDir(), rootCommand()
	input := filepath.Join(dir, "Ba\u0308r.csv")
	require.NoError(t, os.WriteFile(input, []byte("t,id,x,y\n0,me,0,0\n"), 0o600))
	root.SetArgs([]string{"import", input, "-o", filepath.Join(dir, "Bär.csv")})
	require.ErrorContains(t, root.Execute(), "would be replaced")
}
