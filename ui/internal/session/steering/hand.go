package steering

import (
	"github.com/golang/geo/r2"

	"understudy/ui/internal/devices"
)

// A Hand is what the designer does with the keys, the pointer and the gamepad. Its zero value does nothing.
type Hand struct {
	View    View
	Gamepad devices.Gamepad
	Held    map[string]bool // keys
	Tapped  []string        // since the last step of the scene, for which they count though they have been released
}

// A View is how the designer looks at the scene, and where they point in it.
type View struct {
	Heading float64 // of the way that is up the picture, in degrees
	Inside  bool    // the camera turns with the body

	Place       r2.Point // under the pointer; in a side view, its Y is a height
	Goes, Faces bool     // a button is held that has the body go there, or face there
}
