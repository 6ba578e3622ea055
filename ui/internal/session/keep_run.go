package session

import (
	"fmt"

	"understudy/internal/base/diag"
	"understudy/internal/project/editing"
	"understudy/ui/internal/session/stage"
)

// KeepRun adds the run on the stage to the project as a new scene, in one undoable edit, and turns to that.
func (s *Session) KeepRun(name string) error {
	if !s.Fights.Describe().CanKeep {
		return &diag.Error{Cause: "there is no run to keep", Remedy: "Play a scene, or play as its player, and then stop."}
	} else if _, err := s.Document.Project().Scene(name); err == nil {
		return &diag.Error{Cause: fmt.Sprintf("the name %q is taken", name), Remedy: "Choose another."}
	}
	s.Stage.Stop()
	played, whole := s.Stage.Run().AsScene()
	if played.Role(played.Trainee).Ghost != nil {
		return &diag.Error{Cause: "the player is this scene's trainee, and a ghost cannot be taught",
			Remedy: "Add an agent to teach, and play the scene. Your run waits meanwhile."}
	}
	if err := s.Document.Edit("Keep the run as "+name, func(d *editing.Draft) error { return d.KeepRun(name, played) }); err != nil {
		return err
	}
	s.Runs.settle(s.Stage.Run().Ghost)
	kept, err := s.Document.Project().Scene(name)
	if err == nil {
		err = s.Stage.Show(stage.Production{Set: kept})
	}
	news := fmt.Sprintf("The run is now the scene “%s”, in which you can teach, and which Verify plays.", name)
	if !whole {
		news += " It lacks the events that you sent, and what you did with the sliders after the start."
	}
	s.Status.Tell(news)
	return err
}
