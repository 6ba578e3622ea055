package film

import (
	"understudy/internal/drawing/render"
	"understudy/internal/project/explain"
	"understudy/playback"
	"understudy/playback/chronicle"
)

// An operator carries from one picture to the next what steadies the camera, and what has just been said.
type operator struct {
	follower render.Follower
	minds    bool
	voices   chronicle.Voices
}

func (s Shoot) newOperator() *operator { return &operator{minds: explain.HasMinds(s.Project, s.Comb)} }

// listen is for every step, as an event lasts for one.
func (o *operator) listen(world *playback.World) {
	if o.minds {
		o.voices.Note(world.Frame())
	}
}

func (s Shoot) showMinds(picture *render.Snapshot, world *playback.World, voices *chronicle.Voices) {
	for i := range picture.Bodies {
		explain.Work(s.Project, picture, &picture.Bodies[i], world.Decision(picture.Bodies[i].ID), voices)
	}
	if automaton, _ := world.Behaviour(s.watched()); automaton != nil {
		explain.Mind(s.Project, picture, world.Senses(s.watched()), automaton.View())
	}
}
