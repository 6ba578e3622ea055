package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/widgets/look"
)

// A keycap is a key and its action. It is lit while held, and outlined while its action runs. The mouse can hold it too.
type keycap struct {
	widget.BaseWidget
	key      stage.Key
	commands *Commands
	plate    *look.Plate
	action   *look.Caption
	clicked  bool
}

func newKeycap(key stage.Key, commands *Commands) *keycap {
	k := &keycap{key: key, commands: commands, plate: look.NewPlate(look.Card, look.Edge, 6),
		action: look.NewCaption(key.Action, theme.ColorNameForeground, true)}
	k.ExtendBaseWidget(k)
	return k
}

func (k *keycap) standsFor(key stage.Key) bool {
	return k.key.Name == key.Name && k.key.Action == key.Action && k.key.Tint == key.Tint
}

func (k *keycap) show(key stage.Key) {
	fill, edge, ink := look.Card, look.Edge, theme.ColorNameForeground
	switch {
	case key.Held:
		fill, edge, ink = look.TintColour(key.Tint), theme.ColorNameForeground, look.Ink
	case key.Acting:
		fill, edge = look.Lit, theme.ColorNamePrimary
	}
	k.plate.Paint(fill, edge)
	k.action.Set(key.Action, ink)
}

func (k *keycap) CreateRenderer() fyne.WidgetRenderer {
	name := container.NewStack(look.NewPlate(look.TintColour(k.key.Tint), look.Clear, 4),
		look.Inset(look.NewCaption(k.key.Name, look.Ink, true), 3, 8))
	return widget.NewSimpleRenderer(container.NewStack(k.plate, look.Inset(container.NewHBox(name, look.Inset(k.action, 0, 5)), 5, 5)))
}

func (k *keycap) MouseDown(*desktop.MouseEvent) {
	k.clicked = true
	k.commands.KeyDown(k.key.Name)
}

// MouseOut also releases the key, as the button may come up elsewhere.
func (k *keycap) MouseOut() {
	if k.clicked {
		k.clicked = false
		k.commands.KeyUp(k.key.Name)
	}
}

func (k *keycap) MouseUp(*desktop.MouseEvent)    { k.MouseOut() }
func (k *keycap) MouseIn(*desktop.MouseEvent)    {}
func (k *keycap) MouseMoved(*desktop.MouseEvent) {}
