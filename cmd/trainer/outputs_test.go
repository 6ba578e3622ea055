//go:build unix

package main

import (
	"fmt"
	"image"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A writer is a command line with an output. It runs beside the project p, and a take a.csv.
type writer struct {
	flag   string // as "trainer play --output"
	line   string // which ends before the output's path
	path   string
	inside string // the file that it writes, if the path is a folder's
}

var writers = []writer{
	{flag: "trainer learn --output", line: "learn a.csv -o", path: "out.comb"},
	{flag: "trainer ask --output", line: "ask a.csv -o", path: "out.csv"},
	{flag: "trainer import --output", line: "import a.csv -o", path: "out.csv"},
	{flag: "trainer rename --output", line: "rename p --take a.csv -o", path: "out.csv"},
	{flag: "trainer procedure learn --output", line: "procedure learn a.csv -o", path: "out.yaml"},
	{flag: "trainer play --output", line: "play p --seconds 0.2 -o", path: "out.csv"},
	{flag: "trainer play --output", line: "play p --seconds 0.2 -o", path: "out.gif"},
	{flag: "trainer play --output", line: "play p --seconds 0.2 -o", path: "out.png"},
	{flag: "trainer play --output", line: "play p --seconds 0.2 -o", path: "out.oworld"},
	{flag: "trainer verify --html", line: "verify p --take a.csv --html", path: "out.html"},
	{flag: "trainer verify --junit", line: "verify p --take a.csv --junit", path: "out.xml"},
	{flag: "trainer verify --failures", line: "verify p --scene pedestrian --runs 2 --failures", path: "out", inside: "pedestrian-1.csv"},
	{flag: "trainer watch --output", line: "watch --seconds 0.1 --nats URL -o", path: "out.csv"},
	{flag: "trainer watch --output", line: "watch --seconds 0.1 --nats URL -o", path: "out.png"},
	{flag: "trainer credentials --output", line: "credentials viewer --key world.key -o", path: "out.json"},
	{flag: "trainer export --output", line: "export p/behaviours/car.comb --to lua -o", path: "out", inside: "car.lua"},
	{flag: "trainer demo --output", line: "demo -o", path: "out", inside: "car.comb"},
	{flag: "trainer new", line: "new", path: "out", inside: "project.yaml"},
}

func TestEveryOutputFlagIsWalked(t *testing.T) {
	var visit func(*cobra.Command)
	visit = func(command *cobra.Command) {
		command.LocalFlags().VisitAll(func(f *pflag.Flag) {
			name := command.CommandPath() + " --" + f.Name
			if placeholder, usage := pflag.UnquoteUsage(f); (placeholder == "FILE" || placeholder == "DIR") && strings.Contains(usage, "write") {
				assert.True(t, slices.ContainsFunc(writers, func(w writer) bool { return w.flag == name }), "add %s to the writers", name)
			}
		})
		for _, inner := range command.Commands() {
			visit(inner)
		}
	}
	visit(rootCommand())
}

// A desk is a folder in which a writer runs.
type desk struct {
	*testing.T
	dir, url string
}

func newDesk(t *testing.T, url string) desk {
	d := desk{t, t.TempDir(), url}
	require.NoError(t, os.CopyFS(d.dir+"/p", os.DirFS("../../samples/driving-school")))
	takes, err := filepath.Glob(d.dir + "/p/takes/pedestrian-*")
	require.NoError(t, err)
	require.NoError(t, os.Rename(takes[0], d.dir+"/a.csv"))
	require.NoError(t, os.RemoveAll(d.dir+"/p/takes"))
	d.put("p/behaviours/car.comb", "agent car\notherwise go\n") // so that a run fails
	return d
}

func (d desk) put(name, text string) {
	require.NoError(d, os.MkdirAll(filepath.Dir(filepath.Join(d.dir, name)), 0o700))
	require.NoError(d, os.WriteFile(filepath.Join(d.dir, name), []byte(text), 0o600))
}

func (d desk) run(w writer, path string) (said string, refused bool) {
	command := exec.Command("trainer", append(strings.Fields(strings.ReplaceAll(w.line, "URL", d.url)), path)...)
	command.Dir = d.dir
	printed, _ := command.CombinedOutput()
	return string(printed), command.ProcessState.ExitCode() == statusBadInput
}

func (d desk) files() map[string]string {
	files := map[string]string{}
	require.NoError(d, filepath.WalkDir(d.dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			data, err := os.ReadFile(path)
			files[strings.TrimPrefix(path, d.dir+"/")] = string(data)
			return err
		}
		return err
	}))
	return files
}

