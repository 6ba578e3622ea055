package controls

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/ui/internal/devices"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/session/steering"
	"understudy/ui/internal/widgets/look"
)

// The helm is the choice to steer, and the keys that do so.
type helm struct {
	commands *Commands
	choice   *widget.Button // and not a check box, which would take the keys from the scene
	plates   []fyne.CanvasObject
	keys     []*steeringKey
	shown    stage.Steering
}

func newHelm(commands *Commands) *helm {
	h := &helm{commands: commands}
	h.choice = look.Quiet("Steer", theme.CheckButtonIcon(), func() { commands.SetSteering(!h.shown.On) })
	return h
}

// objects go before the keys of the actions.
func (h *helm) objects() []fyne.CanvasObject {
	if !h.shown.Offered {
		return h.plates
	}
	return append([]fyne.CanvasObject{look.Slim(h.choice)}, h.plates...)
}

func (h *helm) show(now stage.Steering) (rebuilt bool) {
	same := func(a, b steering.Group) bool { return a.Does == b.Does && slices.Equal(a.Keys, b.Keys) }
	rebuilt = now.Offered != h.shown.Offered || !slices.EqualFunc(now.Groups, h.shown.Groups, same)
	if now.On != h.shown.On {
		h.choice.SetIcon(tickIcon(now.On))
	}
	h.shown = now
	if rebuilt {
		h.rebuild()
	}
	look.SetEnabled(h.choice, now.CanChoose)
	keys := h.keys
	for _, group := range now.Groups {
		for i, lit := range group.Lit {
			keys[i].show(lit)
		}
		keys = keys[len(group.Lit):]
	}
	return rebuilt
}

func (h *helm) rebuild() {
	h.plates, h.keys = nil, nil
	for _, group := range h.shown.Groups {
		row := container.New(layout.NewCustomPaddedHBoxLayout(2))
		for _, name := range group.Keys {
			key := newSteeringKey(name, h.commands)
			h.keys = append(h.keys, key)
			row.Add(key)
		}
		row.Add(look.Inset(look.NewCaption(group.Does, theme.ColorNameForeground, true), 0, 4))
		h.plates = append(h.plates, container.NewStack(look.NewPlate(look.Card, look.Edge, 6), look.Inset(row, 4, 4)))
	}
}

// A steeringKey is lit while held.
type steeringKey struct {
	widget.BaseWidget
	holder
	plate *look.Plate
	label *look.Caption
}

func newSteeringKey(name string, commands *Commands) *steeringKey {
	k := &steeringKey{holder: holder{name: name, commands: commands}, plate: look.NewPlate(look.Clear, look.Clear, 4),
		label: look.NewCaption("", look.Ink, true)}
	k.show(false)
	k.ExtendBaseWidget(k)
	return k
}

func (k *steeringKey) show(lit bool) {
	tint := stage.Untinted
	if lit {
		tint = stage.Fastest
	}
	k.plate.Paint(look.TintColour(tint), look.Clear)
	k.label.Set(devices.Label(k.name), look.Ink)
}

func (k *steeringKey) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(k.plate, look.Inset(k.label, 1, 5)))
}
