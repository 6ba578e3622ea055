package session

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"understudy/internal/base/diag"
	"understudy/internal/project"
	"understudy/playback"
	"understudy/playback/procedure"
	"understudy/scene"
)

// The notes of a performance.
const (
	playedNote = "played by"
	numberNote = "performance"
)

// freePlay names the procedure that allows anything.
const freePlay = "free play"

type keptPerformances struct {
	of    *project.Scene
	takes []*scene.Take
}

// PlayFreely sets the scene's procedure aside, or with false brings it back. The designer then plays each actor in turn, in any order.
func (s *Session) PlayFreely(free bool) error {
	player := s.run.playing()
	if free {
		team, err := anythingGoes(s.scene)
		if err != nil {
			return err
		}
		if ids := ActorsOf(team.Procedure()); !slices.Contains(ids, player) {
			player = ids[0]
		}
	}
	return s.stagePerformance(0, free, player)
}

// anythingGoes is a procedure in which each actor may take each of its actions on each body that suits, again and again.
func anythingGoes(set *project.Scene) (*procedure.Program, error) {
	always := []string{"under way"}
	p := &procedure.Procedure{Name: freePlay, Net: procedure.Net{Start: always, End: []string{"over"}}}
	known := map[string]bool{}
	for _, role := range set.Cast {
		steps := stepsOpenTo(set, role.Kind)
		if steps != nil {
			p.Actors = append(p.Actors, procedure.Actor{ID: role.ID, Has: []string{role.Kind.Name}})
		}
		if known[role.Kind.Name] {
			continue
		}
		known[role.Kind.Name] = true
		for _, step := range steps {
			if at := slices.IndexFunc(p.Steps, func(other procedure.Step) bool { return other.Name == step.Name }); at >= 0 {
				p.Steps[at].By = append(p.Steps[at].By, role.Kind.Name)
			} else {
				step.From, step.To, step.By = always, always, []string{role.Kind.Name}
				p.Steps = append(p.Steps, step)
			}
		}
	}
	if p.Steps == nil {
		return nil, &diag.Error{Cause: "the agents of this scene can only move about, so they have no steps to take",
			Remedy: "On the Build page, give a kind an action that your game carries out, or one that emits an event."}
	}
	if set.Procedure != nil {
		p.Reach = set.Procedure.Procedure().Reach
	}
	return p.Compile()
}

func stepsOpenTo(set *project.Scene, kind *playback.Kind) (steps []procedure.Step) {
	for _, action := range kind.Actions {
		switch {
		case project.OnlyMoves(&action):
		case !action.Aimed():
			steps = append(steps, procedure.Step{Name: action.Name, Action: action.Name})
		default:
			for _, target := range set.Cast {
				if !target.Kind.Scenery && cmp.Or(action.Target, target.Kind.Name) == target.Kind.Name {
					steps = append(steps, procedure.Step{Name: action.Name + " " + target.ID, Action: action.Name, Target: target.ID})
				}
			}
		}
	}
	return steps
}

// withFreePlay puts anythingGoes in place of a scene's procedure, unless an edit has left nothing to do.
func withFreePlay(played *project.Scene) bool {
	team, err := anythingGoes(played)
	if err != nil {
		return false
	}
	played.Directors = append(slices.DeleteFunc(slices.Clone(played.Directors),
		func(d playback.Director) bool { return d == played.Procedure }), team)
	return true
}

func numberOf(performance *scene.Take) int {
	number, _ := strconv.Atoi(performance.Notes[numberNote]) // one from elsewhere comes first
	return number
}

func (s *Session) performances() []*scene.Take {
	if kept := &s.direct.kept; kept.of != s.scene {
		takes, err := s.project.Performances(s.scene)
		slices.SortStableFunc(takes, func(a, b *scene.Take) int { return numberOf(a) - numberOf(b) })
		*kept = keptPerformances{s.scene, takes}
		s.failed(err)
	}
	return s.direct.kept.takes
}

// Performances lists those that are kept for the scene, the oldest first.
func (s *Session) Performances() (entries []Entry) {
	for i, take := range s.performances() {
		entries = append(entries, Entry{Name: fmt.Sprintf("%d. By %s", i+1, cmp.Or(take.Notes[playedNote], "someone")),
			Detail: fmt.Sprintf("%.0f s", take.Duration().Seconds()), Selected: indexOf(s.performances(), s.run.take) == i})
	}
	return entries
}

// ShowPerformance plays one again, by its place in the list.
func (s *Session) ShowPerformance(index int) error { return s.showPerformance(s.performances()[index]) }

func (s *Session) showPerformance(take *scene.Take) error {
	if err := s.stage(production{activity: Reviewing, take: take, imported: true, performed: true}); err != nil {
		return err
	}
	s.Resume()
	return nil
}

// RemovePerformance takes one out of the project.
func (s *Session) RemovePerformance(index int) error {
	take := s.performances()[index]
	if indexOf(s.performances(), s.run.take) == index {
		s.failed(s.clearStage())
	}
	return s.Edit("Delete the performance", func(d *project.Draft) error { return d.RemovePerformance(take) })
}

// LearnProcedure returns what the scene's performances show, and changes nothing.
func (s *Session) LearnProcedure(name string) (*procedure.Procedure, error) {
	counts := map[string]bool{}
	for _, kind := range s.project.Kinds {
		for _, action := range kind.Actions {
			counts[action.Name] = counts[action.Name] || !project.OnlyMoves(&action)
		}
	}
	var takes []*scene.Take
	for i, take := range s.performances() {
		takes = append(takes, &scene.Take{Name: fmt.Sprint("Performance ", i+1), Notes: take.Notes, Frames: take.Frames})
	}
	return procedure.Learn(name, takes, func(action string) bool { return !counts[action] })
}
