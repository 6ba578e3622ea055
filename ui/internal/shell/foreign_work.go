package shell

import (
	"fmt"
	"path/filepath"

	"understudy/internal/base/prose"
	"understudy/internal/project/store"
	"understudy/ui/internal/widgets/dialogs"
)

// offerForeignWork asks about unsaved work that came with a project, and reports whether there is any.
// The fault is why the project does not open, or nil if it is open.
func (sh *shell) offerForeignWork(dir string, fault error) (asked bool) {
	sorts := store.ForeignWorkIn(dir)
	if len(sorts) == 0 {
		return false
	}
	text := fmt.Sprintf("This project holds work that was never saved: %s. It was left on another computer, "+
		"before the folder was moved, or by Understudy 0.1.\n\n"+
		"Bring it back only if it is yours, or you trust whoever sent the project: it can change the project’s files.",
		prose.List(sorts, "and"))
	if fault != nil {
		text = fmt.Sprintf("“%s” does not open as it is:\n%s\n\n%s", filepath.Base(dir), dialogs.WithoutExcerpt(firstOf(fault)), text)
	}
	sh.dialogs.Ask("Unsaved work came with this project", text,
		dialogs.Answer("Delete that work", func() {
			if err := store.DiscardForeignWork(dir); err != nil {
				sh.dialogs.Complain(err)
			}
		}),
		dialogs.Answer("Bring it back", func() { sh.adoptForeignWork(dir) }),
		dialogs.Answer("Leave it for now", nil))
	return true
}

// adoptForeignWork closes the open project first, as its claim may be in the way.
func (sh *shell) adoptForeignWork(dir string) {
	sh.whenFree("before the other work comes back", func() {
		wasOpen := sh.studio != nil && sameFolder(dir, sh.studio.project().Folder.Dir)
		sh.showWelcome()
		err := store.AdoptForeignWork(dir)
		if err == nil || wasOpen {
			sh.enter(dir)
		}
		if err != nil {
			sh.dialogs.Complain(err)
		}
	})
}

// firstOf leaves out the errors that were joined to one, such as the advice for the command line.
func firstOf(err error) error {
	if joined, is := err.(interface{ Unwrap() []error }); is { //nolint:errorlint // only the outermost join is meant
		return joined.Unwrap()[0]
	}
	return err
}
