package recorder

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"understudy/playback"
)

var actions = []playback.Action{
	{Name: "go", Key: "W", Channel: "pedals", Latch: true, Effect: playback.Effect{Verb: playback.Reach, Amount: 1.0 / 3}},
	{Name: "stop", Key: "Space", Channel: "pedals", Latch: true},
	{Name: "boost", Key: "B", Channel: "pedals"},
	{Name: "left", Key: "A", Channel: "steering"},
	{Name: "right", Key: "D", Channel: "steering"},
}

// In a script, vKEY presses a key, ^KEY releases it, and =ACTIONS is what the next tick gives.
func TestKeyboard(t *testing.T) {
	for name, script := range map[string]string{
		"a latching key stays on":          "= vw ^w =go =go vSpace ^Space =stop =stop",
		"a held key ends on release":       "vA =left =left ^A =",
		"a tap lasts one tick":             "vA ^A =left =",
		"channels act together":            "vW vA =go+left",
		"the last key wins":                "vA vD =right vA =right ^D =left",
		"a held key gives way to a latch":  "vW ^W vB =boost ^B =go",
		"a latching key that is held down": "vW =go vSpace =stop ^Space =go ^W =go",
		"losing the focus releases keys":   "vW vA =go+left clear =go ^A =go",
	} {
		keys := NewKeyboard(actions, "")
		for i, step := range strings.Fields(script) {
			switch step[0] {
			case 'v':
				assert.True(t, keys.Down(step[1:]), name)
			case '^':
				keys.Up(step[1:])
			case '=':
				assert.Equal(t, step[1:], keys.Tick(), "%s, step %d", name, i+1)
			default:
				keys.Clear()
			}
		}
	}
}

func TestKeyboardStartsLatchedAndIgnoresOtherKeys(t *testing.T) {
	keys := NewKeyboard(actions, "go")
	assert.False(t, keys.Down("Q"))
	assert.Equal(t, "go", keys.Tick())
}

func TestAnExternalActionHasItsChannelToItself(t *testing.T) {
	keys := NewKeyboard([]playback.Action{{Name: "patrol", Key: "W", Latch: true}, {Name: "go to", Key: "G", External: true}}, "patrol")
	keys.Down("G")
	keys.Up("G")
	assert.Equal(t, "go to", keys.Tick())
	assert.Empty(t, keys.Tick(), "patrol would cancel it")
}
