package timeline

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/scene"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/widgets/look"
)

var speeds = map[int]string{1: "Full speed", 2: "Half speed", 4: "Quarter speed"}

// The transport pauses, steps and slows the stage.
type transport struct {
	content              fyne.CanvasObject
	toggle, speed        *widget.Button
	start, back, forward *widget.Button
	clock                *look.Caption
	moving               bool
}

func newTransport(commands *Commands) *transport {
	t := &transport{clock: look.NewCaption("", theme.ColorNameForeground, true),
		start:   look.Quiet("", theme.MediaSkipPreviousIcon(), func() { commands.Seek(0) }),
		back:    look.Quiet("", theme.NavigateBackIcon(), func() { commands.StepBy(-stepsAtOnce) }),
		forward: look.Quiet("", theme.NavigateNextIcon(), func() { commands.StepBy(stepsAtOnce) })}
	t.toggle = widget.NewButton("Resume", func() {
		if t.moving {
			commands.Pause()
		} else {
			commands.Resume()
		}
	})
	t.speed = look.PopUpButton(speeds[1], func() (items []*fyne.MenuItem) {
		for _, times := range []int{1, 2, 4} {
			items = append(items,
				&fyne.MenuItem{Label: speeds[times], Checked: speeds[times] == t.speed.Text, Action: func() { commands.SlowDown(times) }})
		}
		return items
	})
	t.speed.Importance = widget.LowImportance
	t.content = container.NewHBox(t.start, t.back, look.Column(t.toggle, 80), t.forward, look.Column(t.clock, clockWidth),
		look.Column(t.speed, 140))
	return t
}

func (t *transport) show(timeline stage.Timeline) {
	label := "Resume"
	t.moving = timeline.Moving
	if t.moving {
		label = "Pause"
	}
	now := look.Clock(timeline.Now, !t.moving) // text that changes ten times a second would fill Fyne's caches
	t.clock.Set(now+" / "+look.Clock(timeline.Duration+scene.Second/2, false), theme.ColorNameForeground)
	look.Relabel(t.toggle, label)
	look.Relabel(t.speed, speeds[max(1, timeline.Slowness)])
	look.SetEnabled(t.toggle, timeline.CanResume)
	look.SetEnabled(t.start, timeline.CanSeek && timeline.Now > 0)
	look.SetEnabled(t.back, timeline.CanSeek && timeline.Now > 0)
	look.SetEnabled(t.forward, timeline.CanSeek && timeline.Now < timeline.Duration)
}
