package timeline

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"understudy/scene"
	"understudy/ui/internal/widgets/look"
)

// The ruler names some round times. It is its own layout.
type ruler struct {
	content  *fyne.Container // a tick and its name for each
	duration scene.Time
	step     scene.Time
}

func newRuler() *ruler {
	r := &ruler{}
	r.content = container.New(r)
	return r
}

func (r *ruler) show(duration scene.Time) {
	const most = 15
	if duration == r.duration {
		return
	}
	r.duration, r.content.Objects = duration, nil
	for _, seconds := range []scene.Time{1, 2, 5, 10, 30, 60, 300, 600, 60 * (duration/scene.Second/60/most + 1)} {
		r.step = seconds * scene.Second
		if duration <= most*r.step {
			break
		}
	}
	for at := scene.Time(0); at+r.step/2 <= duration; at += r.step {
		name := look.NewCaption(look.Clock(at, false), look.Muted, false)
		r.content.Objects = append(r.content.Objects, look.NewPlate(look.Edge, look.Clear, 0), name)
	}
	r.content.Refresh()
}

func (r *ruler) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (r *ruler) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	for i := 0; i < len(objects); i += 2 {
		tick, name := objects[i], objects[i+1]
		x := along(scene.Time(i/2)*r.step, r.duration, size.Width)
		tick.Move(fyne.NewPos(x, 4))
		tick.Resize(fyne.NewSize(1, size.Height-4))
		name.Move(fyne.NewPos(x+4, 0))
		name.Resize(fyne.NewSize(name.MinSize().Width, size.Height))
	}
}
