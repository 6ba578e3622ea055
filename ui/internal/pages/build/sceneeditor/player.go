package sceneeditor

import (
	"fmt"

	"understudy/playback"
	"understudy/ui/internal/widgets/form"
)

func (b *body) isPlayer() bool { return b.role == b.scene.PlayerRole() }

func (b *body) makePlayer() error {
	b.pinIDs(b.entry.Kind)
	b.written.Player = b.role.ID
	return b.commit("Make " + b.role.ID + " the player")
}

// playerField chooses the body that the designer plays against the agents.
func (s scenePanel) playerField() form.Field {
	id := ""
	if player := s.scene.PlayerRole(); player != nil {
		id = player.ID
	}
	return form.Choice("Player", id, s.perceivedIDs(), func(id string) error { return s.body(id).makePlayer() }).Or("Nobody")
}

// ghostFields take the place of a body's other ways to move.
func (b *body) ghostFields() []form.Field {
	words := fmt.Sprintf("It is a ghost: it repeats a run of %.0f s, with its actions. Move it, and the run moves too.",
		b.role.Ghost.Duration().Seconds())
	return []form.Field{form.Note(words), form.Button("Remove the ghost", func() error {
		b.entry.Ghost = nil
		return b.commit("Remove the ghost of " + b.role.ID)
	})}
}

// retarget has the scene's ghosts aim at another body in place of one, or with "" at the nearest.
func (e *Editor) retarget(from, to string) {
	for _, other := range e.written.Cast {
		for _, step := range other.Ghost {
			replace(from, to, &step.Target)
		}
	}
}

// trail is the way that a ghost goes.
func trail(role *playback.Role) (course []point) {
	for _, step := range role.Ghost.Steps {
		if at := flat(role.Position.Add(step.Offset)); len(course) == 0 || at != course[len(course)-1] {
			course = append(course, at)
		}
	}
	return course
}

// showPlayer labels the player, and draws each ghost as one.
func (s *sketch) showPlayer() {
	set := s.editor.scene
	if player := set.PlayerRole(); player != nil && player.ID != set.Trainee {
		s.Overlay.Labels[player.ID] = "player"
	}
	s.Overlay.Replayed = map[string]bool{}
	for i := range set.Cast {
		if role := &set.Cast[i]; role.Ghost != nil {
			s.Overlay.Replayed[role.ID], s.Overlay.Labels[role.ID] = true, "ghost"
		}
	}
}
