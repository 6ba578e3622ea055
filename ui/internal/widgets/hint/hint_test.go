package hint

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"understudy/ui/internal/session"
	"understudy/ui/internal/uitest"
)

func TestAWarningStandsOut(t *testing.T) {
	uitest.App(t)
	p := New()
	screen := uitest.Window(t, p.Content)
	p.Show(session.Hint{Text: "Press Play."})
	assert.Equal(t, "Press Play.", uitest.Text(screen))
	calm := screen.Capture().At(400, 300)
	p.Show(session.Hint{Text: "Collision.", Warning: true})
	assert.NotEqual(t, calm, screen.Capture().At(400, 300))
}
