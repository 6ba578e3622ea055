package session

import (
	"path"

	"understudy/condnet"
	"understudy/internal/project"
	"understudy/scene/diag"
	"understudy/ui/internal/menus"
)

// Agents lists the bodies on the stage that can be watched.
func (s *Session) Agents() (ids []string) {
	bodies := s.run.Frame().Bodies
	for i := range bodies {
		if kind := s.project.Kind(bodies[i].Kind); kind != nil && len(kind.Actions) > 0 {
			ids = append(ids, bodies[i].ID)
		}
	}
	return ids
}

// Performed is what the watched agent really does, which is not its behaviour's choice in a take or at the designer's hand.
func (s *Session) Performed() string { return s.run.Decision(s.run.agent).Action() }

// Lexicon is what the menus of the watched agent's teeth can offer.
func (s *Session) Lexicon() *menus.Lexicon { return menus.NewLexicon(s.project, s.kind(), s.takes) }

// combIsFree refuses a change that keeping the waiting lesson would overwrite.
func (s *Session) combIsFree() error {
	if s.Unsettled() {
		return &diag.Error{Cause: "a lesson is under way", Remedy: "Keep it or discard it, and then change the teeth."}
	}
	return nil
}

// ChangeComb makes one undoable edit of the watched agent's behaviour, and begins one if it has none.
func (s *Session) ChangeComb(change menus.Change) error {
	if err := s.combIsFree(); err != nil {
		return err
	}
	comb := &condnet.Comb{Kind: s.kind().Name}
	if kept := s.comb(); kept != nil {
		comb = kept.Clone()
	}
	if err := change.Apply(comb); err != nil {
		return err
	}
	return s.Edit(change.Name, func(d *project.Draft) error { return d.PutComb(comb) })
}

// CombFile names the file of a kind's behaviour, from the project's folder.
func CombFile(kind string) string { return path.Join("behaviours", kind+".comb") }

// WriteComb makes a text a kind's behaviour, exactly as it is typed.
func (s *Session) WriteComb(kind, text string) error {
	if err := s.combIsFree(); err != nil {
		return err
	}
	return s.Edit("Edit the text of the "+kind, func(d *project.Draft) error { return d.PutFile(CombFile(kind), []byte(text)) })
}
