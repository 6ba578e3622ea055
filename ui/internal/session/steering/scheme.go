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

// A keySet has a key for each of some controls that follow one another. It is used whole or not at all.
type keySet struct {
	first control
	keys  []string
}

// keySets has first the set that is shown, if several do the same.
var keySets = []keySet{
	{forward, []string{"W", "A", "S", "D"}}, {forward, []string{"Up", "Left", "Down", "Right"}},
	{rise, []string{"E", "Q"}}, {rise, []string{"Prior", "Next"}},
	{slowly, []string{"LeftShift"}}, {slowly, []string{"RightShift"}},
}

// A Scheme is the controls of a kind that is steered.
type Scheme struct {
	Buttons []playback.Action // the actions that keep their keys
	kind    *playback.Kind
	flies   bool
	sets    []keySet
}

// SchemeOf sets aside the actions that move or turn a body. Any other keeps its key, and steering does without that set.
func SchemeOf(kind *playback.Kind, flies bool) *Scheme {
	s := &Scheme{kind: kind, flies: flies, Buttons: slices.DeleteFunc(slices.Clone(kind.Actions), movesItsBody)}
	for _, set := range keySets {
		if (flies || set.first != rise) && !slices.ContainsFunc(s.Buttons, set.clashesWith) {
			s.sets = append(s.sets, set)
		}
	}
	return s
}

// Suits reports whether steering a kind takes nothing away: no action of its own moves it, and none has the key W, A, S or D.
func Suits(kind *playback.Kind) bool {
	return !slices.ContainsFunc(kind.Actions, func(action playback.Action) bool {
		return travels(action) || keySets[0].clashesWith(action)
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
			return set.first + control(at), true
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
	does, down := map[control]string{forward: "move", rise: "rise, sink", slowly: "slowly"}, s.down(&Hand{Held: held})
	if s.kind.Wheeled {
		does[forward] = "drive"
	}
	for i, set := range s.sets {
		if i > 0 && s.sets[i-1].first == set.first {
			continue
		}
		group := Group{Keys: set.keys, Does: does[set.first]}
		for at := range set.keys {
			group.Lit = append(group.Lit, down[set.first+control(at)] > 0)
		}
		groups = append(groups, group)
	}
	return groups
}
