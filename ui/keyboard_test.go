//go:build cgo && linux

package ui

import (
	"os/exec"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/ui/internal/session"
	"understudy/ui/internal/uitest"
)

// keycodes are X's numbers for the places of some keys. Given a letter, xdotool would find it in the layout, or put it there.
var keycodes = map[string]string{"Q": "24", "W": "25", "E": "26", "R": "27", "A": "38", "S": "39", "D": "40", "G": "42", "B": "56",
	"Space": "65", "LeftShift": "50"}

// useLayout waits until the window knows what the key in the place of W now types.
func (d *desktop) useLayout(layout, typedByW string) {
	d.xdotool("key", keycodes["LeftShift"]) // the first key of xdotool's own keyboard brings that one's layout with it
	output, err := exec.Command("setxkbmap", layout).CombinedOutput()
	require.NoError(d.t, err, "setxkbmap: %s", output)
	d.await("the layout "+layout, func(session.Snapshot) bool { return glfwDevices{}.Typed("W") == typedByW })
}

// heldKeys lists those that the window shows as down, in order.
func heldKeys(now session.Snapshot) (keys []string) {
	for _, key := range now.Controls.Keys {
		if key.Held {
			keys = append(keys, key.Name)
		}
	}
	for _, group := range now.Controls.Steering.Groups {
		for i, key := range group.Keys {
			if group.Lit[i] {
				keys = append(keys, key)
			}
		}
	}
	return slices.Sorted(slices.Values(keys))
}

// holdKeys has just these keys down, by their places, and waits until the window has seen that.
func (d *desktop) holdKeys(keys ...string) {
	keys = slices.Sorted(slices.Values(keys))
	held := heldKeys(d.await("the keys", func(session.Snapshot) bool { return true }))
	var motions []string
	for _, key := range slices.Concat(held, keys) {
		if !slices.Contains(keys, key) {
			motions = append(motions, "keyup", keycodes[key])
		} else if !slices.Contains(held, key) {
			motions = append(motions, "keydown", keycodes[key])
		}
	}
	if motions != nil {
		d.xdotool(motions...)
		d.await("the keys", func(now session.Snapshot) bool { return slices.Equal(heldKeys(now), keys) })
	}
}

func TestTheKeysOfActionsKeepTheirPlacesInAnyLayout(t *testing.T) {
	if ranElsewhere(t) {
		return
	}
	d := openDesktop(t, uitest.Untaught(t))
	d.useLayout("ru", "ц")
	d.xdotool("key", "ctrl+"+keycodes["R"])
	d.awaitText("Starting in 3")
	d.holdKeys("S")
	assert.Equal(t, "slow", d.passUntil(func(now session.Snapshot) bool { return now.Timeline.Now > 0 }).Stage.Focus.Action)
	d.awaitText("W\ngo")

	d.useLayout("fr", "z")
	d.holdKeys("W")
	assert.Equal(t, "go", d.pass().Stage.Focus.Action)
	d.awaitText("Z\ngo")
}
