package playback

import (
	"understudy/condnet"
	"understudy/scene"
)

// A brain is the behaviour that runs an actor, and what that knows. The zero value is none.
type brain struct {
	automaton *condnet.Automaton
	claims    bool // it claims targets, so it decides after the others, in the order of the cast
	decision  condnet.Decision
	senses    scene.Senses
}

// known returns the bodies that it knows of.
func (b *brain) known(all *scene.View) *scene.View {
	if b.senses.Limited() && b.automaton.View() != nil {
		return b.automaton.View()
	}
	return all
}

// whereIs gives the box in which it takes a body to be, or nil, and whether it only remembers that.
func (b *brain) whereIs(all *scene.View, id string) (box *scene.Box, remembered bool) {
	if b.senses.Limited() {
		return b.automaton.Knows(id)
	}
	if seen := all.Body(id); seen != nil {
		return &seen.Box, false
	}
	return nil, false
}
