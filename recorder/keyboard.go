package recorder

import (
	"maps"
	"slices"
	"strings"

	"understudy/playback"
	"understudy/scene"
)

// A Keyboard turns keys into basic actions. On each channel the key that was pressed last wins.
// When none is down, the channel returns to the latching action that was last in force, if any.
// An external action has its channel to itself: its key ends those that were latched or held there.
type Keyboard struct {
	actions []playback.Action
	latched map[string]string // action by channel
	presses []press           // oldest first
}

type press struct {
	action   *playback.Action
	seen     bool // by a tick
	released bool
}

// NewKeyboard starts with the given actions latched. Several are joined by "+".
func NewKeyboard(actions []playback.Action, latched string) *Keyboard {
	k := &Keyboard{actions: actions, latched: map[string]string{}}
	for _, action := range actions {
		if action.Latch && scene.Has(latched, action.Name) {
			k.latched[action.Channel] = action.Name
		}
	}
	return k
}

// Down presses a key, named in either case, and reports whether it belongs to an action.
func (k *Keyboard) Down(key string) bool {
	i := slices.IndexFunc(k.actions, func(action playback.Action) bool { return bound(&action, key) })
	if i < 0 {
		return false
	}
	action := &k.actions[i]
	if slices.ContainsFunc(k.presses, func(p press) bool { return p.action == action && !p.released }) {
		return true // the key repeats
	}
	if action.External {
		delete(k.latched, action.Channel)
		k.presses = slices.DeleteFunc(k.presses, func(p press) bool { return p.action.Channel == action.Channel })
	}
	k.presses = append(k.presses, press{action: action})
	return true
}

// Up releases a key. A tap between two ticks still lasts for one.
func (k *Keyboard) Up(key string) {
	for i := range k.presses {
		if bound(k.presses[i].action, key) {
			k.presses[i].released = true
		}
	}
}

// Clear releases every key, for when the window loses the focus. Latched actions go on.
func (k *Keyboard) Clear() { k.presses = nil }

// Tick returns the actions for the next step, joined by "+".
func (k *Keyboard) Tick() string {
	k.presses = slices.DeleteFunc(k.presses, func(p press) bool { return p.seen && p.released })
	pressed := map[string]string{}
	for i, p := range k.presses {
		pressed[p.action.Channel] = p.action.Name
		if p.action.Latch {
			k.latched[p.action.Channel] = p.action.Name
		}
		k.presses[i].seen = true
	}
	current := maps.Clone(k.latched)
	maps.Copy(current, pressed)
	return scene.Join(slices.Collect(maps.Values(current))...)
}

func bound(action *playback.Action, key string) bool {
	return key != "" && strings.EqualFold(action.Key, key)
}
