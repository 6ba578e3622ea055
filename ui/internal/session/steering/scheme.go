package steering

import (
	"slices"

	"understudy/playback"
)

// A control is what a key does.
type control int

const (
	forward control = iota
	left
	back
	right
	rise
	sink
	slowly
)

// A keySet has a key for each of some controls. It is used whole or not at all.
type keySet struct {
	controls []control
	keys     []string
}

// The sets of each of these do the same, and the first is shown.
var (
	moveKeys = []keySet{
		{[]control{forward, left, back, right}, []string{"W", "A", "S", "D"}},
		{[]control{forward, left, back, right}, []string{"Up", "Left", "Down", "Right"}},
	}
	riseKeys = []keySet{{[]control{rise, sink}, []string{"E", "Q"}}, {[]control{rise, sink}, []string{"Prior", "Next"}}}
	slowKeys = []keySet{{[]control{slowly}, []string{"LeftShift"}}, {[]control{slowly}, []string{"RightShift"}}}
)

// A Scheme is the controls of a kind that is steered.
type Scheme struct {
	Buttons []playback.Action // the actions that keep their keys
	kind    *playback.Kind
	flies   bool
	sideOn  bool
	sets    []keySet
}

// SchemeOf sets aside the actions that move or turn a body. Any other keeps its key, and steering does without that set.
func SchemeOf(kind *playback.Kind, flies bool) *Scheme {
	if !flies {
		return newScheme(kind, moveKeys, slowKeys)
	}
	s := newScheme(kind, moveKeys, riseKeys, slowKeys)
	s.flies = true
	return s
}

func newScheme(kind *playback.Kind, sets ...[]keySet) *Scheme {
	s := &Scheme{kind: kind, Buttons: slices.DeleteFunc(slices.Clone(kind.Actions), movesItsBody)}
	s.sets = slices.DeleteFunc(slices.Concat(sets...), func(set keySet) bool { return slices.ContainsFunc(s.Buttons, set.clashesWith) })
	return s
}

// Suits reports whether steering a kind takes nothing away: no action of its own moves it, and none has the key W, A, S or D.
func Suits(kind *playback.Kind) bool {
	return !slices.ContainsFunc(kind.Actions, func(action playback.Action) bool {
		return travels(action) || moveKeys[0].clashesWith(action)
	})
}

func travels(action playback.Action) bool {
	class := action.Effect.Verb.Info().Class
	return class == playback.Moves || class == playback.Turns
}

// movesItsBody is false of an external action, whose effect only stands in for a deed of the game's.
func movesItsBody(action playback.Action) bool { return travels(action) && !action.External }

func (set keySet) clashesWith(action playback.Action) bool {
	return slices.Contains(set.keys, action.Key)
}

func (s *Scheme) controlOf(key string) (control, bool) {
	for _, set := range s.sets {
		if at := slices.Index(set.keys, key); at >= 0 {
			return set.controls[at], true
		}
	}
	return 0, false
}

// Uses reports whether a key has a part in steering.
func (s *Scheme) Uses(key string) bool {
	_, used := s.controlOf(key)
	return used
}

// Moves reports whether a key moves the body by itself.
func (s *Scheme) Moves(key string) bool {
	c, used := s.controlOf(key)
	return used && c != slowly
}

// A Group is some keys that are shown together.
type Group struct {
	Keys []string
	Lit  []bool // that key is down, or another that does the same
	Does string
}

// Groups lists the keys to show.
func (s *Scheme) Groups(held map[string]bool) (groups []Group) {
	does, down := map[control]string{forward: "move", left: "run", rise: "rise, sink", slowly: "slowly"}, s.down(&Hand{Held: held})
	if s.kind.Wheeled && !s.sideOn {
		does[forward] = "drive"
	}
	for i, set := range s.sets {
		if i > 0 && s.sets[i-1].controls[0] == set.controls[0] {
			continue
		}
		group := Group{Keys: set.keys, Does: does[set.controls[0]]}
		for at := range set.keys {
			group.Lit = append(group.Lit, down[set.controls[at]] > 0)
		}
		groups = append(groups, group)
	}
	return groups
}
