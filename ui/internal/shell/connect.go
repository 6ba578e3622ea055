package shell

import (
	"fyne.io/fyne/v2/dialog"

	"understudy/internal/base/disk"
	"understudy/ui/internal/pages/live"
	"understudy/ui/internal/pages/live/client"
	"understudy/ui/internal/widgets/dialogs"
)

// A dialling is the open Connect form.
type dialling struct {
	form    *live.Form
	box     dialog.Dialog
	attempt *client.Visit // nil unless one is under way
}

// addressFile lies beside the list of recent projects.
func (sh *shell) addressFile() disk.Setting { return sh.home.RecentFile.Beside("connection") }

func (sh *shell) askToConnect() {
	if sh.studio == nil {
		sh.showConnectForm()
	} else if sh.dialogs.FinishTyping() {
		sh.studio.run.Settle("before you connect", sh.showConnectForm)
	}
}

func (sh *shell) showConnectForm() {
	d := new(dialling)
	dial := func() {
		d.giveUp()
		d.attempt = client.Begin(d.form.Address())
		d.tell("Connecting to "+d.attempt.Address.Where()+"…", false)
	}
	browse := func(title string, chosen func(string)) { sh.dialogs.ChooseFile(title, chosen) }
	d.form = live.NewForm(client.LastAddress(sh.addressFile()), browse, dial)
	d.box = sh.dialogs.Form("Connect to a live world", d.form.Content, "Connect", dial)
	d.box.SetOnClosed(func() {
		d.giveUp()
		sh.dialling = nil
	})
	sh.dialling = d
	sh.dialogs.TypeOver(d.form.Server)
}

func (d *dialling) giveUp() {
	if d.attempt != nil {
		d.attempt.Leave()
		d.attempt = nil
	}
}

func (d *dialling) tell(text string, failed bool) {
	d.form.Tell(text, failed)
	dialogs.Fit(d.box)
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
		d.tell(dialogs.WithoutExcerpt(err), true)
	} else if connected {
		d.attempt = nil
		d.box.Hide()
		attempt.Address.Remember(sh.addressFile())
		sh.showLive(attempt)
	}
}
