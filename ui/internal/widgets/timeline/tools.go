package timeline

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/condnet/combs"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/widgets/look"
)

// The tools change a take, or the selected stretch of it. Those for a stretch have a row of their own.
type tools struct {
	content                      *fyne.Container
	stretch, kept                fyne.CanvasObject
	undo, redo, relabel, repaint *widget.Button
	advice                       *widget.Label
	timeline                     stage.Timeline
}

func newTools(commands *Commands) *tools {
	t := &tools{advice: &widget.Label{Truncation: fyne.TextTruncateEllipsis, SizeName: theme.SizeNameCaptionText,
		Alignment: fyne.TextAlignTrailing}}
	t.relabel = look.PopUpButton("Relabel", func() []*fyne.MenuItem { return t.readings(commands.Relabel) })
	t.repaint = look.PopUpButton("Repaint", func() []*fyne.MenuItem {
		nothing := fyne.NewMenuItem("Do nothing", func() { commands.Repaint("") })
		return append(choices("It should have done:", commands.Actions(), commands.Repaint), nothing)
	})
	why := look.PopUpButton("This is why", func() []*fyne.MenuItem {
		return choices("Because of:", commands.Suspects(), commands.PointAt)
	})
	t.stretch = look.Slim(container.NewHBox(layout.NewSpacer(), t.relabel, t.repaint, widget.NewButton("Not here", commands.NotHere), why,
		widget.NewButton("Exclude", commands.Exclude), widget.NewButton("Clear marks", commands.ClearMarks),
		widget.NewButton("Trim to this", commands.Trim)))
	t.kept = container.NewHBox(widget.NewButton("Retake", commands.Retake), widget.NewButton("Remove this take", commands.Remove))
	t.undo = widget.NewButtonWithIcon("Undo", theme.ContentUndoIcon(), commands.Undo)
	t.redo = widget.NewButtonWithIcon("Redo", theme.ContentRedoIcon(), commands.Redo)
	t.content = container.NewHBox(t.kept, t.undo, t.redo)
	t.show(stage.Timeline{})
	return t
}

func choices(heading string, names []string, choose func(string)) []*fyne.MenuItem {
	return append([]*fyne.MenuItem{{Label: heading, Disabled: true}}, look.Choices(names, "", choose)...)
}

// readings is the menu that relabels the selected stretch.
func (t *tools) readings(relabel func(*combs.Movement)) []*fyne.MenuItem {
	items := []*fyne.MenuItem{{Label: "You meant it to:", Disabled: true}}
	for _, reading := range t.timeline.Readings {
		items = append(items, fyne.NewMenuItem(reading.Words(), func() { relabel(reading) }))
	}
	labelled := func(mark stage.Span) bool {
		return mark.Action == stage.Relabelled && t.timeline.Selection.Overlaps(mark)
	}
	return append(items, fyne.NewMenuItemSeparator(),
		&fyne.MenuItem{Label: "Take my label off", Disabled: !slices.ContainsFunc(t.timeline.Marks, labelled), Action: func() { relabel(nil) }})
}

func adviceOn(timeline stage.Timeline) string {
	switch {
	case timeline.Finding:
		return "Finding the movements…"
	case timeline.Relabels:
		return "Click a movement to relabel it, or drag along the lanes"
	}
	return "Drag along the lanes to select a stretch"
}

func (t *tools) show(timeline stage.Timeline) (changed bool) {
	selected := timeline.Selection.To > 0
	set := func(object fyne.CanvasObject, visible bool) {
		changed = changed || object.Visible() != visible
		look.SetVisible(object, visible)
	}
	t.timeline = timeline
	look.SetText(t.advice, adviceOn(timeline))
	look.SetEnabled(t.relabel, timeline.Readings != nil)
	set(t.relabel, timeline.Relabels)
	set(t.repaint, !timeline.Buttonless)
	set(t.advice, timeline.CanSelect && !selected && !timeline.Directed)
	set(t.stretch, selected)
	set(t.kept, timeline.Kept && !selected)
	set(t.undo, timeline.CanUndo && !selected)
	set(t.redo, timeline.CanRedo && !selected)
	return changed
}
