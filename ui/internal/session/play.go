package session

import (
	"slices"

	"understudy/playback"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/session/teaching"
)

// selfActing reports whether anything but the designer may move the watched agent.
func (s *Session) selfActing() bool {
	return s.Stage.Comb() != nil || len(s.Stage.Scene().Directors) > 0
}

// rehearsable reports whether there is anything to watch. The guide has the designer record first.
func (s *Session) rehearsable() bool {
	patterned := func(role playback.Role) bool { return len(role.Pattern) > 0 }
	return s.selfActing() || s.Stage.Run().Ghost != nil || !s.Guide.on && slices.ContainsFunc(s.Stage.Scene().Cast, patterned)
}

func (s *Session) canPlay() bool {
	return s.rehearsable() && !s.Stage.Run().Taping && s.Lessons.Verdict() != teaching.Learning
}

// Play starts the scene with the behaviour at the controls, and that of an unkept lesson if there is one.
func (s *Session) Play() error {
	if !s.canPlay() {
		return nil
	}
	return s.Stage.Play(s.Stage.FromStart(stage.Playing, 0))
}

// Fight is Play, with the designer as the scene's player.
func (s *Session) Fight() error {
	if s.Lessons.Verdict() == teaching.Learning {
		return nil
	}
	return s.Fights.Begin()
}

// PauseOrResume does whichever can be done.
func (s *Session) PauseOrResume() {
	if timeline := s.timeline(); timeline.Moving {
		s.Stage.Pause()
	} else if timeline.CanResume {
		s.Stage.Resume()
	}
}

// HandBack returns the controls to the behaviour, if there is anything to watch without the designer.
func (s *Session) HandBack() {
	if s.rehearsable() || s.Stage.Run().Offered {
		s.Input.Release()
	}
}
