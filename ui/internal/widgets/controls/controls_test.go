package controls

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"understudy/ui/internal/session/stage"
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
	p.Show(stage.Controls{CanRecord: true, Keys: []stage.Key{{Name: "W", Action: "go"}}})
	assert.Contains(t, uitest.Text(screen), "W\ngo")
	uitest.Tap(t, screen, "Play")
	uitest.Tap(t, screen, "Record")
	p.caps[0].MouseDown(nil)
	p.caps[0].MouseOut()
	p.caps[0].MouseUp(nil)
	assert.Equal(t, []string{"record", "W down", "W up"}, log)
}

func TestASliderFollowsItsVariableAndReportsOnlyTheDesigner(t *testing.T) {
	uitest.App(t)
	var log []any
	p := New(Commands{Slide: func(_ stage.Slider, value float64) { log = append(log, value) },
		Signal: func(s stage.Signal) { log = append(log, s.Event) }})
	screen := uitest.Window(t, p.Content)
	for _, value := range []float64{80, 35} {
		p.Show(stage.Controls{Sliders: []stage.Slider{{Variable: "health", Value: value, Max: 100}},
			Signals: []stage.Signal{{Body: "crate", Event: "noise"}}})
	}
	assert.Contains(t, uitest.Text(screen), "health\n35")
	p.prompts.sliders[0].bar.SetValue(10)
	uitest.Tap(t, screen, "crate: noise")
	assert.Equal(t, []any{10.0, "noise"}, log)
}
