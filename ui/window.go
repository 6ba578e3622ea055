//go:build cgo

package ui

import (
	"time"

	"fyne.io/fyne/v2/app"

	"understudy/internal/project"
)

func init() {
	showWindow = func(p *project.Project, _ func() time.Time) error {
		app.New().NewWindow(p.Name).ShowAndRun()
		return nil
	}
}
