package live

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/ui/internal/pages/live/client"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/widgets/controls"
	"understudy/ui/internal/widgets/hint"
	"understudy/ui/internal/widgets/look"
	"understudy/ui/internal/widgets/viewport"
)

const (
	agentsWidth  = 230
	monitorWidth = 340
)

// Commands are what the page asks of the window.
type Commands struct {
	Keep, KeepElsewhere, Discard, Leave func()
}

// A Page shows a visit.
type Page struct {
	Content  fyne.CanvasObject
	Viewport *viewport.Panel

	status   *hint.Panel
	controls *controls.Panel
	monitor  *monitor
	agents   []stage.Entry
	list     *widget.List

	take, handBack, run, letGo, record, stop *widget.Button

	about         *widget.Label // the take
	verdict, side *fyne.Container
	driving       bool
}

// NewPage makes the page of a visit whose world has come.
func NewPage(v *client.Visit, commands Commands) *Page {
	p := &Page{status: hint.New(), monitor: newMonitor(), about: look.Paragraph(""),
		take:     look.Primary("Take the controls", nil, v.TakeControls),
		handBack: look.Primary("Hand back", nil, v.HandBack),
		run:      widget.NewButton("Run it here", v.RunHere), letGo: widget.NewButton("Let it go", v.LetGo),
		record: &widget.Button{Text: "Record", Icon: theme.MediaRecordIcon(), Importance: widget.DangerImportance, OnTapped: v.Record},
		stop:   widget.NewButtonWithIcon("Stop", theme.MediaStopIcon(), func() { v.Stop() })}
	p.Viewport = viewport.New(viewport.Keys{Up: v.KeyUp, ReleaseAll: v.ReleaseKeys, Down: func(key string) {
		switch fyne.KeyName(key) {
		case fyne.KeyEscape:
			v.Stop()
		case fyne.KeyReturn, fyne.KeyEnter:
			v.HandBack()
		default:
			v.KeyDown(key)
		}
	}})
	p.Viewport.OnClick(func(id string) {
		if !p.driving { // a stray click must not take the camera from a driver
			v.Follow(id)
		}
	})
	p.controls = controls.New(controls.Commands{KeyDown: v.KeyDown, KeyUp: v.KeyUp, Targets: v.Targets, Aim: v.Aim})
	p.list = newList(func() int { return len(p.agents) }, func(i int) line {
		return line{words: p.agents[i].Name, aside: p.agents[i].Detail, lit: p.agents[i].Selected}
	}, func(i int) { v.Follow(p.agents[i].Name) })

	p.verdict = container.NewVBox(look.Primary("Keep the take", nil, commands.Keep),
		container.NewGridWithColumns(2, widget.NewButton("Save in…", commands.KeepElsewhere), widget.NewButton("Discard", commands.Discard)))
	buttons := container.NewVBox(container.NewStack(p.take, p.handBack), container.NewStack(p.run, p.letGo), widget.NewSeparator(),
		p.about, p.verdict, container.NewGridWithColumns(2, p.record, p.stop))
	p.side = container.NewBorder(headed("Agents", "run by"), look.Inset(buttons, 4, 0), nil, nil, p.list)
	leave := widget.NewButtonWithIcon("Leave", theme.LogoutIcon(), commands.Leave)
	top := container.NewBorder(nil, nil, nil, container.NewCenter(leave), p.status.Content)
	middle := container.NewBorder(nil, look.Inset(p.controls.Content, 4, 0), nil, nil, p.Viewport.Content)
	p.Content = look.Inset(container.NewBorder(top, nil, look.Column(p.side, agentsWidth), look.Column(p.monitor.content, monitorWidth),
		look.Inset(middle, 0, 6)), 2, 4)
	return p
}

// Show brings the page up to date.
func (p *Page) Show(now client.Snapshot) {
	p.status.Show(now.Status)
	p.Viewport.Show(now.Stage)
	p.controls.Show(now.Controls)
	p.monitor.show(now.Monitor)
	if !slices.Equal(p.agents, now.Agents) {
		p.agents = now.Agents
		p.list.Refresh()
	}
	p.driving = now.Controls.CanHandBack
	look.SetVisible(p.handBack, p.driving)
	look.SetVisible(p.take, !p.driving)
	look.SetEnabled(p.take, now.CanTake)
	look.SetVisible(p.letGo, now.CanLetGo)
	look.SetVisible(p.run, !now.CanLetGo)
	look.SetEnabled(p.run, now.CanRun)
	look.SetEnabled(p.record, now.Controls.CanRecord)
	look.SetEnabled(p.stop, now.Controls.CanStop)
	look.SetText(p.about, now.Take)
	if p.verdict.Visible() != now.Waits || p.about.Visible() != (now.Take != "") {
		look.SetVisible(p.verdict, now.Waits)
		look.SetVisible(p.about, now.Take != "")
		p.side.Refresh()
	}
}
