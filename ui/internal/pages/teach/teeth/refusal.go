package teeth

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"understudy/ui/internal/menus"
	"understudy/ui/internal/widgets/look"
)

// A Refusal stands above a form, and says why a change was not made.
type Refusal struct {
	Content *fyne.Container
	label   *widget.Label
}

// NewRefusal makes one that is hidden.
func NewRefusal() *Refusal {
	r := &Refusal{label: look.Paragraph("")}
	r.Content = container.NewStack(look.NewPlate(look.Alarmed, look.Clear, 6), r.label)
	r.Content.Hide()
	return r
}

// Show tells of an error, or with nil hides it, and lays out the panel that it is in.
func (r *Refusal) Show(err error, panel fyne.CanvasObject) {
	if err == nil && !r.Content.Visible() {
		return
	}
	look.SetVisible(r.Content, err != nil)
	if err != nil {
		r.label.SetText("Not changed. " + menus.Complaint(err))
		panel.Refresh() // once for the label to learn its width, and so its height
	}
	panel.Refresh()
}
