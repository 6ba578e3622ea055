package project

import (
	"fmt"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/internal/project/schema"
	"understudy/playback"
	"understudy/scene"
)

// usualPlayer is the id or the kind of the player, in a scene that names none.
const usualPlayer = "player"

// PlayerRole is the body that the designer plays against the agents, or nil.
func (s *Scene) PlayerRole() *playback.Role {
	if s.Player != "" {
		return s.Role(s.Player)
	}
	for i := range s.Cast {
		if role := &s.Cast[i]; !role.Kind.Scenery && (role.ID == usualPlayer || role.Kind.Name == usualPlayer) {
			return role
		}
	}
	return nil
}

// GhostOf is the run that played the player while a take was made, if that is not the scene's own. Both are nil if there was none.
func (s *Scene) GhostOf(take *scene.Take) (*playback.Role, *playback.Ghost) {
	if role := s.Role(take.Notes[scene.GhostNote]); role != nil {
		if ghost := playback.GhostIn(take, role); ghost != nil {
			return role, ghost
		}
	}
	return nil, nil
}

// AsIn returns a copy of the scene with the cast that a take was recorded with: varied by its seed, and with its ghost.
func (s *Scene) AsIn(take *scene.Take) *Scene {
	played := *s
	played.Scene = *s.Vary(take.Seed())
	if role, ghost := s.GhostOf(take); ghost != nil {
		played.Scene = *played.WithGhost(role.ID, ghost)
	}
	return &played
}

// ghost reads the run that a body repeats. It sets out from where the body stands.
func (r *sceneReader) ghost(b *schema.Body, role *playback.Role, kind *Kind) {
	if len(role.Pattern) > 0 || kind.Scenery {
		r.At(&b.Ghost).Key().Fail("a body with a ghost cannot be scenery, be still or have a pattern", "Remove one or the other.")
	}
	var actions []string
	for _, action := range kind.Actions {
		actions = append(actions, action.Name)
	}
	ghost := new(playback.Ghost)
	last := playback.Footstep{Heading: role.Heading}
	for i, written := range b.Ghost {
		step := playback.Footstep{Time: scene.Seconds(written.Time.Or(0)), Offset: last.Offset, Heading: written.Heading.Or(last.Heading),
			Actions: scene.Join(written.Do), Teleported: written.Appears}
		if written.Offset != nil {
			step.Offset = written.Offset.Vector(0)
		}
		if written.Target != "" {
			step.Target = r.bodyID(r.At(&written.Target))
		}
		for _, action := range scene.Split(step.Actions) {
			if !slices.Contains(actions, action) {
				r.At(&written.Do).FailUnknown("action", action, actions)
			}
		}
		if i == 0 && step.Time > 0 {
			ghost.Steps = append(ghost.Steps, last)
		}
		r.checkStride(written, &last, &step, i == 0)
		ghost.Steps, last = append(ghost.Steps, step), step
	}
	kind.Mobile = true
	role.SetGhost(ghost)
}

func (r *sceneReader) checkStride(written *schema.Footstep, last, step *playback.Footstep, first bool) {
	switch seconds := (step.Time - last.Time).Seconds(); {
	case seconds <= 0 && !first:
		r.At(written).Fail(fmt.Sprintf("this footstep is no later than the one before, at %g s", last.Time.Seconds()),
			"Give each a later time than the last.")
	case seconds == 0 && step.Offset != r3.Vector{}:
		r.At(written).Fail("a ghost starts where its body stands", `Remove this offset, and move the body's "at".`)
	case !step.Teleported && step.Offset.Distance(last.Offset) > seconds*playback.MostSpeed:
		r.At(written).Fail(fmt.Sprintf("a ghost cannot move faster than %d m/s", playback.MostSpeed), "Give it more time, or a nearer offset.")
	}
}
