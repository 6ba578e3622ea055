package timeline

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/widgets/look"
)

// The tools change a take, or the selected stretch of it.
type tools struct {
	content               *fyne.Container
	advice, stretch, kept fyne.CanvasObject
	undo, redo            *widget.Button
}

func newTools(commands *Commands) *tools {
	repaint := look.PopUpButton("Repaint", func() []*fyne.MenuItem {
		nothing := fyne.NewMenuItem("Do nothing", func() { commands.Repaint("") })
		return append(choices("It should have done:", commands.Actions(), commands.Repaint), nothing)
	})
	why := look.PopUpButton("This is why", func() []*fyne.MenuItem {
		return choices("Because of:", commands.Suspects(), commands.PointAt)
	})
	t := &tools{
		advice: look.Inset(look.NewCaption("Drag along the lanes to select a stretch", look.Muted, false), 0, 6),
		stretch: container.NewHBox(repaint, widget.NewButton("Not here", commands.NotHere), why, widget.NewButton("Exclude", commands.Exclude),
			widget.NewButton("Clear marks", commands.ClearMarks), widget.NewButton("Trim to this", commands.Trim)),
		kept: container.NewHBox(widget.NewButton("Retake", commands.Retake), widget.NewButton("Remove this take", commands.Remove)),
		undo: widget.NewButtonWithIcon("Undo", theme.ContentUndoIcon(), commands.Undo),
		redo: widget.NewButtonWithIcon("Redo", theme.ContentRedoIcon(), commands.Redo),
	}
	t.content = container.NewHBox(t.advice, t.stretch, t.kept, t.undo, t.redo)
	t.show(stage.Timeline{})
	return t
}

func choices(heading string, names []string, choose func(string)) []*fyne.MenuItem {
	return append([]*fyne.MenuItem{{Label: heading, Disabled: true}}, look.Choices(names, "", choose)...)
}

func (t *tools) show(timeline stage.Timeline) (changed bool) {
	selected := timeline.Selection.To > 0
	set := func(object fyne.CanvasObject, visible bool) {
		changed = changed || object.Visible() != visible
		look.SetVisible(object, visible)
	}
	set(t.advice, timeline.CanSelect && !selected)
	set(t.stretch, selected)
	set(t.kept, timeline.Kept && !selected)
	set(t.undo, timeline.CanUndo && !selected)
	set(t.redo, timeline.CanRedo && !selected)
	return changed
}
