package library

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/session/teaching"
	"understudy/ui/internal/uitest"
)

func TestAClickChoosesASceneOrATake(t *testing.T) {
	uitest.App(t)
	var chosen []any
	p := New(func(name string) { chosen = append(chosen, name) }, func(index int) { chosen = append(chosen, index) }, nil, nil)
	screen := uitest.Window(t, p.Content)
	scenes := []stage.Entry{{Name: "street"}, {Name: "town"}}
	p.Show(teaching.Library{Scenes: scenes}, false)
	assert.Contains(t, uitest.Text(screen), "None yet")
	p.Show(teaching.Library{Scenes: scenes, Takes: []stage.Entry{{Name: "street 1"}, {Name: "street 2"}}}, false)
	assert.NotContains(t, uitest.Text(screen), "None yet")
	uitest.Tap(t, screen, "town")
	uitest.Tap(t, screen, "street 2")
	assert.Equal(t, []any{"town", 1}, chosen)
}

func TestWhatIsPassedOverStandsAboveTheTakesUntilItIsMended(t *testing.T) {
	uitest.App(t)
	p := New(nil, nil, nil, nil)
	screen := uitest.Window(t, p.Content)
	p.Show(teaching.Library{PassedOver: []string{"Not read: takes/a.txt."}}, false)
	assert.Contains(t, uitest.Text(screen), "Not read: takes/a.txt.")
	p.Show(teaching.Library{}, false)
	assert.NotContains(t, uitest.Text(screen), "Not read")
}
