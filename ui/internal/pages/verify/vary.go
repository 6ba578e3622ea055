package verify

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/internal/project/schema"
	"understudy/playback/falsify"
	"understudy/ui/internal/widgets/look"
)

// A VaryForm asks what may vary in the scenes of a project. It shows every range in force, the defaults too.
type VaryForm struct {
	Content fyne.CanvasObject

	project   *project.Project
	scene     *project.Scene
	rows      map[*project.Scene][]*dialRow
	table     *fyne.Container
	scroll    *container.Scroll
	who, what *widget.Select
	offered   []falsify.Dial
	message   *widget.Label
	scenes    *widget.Select
}

// NewVaryForm opens at the scene with the given name.
func NewVaryForm(p *project.Project, name string) *VaryForm {
	const tableHeight = 290
	f := &VaryForm{project: p, rows: map[*project.Scene][]*dialRow{}, table: container.NewVBox(),
		message: look.Paragraph("Each run of a check draws a value from every range.")}
	f.scenes = widget.NewSelect(nil, func(string) { f.turnTo(p.Scenes[f.scenes.SelectedIndex()]) })
	for _, s := range p.Scenes {
		f.scenes.Options = append(f.scenes.Options, s.Name)
	}
	f.who = &widget.Select{OnChanged: func(string) { f.offer() }}
	f.what = &widget.Select{PlaceHolder: "Choose what varies", OnChanged: func(chosen string) {
		if chosen != "" {
			f.add(f.offered[f.what.SelectedIndex()])
		}
	}}
	f.scroll = look.FormScroll(f.table)
	f.scroll.SetMinSize(fyne.NewSize(0, tableHeight))
	f.Content = container.NewVBox(widget.NewForm(widget.NewFormItem("Scene", f.scenes)), f.message, f.scroll, widget.NewSeparator(),
		widget.NewForm(widget.NewFormItem("Add for", container.NewGridWithColumns(2, f.who, f.what))))
	f.scenes.SetSelected(name)
	return f
}

func (f *VaryForm) turnTo(s *project.Scene) {
	f.scene = s
	if f.rows[s] == nil {
		f.rows[s] = []*dialRow{}
		for i, dial := range falsify.WithUsualDials(&s.Scene, s.Dials) {
			f.rows[s] = append(f.rows[s], f.newRow(dial, i >= len(s.Dials)))
		}
	}
	f.who.Options = nil
	for _, role := range s.Cast {
		if !role.Kind.Scenery {
			f.who.Options = append(f.who.Options, role.ID)
		}
	}
	f.who.Options = append(f.who.Options, wholeScene)
	f.who.SetSelectedIndex(0)
	f.show()
}

func (f *VaryForm) show() {
	f.table.RemoveAll()
	for _, row := range f.rows[f.scene] {
		f.table.Add(row.content)
	}
	if len(f.table.Objects) == 0 {
		f.table.Add(look.Paragraph("Nothing varies in this scene yet."))
	}
	f.scroll.Refresh()
	f.offer()
}

// offer lists what the chosen body could vary in, and does not yet.
func (f *VaryForm) offer() {
	body := f.who.Selected
	if f.who.SelectedIndex() == len(f.who.Options)-1 {
		body = ""
	}
	f.offered = slices.DeleteFunc(offers(f.scene, body), func(dial falsify.Dial) bool {
		return slices.ContainsFunc(f.rows[f.scene], func(row *dialRow) bool { return row.dial.TurnsAs(dial) })
	})
	f.what.Options = nil
	for _, dial := range f.offered {
		what, _ := wordsFor(dial)
		f.what.Options = append(f.what.Options, what)
	}
	f.what.ClearSelected()
}

func (f *VaryForm) add(dial falsify.Dial) {
	f.rows[f.scene] = append(f.rows[f.scene], f.newRow(dial, false))
	f.show()
	f.scroll.ScrollToBottom()
}

// remove puts the default back, if the row stood in place of one.
func (f *VaryForm) remove(row *dialRow) {
	rows, usual := f.rows[f.scene], falsify.WithUsualDials(&f.scene.Scene, nil)
	if at, i := slices.Index(rows, row), slices.IndexFunc(usual, row.dial.TurnsAs); i >= 0 {
		rows[at] = f.newRow(usual[i], true)
	} else {
		f.rows[f.scene] = slices.Delete(rows, at, at+1)
	}
	f.show()
}

// Apply writes what the form says. Defaults that were left alone stay unwritten.
func (f *VaryForm) Apply(d *editing.Draft) error {
	for _, s := range f.project.Scenes {
		if f.rows[s] == nil {
			continue
		}
		var own []falsify.Dial
		for _, row := range f.rows[s] {
			dial, err := row.read()
			if err != nil {
				f.scenes.SetSelected(s.Name)
				return fmt.Errorf("%s: %w", row.title, err)
			}
			if !row.usual || dial != row.dial {
				own = append(own, dial)
			}
		}
		if err := d.EditScene(s.Name, func(written *schema.Scene) { written.SetDials(own) }); err != nil {
			return err
		}
	}
	return nil
}

// Fail shows a fault in the form, to be mended there.
func (f *VaryForm) Fail(err error) {
	f.message.Importance = widget.DangerImportance
	f.message.SetText(err.Error())
}
