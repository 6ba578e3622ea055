package verify

import (
	"cmp"
	"fmt"
	"slices"

	"understudy/internal/project"
	"understudy/playback"
	"understudy/playback/falsify"
)

// mostPoses is how many poses a run of a tiled scene may have to hold, at about 400 bytes each, unless the scene is asked for by name.
const mostPoses = 2_000_000

// A plan is what will be played, and what cannot be.
type plan struct {
	requirements []project.Requirement // but for the misnamed
	scenes       []*project.Scene      // that were asked for
	whole        bool                  // those are all that the project has
	trials       []trial
	unplayable   []Check
}

type trial struct {
	falsify.Trial
	scene *project.Scene
}

// planOf plans the scenes of the given names, or with nil all of them.
func planOf(p *project.Project, names []string) (*plan, error) {
	pl := &plan{}
	requirements, err := p.Requirements()
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		if _, err := p.Scene(name); err != nil {
			return nil, err
		}
	}
	pl.scenes = slices.DeleteFunc(slices.Clone(p.Scenes), func(s *project.Scene) bool {
		return names != nil && !slices.Contains(names, s.Name)
	})
	pl.whole = len(pl.scenes) == len(p.Scenes)
	for _, r := range requirements {
		gap, err := p.Misnamed(&r, nil)
		switch {
		case err != nil:
			return nil, err
		case gap == nil:
			pl.requirements = append(pl.requirements, r)
		case pl.whole || slices.ContainsFunc(pl.scenes, r.AppliesIn):
			pl.unplayable = append(pl.unplayable, notChecked(Requirements, cmp.Or(r.Kind, "trainee"), r.Name, gap))
		}
	}
	for _, s := range pl.scenes {
		if poses(s) > mostPoses && names == nil {
			gap := &falsify.Gap{Cause: "its tiles make a run too large to hold in memory",
				Remedy: `Use fewer tiles or a shorter duration, or ask for it with "trainer verify --scene".`}
			pl.unplayable = append(pl.unplayable, notChecked(Coverage, s.Name, "the scene", gap))
			continue
		}
		pl.add(p, s)
	}
	return pl, nil
}

func tilesOf(s *project.Scene) int { return max(1, s.Tiles.Columns*s.Tiles.Rows) }

func poses(s *project.Scene) float64 {
	const framesASecond = 10
	if tilesOf(s) == 1 {
		return 0
	}
	bodies := slices.DeleteFunc(slices.Clone(s.Cast), func(role playback.Role) bool { return role.Kind.Scenery })
	return float64(len(bodies)*tilesOf(s)) * s.Duration.Seconds() * framesASecond
}

// add makes a trial of a scene, unless nobody acts in it.
func (pl *plan) add(p *project.Project, s *project.Scene) {
	kind := p.TraineeKind(s).Name
	idle := p.Combs[kind] == nil && s.Procedure == nil
	var own []falsify.Requirement
	var left []string
	for _, r := range pl.requirements {
		switch about := cmp.Or(r.Kind, kind); {
		case !r.AppliesIn(s), cannotCollide(p, r, about):
		case idle && about == kind:
			left = append(left, r.Name)
		default:
			own = append(own, r.Requirement)
		}
	}
	if left != nil {
		gap := &falsify.Gap{Cause: fmt.Sprintf("the %s has no behaviour yet, so %s went untried", kind, quoted(left)),
			Remedy: `Teach it one. If only a person plays it, give those requirements a "kind" or an "except".`}
		pl.unplayable = append(pl.unplayable, notChecked(Coverage, s.Name, "its trainee", gap))
	}
	if !idle || own != nil {
		dials := falsify.WithUsualDials(&s.Scene, s.Dials)
		pl.trials = append(pl.trials, trial{falsify.Trial{Scene: &s.Scene, Combs: p.Combs, Requirements: own, Dials: dials}, s})
	}
}

// cannotCollide reports whether the requirement is "no collision", and is about a kind that collides with none.
func cannotCollide(p *project.Project, r project.Requirement, kind string) bool {
	return r.Name == falsify.NoCollision && p.Kind(kind) != nil && !p.CanCollide(p.Kind(kind))
}
