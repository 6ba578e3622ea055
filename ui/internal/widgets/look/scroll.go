package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// FormScroll scrolls a column up and down, even with the pointer over a field, which would keep the mouse wheel to itself.
func FormScroll(column fyne.CanvasObject) *container.Scroll {
	over := new(wheel)
	over.ExtendBaseWidget(over)
	scroll := container.NewVScroll(container.NewStack(column, over))
	over.Scrollable = scroll
	return scroll
}

// A wheel takes the mouse wheel, and lets all else through to what lies beneath it.
type wheel struct {
	widget.BaseWidget
	fyne.Scrollable
}

func (w *wheel) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(&fyne.Container{})
}
