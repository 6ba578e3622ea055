package session

import (
	"understudy/condnet/combs"
	"understudy/internal/project/character"
	"understudy/internal/project/editing"
)

// AddCharacter adds one as a single step of Undo, and shows the scene that teaches it.
func (s *Session) AddCharacter(c character.Character) error {
	s.Stage.Stop()
	p, shown, home := s.Document.Project(), s.Stage.Scene(), ""
	err := s.Document.Edit(c.Label, func(d *editing.Draft) (err error) {
		home, err = character.Add(d, p, shown, c)
		return err
	})
	if err != nil {
		return err
	}
	return s.Stage.SelectScene(home)
}

// untaught reports whether the watched agent's behaviour does nothing, as one that has only senses or thresholds does not.
func (s *Session) untaught() bool {
	comb := s.Stage.Comb()
	return comb == nil || len(comb.Teeth)+len(comb.Movements())+len(combs.Mode{Parts: comb.Otherwise}.Actions()) == 0
}

// spars reports whether a script directs a scene in which the designer steers another than the player.
func (s *Session) spars() bool {
	shown := s.Stage.Scene()
	return shown.Player != "" && shown.Player != s.Stage.Run().Agent && shown.ScriptName() != "" && s.Stage.Steers()
}
