package film

import (
	"context"
	"fmt"
	"io"

	"understudy/internal/project/explain"
	"understudy/internal/report"
	"understudy/playback"
)

// Tell plays the scene, and writes a line for each collision, each remark of a script or procedure, each action that comes to nothing,
// each defeat, and each time that the watched body acts anew.
func (s Shoot) Tell(ctx context.Context, out io.Writer) error {
	last, told, remarked := "", 0, 0
	var mishaps mishaps
	line := func(world *playback.World, text string) {
		fmt.Fprintf(out, "%5.1f s  %s\n", world.Frame().Time.Seconds(), report.Printable(text))
	}
	world, err := s.play(ctx, func(world *playback.World) error {
		if reason := s.reason(world, explain.Reason); reason != last {
			line(world, s.watched()+": "+reason)
			last = reason
		}
		for _, words := range mishaps.news(world) {
			line(world, words)
		}
		for ; told < len(world.Collisions()); told++ {
			collision := world.Collisions()[told]
			line(world, collision.A+" collides with "+collision.B)
		}
		for _, remark := range world.Remarks() {
			if remark.Number > remarked {
				line(world, remark.Words)
				remarked = remark.Number
			}
		}
		return nil
	})
	switch {
	case err != nil:
		return err
	case told == 0 && s.Project.MindsTouches():
		line(world, "the end, with no collision")
	default:
		line(world, "the end")
	}
	return nil
}

// mishaps are the last that have been told of each body, so that one which goes on is told once.
type mishaps struct {
	setbacks map[[2]string]string // why, by body and action
	defeated map[string]bool
}

func (m *mishaps) news(world *playback.World) (lines []string) {
	if m.setbacks == nil {
		m.setbacks, m.defeated = map[[2]string]string{}, map[string]bool{}
	}
	frame := world.Frame()
	for i := range frame.Bodies {
		body := &frame.Bodies[i]
		if last, found := world.Setback(body.ID); found && last.Since == frame.Time-playback.Tick {
			if key := [2]string{body.ID, last.Action}; m.setbacks[key] != last.Why {
				m.setbacks[key], lines = last.Why, append(lines, last.Words())
			}
		}
		if defeated := body.IsDefeated(); defeated != m.defeated[body.ID] {
			m.defeated[body.ID] = defeated
			if defeated {
				lines = append(lines, body.ID+" is defeated")
			}
		}
	}
	return lines
}
