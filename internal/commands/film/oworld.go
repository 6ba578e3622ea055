package film

import (
	"context"

	"understudy/playback"
	"understudy/playback/chronicle"
)

// Chronicle plays the scene into the timeline of all its agents.
func (s Shoot) Chronicle(ctx context.Context) (*chronicle.Chronicle, error) {
	c := new(chronicle.Chronicle)
	_, err := s.play(ctx, func(world *playback.World) error {
		c.Note(world)
		return nil
	})
	return c, err
}

func (s Shoot) oworld(ctx context.Context) ([]byte, error) {
	c, err := s.Chronicle(ctx)
	if err != nil {
		return nil, err
	}
	return c.OWorld(s.Project.Name, func(kind, name string) *playback.Action {
		action, _ := s.Project.Kind(kind).Action(name) // nil is a plain activity
		return action
	}), nil
}
