package ui

import (
	"time"

	"understudy/internal/project"
	"understudy/internal/project/store"
	_ "understudy/ui/internal/locale" // must run before Fyne starts
	"understudy/ui/internal/session"
)

// Run opens the window on a project's folder or, with an empty name, on the welcome page.
// It returns when the window is closed. Call it once, from the main goroutine.
func Run(projectDir string) error {
	if err := CheckDisplay(); err != nil {
		return err
	}
	if projectDir == "" {
		showWindow(nil, "")
		return nil
	}
	work, err := openSession(projectDir)
	if err != nil && store.ForeignWorkIn(projectDir) != nil { // bringing that back may mend it, so the window asks
		showWindow(nil, projectDir)
		return nil
	} else if err != nil {
		return err
	}
	if err := work.Claim(); err != nil {
		return err
	}
	showWindow(work, "")
	return nil
}

// openSession opens each project that the window shows. A test replaces it, to give the session its own clock.
var openSession = func(dir string) (*session.Session, error) {
	p, err := project.Open(dir)
	if err != nil {
		return nil, err
	}
	return session.New(p, time.Now)
}
