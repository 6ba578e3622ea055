package devices

import (
	"testing"

	"github.com/golang/geo/r2"
	"github.com/stretchr/testify/assert"
)

// french has Z in the place of W, and M where a US keyboard has no letter.
type french struct{ pad Gamepad }

func (french) LetterAt(scancode int) string { return map[int]string{25: "W"}[scancode] }
func (french) Typed(letter string) string   { return map[string]string{"W": "z"}[letter] }
func (f french) Gamepad() Gamepad           { return f.pad }

func attach(t *testing.T, system System) {
	Attached = system
	t.Cleanup(func() { Attached = nil })
}

func TestALetterIsItsPlace(t *testing.T) {
	attach(t, french{})
	assert.Equal(t, []string{"W", "W", "", "Space"}, []string{KeyAt("Z", 25), KeyAt("", 25), KeyAt("M", 47), KeyAt("Space", 65)})
	assert.Equal(t, []string{"Z", "Space", "Shift"}, []string{Label("W"), Label("Space"), Label("LeftShift")})
}

func TestAStickAtRestDoesNothingAndOneInACornerNoMoreThanFullTilt(t *testing.T) {
	attach(t, french{Gamepad{Left: r2.Point{X: 0.1, Y: -0.1}, Right: r2.Point{X: 1, Y: 1}, Triggers: -0.6}})
	pad := ReadGamepad()
	assert.InDelta(t, 0, pad.Left.Norm(), 0)
	assert.InDelta(t, 1, pad.Right.Norm(), 1e-9)
	assert.InDelta(t, -0.5, pad.Triggers, 1e-9)
}
