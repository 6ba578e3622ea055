package controls

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/widgets/look"
)

const sliderSteps = 100

// The prompts are the choice of a target, sliders for variables and buttons for events. They hide when there are none.
type prompts struct {
	content  fyne.CanvasObject
	commands *Commands
	row      *fyne.Container
	sliders  []*slider
	signals  []stage.Signal
	aim      *widget.Button
}

type slider struct {
	stage.Slider
	bar   *widget.Slider
	value *look.Caption
}

func newPrompts(commands *Commands) *prompts {
	p := &prompts{commands: commands, row: container.New(wrapping{layout.NewRowWrapLayout()})}
	p.aim = look.PopUpButton("", func() []*fyne.MenuItem {
		nearest := fyne.NewMenuItem("the nearest", func() { commands.Aim("") })
		return append([]*fyne.MenuItem{nearest}, look.Choices(commands.Targets(), "", commands.Aim)...)
	})
	p.aim.Hide()
	p.content = container.New(shelf{p.row}, container.NewVScroll(p.row))
	p.content.Hide()
	return p
}

func (p *prompts) show(controls stage.Controls) (rebuilt bool) {
	sameVariable := func(s *slider, other stage.Slider) bool {
		other.Value = s.Value
		return s.Slider == other
	}
	look.Relabel(p.aim, "Aim at "+cmp.Or(controls.Aim, "the nearest"))
	rebuilt = !slices.EqualFunc(p.sliders, controls.Sliders, sameVariable) || !slices.Equal(p.signals, controls.Signals) ||
		p.aim.Visible() != controls.Aimed
	if rebuilt {
		p.rebuild(controls)
	}
	for i, now := range controls.Sliders {
		p.sliders[i].show(now.Value)
	}
	return rebuilt
}

func (p *prompts) rebuild(controls stage.Controls) {
	p.sliders, p.signals, p.row.Objects = nil, controls.Signals, nil
	if controls.Aimed {
		p.row.Objects = append(p.row.Objects, look.Slim(p.aim))
	}
	for _, variable := range controls.Sliders {
		made := &slider{Slider: variable, bar: widget.NewSlider(variable.Min, variable.Max), value: look.NewCaption("", look.Muted, false)}
		made.bar.Step, made.bar.OnChanged = (variable.Max-variable.Min)/sliderSteps, func(value float64) { p.commands.Slide(variable, value) }
		p.sliders = append(p.sliders, made)
		p.row.Objects = append(p.row.Objects, look.Slim(container.NewHBox(look.NewCaption(variable.Variable, theme.ColorNameForeground, true),
			look.Column(made.bar, 80), look.Column(made.value, 26))))
	}
	for _, signal := range controls.Signals {
		button := widget.NewButton(look.Clipped(signal.Body+": "+signal.Event, 38), func() { p.commands.Signal(signal) })
		p.row.Objects = append(p.row.Objects, look.Slim(button))
	}
	look.SetVisible(p.aim, controls.Aimed)
	look.SetVisible(p.content, len(p.row.Objects) > 0)
	p.row.Refresh()
}

// show moves the slider without reporting that as a change.
func (s *slider) show(value float64) {
	decimals := max(0, int(math.Ceil(-math.Log10(s.bar.Step))))
	s.value.Set(fmt.Sprintf("%.*f", decimals, value), look.Muted)
	value = min(s.Max, max(s.Min, value))
	if s.bar.Value != value {
		s.bar.Value = value
		s.bar.Refresh()
	}
}

// A shelf lays out the scroller of some wrapping rows. It shows two and a half of them at most, which tells that there are more.
type shelf struct{ rows fyne.CanvasObject }

func (s shelf) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

func (s shelf) MinSize([]fyne.CanvasObject) fyne.Size {
	const most = 76
	return fyne.NewSize(s.rows.MinSize().Width, min(most, s.rows.MinSize().Height))
}
