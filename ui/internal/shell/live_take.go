package shell

import (
	"fmt"
	"path/filepath"
	"strings"

	"understudy/internal/base/disk"
	"understudy/internal/project/editing"
	"understudy/internal/project/journal"
	"understudy/scene"
	"understudy/ui/internal/pages/live/client"
	"understudy/ui/internal/pages/welcome"
	"understudy/ui/internal/widgets/dialogs"
)

// takesFolder is for takes that belong to no project. It is empty if the user has no home.
func (sh *shell) takesFolder() string {
	if sh.home.Projects == "" {
		return ""
	}
	return filepath.Join(sh.home.Projects, "Live takes")
}

// liveJournals is the folder for the journals of live takes. It is empty if the user has no place for settings.
func (sh *shell) liveJournals() disk.Folder {
	return disk.Folder(sh.home.RecentFile.Beside("unkept"))
}

func (l *livePage) startJournal() {
	if folder := l.shell.liveJournals(); folder != "" {
		journal, err := journal.NewLive(folder)
		if err != nil {
			l.shell.dialogs.Complain(err)
		}
		l.visit.JournalTo(journal)
	}
}

// A liveTake waits to be kept or discarded, on the live page or after a crash.
type liveTake struct {
	*scene.Take
	shell    *shell
	settle   func(news string)
	complain func(error) // the take still waits
}

// unkept ends the take, and returns the one that waits, if there is any. Once that is settled, then is called.
func (l *livePage) unkept(then func()) (take liveTake, waits bool) {
	take = liveTake{Take: l.visit.Stop(), shell: l.shell, complain: l.shell.dialogs.Complain, settle: func(news string) {
		l.visit.Settle(news)
		then()
	}}
	if take.Take != nil {
		l.visit.ReleaseKeys()
	}
	return take, take.Take != nil
}

// withTake makes a command of what can be done with the take that waits.
func (l *livePage) withTake(do func(liveTake)) func() {
	return func() {
		if take, waits := l.unkept(func() {}); waits {
			do(take)
		}
	}
}

// settle ends the take and asks what to do with it, if there is one, and then goes on unless the designer cancels.
func (l *livePage) settle(when string, then func()) {
	take, waits := l.unkept(then)
	if !waits {
		then()
		return
	}
	text := "Your last take is not kept yet. Keep it " + take.where() + ", or discard it, " + when + "."
	l.shell.dialogs.Ask("Keep this take?", text, dialogs.Cancel, dialogs.Answer("Discard", take.discard), dialogs.Answer("Keep", take.keep))
}

// offerLiveTakes asks about each take that a window which is gone had not kept.
func (sh *shell) offerLiveTakes() {
	if sh.liveJournals() == "" {
		return
	}
	recovered, losses := journal.RecoverLive(sh.liveJournals())
	if losses != nil {
		sh.askSoon(func() { sh.dialogs.Tell("A live take is not whole", strings.Join(losses, "\n\n")) })
	}
	for _, unkept := range recovered {
		sh.askSoon(func() { sh.offerLiveTake(unkept) })
	}
}

func (sh *shell) offerLiveTake(unkept journal.Unkept) {
	take := liveTake{Take: unkept.Take, shell: sh, complain: func(err error) {
		sh.dialogs.Complain(err)
		sh.askSoon(func() { sh.offerLiveTake(unkept) })
	}}
	forget := func() {
		unkept.Journal.Clear()
		unkept.Journal.Close()
	}
	take.settle = func(news string) {
		forget()
		sh.dialogs.Tell("Your live take is kept", news)
	}
	text := fmt.Sprintf("Understudy closed before you had kept a take of %.0f s, of “%s” in the live scene “%s”. Keep it %s?",
		take.Duration().Seconds(), take.Notes["trainee"], take.Notes["scene"], take.where())
	sh.dialogs.Ask("A live take is recovered", text,
		dialogs.Answer("Discard", forget), dialogs.PutOff("Ask me next time", unkept.Journal.Close),
		dialogs.Answer("Save in…", take.keepElsewhere), dialogs.Answer("Keep", take.keep))
}

// where tells where keep would put the take.
func (t liveTake) where() string {
	if s := t.shell.studio; s != nil && client.Misfit(t.Take, s.project()) == "" {
		return "in “" + s.project().Name + "”"
	} else if folder := t.shell.takesFolder(); folder != "" {
		return "in " + welcome.Shortened(folder)
	}
	return "as a file"
}

func (t liveTake) discard() { t.settle("The take is discarded.") }

// keep puts the take in the open project if it fits, and otherwise in a file.
func (t liveTake) keep() {
	why := ""
	if s := t.shell.studio; s != nil {
		why = client.Misfit(t.Take, s.project())
		if why == "" {
			t.kept(fmt.Sprintf("The take is kept in “%s”.", s.project().Name), s.keepTake(t.Take))
			return
		}
		why = fmt.Sprintf("“%s” %s. ", s.project().Name, why)
	}
	if folder := t.shell.takesFolder(); folder == "" {
		t.keepElsewhere()
	} else {
		t.keepIn(folder, why)
	}
}

func (t liveTake) keepElsewhere() {
	t.shell.dialogs.ChooseFolder("Choose a folder for the take", "Save", t.shell.home.Projects, func(folder string) { t.keepIn(folder, "") })
}

func (t liveTake) keepIn(folder, why string) {
	path, err := client.WriteTake(t.Take, folder)
	t.kept(why+"The take is kept as "+welcome.Shortened(path)+".", err)
}

func (t liveTake) kept(news string, err error) {
	if err != nil {
		t.complain(err)
	} else {
		t.settle(news)
	}
}

// keepTake saves the project with one more take. After an error the project is as it was.
func (s *studio) keepTake(take *scene.Take) error {
	// The server's folder is often this one, and a save must not overwrite what was edited there meanwhile.
	if outside, err := s.session.Document.CheckOutside(); err != nil {
		return err
	} else if outside != nil {
		return fmt.Errorf("another program has changed %s, so the project cannot be saved yet.\nChoose “Save in…”, and import the take later",
			listed(outside.Files))
	}
	err := s.session.Document.Edit("Keep the live take", func(d *editing.Draft) error {
		_, err := d.PutTake(take)
		return err
	})
	if err != nil {
		return err
	}
	err = s.session.Document.Save()
	if err != nil {
		_ = s.session.Undo() // the first fault is the one to tell
	}
	return err
}
