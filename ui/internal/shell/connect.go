package shell

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"understudy/internal/base/disk"
	livepage "understudy/ui/internal/pages/live"
	"understudy/ui/internal/pages/live/client"
)

// A dialling is the open Connect form.
type dialling struct {
	form    *livepage.Form
	box     *dialog.CustomDialog
	attempt *client.Visit // nil unless one is under way
}

// addressFile lies beside the list of recent projects.
func (sh *shell) addressFile() disk.Setting { return sh.home.RecentFile.Beside("connection") }

func (sh *shell) askToConnect() {
	if sh.studio == nil {
		sh.showConnectForm()
	} else if sh.studio.finishTyping() {
		sh.studio.settle("before you connect", sh.showConnectForm)
	}
}

func (sh *shell) showConnectForm() {
	d, release := new(dialling), sh.holdShortcuts()
	dial := func() {
		d.giveUp()
		d.attempt = client.Begin(d.form.Address())
		d.tell("Connecting to "+d.attempt.Address.Where()+"…", false)
	}
	d.form = livepage.NewForm(client.LastAddress(sh.addressFile()), sh.browseForFile, dial)
	d.box = dialog.NewCustomWithoutButtons("Connect to a live world", d.form.Content, sh.window)
	d.box.SetButtons([]fyne.CanvasObject{widget.NewButton("Cancel", d.box.Hide),
		&widget.Button{Text: "Connect", Importance: widget.HighImportance, OnTapped: dial}})
	d.box.SetOnClosed(func() {
		release()
		d.giveUp()
		sh.dialling = nil
	})
	sh.dialling = d
	present(d.box)
	sh.window.Canvas().Focus(d.form.Server)
	d.form.Server.TypedShortcut(&fyne.ShortcutSelectAll{})
}

func (d *dialling) giveUp() {
	if d.attempt != nil {
		d.attempt.Leave()
		d.attempt = nil
	}
}

func (d *dialling) tell(text string, failed bool) {
	d.form.Tell(text, failed)
	d.box.Resize(fyne.NewSize(dialogWidth, 0))
}

// awaitConnection is for each frame. It waits while a file is being chosen above the form.
func (sh *shell) awaitConnection() {
	d := sh.dialling
	if d.attempt == nil || len(sh.window.Canvas().Overlays().List()) > 1 {
		return
	}
	attempt := d.attempt
	if connected, err := attempt.Connected(); err != nil {
		d.giveUp()
		d.tell(withoutExcerpt(err), true)
	} else if connected {
		d.attempt = nil
		d.box.Hide()
		attempt.Address.Remember(sh.addressFile())
		sh.showLive(attempt)
	}
}

func (sh *shell) browseForFile(title string, chosen func(file string)) {
	browse(sh.window, title, sh.complain, chosen)
}