func (d desk) assertRefusesAndChangesNothing(w writer, path string) {
	d.Helper()
	before := d.files()
	said, refused := d.run(w, path)
	assert.True(d, refused, "%s %s: %s", w.line, path, said)
	after := d.files()
	delete(before, "world.key")
	delete(after, "world.key")
	assert.True(d, assert.ObjectsAreEqual(before, after), "%s %s changed a file", w.line, path)
}

func TestNoOutputLosesAFileOrFollowsALink(t *testing.T) {
	world := serveBarrel(t)
	for _, w := range writers {
		t.Run(fmt.Sprint(w.flag, " ", w.path), func(t *testing.T) {
			const precious = "precious\n"
			d, file := newDesk(t, world.url), filepath.Join(w.path, w.inside)
			d.put("outside/"+file, precious)

			require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(d.dir, file)), 0o700))
			require.NoError(t, os.Symlink(filepath.Join(d.dir, "outside", file), filepath.Join(d.dir, file)))
			d.assertRefusesAndChangesNothing(w, w.path)

			require.NoError(t, os.Symlink("../outside", d.dir+"/p/linked"))
			d.assertRefusesAndChangesNothing(w, "p/linked/"+w.path)

			if w.inside == "" {
				for _, other := range []string{"p/project.yaml", "p/scenes/town.yaml", "p/requirements.yaml"} {
					d.assertRefusesAndChangesNothing(w, other)
				}
			}
			if w.inside == "" && strings.Contains(w.line, "a.csv") {
				d.assertRefusesAndChangesNothing(w, "./a.csv")
			}

			require.NoError(t, os.Remove(filepath.Join(d.dir, file)))
			d.put(file, precious)
			d.put(file+".1.bak", "older")
			said, refused := d.run(w, w.path)
			if files := d.files(); refused {
				assert.Contains(t, []string{"trainer export --output", "trainer new"}, w.flag, said)
				assert.Equal(t, precious, files[file])
			} else {
				assert.Contains(t, said, "is kept as "+file+".2.bak")
				assert.Equal(t, []string{"older", precious}, []string{files[file+".1.bak"], files[file+".2.bak"]})
			}
		})
	}
}

func TestAPictureOfOursIsReplacedUnlessItWasChanged(t *testing.T) {
	for _, name := range []string{"out.gif", "out.png"} {
		d := newDesk(t, "")
		d.run(writer{line: "play p --seconds 0.2 -o"}, name)
		first := d.files()[name]
		_, _, err := image.Decode(strings.NewReader(first))
		require.NoError(t, err)

		d.run(writer{line: "play p --seconds 1 -o"}, name)
		assert.NotEqual(t, first, d.files()[name])
		assert.NotContains(t, d.files(), name+".1.bak")

		retouched := first[:100] + string([]byte{first[100] ^ 1}) + first[101:]
		d.put(name, retouched)
		d.run(writer{line: "play p --seconds 1 -o"}, name)
		assert.Equal(t, retouched, d.files()[name+".1.bak"])
	}
}

func TestTwoOutputsCannotShareAFile(t *testing.T) {
	newDesk(t, "").assertRefusesAndChangesNothing(writer{line: "verify p --take a.csv --html report --junit"}, "report")
}
