package viewport

import (
	"fyne.io/fyne/v2"
	"github.com/golang/geo/r2"

	"understudy/internal/drawing/render"
)

// A Tool edits the scene with the left button and the keys. The other buttons and the wheel still
// move the camera. The picture is painted again after each call.
type Tool interface {
	Overlay
	Key(fyne.KeyName, fyne.KeyModifier)
}

// An Overlay draws over the scene, and may take the presses of the left button.
type Overlay interface {
	// Down reports whether it takes the press. If it does, Drag and Up follow. If not, a drag moves the camera.
	Down(Pointer) bool
	// Drag comes only once the pointer has moved a few pixels.
	Drag(Pointer)
	Up(Pointer)
	// Hover comes while no button is down. As the pointer leaves, it comes with OnGround false.
	Hover(Pointer)
	// Decorate changes a copy of the picture before it is drawn: its Bodies, Roads, Overlay (for rings) and Marks.
	// The points of a road are shared with the project, so replace them and do not write to them.
	Decorate(*render.Snapshot)
}

// A Pointer is where the mouse is, in the scene.
type Pointer struct {
	Cursor render.Cursor // for what is not on the ground

	Ground         r2.Point // over the sky, a far place in that direction
	OnGround       bool
	Body           string  // the id of the body under it, or empty
	MetresPerPixel float64 // at Ground
	Modifiers      fyne.KeyModifier
	Double         bool // this press is the second of a double click
}

// SetOverlay gives the scene one for while there is no tool. The camera, the keys and a plain click work as without it.
func (p *Panel) SetOverlay(overlay Overlay) { p.screen.overlay = overlay }

// pointed is what the pointer works on, or nil.
func (s *screen) pointed() Overlay {
	if s.tool != nil {
		return s.tool
	}
	return s.overlay
}
