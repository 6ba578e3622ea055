package timeline

import (
	"fmt"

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
	quiet := func(icon fyne.Resource, tapped func()) *widget.Button {
		return &widget.Button{Icon: icon, Importance: widget.LowImportance, OnTapped: tapped}
	}
	t := &transport{clock: look.NewCaption("", theme.ColorNameForeground, true),
		start:   quiet(theme.MediaSkipPreviousIcon(), func() { commands.Seek(0) }),
		back:    quiet(theme.NavigateBackIcon(), func() { commands.StepBy(-stepsAtOnce) }),
		forward: quiet(theme.NavigateNextIcon(), func() { commands.StepBy(stepsAtOnce) })}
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
	label, now := "Resume", minutes(timeline.Now)
	if t.moving = timeline.Moving; t.moving {
		label = "Pause"
	} else { // text that changes ten times a second would fill Fyne's caches
		now += fmt.Sprintf(".%d", max(0, timeline.Now)%scene.Second/(scene.Second/10))
	}
	t.clock.Set(now+" / "+minutes(timeline.Duration+scene.Second/2), theme.ColorNameForeground)
	look.Relabel(t.toggle, label)
	look.Relabel(t.speed, speeds[max(1, timeline.Slowness)])
	look.SetEnabled(t.toggle, timeline.CanResume)
	look.SetEnabled(t.start, timeline.CanSeek && timeline.Now > 0)
	look.SetEnabled(t.back, timeline.CanSeek && timeline.Now > 0)
	look.SetEnabled(t.forward, timeline.CanSeek && timeline.Now < timeline.Duration)
}
