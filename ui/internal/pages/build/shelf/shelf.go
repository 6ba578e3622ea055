package shelf

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/ui/internal/pages/build/sceneeditor"
	"understudy/ui/internal/widgets/look"
)

const width = 180

// A Panel shows the scene editor's shelf.
type Panel struct {
	Side, Toolbar fyne.CanvasObject

	editor *sceneeditor.Editor
	do     func(func() error)
	scenes *widget.Select
	kinds  *fyne.Container
	names  []string
	plates []*look.Plate
	tools  []*widget.Button
	snap   *widget.Select
	finish *widget.Button
	cancel *widget.Button
}

// New makes a panel whose commands go through do. The buttons that add a character stand over the kinds.
func New(b *sceneeditor.Editor, do func(func() error), newKind func(), characters fyne.CanvasObject) *Panel {
	p := &Panel{editor: b, do: do, kinds: container.New(layout.NewCustomPaddedVBoxLayout(1))}
	command := func(label string, work func() error) *widget.Button {
		return widget.NewButton(label, func() { do(work) })
	}
	p.scenes = widget.NewSelect(nil, func(name string) { do(func() error { return b.ShowScene(name) }) })
	top := container.NewVBox(look.Heading("Scene"), p.scenes,
		command("New scene", b.NewScene), command("Duplicate scene", b.DuplicateScene), command("Delete scene", b.DeleteScene),
		look.Heading("Kinds"), characters,
		&widget.Button{Text: "New kind", Icon: theme.ContentAddIcon(), Alignment: widget.ButtonAlignLeading, OnTapped: newKind},
		look.Inset(look.NewCaption("Click one to place or edit it", look.Muted, false), 2, 7))
	p.Side = look.Column(container.NewBorder(top, nil, nil, nil, container.NewVScroll(p.kinds)), width)

	tools := container.NewHBox()
	for _, tool := range sceneeditor.Toolbar {
		p.tools = append(p.tools, command(string(tool), func() error {
			b.Use(tool)
			return nil
		}))
		tools.Add(p.tools[len(p.tools)-1])
	}
	p.snap = widget.NewSelect(nil, func(label string) {
		do(func() error {
			b.SetSnap(sceneeditor.Snaps[slices.Index(p.snap.Options, label)])
			return nil
		})
	})
	for _, step := range sceneeditor.Snaps {
		p.snap.Options = append(p.snap.Options, snapLabel(step))
	}
	p.snap.PlaceHolder = snapLabel(0.25) // sets its width
	p.finish, p.cancel = command("Finish", b.Finish), command("Cancel", func() error { return b.Key("Escape") })
	p.finish.Importance = widget.HighImportance
	p.Toolbar = container.NewBorder(nil, nil, tools, container.NewHBox(p.cancel, p.finish, p.snap))
	return p
}

func snapLabel(step float64) string {
	if step == 0 {
		return "No snap"
	}
	return fmt.Sprintf("Snap %g m", step)
}

// Show brings the panel up to date.
func (p *Panel) Show(shelf sceneeditor.Shelf) {
	choose(p.scenes, shelf.Scene, shelf.Scenes)
	choose(p.snap, snapLabel(shelf.Snap), p.snap.Options)
	if !slices.Equal(shelf.Kinds, p.names) {
		p.list(shelf.Kinds)
	}
	for i, plate := range p.plates {
		fill := look.Card
		if p.names[i] == shelf.Kind {
			fill = look.Lit
		}
		plate.Paint(fill, look.Clear)
	}
	for _, button := range p.tools {
		if offered := slices.Contains(shelf.Tools, sceneeditor.Tool(button.Text)); offered != button.Visible() {
			look.SetVisible(button, offered)
			p.Toolbar.Refresh()
		}
		importance := widget.MediumImportance
		if button.Text == string(shelf.Tool) {
			importance = widget.HighImportance
		}
		if button.Importance != importance {
			button.Importance = importance
			button.Refresh()
		}
	}
	look.SetEnabled(p.finish, shelf.CanFinish)
	if p.finish.Visible() != shelf.Drawing || p.cancel.Visible() != shelf.Drawing {
		look.SetVisible(p.finish, shelf.Drawing)
		look.SetVisible(p.cancel, shelf.Drawing)
		p.Toolbar.Refresh()
	}
}

// choose changes a menu without calling it back.
func choose(menu *widget.Select, option string, options []string) {
	if menu.Selected != option || !slices.Equal(menu.Options, options) {
		menu.Selected, menu.Options = option, options
		menu.Refresh()
	}
}

func (p *Panel) list(names []string) {
	p.names, p.plates, p.kinds.Objects = names, nil, nil
	for _, name := range names {
		button := &widget.Button{Importance: widget.LowImportance, OnTapped: func() {
			p.do(func() error {
				p.editor.PickKind(name)
				return nil
			})
		}}
		plate := look.NewPlate(look.Card, look.Clear, 4)
		p.plates = append(p.plates, plate)
		p.kinds.Objects = append(p.kinds.Objects,
			container.NewStack(plate, button, &widget.Label{Text: name, Truncation: fyne.TextTruncateEllipsis}))
	}
	p.kinds.Refresh()
}
