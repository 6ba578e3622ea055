package session_test

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/internal/project/schema"
)

func TestModelsAndPicturesAreLoadedAgainWhenTheyChange(t *testing.T) {
	p, err := project.CreateBare(t.TempDir())
	require.NoError(t, err)
	write := func(file, text string) {
		name := filepath.Join(p.Folder.Dir, file)
		require.NoError(t, os.MkdirAll(filepath.Dir(name), 0o777))
		require.NoError(t, os.WriteFile(name, []byte(text), 0o600))
	}
	picture := func(width int) string {
		var data bytes.Buffer
		require.NoError(t, png.Encode(&data, image.NewGray(image.Rect(0, 0, width, 4))))
		return data.String()
	}
	model := func(height string) string { return "v 0 0 0\nv 1 0 1\nv 0 " + height + " 0\nf 1 2 3\n" }
	write("art/deep/thing.obj", model("1"))
	write("maps/map.png", picture(4))
	d := open(t, p).crash()
	require.NoError(t, d.Document.Edit("Dress", func(draft *editing.Draft) error {
		_ = draft.EditKind(p.Kinds[0].Name, func(k *schema.Kind) { k.Model = "art/deep/thing.obj" })
		return draft.EditScene("first", func(s *schema.Scene) { s.Background = &schema.Background{Image: "maps/map.png"} })
	}))
	notice := func(done func(error) bool) {
		require.Eventually(t, func() bool {
			ask, err := d.Document.NoticeOutside()
			return ask == nil && done(err)
		}, time.Minute, 10*time.Millisecond)
	}
	height := func() float64 { return d.Document.Project().Kinds[0].Model.Size.Z }
	notice(func(error) bool { return true })

	write("art/deep/thing.obj", model("2.5"))
	notice(func(error) bool { return height() == 2.5 })
	assert.Contains(t, d.Snapshot().Hint.Text, "“thing.obj” was changed")
	before := d.Stage.Scene().Background.Picture
	write("maps/map.png", picture(80))
	notice(func(error) bool { return d.Stage.Scene().Background.Picture != before })
	write("maps/map.png", "half written")
	notice(func(err error) bool { return err != nil })
	assert.Equal(t, "Dress", d.History().Undo)
}
