package learning

import (
	"understudy/condnet/combs"
	"understudy/internal/project"
	"understudy/playback"
	"understudy/recorder/rehearse"
	"understudy/scene"
)

// WorldOf lets takes be rehearsed in the scenes of a project, with the cast that each was recorded with.
func WorldOf(p *project.Project) rehearse.World {
	return func(take *scene.Take, comb *combs.Comb) (*playback.World, error) {
		home := p.HomeOf(take)
		if home == nil {
			return nil, nil
		}
		return p.World(home.AsIn(take), comb, take.Seed())
	}
}
