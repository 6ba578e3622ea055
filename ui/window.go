//go:build cgo

package ui

import (
	_ "embed"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"understudy/ui/internal/devices"
	"understudy/ui/internal/session"
	"understudy/ui/internal/shell"
)

//go:embed icon.png
var icon []byte

func init() {
	showWindow = func(work *session.Session, dir string) {
		app.SetMetadata(fyne.AppMetadata{
			Name:       "Understudy",
			Icon:       fyne.NewStaticResource("icon.png", icon),
			Migrations: map[string]bool{"fyneDo": true},
		})
		devices.Attached = glfwDevices{}
		devices.CatchEscape = catchEscape
		shell.Start(app.New(), work, dir, openSession)
	}
}
