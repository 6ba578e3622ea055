package sceneeditor

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"understudy/internal/drawing/render"
	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/playback"
	"understudy/scene"
)

const testScale = 0.05 // metres a pixel

// A workshop is a scene editor on a real project, and a hand to work it.
type workshop struct {
	*Editor
	t      *testing.T
	editor *editing.Editor
	shown  string
	edits  []string
}

func open(t *testing.T, sample string) *workshop {
	p, err := project.Create(t.TempDir(), sample)
	require.NoError(t, err)
	return openOn(t, p)
}

func openOn(t *testing.T, p *project.Project) *workshop {
	editor, err := editing.New(p)
	require.NoError(t, err)
	w := &workshop{t: t, editor: editor}
	w.Editor = New(w)
	return w
}

func (w *workshop) Project() *project.Project { return w.editor.Project() }

func (w *workshop) Scene() *project.Scene {
	if s, err := w.Project().Scene(w.shown); err == nil {
		return s
	}
	return w.Project().Scenes[0]
}

func (w *workshop) SelectScene(name string) error {
	w.shown = name
	_, err := w.Project().Scene(name)
	return err
}

func (w *workshop) Edit(name string, change func(*editing.Draft) error) error {
	before := w.Project()
	err := w.editor.Apply(name, change)
	if w.Project() != before {
		w.edits = append(w.edits, name)
	}
	return err
}

func (w *workshop) role(id string) *playback.Role {
	role := w.Scene().Role(id)
	require.NotNil(w.t, role, id)
	return role
}

func (w *workshop) at(x, y float64) Pointer {
	p := Pointer{At: point{X: x, Y: y}, Scale: testScale}
	w.catchUp()
	for _, role := range w.scene.Cast {
		if w.gapTo(bodyOf(&role), p.At) == 0 {
			p.Body = role.ID
		}
	}
	return p
}

func (w *workshop) picture() *render.Snapshot {
	picture := w.Project().Snapshot(w.Scene(), &scene.Frame{})
	w.Decorate(picture)
	return picture
}

func (w *workshop) stroke(from, to Pointer) {
	w.t.Helper()
	w.Hover(from)
	w.picture()
	require.NoError(w.t, w.Down(from))
	w.Drag(to)
	w.picture()
	require.NoError(w.t, w.Up(to))
	w.Hint()
}

func (w *workshop) click(x, y float64)          { w.stroke(w.at(x, y), w.at(x, y)) }
func (w *workshop) drag(x, y, toX, toY float64) { w.stroke(w.at(x, y), w.at(toX, toY)) }
func (w *workshop) key(name string)             { require.NoError(w.t, w.Key(name)) }

func (w *workshop) draw(tool Tool, coordinates ...float64) {
	w.Use(tool)
	for p := range slices.Chunk(coordinates, 2) {
		w.click(p[0], p[1])
	}
	w.key("Return")
}

// try sets the last visible field with a label, or with no label presses a button.
func (w *workshop) try(label, value string) error {
	w.t.Helper()
	for _, section := range slices.Backward(w.Form().Sections) {
		for _, f := range section.Fields {
			if section.Open && f.Label == label && (f.Options == nil || slices.Contains(f.Options, value)) {
				return f.Set(value)
			}
		}
	}
	require.FailNow(w.t, "no such field", "%q with %q in %+v", label, value, w.Form())
	return nil
}

func (w *workshop) set(label, value string) {
	w.t.Helper()
	require.NoError(w.t, w.try(label, value))
}

func (w *workshop) press(label string) {
	w.t.Helper()
	w.set("", label)
}

func (w *workshop) saved(file string) string {
	require.NoError(w.t, w.editor.Save())
	data, err := os.ReadFile(filepath.Join(w.Project().Folder.Dir, file))
	require.NoError(w.t, err)
	return string(data)
}

// played is where a body is after some seconds, when nobody drives.
func (w *workshop) played(id string, seconds float64) point {
	world, err := w.Project().World(w.Scene(), nil, 1)
	require.NoError(w.t, err)
	for world.Frame().Time < scene.Seconds(seconds) {
		require.NoError(w.t, world.Step())
	}
	return flat(world.Frame().Body(id).Position)
}
