package stage

import (
	"maps"
	"slices"

	"understudy/internal/project"
	"understudy/playback"
	"understudy/scene"
)

// A Ghost is the designer's run as a scene's player. It grows while they play, so their production can be given again at any moment.
type Ghost struct {
	run  *playback.Ghost
	kind *playback.Kind // the player's, as it was then
}

func newGhost(player *playback.Role) *Ghost {
	return &Ghost{&playback.Ghost{Steps: []playback.Footstep{{Heading: player.Heading}}}, player.Kind}
}

// GhostOf is the ghost that a take was recorded against in a scene, or nil.
func GhostOf(take *scene.Take, set *project.Scene) *Ghost {
	if role, run := set.GhostOf(take); run != nil && role == set.PlayerRole() {
		return &Ghost{run, role.Kind}
	}
	return nil
}

// Duration is how long the run has lasted so far.
func (g *Ghost) Duration() scene.Time { return g.run.Duration() }

// AsTake is the run alone, for a journal. Its one body has no id, and its places are from where it set out.
func (g *Ghost) AsTake(home string) *scene.Take {
	take := &scene.Take{Notes: map[string]string{"scene": home}, Frames: make([]scene.Frame, len(g.run.Steps))}
	for i, step := range g.run.Steps {
		body := scene.Body{Position: step.Offset, Heading: step.Heading, Action: step.Actions, Target: step.Target}
		if step.Teleported {
			body.Arrival = scene.Teleported
		}
		take.Frames[i] = scene.Frame{Time: step.Time, Bodies: []scene.Body{body}}
	}
	return take
}

// GhostFromTake is the inverse of AsTake, for a scene's player. It is nil if the take is no such run.
func GhostFromTake(take *scene.Take, player *playback.Role) *Ghost {
	if run := playback.GhostIn(take, new(playback.Role)); run != nil && player != nil {
		return &Ghost{run, player.Kind}
	}
	return nil
}

// follow keeps the run to a kind that has been edited. An action that has been renamed is known by its key.
func (g *Ghost) follow(kind *playback.Kind) {
	renamed := map[string]string{}
	for _, old := range g.kind.Actions {
		i := slices.IndexFunc(kind.Actions, func(action playback.Action) bool { return action.Key == old.Key })
		if _, err := kind.Action(old.Name); err != nil && i >= 0 && old.Key != "" {
			renamed[old.Name] = kind.Actions[i].Name
		}
	}
	g.kind = kind
	for i := 0; len(renamed) > 0 && i < len(g.run.Steps); i++ {
		actions := scene.Split(g.run.Steps[i].Actions)
		for j, action := range actions {
			if name, is := renamed[action]; is {
				actions[j] = name
			}
		}
		g.run.Steps[i].Actions = scene.Join(actions...)
	}
}

// possibleIn copies the run, without the actions that its kind has lost and the targets that a scene lacks.
func (g *Ghost) possibleIn(set *playback.Scene) *playback.Ghost {
	copied := &playback.Ghost{Steps: slices.Clone(g.run.Steps)}
	for i := range copied.Steps {
		step := &copied.Steps[i]
		step.Actions = scene.Join(slices.DeleteFunc(scene.Split(step.Actions), func(name string) bool {
			_, err := g.kind.Action(name)
			return err != nil
		})...)
		if set.Role(step.Target) == nil {
			step.Target = ""
		}
	}
	return copied
}

// A seat is the designer's hold on the player, while they fight.
type seat struct {
	id   string
	kind *project.Kind
	aim  string
}

// handled is the body that the designer's keys are for: the player while they fight, and otherwise the watched agent.
func (r *Run) handled() (id string, kind *project.Kind) {
	if r.seat != nil {
		return r.seat.id, r.seat.kind
	}
	return r.Agent, r.Kind
}

// Fighting reports whether the designer plays the player now.
func (r *Run) Fighting() bool { return r.seat != nil }

