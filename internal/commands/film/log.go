package film

import (
	"context"
	"fmt"
	"io"

	"understudy/internal/project/explain"
	"understudy/internal/report"
	"understudy/playback"
)

// Tell plays the scene, and writes a line for each collision, each remark of a script or procedure, and each time that the watched body
// acts anew.
func (s Shoot) Tell(ctx context.Context, out io.Writer) error {
	last, told, remarked := "", 0, 0
	line := func(world *playback.World, text string) {
		fmt.Fprintf(out, "%5.1f s  %s\n", world.Frame().Time.Seconds(), report.Printable(text))
	}
	world, err := s.play(ctx, func(world *playback.World) error {
		if reason := s.reason(world, explain.Reason); reason != last {
			line(world, s.watched()+": "+reason)
			last = reason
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
	case told == 0:
		line(world, "the end, with no collision")
	default:
		line(world, "the end")
	}
	return nil
}
