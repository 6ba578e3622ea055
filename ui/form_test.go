//go:build cgo && linux

package ui

import (
	"understudy/internal/project"
	"understudy/ui/internal/session"
	"understudy/ui/internal/uitest"
)

// reveal scrolls the form on the right until a phrase of it is in view, and returns its height in the window.
func (d *desktop) reveal(text string) (y int) {
	const top, bottom = 130, 695
	for {
		d.await(text, func(session.Snapshot) bool {
			at, found := uitest.Find(screen(), text)
			y = int(at.Y)
			return found
		})
		wheel := "5"
		if y >= top && y <= bottom {
			return y
		} else if y < top {
			wheel = "4"
		}
		d.xdotool("mousemove", "960", "400", "click", "--repeat", "3", "--delay", "0", wheel)
		d.await("the form to scroll", func(session.Snapshot) bool {
			at, _ := uitest.Find(screen(), text)
			return int(at.Y) != y
		})
	}
}

func (d *desktop) clickInForm(text string) {
	d.reveal(text)
	d.click(text)
}

// edit waits for what is done to change the project.
func (d *desktop) edit(do func()) {
	var before *project.Project
	d.await("the project", func(session.Snapshot) bool { before = d.work.Document.Project(); return true })
	do()
	d.await("the edit", func(session.Snapshot) bool { return d.work.Document.Project() != before })
}

func (d *desktop) fill(label, value string) {
	d.edit(func() {
		d.clickAt(1170, d.reveal(label))
		d.xdotool("key", "ctrl+a")
		d.enter(value)
	})
}

func (d *desktop) choose(label, option string) {
	d.edit(func() {
		d.clickAt(1170, d.reveal(label))
		d.await("the menu", func(session.Snapshot) bool { return screen().Overlays().Top() != nil })
		d.click(option)
	})
}
