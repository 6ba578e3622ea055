package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/ui/internal/devices"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/widgets/look"
)

// A keycap is a key and its action. It is lit while held, and outlined while its action runs. The mouse can hold it too.
type keycap struct {
	widget.BaseWidget
	key stage.Key
	holder
	label  string
	plate  *look.Plate
	action *look.Caption
}

func newKeycap(key stage.Key, commands *Commands) *keycap {
	k := &keycap{key: key, holder: holder{name: key.Name, commands: commands},
		label: labelOf(key), plate: look.NewPlate(look.Card, look.Edge, 6),
		action: look.NewCaption(key.Action, theme.ColorNameForeground, true)}
	k.ExtendBaseWidget(k)
	return k
}

func labelOf(key stage.Key) string {
	if key.Button == "" {
		return devices.Label(key.Name)
	}
	return devices.Label(key.Name) + " or (" + key.Button + ")"
}

func (k *keycap) standsFor(key stage.Key) bool {
	return k.key.Name == key.Name && k.label == labelOf(key) && k.key.Action == key.Action && k.key.Tint == key.Tint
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
		look.Inset(look.NewCaption(k.label, look.Ink, true), 1, 6))
	return widget.NewSimpleRenderer(container.NewStack(k.plate, look.Inset(container.NewHBox(name, look.Inset(k.action, 0, 2)), 4, 4)))
}

// A holder lets the mouse hold a key.
type holder struct {
	name     string
	commands *Commands
	clicked  bool
}

func (h *holder) MouseDown(*desktop.MouseEvent) {
	h.clicked = true
	h.commands.KeyDown(h.name)
}

// MouseOut also releases the key, as the button may come up elsewhere.
func (h *holder) MouseOut() {
	if h.clicked {
		h.clicked = false
		h.commands.KeyUp(h.name)
	}
}

func (h *holder) MouseUp(*desktop.MouseEvent)    { h.MouseOut() }
func (h *holder) MouseIn(*desktop.MouseEvent)    {}
func (h *holder) MouseMoved(*desktop.MouseEvent) {}
