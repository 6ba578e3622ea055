package timeline

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"understudy/scene"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/widgets/look"
)

// The rows are what the designer or the behaviour did: a lane of movements, for a body that is steered, over a lane of actions.
type rows struct {
	content            *fyne.Container
	movements, actions *lane
}

func newRows() *rows {
	r := &rows{movements: newLane(trackColour), actions: newLane(trackColour)}
	r.movements.clips = true
	r.movements.content.Hide()
	r.content = container.New(layout.NewCustomPaddedVBoxLayout(1), r.movements.content, r.actions.content)
	return r
}

// arrange has the actions give up some height beside the movements, as the scene needs it more.
func (r *rows) arrange(timeline stage.Timeline) (resized bool) {
	resized = r.movements.content.Visible() != timeline.Steered || r.actions.content.Visible() == timeline.Buttonless
	look.SetVisible(r.movements.content, timeline.Steered)
	look.SetVisible(r.actions.content, !timeline.Buttonless)
	r.actions.height = laneHeight
	if timeline.Steered {
		r.actions.height = buttonsHeight
	}
	return resized
}

func (r *rows) show(movements, actions []stage.Span, duration scene.Time) {
	r.movements.show(movements, duration)
	r.actions.show(actions, duration)
}
