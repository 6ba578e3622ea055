package noticed

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2/container"
	"github.com/stretchr/testify/assert"

	"understudy/recorder"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/uitest"
)

func TestAssertionsComeAndGoInWordsOrFormulas(t *testing.T) {
	uitest.App(t)
	p := New()
	screen := uitest.Window(t, container.NewStack(p.Content, p.Countdown))
	p.Show(stage.Noticed{Agent: "me", Countdown: 2,
		Assertions: []recorder.Assertion{{Body: "ann", Words: "pedestrian ann is near", XSTL: "near(ann)"}}})
	assert.Contains(t, uitest.Text(screen), "ann\nnear\n")
	assert.Contains(t, uitest.Text(screen), "Starting in 2")
	p.formulas.SetChecked(true)
	assert.Contains(t, uitest.Text(screen), "near(ann)")
	p.Show(stage.Noticed{Agent: "me"})
	assert.NotContains(t, uitest.Text(screen), "ann")
	assert.NotContains(t, uitest.Text(screen), "Starting")
}

func TestACardGrowsWithItsWords(t *testing.T) {
	uitest.App(t)
	p := New()
	uitest.Window(t, p.Content)
	for _, words := range []string{"near", strings.Repeat("ahead and moving, ", 30)} {
		p.Show(stage.Noticed{Agent: "me", Assertions: []recorder.Assertion{{Body: "ann", Words: words}}})
		assert.Equal(t, p.cards[0].Content.MinSize().Height, p.cards[0].Content.Size().Height)
	}
}
