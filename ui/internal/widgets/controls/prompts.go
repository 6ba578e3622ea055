package controls

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/widgets/look"
)

const sliderSteps = 100

// The prompts are a row of sliders for variables and buttons for events, and the choice of a target. It hides when empty.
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
	p := &prompts{commands: commands, row: container.NewHBox()}
	p.aim = look.PopUpButton("", func() []*fyne.MenuItem {
		nearest := fyne.NewMenuItem("the nearest", func() { commands.Aim("") })
		return append([]*fyne.MenuItem{nearest}, look.Choices(commands.Targets(), "", commands.Aim)...)
	})
	p.aim.Hide()
	p.content = container.NewHScroll(p.row)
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
	p.sliders, p.signals, p.row.Objects = nil, controls.Signals, []fyne.CanvasObject{p.aim}
	for _, variable := range controls.Sliders {
		made := &slider{Slider: variable, bar: widget.NewSlider(variable.Min, variable.Max), value: look.NewCaption("", look.Muted, false)}
		made.bar.Step, made.bar.OnChanged = (variable.Max-variable.Min)/sliderSteps, func(value float64) { p.commands.Slide(variable, value) }
		p.sliders = append(p.sliders, made)
		p.row.Objects = append(p.row.Objects, look.NewCaption(variable.Variable, theme.ColorNameForeground, true), look.Column(made.bar, 120),
			look.Column(made.value, 30))
	}
	for _, signal := range controls.Signals {
		p.row.Objects = append(p.row.Objects, widget.NewButton(signal.Body+": "+signal.Event, func() { p.commands.Signal(signal) }))
	}
	look.SetVisible(p.aim, controls.Aimed)
	look.SetVisible(p.content, len(p.row.Objects) > 1 || controls.Aimed)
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
