package shell

import (
	"fmt"

	"understudy/internal/base/prose"
	"understudy/ui/internal/widgets/dialogs"
)

func (s *studio) quit() { s.leave("before the window closes", s.shell.window.Close) }

// leave asks about text that is not in force, all that is unkept, and unsaved edits. Then it goes on, unless the designer cancels.
func (s *studio) leave(when string, then func()) {
	if !s.dialogs.FinishTyping() {
		return
	}
	s.frame.FlushTexts()
	files := s.session.Document.TypedFiles()
	if len(files) == 0 || s.dialogs.Asking() {
		s.leaveProject(when, then)
		return
	}
	s.dialogs.Ask("Keep the text that you typed?", "What you typed for "+listed(files)+" is not in force, so it cannot be saved. "+
		"Keep it, and it will be where you typed it when you next open the project.",
		dialogs.Cancel,
		dialogs.Answer("Discard it", func() {
			s.leaveProject(when, func() {
				s.session.Document.DropTyped(files...)
				then()
			})
		}),
		dialogs.Answer("Keep it for later", func() { s.leaveProject(when, then) }))
}

func (s *studio) leaveProject(when string, then func()) {
	s.run.Settle(when, func() { s.settlePerformances(when, func() { s.settleRuns(when, then) }) })
}

// settleRuns discards nothing until the last question is answered.
func (s *studio) settleRuns(when string, then func()) {
	scenes := s.session.Runs.Unkept()
	if len(scenes) == 0 {
		s.settleEdits(when, then)
		return
	}
	s.dialogs.Ask("Keep your run as the player?", "Your last run in "+sceneList(scenes)+" is not kept as a scene. "+
		"Keep it for later, and it plays there as a ghost when you next open the project.",
		dialogs.Cancel,
		dialogs.Answer("Discard it", func() {
			s.settleEdits(when, func() {
				s.session.Runs.Discard()
				then()
			})
		}),
		dialogs.Answer("Keep it for later", func() { s.settleEdits(when, then) }))
}

func sceneList(scenes []string) string {
	const most = 3
	var quoted []string
	for _, name := range scenes {
		quoted = append(quoted, "“"+name+"”")
	}
	return prose.List(prose.AtMost(quoted, most, "other scenes"), "and")
}

// settlePerformances saves those that are kept, as keeping a lesson does.
func (s *studio) settlePerformances(when string, then func()) {
	s.session.Stage.Pause()
	count := len(s.session.Performances.Unkept())
	if count == 0 {
		then()
		return
	}
	title := "Keep your performance?"
	text := "A performance that you played on the Direct page is not in the project yet. Keep it or discard it "
	if count > 1 {
		title = "Keep your performances?"
		text = fmt.Sprintf("%d performances that you played are not in the project yet. To choose among them, press Cancel and look under "+
			"Learn on the Direct page. Or keep or discard them all ", count)
	}
	s.dialogs.Ask(title, text+when+".",
		dialogs.Cancel,
		dialogs.Answer("Discard", func() { s.run.Then(s.session.Performances.DiscardAll, then) }),
		dialogs.Answer("Keep", func() { s.run.Then(s.session.Performances.KeepAll, func() { s.save(then) }) }))
}

func (s *studio) settleEdits(when string, then func()) {
	if !s.session.History().Dirty {
		then()
		return
	}
	s.dialogs.Ask("Save your changes?", fmt.Sprintf("“%s” has changes that are not saved. Save them %s?", s.project().Name, when),
		dialogs.Cancel,
		dialogs.Answer("Don’t save", func() { s.run.Then(s.session.Document.Abandon, then) }),
		dialogs.Answer("Save", func() { s.save(then) }))
}
