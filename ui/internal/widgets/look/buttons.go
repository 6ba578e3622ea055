package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Primary makes the button that the designer most likely wants. The icon may be nil.
func Primary(label string, icon fyne.Resource, tapped func()) *widget.Button {
	return &widget.Button{Text: label, Icon: icon, Importance: widget.HighImportance, OnTapped: tapped}
}

// Quiet makes a button with no plate. The icon may be nil.
func Quiet(label string, icon fyne.Resource, tapped func()) *widget.Button {
	return &widget.Button{Text: label, Icon: icon, Importance: widget.LowImportance, OnTapped: tapped}
}

// PopUpButton makes a button that opens a menu, whose items are asked for each time.
func PopUpButton(label string, items func() []*fyne.MenuItem) *widget.Button {
	button := &widget.Button{Text: label, Icon: theme.MenuDropDownIcon(), IconPlacement: widget.ButtonIconTrailingText}
	button.OnTapped = func() {
		screen := fyne.CurrentApp().Driver().CanvasForObject(button)
		menu, corner := widget.NewPopUpMenu(fyne.NewMenu("", items()...), screen), fyne.CurrentApp().Driver().AbsolutePositionForObject(button)
		top, height := corner.Y+button.Size().Height, menu.MinSize().Height
		if top+height > screen.Size().Height && height <= corner.Y { // or it would be pushed up over its button
			top = corner.Y - height
		}
		menu.ShowAtPosition(fyne.NewPos(corner.X, top))
	}
	return button
}

// Choices makes a menu item of each name, and ticks the chosen one.
func Choices(names []string, chosen string, choose func(name string)) (items []*fyne.MenuItem) {
	for _, name := range names {
		items = append(items, &fyne.MenuItem{Label: name, Checked: name == chosen, Action: func() { choose(name) }})
	}
	return items
}

// Relabel spares a button the refresh if its words stay the same.
func Relabel(button *widget.Button, label string) {
	if button.Text != label {
		button.SetText(label)
	}
}

// Tabs are quiet buttons of which one is chosen.
type Tabs []*widget.Button

// NewTabs makes a tab of each name.
func NewTabs(choose func(name string), names ...string) (tabs Tabs) {
	for _, name := range names {
		tabs = append(tabs, Quiet(name, nil, func() { choose(name) }))
	}
	return tabs
}

// In adds the tabs to a container, and returns that.
func (t Tabs) In(row *fyne.Container) *fyne.Container {
	for _, tab := range t {
		row.Add(tab)
	}
	return row
}

// Mark gives the chosen tab an importance.
func (t Tabs) Mark(chosen string, importance widget.Importance) {
	for _, tab := range t {
		wanted := widget.LowImportance
		if tab.Text == chosen {
			wanted = importance
		}
		if tab.Importance != wanted {
			tab.Importance = wanted
			tab.Refresh()
		}
	}
}
