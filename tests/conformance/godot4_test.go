package conformance

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"understudy/condnet/combs"
)

// A godot4Game is a Godot 4 project in a folder of its own, which is also Godot's home.
type godot4Game struct {
	t        testing.TB
	folder   string
	imported bool
}

// newGodot4Game makes one of some files, and of what is in some folders.
func newGodot4Game(t testing.TB, sources ...string) *godot4Game {
	t.Helper()
	need(t, "godot4")
	g := &godot4Game{t: t, folder: t.TempDir()}
	for _, source := range sources {
		if text, err := os.ReadFile(source); err == nil {
			write(t, g.folder, filepath.Base(source), text)
		} else {
			require.NoError(t, os.CopyFS(g.folder, os.DirFS(source)))
		}
	}
	if _, err := os.Stat(filepath.Join(g.folder, "project.godot")); err != nil {
		write(t, g.folder, "project.godot", []byte("config_version=5\n"))
	}
	return g
}

// export adds a behaviour to the folder "understudy".
func (g *godot4Game) export(comb *combs.Comb, name string) {
	g.t.Helper()
	addExport(g.t, filepath.Join(g.folder, "understudy"), comb, name, "godot")
	g.imported = false
}

// godot runs it with no window, and returns all that it prints.
func (g *godot4Game) godot(args ...string) string {
	g.t.Helper()
	ctx, cancel := context.WithTimeout(g.t.Context(), 5*time.Minute) // a script that fails to load leaves Godot running
	defer cancel()
	command := exec.CommandContext(ctx, "godot4", append([]string{"--headless"}, args...)...)
	command.Dir, command.Env = g.folder, append(os.Environ(), "HOME="+filepath.Join(g.folder, ".home"), "LANG=C")
	printed, err := command.CombinedOutput()
	require.NoError(g.t, err, "%.3000s", printed)
	require.False(g.t, scriptError.Match(printed), "%.3000s", printed)
	return string(printed)
}

var (
	scriptError = regexp.MustCompile(`SCRIPT ERROR`)
	complaint   = regexp.MustCompile(`(?m)^(USER |SCRIPT )?(ERROR|WARNING).*$`)
)

// play runs a script at 60 frames a second with some arguments of its own, and returns all that Godot prints.
func (g *godot4Game) play(script string, args ...string) string {
	g.t.Helper()
	if !g.imported {
		g.godot("--import")
		g.imported = true
	}
	return g.godot(slices.Concat([]string{"--fixed-fps", "60", "-s", script, "--"}, args)...)
}

// playCleanly is play, with no error or warning. It returns the lines that the script began with ">".
func (g *godot4Game) playCleanly(script string, args ...string) []string {
	g.t.Helper()
	printed := g.play(script, args...)
	require.Empty(g.t, complaint.FindAllString(printed, 5), "%.3000s", printed)
	return beatsIn(printed)
}
