package controls

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"understudy/ui/internal/session"
	"understudy/ui/internal/uitest"
)

func TestOnlyPossibleCommandsAreGivenAndTheMouseHoldsAKey(t *testing.T) {
	uitest.App(t)
	var log []string
	p := New(Commands{
		Record:  func() { log = append(log, "record") },
		Play:    func() { log = append(log, "play") },
		KeyDown: func(key string) { log = append(log, key+" down") },
		KeyUp:   func(key string) { log = append(log, key+" up") },
	})
	screen := uitest.Window(t, p.Content)
	p.Show(session.Controls{CanRecord: true, Keys: []session.Key{{Name: "W", Action: "go"}}})
	assert.Contains(t, uitest.Text(screen), "W\ngo")
	uitest.Tap(t, screen, "Play")
	uitest.Tap(t, screen, "Record")
	p.caps[0].MouseDown(nil)
	p.caps[0].MouseOut()
	p.caps[0].MouseUp(nil)
	assert.Equal(t, []string{"record", "W down", "W up"}, log)
}
