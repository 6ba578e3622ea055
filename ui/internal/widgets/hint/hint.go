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
	p.step = look.NewCaption("", look.Link, true)
	p.end = &widget.Button{Text: "End the guide", Importance: widget.LowImportance}
	p.end.Hide()
	row := container.NewBorder(nil, nil, container.NewHBox(p.icon, p.step), container.NewCenter(p.end),
		container.New(fitting{p.label}, p.label))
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
	p.step.Set(hint.Step, look.Link)
	look.SetVisible(p.end, hint.Guided)
	p.label.SetText(hint.Text)
	p.Content.Refresh()
}

// fitting sets a long hint in smaller type, two lines of which are as high as one of the usual. So the scene keeps its place under it.
type fitting struct{ label *widget.Label }

// spare is how much of its margins the label gives up.
func (f fitting) spare() float32 {
	if f.label.SizeName == theme.SizeNameCaptionText {
		return 2 * theme.InnerPadding()
	}
	return 0
}

func (f fitting) MinSize([]fyne.CanvasObject) fyne.Size {
	const least = 35
	size := f.label.MinSize()
	return fyne.NewSize(size.Width, max(least, size.Height-f.spare()))
}

func (f fitting) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	name := theme.SizeNameText
	if fyne.MeasureText(f.label.Text, theme.TextSize(), fyne.TextStyle{}).Width+2*theme.InnerPadding() >= size.Width {
		name = theme.SizeNameCaptionText
	}
	if name != f.label.SizeName {
		f.label.SizeName = name
		f.label.Refresh()
	}
	f.label.Resize(fyne.NewSize(size.Width, f.label.Size().Height))
	height := f.label.MinSize().Height
	f.label.Resize(fyne.NewSize(size.Width, height))
	f.label.Move(fyne.NewPos(0, (size.Height-height)/2))
}
