package stage

import (
	"github.com/golang/geo/r2"

	"understudy/ui/internal/devices"
	"understudy/ui/internal/session/steering"
)

// Follow is told in each frame how the designer looks at the scene, and what the gamepad does.
// Its buttons press the keys of the first actions. A push of its left stick counts as a key that steers.
func (in *Input) Follow(view steering.View, pad devices.Gamepad) {
	before := in.hand.Gamepad
	in.hand.View, in.hand.Gamepad = view, pad
	if in.stage.run.Offered && (view.Goes || view.Faces) {
		in.acceptControls()
	}
	if pad == before {
		return
	}
	in.stage.status.Touch()
	keys := in.Keys()
	for i, key := range keys[:min(len(keys), len(pad.Buttons))] {
		if pad.Buttons[i] && !before.Buttons[i] {
			in.KeyDown(key.Name)
		} else if before.Buttons[i] && !pad.Buttons[i] {
			in.KeyUp(key.Name)
		}
	}
	pushed := before.Left == r2.Point{} && pad.Left != r2.Point{} || before.Triggers == 0 && pad.Triggers != 0
	if pushed && in.stage.Steers() {
		in.acceptControls()
	}
}
