//go:build cgo

package ui

import (
	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/golang/geo/r2"

	"understudy/ui/internal/devices"
)

// glfwDevices asks the library under Fyne's window, whose keys are named by their places on a US keyboard.
type glfwDevices struct{}

func (glfwDevices) LetterAt(scancode int) string {
	for key := glfw.KeyA; key <= glfw.KeyZ; key++ {
		if glfw.GetKeyScancode(key) == scancode {
			return string(rune(key))
		}
	}
	return ""
}

func (glfwDevices) Typed(letter string) string { return glfw.GetKeyName(glfw.Key(letter[0]), 0) }

func (glfwDevices) Gamepad() devices.Gamepad {
	for joystick := glfw.Joystick1; joystick <= glfw.JoystickLast; joystick++ {
		if state := joystick.GetGamepadState(); state != nil {
			return gamepadOf(state)
		}
	}
	return devices.Gamepad{}
}

func gamepadOf(state *glfw.GamepadState) devices.Gamepad {
	axis := func(which glfw.GamepadAxis) float64 { return float64(state.Axes[which]) }
	pad := devices.Gamepad{
		Connected: true,
		Left:      r2.Point{X: axis(glfw.AxisLeftX), Y: -axis(glfw.AxisLeftY)},
		Right:     r2.Point{X: axis(glfw.AxisRightX), Y: -axis(glfw.AxisRightY)},
		Triggers:  (axis(glfw.AxisRightTrigger) - axis(glfw.AxisLeftTrigger)) / 2, // each rests at -1
	}
	for i := range pad.Buttons { // GLFW has them in the same order
		pad.Buttons[i] = state.Buttons[i] == glfw.Press
	}
	return pad
}

// catchEscape stands before Fyne's own handler of keys. Fyne gives away its GLFW window only as the current context.
func catchEscape(window fyne.Window, use func() (used bool)) {
	drawn, can := window.(interface{ RunWithContext(func()) })
	if !can {
		return
	}
	drawn.RunWithContext(func() {
		var usual glfw.KeyCallback
		usual = glfw.GetCurrentContext().SetKeyCallback(func(w *glfw.Window, key glfw.Key, code int, action glfw.Action, with glfw.ModifierKey) {
			if key != glfw.KeyEscape || action != glfw.Press || !use() {
				usual(w, key, code, action, with)
			}
		})
	})
}
