package hint

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/ui/internal/session"
	"understudy/ui/internal/widgets/look"
)

// A Panel shows a hint.
type Panel struct {
	Content fyne.CanvasObject

	plate *look.Plate
	icon  *widget.Icon
	label *widget.Label
	step  *look.Caption
	end   *widget.Button
	shown session.Hint
}

// New makes an empty panel.
func New() *Panel {
	p := &Panel{plate: look.NewPlate(look.Lit, look.Clear, 6), icon: widget.NewIcon(theme.InfoIcon()), label: look.Paragraph("")}
	p.step = look.NewCaption("", theme.ColorNamePrimary, true)
	p.end = &widget.Button{Text: "End the guide", Importance: widget.LowImportance}
	p.end.Hide()
	row := container.NewBorder(nil, nil, container.NewHBox(p.icon, p.step), container.NewCenter(p.end), p.label)
	p.Content = container.NewStack(p.plate, look.Inset(row, 0, 8))
	return p
}

// OnEndGuide sets what the button of a guided hint calls.
func (p *Panel) OnEndGuide(end func()) { p.end.OnTapped = end }

// Show brings the panel up to date.
func (p *Panel) Show(hint session.Hint) {
	if hint == p.shown {
		return
	}
	p.shown = hint
	fill, icon := look.Lit, theme.InfoIcon()
	if hint.Warning {
		fill, icon = look.Alarmed, theme.WarningIcon()
	}
	p.plate.Paint(fill, look.Clear)
	p.icon.SetResource(icon)
	p.step.Set(hint.Step, theme.ColorNamePrimary)
	look.SetVisible(p.end, hint.Guided)
	p.label.SetText(hint.Text)
	p.Content.Refresh()
}
