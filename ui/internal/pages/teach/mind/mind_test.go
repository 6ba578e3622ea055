package mind

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/scene"
	"understudy/ui/internal/menus"
	"understudy/ui/internal/session"
	"understudy/ui/internal/uitest"
)

func open(t *testing.T, p *project.Project, moment scene.Time) (*session.Session, fyne.Canvas) {
	uitest.App(t)
	work, err := session.New(p, func() time.Time { return time.Time{} })
	require.NoError(t, err)
	require.NoError(t, work.Stage.Seek(moment))
	panel := New(Commands{Mind: work.Inspector.Mind, Lexicon: work.CombEditor.Lexicon, Typing: work.Stage.Pause,
		Change: func(_ string, change menus.Change) error { return work.CombEditor.Change("", change) }})
	screen := uitest.Window(t, panel.Content)
	panel.Show()
	return work, screen
}

func reads(words string) func(fyne.CanvasObject) bool {
	return func(object fyne.CanvasObject) bool {
		text, is := object.(*canvas.Text)
		return is && text.Text == words
	}
}

func TestThePanelTellsWhatIsBelieved(t *testing.T) {
	_, screen := open(t, uitest.Yard(t), 5*scene.Second)
	assert.Contains(t, uitest.Text(screen), "me\nItself.\nalarmed = 1\nthief\nLast seen")
	assert.NotContains(t, uitest.Text(screen), "cat")
}

func TestAKindWithNoCombIsGivenSensesABeliefAndARule(t *testing.T) {
	work, screen := open(t, uitest.Untaught(t), 0)
	retype := func(near, text string) {
		type box interface {
			fyne.Focusable
			SetText(string)
		}
		for _, object := range test.LaidOutObjects(screen.Content()) {
			if typed, is := object.(box); is && slices.ContainsFunc(test.LaidOutObjects(object), reads(near)) {
				screen.Focus(typed)
				typed.SetText(text)
				screen.Unfocus()
				return
			}
		}
		require.Fail(t, "no such box", near)
	}
	assert.Contains(t, uitest.Text(screen), "knows every body at all times")
	uitest.Tap(t, screen, "Senses, beliefs and rules")
	at, _ := uitest.Find(screen, "Perceives only what it senses")
	test.TapCanvas(screen, fyne.NewPos(20, at.Y))
	retype("120", "400")
	assert.Contains(t, uitest.Text(screen), "Not changed. A field of vision is above 0 and at most 360 degrees.")
	retype("120", "90")
	retype("a name, such as alarm", "wary")
	uitest.Tap(t, screen, "+ a rule")
	uitest.Tap(t, screen, "that concludes my wary")
	assert.Regexp(t, `senses sight 12 m, field 90 degrees, .*\n  belief wary starts 0\n\nrule "new rule"\n  when an? .* is near\n  `+
		`conclude my wary = 1\n`, work.CombEditor.Text().Text)
	assert.InDelta(t, 90, work.Snapshot().Stage.Picture.Overlay.Mind.Senses.Field, 0)
}
