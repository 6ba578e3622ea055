package devices

import "github.com/golang/geo/r2"

// ButtonNames are those of a Gamepad's Buttons, as on an Xbox controller.
var ButtonNames = [...]string{"A", "B", "X", "Y", "LB", "RB"}

// A Gamepad is the state of the first one that is plugged in. The zero value is none.
type Gamepad struct {
	Connected   bool
	Left, Right r2.Point // the sticks, from -1 to 1, with Y away from the player
	Triggers    float64  // the right one less the left, from -1 to 1
	Buttons     [len(ButtonNames)]bool
}

// ReadGamepad leaves out the slight tilt that a stick has at rest.
func ReadGamepad() Gamepad {
	if Attached == nil {
		return Gamepad{}
	}
	pad := Attached.Gamepad()
	pad.Left, pad.Right, pad.Triggers = pastDeadZone(pad.Left), pastDeadZone(pad.Right), pastDeadZone(r2.Point{X: pad.Triggers}).X
	return pad
}

// pastDeadZone keeps a stick's direction, and has its tilt grow from 0 at the edge of that zone.
func pastDeadZone(stick r2.Point) r2.Point {
	const dead = 0.2
	return stick.Normalize().Mul(max(0, min(1, stick.Norm())-dead) / (1 - dead))
}
