package stage

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"understudy/internal/base/diag"
	"understudy/internal/project"
	"understudy/playback"
	"understudy/playback/procedure"
)

// ofDirection reports whether an error is a script's or a procedure's. Such a one ends the run, and is shown beside it.
func ofDirection(err error) bool {
	fault, is := errors.AsType[*diag.Error](err)
	return is && (isScript(fault.File) || filepath.Base(filepath.Dir(fault.File)) == filepath.Dir(project.ProcedureFile("any")))
}

func isScript(file string) bool { return filepath.Ext(file) == filepath.Ext(project.ScriptFile("any")) }

// FaultWords tells why a run stopped.
func FaultWords(err error) string {
	fault := &diag.Error{Cause: err.Error()}
	errors.As(err, &fault)
	where := "The procedure stopped"
	if isScript(fault.File) {
		where = fmt.Sprintf("The script stopped at line %d", fault.Line)
	}
	return strings.TrimSpace(fmt.Sprintf("%s: %s. %s", where, fault.Cause, fault.Remedy))
}

// ActorsOf lists the ids of a procedure's actors.
func ActorsOf(p *procedure.Procedure) (ids []string) {
	for _, actor := range p.Actors {
		ids = append(ids, actor.ID)
	}
	return ids
}

// freePlay names the procedure that allows anything.
const freePlay = "free play"

// FreePlay is a procedure in which each actor may take each of its actions on each body that suits, again and again.
func FreePlay(set *project.Scene) (*procedure.Program, error) {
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

// withFreePlay puts free play in place of a scene's procedure, unless an edit has left nothing to do.
func withFreePlay(played *project.Scene) bool {
	team, err := FreePlay(played)
	if err != nil {
		return false
	}
	played.Directors = append(slices.DeleteFunc(slices.Clone(played.Directors),
		func(d playback.Director) bool { return d == played.Procedure }), team)
	return true
}
