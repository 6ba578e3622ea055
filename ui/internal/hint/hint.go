// Package hint is the line that tells a newcomer what to do next.
package hint

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/ui/internal/look"
	"understudy/ui/internal/session"
)

// A Panel shows a hint.
type Panel struct {
	Content fyne.CanvasObject

	plate *look.Plate
	icon  *widget.Icon
	label *widget.Label
	shown session.Hint
}

// New makes an empty panel.
func New() *Panel {
	p := &Panel{plate: look.NewPlate(look.Lit, look.Clear, 6), icon: widget.NewIcon(theme.InfoIcon()), label: look.Paragraph("")}
	p.Content = container.NewStack(p.plate, look.Inset(container.NewBorder(nil, nil, p.icon, nil, p.label), 0, 8))
	return p
}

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
	p.label.SetText(hint.Text)
}
