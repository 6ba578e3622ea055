package stage

import (
	"cmp"
	"slices"

	"understudy/condnet"
	"understudy/internal/project"
	"understudy/internal/project/explain"
	"understudy/playback"
	"understudy/playback/procedure"
	"understudy/recorder"
	"understudy/scene"
)

// produce prepares a run at its start.
func (s *Stage) produce(p Production) (*Run, error) {
	if p.ID == 0 {
		s.productions++
		p.ID = s.productions
		if p.Ghost == nil && p.Take == nil && !p.Found && !s.directing {
			p.Ghost = s.hooks.Ghost(p)
		}
	}
	r := &Run{Production: p, project: s.hooks.Project()}
	prepare := s.simulate
	if p.Take != nil {
		prepare = s.review
	}
	if err := prepare(r); err != nil {
		return nil, err
	}
	r.minds = explain.HasMinds(r.project, s.hooks.Draft())
	if r.minds && !r.crowded() || s.chronicles {
		r.startChronicle()
	}
	r.noteMinds()
	return r, nil
}

// simulate prepares the run of a scene.
func (s *Stage) simulate(r *Run) error {
	p := r.Production
	played := *p.Set
	if played.Role(p.Agent) != nil && len(played.Directors) == 0 { // a direction goes by who the trainee is
		played.Trainee = p.Agent
	}
	if !p.Found {
		played.Scene = *played.Vary(p.Seed)
	}
	if player := played.PlayerRole(); player != nil && p.Ghost != nil {
		p.Ghost.follow(player.Kind)
		played.Scene = *played.WithGhost(player.ID, p.Ghost.run)
	}
	r.Free = p.Free && withFreePlay(&played)
	world, err := s.hooks.Project().World(&played, s.hooks.Draft(), p.Seed)
	if ofDirection(err) { // the scene must be shown all the same, for that to be mended
		r.Fault, played.Directors = err, nil
		world, err = s.hooks.Project().World(&played, s.hooks.Draft(), p.Seed)
	}
	if err != nil {
		return err
	}
	if team := procedure.In(world); team != nil && r.Free {
		for _, id := range ActorsOf(team.Program().Procedure()) {
			team.Leave(id, true)
		}
	}
	r.Agent, r.Kind = played.Trainee, s.hooks.Project().TraineeKind(&played)
	if copied := world.Scene().Role(p.Agent); copied != nil { // it may be in another tile
		r.Agent, r.Kind = p.Agent, s.hooks.Project().Kind(copied.Kind.Name)
	} else if kind := s.hooks.Project().Kind(p.newcomer); kind != nil {
		r.Agent, r.Kind = p.Agent, kind
	}
	aimedByPrompts := slices.ContainsFunc(p.prompts, func(p Prompt) bool { return p.deed == aimsAt })
	if !aimedByPrompts && world.Aim(r.Agent, p.aim) != nil { // it has been deleted
		r.aim = ""
	}
	r.signals = signalsIn(&played.Scene, r.Agent)
	r.performance, r.World = world, world
	r.newTape()
	if s.directing && procedure.In(world) != nil {
		r.TeamTape = recorder.New(world)
	}
	return nil
}

// review prepares the run of a take. One from elsewhere has no scene, and stands on bare ground.
func (s *Stage) review(r *Run) (err error) {
	r.Agent, err = r.Take.Trainee(r.Agent)
	if err != nil {
		return err
	}
	r.Kind, r.Set = KindIn(r.project, r.Take, r.Agent), &project.Scene{}
	if home := r.project.HomeOf(r.Take); home != nil {
		r.Set = home
	}
	again := newRerun(r.Take, r.Set, r.Agent)
	again.collisions = r.TakeCollisions
	r.performance, r.Shown, r.marks = again, spansOf(r.Take, r.Agent, shownIn), spansOf(r.Take, r.Agent, markIn)
	r.marks = append(r.marks, labelsOf(r.Take)...)
	slices.SortStableFunc(r.marks, func(a, b Span) int { return cmp.Compare(a.From, b.From) })
	if r.Imported && byBehaviour(r.Take) {
		r.Shown = spansOf(r.Take, r.Agent, func(me *scene.Body) string { return me.Action })
		again.namesTeeth = namesTeeth(r.Take, r.Agent)
	}
	if comb := s.combOf(r.Kind.Name); comb != nil {
		net, err := condnet.Compile(comb)
		if err != nil {
			return err
		}
		again.automaton = net.NewAutomaton(r.Agent, r.Take.Seed())
		if !r.Asks { // which would give an answer away
			if r.learned, err = conductIn(r.Take, r.Agent, net); err != nil {
				return err
			}
		}
	}
	return again.seek(0)
}

// KindIn makes up a kind with no actions for a body that the project does not know.
func KindIn(p *project.Project, take *scene.Take, id string) *project.Kind {
	name := ""
	for i := 0; i < len(take.Frames) && name == ""; i++ {
		if body := take.Frames[i].Body(id); body != nil {
			name = body.Kind
		}
	}
	return cmp.Or(p.Kind(name), &project.Kind{Kind: playback.Kind{Name: name}})
}