// noteDeeds gives the ghost what the player does in the next step.
func (r *Run) noteDeeds(actions string) {
	last := &r.Ghost.run.Steps[len(r.Ghost.run.Steps)-1]
	last.Actions, last.Target = actions, r.seat.aim
}

// noteFootstep gives the ghost the place to which a step has brought the player.
func (r *Run) noteFootstep() {
	if r.seat == nil {
		return
	}
	if body, run := r.Frame().Body(r.seat.id), r.Ghost.run; body != nil {
		step := run.Steps[len(run.Steps)-1]
		step.Place(r.World.Scene().Role(body.ID), body, r.Frame().Time)
		run.Steps = append(run.Steps, step)
	}
}

// leaveSeat ends the designer's run, and the ghost has the player.
func (r *Run) leaveSeat() {
	if r.seat != nil {
		r.Ghost.run.Rest()
		r.World.Release(r.seat.id)
		r.seat, r.keys, r.Countdown = nil, nil, 0
	}
}

// keepSeat lets a fight go on in a run that gives it again, as after an edit. It reports whether the player still has the same keys.
func (r *Run) keepSeat(before *Run) bool {
	player := r.Set.PlayerRole()
	sameKey := func(a, b playback.Action) bool { return a.Name == b.Name && a.Key == b.Key }
	if player == nil || r.Ghost != before.Ghost || r.Frame().Time != before.Frame().Time ||
		!slices.EqualFunc(player.Kind.Actions, before.seat.kind.Actions, sameKey) {
		return false
	}
	r.seat = &seat{player.ID, r.project.Kind(player.Kind.Name), before.seat.aim}
	r.keys, r.pilot, r.Countdown = before.keys, before.pilot, before.Countdown
	return true
}

// ghosts lists the bodies that repeat a run.
func (r *Run) ghosts() map[string]bool {
	ids := map[string]bool{}
	for i := range r.Set.Cast {
		if role := &r.Set.Cast[i]; role.Ghost != nil {
			ids[role.ID] = true
		}
	}
	if player := r.Set.PlayerRole(); player != nil && r.Ghost != nil {
		ids[player.ID] = true
	}
	if r.Take != nil && r.Take.Notes[scene.GhostNote] != "" {
		ids[r.Take.Notes[scene.GhostNote]] = true
	}
	if id, _ := r.handled(); r.keys != nil {
		delete(ids, id)
	}
	return ids
}

// AsScene is the scene that begins as the run did, and lasts as long as the designer's ghost plays, if there is one.
// It is not whole if the designer moved a slider or sent an event once the run had begun.
func (r *Run) AsScene() (played *playback.Scene, whole bool) {
	ghost := r.Ghost
	switch {
	case r.Take != nil:
		played, ghost = r.Set.Vary(r.Take.Seed()), GhostOf(r.Take, r.Set)
	case r.Found:
		played = r.Set.Vary(0)
	default:
		played = r.Set.Vary(r.Seed)
	}
	if player := r.Set.PlayerRole(); ghost != nil && player != nil {
		played = played.WithGhost(player.ID, ghost.possibleIn(played))
		played.Duration = max(scene.Second, (ghost.run.Duration()+scene.Second-1)/scene.Second*scene.Second)
	}
	played.Cast, whole = slices.Clone(played.Cast), true
	if role := played.Role(r.Agent); role != nil && len(role.Pattern) == 0 && len(played.Directors) == 0 {
		played.Trainee = r.Agent
	}
	for _, p := range r.prompts {
		if role := played.Role(p.body); p.at > 0 || p.variable == "" {
			whole = false
		} else if role != nil {
			role.Vars = withNumber(role.Vars, p.variable, p.value)
		} else if p.body == "" {
			played.Variables.Start = withNumber(played.Variables.Start, p.variable, p.value)
		}
	}
	return played, whole
}

func withNumber(vars map[string]scene.Value, name string, number float64) map[string]scene.Value {
	changed := map[string]scene.Value{}
	maps.Copy(changed, vars)
	changed[name] = scene.Value{Number: number}
	return changed
}
