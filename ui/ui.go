// Package ui is the studio: the window in which a designer teaches an agent and watches it perform.
//
// Under internal, package session holds the state and knows no widgets, each panel has
// a package that shows a snapshot of it, and package studio joins them in a window.
package ui

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"understudy/internal/project"
	"understudy/scene/diag"
	_ "understudy/ui/internal/locale" // must run before Fyne starts
	"understudy/ui/internal/session"
)

const firstSample = "driving-school"

// Run opens the window on a project's folder, and returns when it is closed. With an empty name it opens
// the driving-school sample in Understudy/driving-school under the user's home, and creates it there
// the first time. Call it once, from the main goroutine.
func Run(projectDir string) error {
	if err := CheckDisplay(); err != nil {
		return err
	}
	p, err := openProject(projectDir)
	if err != nil {
		return err
	}
	work, err := session.New(p, time.Now)
	if err != nil {
		return err
	}
	showWindow(work)
	return nil
}

func openProject(dir string) (*project.Project, error) {
	if dir != "" {
		return project.Open(dir)
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return nil, &diag.Error{Cause: "there is no home folder to keep the sample in",
			Remedy: `Run "trainer new DIR --sample ` + firstSample + `", and then "trainer studio DIR".`}
	}
	dir = filepath.Join(home, "Understudy", firstSample)
	if _, err := os.Stat(filepath.Join(dir, "project.yaml")); errors.Is(err, fs.ErrNotExist) {
		return project.Create(dir, firstSample)
	}
	return project.Open(dir)
}
