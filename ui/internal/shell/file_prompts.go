package shell

import (
	"fmt"
	"strings"

	"understudy/internal/base/prose"
	"understudy/internal/project"
)

func (s *Studio) quit() { s.leave("before the window closes", s.window.Close) }

// leave asks about text that is not in force, all that is unkept, and unsaved edits. Then it goes on, unless the designer cancels.
func (s *Studio) leave(when string, then func()) {
	if !s.finishTyping() {
		return
	}
	s.flushTexts()
	files := s.session.Document.TypedFiles()
	if len(files) == 0 || s.asking {
		s.leaveProject(when, then)
		return
	}
	s.ask("Keep the text that you typed?", "What you typed for "+listed(files)+" is not in force, so it cannot be saved. "+
		"Keep it, and it will be where you typed it when you next open the project.",
		answer{"Cancel", nil},
		answer{"Discard it", func() {
			s.leaveProject(when, func() {
				s.session.Document.DropTyped(files...)
				then()
			})
		}},
		answer{"Keep it for later", func() { s.leaveProject(when, then) }})
}

func (s *Studio) leaveProject(when string, then func()) {
	s.settle(when, func() { s.settlePerformances(when, func() { s.settleEdits(when, then) }) })
}

// settlePerformances saves those that are kept, as keeping a lesson does.
func (s *Studio) settlePerformances(when string, then func()) {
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
	s.ask(title, text+when+".",
		answer{"Cancel", nil},
		answer{"Discard", func() { s.doThen(s.session.Performances.DiscardAll, then) }},
		answer{"Keep", func() { s.doThen(s.session.Performances.KeepAll, func() { s.save(then) }) }})
}

func (s *Studio) settleEdits(when string, then func()) {
	if !s.session.History().Dirty {
		then()
		return
	}
	s.ask("Save your changes?", fmt.Sprintf("“%s” has changes that are not saved. Save them %s?", s.session.Document.Project().Name, when),
		answer{"Cancel", nil},
		answer{"Don’t save", func() { s.doThen(s.session.Document.Abandon, then) }},
		answer{"Save", func() { s.save(then) }})
}

func (s *Studio) flushTexts() {
	s.combText.Flush()
	s.script.Flush()
}

// finishTyping has a field hand in what is typed in it, and reports whether that went well.
func (s *Studio) finishTyping() bool {
	canvas := s.window.Canvas()
	if _, typing := canvas.Focused().(typist); typing && canvas.Overlays().Top() == nil {
		canvas.Unfocus()
		return s.complaint == ""
	}
	return true
}

func (s *Studio) doThen(command func() error, then func()) {
	s.do(func() error {
		err := command()
		if err == nil {
			then()
		}
		return err
	})
}

// save first asks about what other programs have changed, so as not to overwrite it unseen.
func (s *Studio) save(then func()) {
	if !s.finishTyping() {
		return
	}
	s.do(func() error {
		outside, err := s.session.Document.CheckOutside()
		if outside != nil {
			s.askAboutOutside(*outside, func() { s.doThen(s.session.Document.Save, then) })
		} else if err == nil {
			s.doThen(s.session.Document.Save, then)
		}
		return err
	})
}

// watchOutside waits while a dialog or a menu is open, as that may be about the project as it was.
func (s *Studio) watchOutside() {
	if s.window.Canvas().Overlays().Top() != nil || s.session.Stage.Run().Taping {
		return
	}
	s.guard(func() error {
		outside, err := s.session.Document.NoticeOutside()
		if outside != nil {
			s.askAboutOutside(*outside, func() {})
		}
		return err
	})
}

func (s *Studio) askAboutOutside(outside project.Outside, then func()) {
	const title = "The project has changed on disk"
	text := "Another program has changed " + listed(outside.Files)
	keep := func() { s.doThen(func() error { return s.session.Document.KeepEdits(outside) }, then) }
	reload := func() { s.doThen(func() error { return s.session.Document.Reload(outside) }, then) }
	switch {
	case outside.Fault != nil:
		s.ask(title, text+", and the project does not open like that:\n\n"+withoutExcerpt(outside.Fault)+
			"\n\nWait, and it is loaded once it is mended. Or keep the version in this window, and saving will replace that change.",
			answer{"Keep my version", keep}, answer{"Wait", nil})
	case len(outside.Clashes) > 0:
		s.ask(title, text+". You have unsaved edits to "+listed(outside.Clashes)+
			".\n\nKeep your edits, and saving will replace the other version. Or load from disk in place of your edits; Undo brings them back.",
			answer{"Load from disk", reload}, answer{"Keep my edits", keep})
	default:
		s.ask(title, text+
			". Your unsaved edits are in other files.\n\nKeep both, or load from disk in place of your edits; Undo brings them back.",
			answer{"Load from disk", reload}, answer{"Keep both", keep})
	}
}

func (s *Studio) tellRecovery() {
	recovered := s.session.Recovered
	var lines []string
	if take := recovered.Take; take != nil {
		lines = append(lines, fmt.Sprintf("A take of %.0f s that you had not kept is back.", take.Duration().Seconds()))
	} else if recovered.Annex.Comb != "" {
		lines = append(lines, "Your edits to what the "+recovered.Annex.Kind+" learned again are back, as a lesson to keep or discard.")
	}
	if count := len(recovered.Performances); count > 0 {
		lines = append(lines, prose.Count(count, "unkept performance is", "unkept performances are")+" back, under Learn on the Direct page.")
	}
	if len(recovered.Edited) > 0 {
		lines = append(lines, "Your unsaved edits to "+listed(recovered.Edited)+" are back. Save to keep them, or Undo to drop them.")
	}
	if len(recovered.Overtook) > 0 {
		lines = append(lines, "Another program has changed "+listed(recovered.Overtook)+" since then. Saving will replace that change.")
	}
	if lines != nil {
		lines = append([]string{"Understudy did not close properly last time."}, lines...)
	}
	if files := s.session.Document.TypedFiles(); len(files) > 0 {
		lines = append(lines, "What you typed for "+listed(files)+
			" is back where you typed it, under Text on the Teach page or Script on the Direct page. It is not in force yet.")
	}
	title := "Your work is recovered"
	if recovered.Losses != nil {
		title, lines = "Not all of your work is recovered", append(lines, recovered.Losses...)
	}
	if lines != nil {
		s.ask(title, strings.Join(lines, "\n\n"), answer{"OK", nil})
	}
}

func listed(files []string) string {
	const most = 3
	return prose.List(prose.AtMost(files, most, "other files"), "and")
}
