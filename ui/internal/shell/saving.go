package shell

import (
	"fmt"
	"strings"

	"understudy/internal/base/prose"
	"understudy/internal/project/editing"
	"understudy/ui/internal/widgets/dialogs"
)

// save first asks about what other programs have changed, so as not to overwrite it unseen.
func (s *studio) save(then func()) {
	if !s.dialogs.FinishTyping() {
		return
	}
	s.run.Do(func() error {
		outside, err := s.session.Document.CheckOutside()
		if outside != nil {
			s.askAboutOutside(*outside, func() { s.run.Then(s.session.Document.Save, then) })
		} else if err == nil {
			s.run.Then(s.session.Document.Save, then)
		}
		return err
	})
}

// watchOutside waits while a dialog or a menu is open, as that may be about the project as it was.
func (s *studio) watchOutside() {
	if s.dialogs.Covered() || s.session.Stage.Run().Taping {
		return
	}
	s.run.Guard(func() error {
		outside, err := s.session.Document.NoticeOutside()
		if outside != nil {
			s.askAboutOutside(*outside, func() {})
		}
		return err
	})
}

func (s *studio) askAboutOutside(outside editing.Outside, then func()) {
	const title = "The project has changed on disk"
	text := "Another program has changed " + listed(outside.Files)
	keep := func() { s.run.Then(func() error { return s.session.Document.KeepEdits(outside) }, then) }
	reload := func() { s.run.Then(func() error { return s.session.Document.Reload(outside) }, then) }
	switch {
	case outside.Fault != nil:
		s.dialogs.Ask(title, text+", and the project does not open like that:\n\n"+dialogs.WithoutExcerpt(outside.Fault)+
			"\n\nWait, and it is loaded once it is mended. Or keep the version in this window, and saving will replace that change.",
			dialogs.Answer("Keep my version", keep), dialogs.Answer("Wait", nil))
	case len(outside.Clashes) > 0:
		s.dialogs.Ask(title, text+". You have unsaved edits to "+listed(outside.Clashes)+
			".\n\nKeep your edits, and saving will replace the other version. Or load from disk in place of your edits; Undo brings them back.",
			dialogs.Answer("Load from disk", reload), dialogs.Answer("Keep my edits", keep))
	default:
		s.dialogs.Ask(title, text+
			". Your unsaved edits are in other files.\n\nKeep both, or load from disk in place of your edits; Undo brings them back.",
			dialogs.Answer("Load from disk", reload), dialogs.Answer("Keep both", keep))
	}
}

func (s *studio) tellRecovery() {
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
	if scenes := s.session.Runs.Unkept(); len(scenes) > 0 {
		lines = append(lines, "Your last run as the player in "+sceneList(scenes)+" is back, as a ghost.")
	}
	title := "Your work is recovered"
	if recovered.Losses != nil {
		title, lines = "Not all of your work is recovered", append(lines, recovered.Losses...)
	}
	if lines != nil {
		s.dialogs.Tell(title, strings.Join(lines, "\n\n"))
	}
}

func listed(files []string) string {
	const most = 3
	return prose.List(prose.AtMost(files, most, "other files"), "and")
}
