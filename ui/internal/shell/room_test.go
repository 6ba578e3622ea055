package shell

import (
	"image/color"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet/combs"
	"understudy/samples"
	"understudy/ui/internal/pages/page"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/uitest"
	"understudy/ui/internal/widgets/look"
)

// menuHeight is what a real window gives to its menu bar, which a test's has not.
const menuHeight = 28

// openSmall shows a sample as in a window of 1280 by 720.
func openSmall(t *testing.T, sample string) *rig {
	r := open(t, uitest.Sample(t, sample, "takes"))
	r.window.Resize(fyne.NewSize(1280, 720-menuHeight))
	r.frame()
	return r
}

// assertRoom holds a moving scene to half of the window, with all that the designer works it by in sight.
func (r *rig) assertRoom(when string, phrases ...string) {
	now, size := r.session.Snapshot(), r.studio.frame.Viewport.PictureSize()
	require.True(r.t, now.Stage.Moving, when)
	assert.GreaterOrEqual(r.t, size.Width*size.Height, float32(1280*720/2), "%s, the picture is %v", when, size)
	least := r.window.Content().MinSize()
	assert.True(r.t, least.Width <= 1280 && least.Height <= 720-menuHeight, "%s, the page needs %v", when, least)
	if r.studio.frame.Current() == page.Teach {
		phrases = append(phrases, "Stop")
		for _, key := range now.Controls.Keys {
			phrases = append(phrases, key.Action)
		}
	}
	for _, phrase := range append(phrases, "Pause", "0:00") {
		at, found := uitest.Find(r.window.Canvas(), phrase)
		assert.True(r.t, found && at.X < 1280 && at.Y < 720-menuHeight, "%s, %q is out of sight", when, phrase)
	}
}

func TestAMovingSceneHasHalfOfASmallWindowInEverySample(t *testing.T) {
	for _, sample := range samples.Names() {
		t.Run(sample, func(t *testing.T) {
			r := openSmall(t, sample)
			r.studio.frame.TurnTo(page.Direct)
			require.NoError(t, r.session.Director.Perform())
			r.frame()
			r.assertRoom("directed")

			r.studio.frame.TurnTo(page.Teach)
			r.frame()
			r.tap("Play")
			r.assertRoom("playing", "Teeth")
			r.tap("Stop")
			r.tap("Record")
			r.assertRoom("recording", "Noticed")
		})
	}
}

func TestNothingJumpsWhenTheDesignerTakesTheControlsAfterAPause(t *testing.T) {
	r := openSmall(t, "guard")
	view := r.studio.frame.Viewport
	rest := view.PictureSize()
	assert.Greater(t, rest.Width*rest.Height, float32(0.3*1280*720))
	places := func() (at []fyne.Position) {
		for _, phrase := range []string{"Stop", "0:00"} {
			place, _ := uitest.Find(r.window.Canvas(), phrase)
			at = append(at, place)
		}
		return at
	}
	r.tap("Top-down")
	r.tap("Play")
	r.frame()
	r.tap("Pause")
	assert.Contains(t, r.text(), "Scenes")
	paused, controls := view.PictureSize(), places()
	body, _ := view.Locate(r.session.Snapshot().Stage.Focus.Position)

	r.tap("Take over")
	r.studio.frame.KeyDown("W")
	r.studio.frame.Tick(r.now) // no time passes
	r.assertRoom("taking over")
	assert.Equal(t, paused.Height, view.PictureSize().Height)
	assert.Equal(t, controls, places())
	after, _ := view.Locate(r.session.Snapshot().Stage.Focus.Position)
	assert.InDelta(t, body.X, after.X, 2)
	assert.InDelta(t, body.Y, after.Y, 2)

	steering := view.PictureSize()
	for range 3 {
		r.frame()
		assert.Equal(t, steering, view.PictureSize())
	}
}

func TestALargeWindowKeepsBothSides(t *testing.T) {
	r := openSmall(t, "guard")
	r.window.Resize(fyne.NewSize(1920, 1080-menuHeight))
	r.tap("Play")
	size := r.studio.frame.Viewport.PictureSize()
	assert.GreaterOrEqual(t, size.Width*size.Height, float32(1920*1080/2))
	assert.Contains(t, r.text(), "Scenes")
}

func TestAKindsActionsAndMovementsEachHaveAColour(t *testing.T) {
	uitest.App(t)
	for _, sample := range samples.Names() {
		for _, kind := range uitest.Sample(t, sample, "takes").Kinds {
			owners := map[color.Color]string{}
			claim := func(tint stage.Tint, name string) {
				colour := theme.Color(look.TintColour(tint))
				assert.Contains(t, []string{"", name}, owners[colour], "%s: the %s's %s", sample, kind.Name, name)
				owners[colour] = name
			}
			for _, verb := range combs.Verbs {
				claim(stage.TintOfVerb(verb.Name), "movement "+verb.Short)
			}
			for _, action := range kind.Actions {
				claim(stage.TintAmong(kind.Actions, action.Name), "action "+action.Name)
			}
		}
	}
}

func TestVerifyFoldsItsRequirementsAwayWhileAScenePlays(t *testing.T) {
	r := openSmall(t, "guard")
	r.tap("Verify")
	rest := r.studio.frame.Viewport.PictureSize()
	r.tap("Resume")
	r.assertRoom("playing on Verify", "Quick check")
	r.tap("Pause")
	assert.Equal(t, rest.Width, r.studio.frame.Viewport.PictureSize().Width)
}
