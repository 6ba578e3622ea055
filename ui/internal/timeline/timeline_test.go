package timeline

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"understudy/scene"
	"understudy/ui/internal/session"
	"understudy/ui/internal/uitest"
)

func TestBarsAndMarksStandAtTheirTimesAndGoWithTheirRun(t *testing.T) {
	uitest.App(t)
	p := New()
	screen := uitest.Window(t, p.Content)
	const s = scene.Second
	p.Show(session.Timeline{Now: 65 * s, Duration: 100 * s, Collisions: []scene.Time{50 * s}, Shown: []session.Span{
		{Action: "go", To: 50 * s}, {Action: "too brief to name", From: 50 * s, To: 51 * s}}})
	assert.ElementsMatch(t, []string{"1:05 / 1:40", "shown", "learned", "go", "!"}, strings.Split(uitest.Text(screen), "\n"))
	assert.InDelta(t, p.shown.content.Size().Width/2, p.shown.bars[1].plate.Position().X, 0.5)
	p.Show(session.Timeline{})
	assert.Equal(t, "0:00 / 0:00\nshown\nlearned", uitest.Text(screen))
}
