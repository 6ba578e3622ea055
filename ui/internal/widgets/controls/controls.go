package controls

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/widgets/look"
)

// Commands are what the panel can ask for. With no Play, it has only the keys and the prompts.
type Commands struct {
	Record, Stop, Play, HandBack func()
	KeyDown, KeyUp               func(key string)
	Slide                        func(stage.Slider, float64)
	Signal                       func(stage.Signal)
	Targets                      func() []string
	Aim                          func(id string)
	SetSteering                  func(on bool)
}

// A Panel shows the controls.
type Panel struct {
	Content fyne.CanvasObject

	commands           Commands
	record, stop, play *widget.Button
	handBack           *widget.Button
	prompts            *prompts
	helm               *helm
	caps               []*keycap
	row, buttons       *fyne.Container
}

// New makes a panel with no keys.
func New(commands Commands) *Panel {
	p := &Panel{
		commands: commands,
		record:   &widget.Button{Text: "Record", Icon: theme.MediaRecordIcon(), Importance: widget.DangerImportance, OnTapped: commands.Record},
		stop:     &widget.Button{Text: "Stop", Icon: theme.MediaStopIcon(), OnTapped: commands.Stop},
		play:     look.Primary("Play", theme.MediaPlayIcon(), commands.Play),
		handBack: look.Primary("Hand back", nil, commands.HandBack),
		row:      container.New(wrapping{layout.NewRowWrapLayout()}),
	}
	p.buttons = container.NewVBox(container.NewGridWithColumns(3, p.record, p.stop, container.NewStack(p.play, p.handBack)))
	p.handBack.Hide()
	look.SetVisible(p.buttons, commands.Play != nil)
	p.prompts, p.helm = newPrompts(&p.commands), newHelm(&p.commands)
	p.Content = container.NewVBox(p.prompts.content, p.row, p.buttons) // the buttons come last, and so stay put as prompts come and go
	return p
}

// Show brings the panel up to date.
func (p *Panel) Show(controls stage.Controls) {
	look.SetEnabled(p.record, controls.CanRecord)
	look.SetEnabled(p.stop, controls.CanStop)
	look.SetEnabled(p.play, controls.CanPlay)
	look.SetVisible(p.play, !controls.CanHandBack)
	look.SetVisible(p.handBack, controls.CanHandBack)
	if p.prompts.show(controls) {
		p.Content.Refresh()
	}
	if p.helm.show(controls.Steering) || !slices.EqualFunc(p.caps, controls.Keys, (*keycap).standsFor) {
		p.caps, p.row.Objects = nil, slices.Clone(p.helm.objects())
		for _, key := range controls.Keys {
			made := newKeycap(key, &p.commands)
			p.caps, p.row.Objects = append(p.caps, made), append(p.row.Objects, made)
		}
		p.Content.Refresh()
	}
	for i, key := range controls.Keys {
		p.caps[i].show(key)
	}
}

// wrapping needs only the width of its widest key. Fyne's layout asks for that of its rows as they are, which holds the window open.
type wrapping struct{ rows fyne.Layout }

func (w wrapping) Layout(objects []fyne.CanvasObject, size fyne.Size) { w.rows.Layout(objects, size) }

func (w wrapping) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(layout.NewStackLayout().MinSize(objects).Width, w.rows.MinSize(objects).Height)
}
