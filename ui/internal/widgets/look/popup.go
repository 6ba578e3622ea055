package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// PopUpButton makes a button that opens a menu, whose items are asked for each time.
func PopUpButton(label string, items func() []*fyne.MenuItem) *widget.Button {
	button := &widget.Button{Text: label, Icon: theme.MenuDropDownIcon(), IconPlacement: widget.ButtonIconTrailingText}
	button.OnTapped = func() {
		screen := fyne.CurrentApp().Driver().CanvasForObject(button)
		widget.ShowPopUpMenuAtRelativePosition(fyne.NewMenu("", items()...), screen, fyne.NewPos(0, button.Size().Height), button)
	}
	return button
}

// Relabel spares a button the refresh if its words stay the same.
func Relabel(button *widget.Button, label string) {
	if button.Text != label {
		button.SetText(label)
	}
}
