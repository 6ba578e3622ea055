package importform

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/scene"
	"understudy/ui/internal/uitest"
)

func TestEachFaultNamesTheFieldThatMendsIt(t *testing.T) {
	uitest.App(t)
	var text strings.Builder
	text.WriteString("frame,id,px,y\n")
	for i := range 41 {
		fmt.Fprintf(&text, "%d,hero,%d,0\n%d,bob,9,9\n", i, min(i, 20), i)
	}
	path, f := filepath.Join(t.TempDir(), "game.csv"), New(nil)
	require.NoError(t, os.WriteFile(path, []byte(text.String()), 0o600))
	var take *scene.Take
	attempt := func() string {
		options, err := f.options()
		if err == nil {
			take, _, err = read([]string{path}, options)
		}
		if err == nil {
			return ""
		}
		f.fail(err)
		assert.NotContains(t, f.message.Text, "trainer import")
		assert.NotContains(t, f.message.Text, "--")
		return f.message.Text
	}
	f.entries["--column"].Text = "x"
	assert.Contains(t, attempt(), "“Columns”")
	f.entries["--column"].Text = "x=px"
	assert.Contains(t, attempt(), "“Frames a second”")
	f.entries["--fps"].Text, f.entries["--axes"].Text = "10,0", "z-up-left (Unreal)"
	assert.Contains(t, attempt(), "“Trainee”")
	f.entries["--agent"].Text = "hero"
	require.Empty(t, attempt())
	assert.Equal(t, 4*scene.Second, take.Duration())
}

func TestSeveralFilesAreMergedIntoOneTake(t *testing.T) {
	uitest.App(t)
	dir, f := t.TempDir(), New(nil)
	for name, seconds := range map[string]int{"hero.txt": 4, "car1.csv": 3, "car2.csv": 5} {
		text := "t,id,x,y\n"
		for i := range 10*seconds + 1 {
			text += fmt.Sprintf("%.1f,%s,%d,%d\n", float64(i)/10, name[:4], i, 5*seconds)
		}
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	f.File.Text = `"` + filepath.Join(dir, "*.csv") + "\"\r\n\n"
	Add(f.File, filepath.Join(dir, "hero.txt"))
	f.entries["--agent"].Text, f.entries["--overlap"].Text = "hero", sharedTime
	options, err := f.options()
	require.NoError(t, err)
	take, _, err := read(pathsIn(f.File), options)
	require.NoError(t, err)
	assert.Len(t, take.Frames[0].Bodies, 3)
	assert.Equal(t, 3*scene.Second, take.Duration())
}

func TestALegacyEncodingIsAskedForAndEachChoiceIsKnown(t *testing.T) {
	uitest.App(t)
	path, f := filepath.Join(t.TempDir(), "game.csv"), New(nil)
	require.NoError(t, os.WriteFile(path, []byte("t,id,x,y,action\n0,\xea\xee\xf2,0,0,go\n"), 0o600))
	attempt := func(encoding string) (*scene.Take, error) {
		f.entries["--encoding"].Text = encoding
		options, err := f.options()
		require.NoError(t, err)
		take, _, err := read([]string{path}, options)
		return take, err
	}
	_, err := attempt("")
	require.Error(t, err)
	assert.Contains(t, inFormWords(err.Error()), "fill in “Encoding”")
	take, err := attempt("windows-1251 (Cyrillic)")
	require.NoError(t, err)
	assert.NotNil(t, take.Frames[0].Body("кот"))
	for _, choice := range fields[len(fields)-1].choices {
		_, err := attempt(choice)
		assert.NotContains(t, fmt.Sprint(err), "cannot be")
	}
}
