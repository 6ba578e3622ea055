//go:build cgo

package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"understudy/ui/internal/session"
	"understudy/ui/internal/studio"
)

func init() {
	showWindow = func(work *session.Session) {
		app.SetMetadata(fyne.AppMetadata{Name: "Understudy", Migrations: map[string]bool{"fyneDo": true}})
		studio.Start(app.New(), work, openSession)
	}
}
