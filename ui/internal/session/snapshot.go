package session

import (
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/session/teaching"
)

// A Snapshot is all that the window shows, with a part for each panel. Later commands leave it as it is.
type Snapshot struct {
	Hint     Hint
	Library  teaching.Library
	Stage    stage.Picture
	Controls stage.Controls
	Comb     teaching.Comb
	Timeline stage.Timeline
	Proposal teaching.Proposal
	Noticed  stage.Noticed
}

// Snapshot describes the present moment.
func (s *Session) Snapshot() Snapshot {
	now := Snapshot{Library: s.Takes.Library(), Stage: s.Inspector.Picture(), Controls: s.Input.Controls(), Comb: s.CombEditor.Cards(),
		Timeline: s.timeline(), Proposal: s.Lessons.Proposal(), Noticed: s.Inspector.Noticed()}
	now.Hint = s.hint(now.Proposal, &now.Timeline)
	now.Controls.CanPlay, now.Controls.Fight = s.canPlay(), s.Fights.Describe()
	now.Controls.Fight.CanBegin = now.Controls.Fight.CanBegin && now.Proposal.Verdict != teaching.Learning
	if question := now.Proposal.Question; question.Staged {
		now.Stage.Scene, now.Stage.About = "A question", question.Text
	}
	return now
}

func (s *Session) timeline() stage.Timeline {
	timeline := s.Inspector.Timeline()
	s.Movements.Describe(&timeline)
	timeline.CanResume = timeline.CanResume || s.canPlay()
	timeline.CanSelect = s.TakeEditor.Editable() && !s.Stage.Directing()
	timeline.Kept = s.Lessons.Verdict() == teaching.Settled && s.Takes.OnStage() != nil
	if undo, redo := s.Lessons.History(); timeline.CanSelect {
		timeline.CanUndo, timeline.CanRedo = undo != "", redo != ""
	}
	return timeline
}
