package controls

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"understudy/ui/internal/session/stage"
)

// Commands are what the panel can ask for. With no Play, it has only the keys and the prompts.
type Commands struct {
	Record, Stop, Play  func()
	Fight, SwapControls func()
	ShowGhost           func(on bool)
	KeyDown, KeyUp      func(key string)
	Slide               func(stage.Slider, float64)
	Signal              func(stage.Signal)
	Targets             func() []string
	Aim                 func(id string)
	SetSteering         func(on bool)
}

// A Panel shows the controls.
type Panel struct {
	Content fyne.CanvasObject

	commands Commands
	buttons  *buttons
	prompts  *prompts
	helm     *helm
	caps     []*keycap
	row      *fyne.Container
}

// New makes a panel with no keys.
func New(commands Commands) *Panel {
	p := &Panel{commands: commands, row: container.New(wrapping{layout.NewRowWrapLayout()})}
	p.buttons = newButtons(&p.commands)
	p.prompts, p.helm = newPrompts(&p.commands), newHelm(&p.commands)
	// The buttons come last, and so stay put as prompts come and go.
	p.Content = container.NewVBox(p.prompts.content, p.row, p.buttons.content)
	return p
}

// Show brings the panel up to date.
func (p *Panel) Show(controls stage.Controls) {
	if p.prompts.show(controls) {
		p.Content.Refresh()
	}
	if ghost, helm := p.buttons.show(controls), p.helm.show(controls.Steering); ghost || helm ||
		!slices.EqualFunc(p.caps, controls.Keys, (*keycap).standsFor) {
		p.caps, p.row.Objects = nil, slices.Clone(p.helm.objects())
		for _, key := range controls.Keys {
			made := newKeycap(key, &p.commands)
			p.caps, p.row.Objects = append(p.caps, made), append(p.row.Objects, made)
		}
		p.row.Objects = append(p.row.Objects, p.buttons.objects()...)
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
