package shell

import (
	"strings"

	"fyne.io/fyne/v2"

	"understudy/internal/base/disk"
	"understudy/ui/internal/widgets/look"
)

// A themeFile remembers the choice of theme. Fyne's preferences would, but they can print an error as the window closes.
type themeFile disk.Setting

func (f themeFile) choice() string {
	if choice := strings.TrimSpace(string(disk.Setting(f).Read())); choice == look.Light || choice == look.Dark {
		return choice
	}
	return look.System
}

func (f themeFile) addChoices(menu *fyne.Menu, app fyne.App) {
	var items []*fyne.MenuItem // the menu's others have ticks of their own, and come and go with the setting
	for _, choice := range []string{look.Light, look.Dark, look.System} {
		item := &fyne.MenuItem{Label: choice + " theme", Checked: choice == f.choice()}
		item.Action = func() {
			_ = disk.Setting(f).Write([]byte(choice + "\n")) // the theme changes all the same
			app.Settings().SetTheme(look.Theme(choice))
			for _, other := range items {
				other.Checked = other == item
			}
			menu.Refresh()
		}
		items = append(items, item)
	}
	menu.Items = append(menu.Items, items...)
}
