package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/widgets/look"
)

// The buttons start and stop the stage, and choose the designer's side. Each keeps its place, whatever can be done.
type buttons struct {
	content                   *fyne.Container
	record, stop, play        *widget.Button
	fight, takeOver, handBack *widget.Button
	ghost                     *widget.Button // and not a check box, which would take the keys from the scene
	shown                     stage.Fight
}

func newButtons(commands *Commands) *buttons {
	b := &buttons{
		record:   &widget.Button{Text: "Record", Icon: theme.MediaRecordIcon(), Importance: widget.DangerImportance, OnTapped: commands.Record},
		stop:     &widget.Button{Text: "Stop", Icon: theme.MediaStopIcon(), OnTapped: commands.Stop},
		play:     look.Primary("Play", theme.MediaPlayIcon(), commands.Play),
		fight:    widget.NewButtonWithIcon("Play as player", theme.AccountIcon(), commands.Fight),
		takeOver: widget.NewButton("Take over", commands.SwapControls),
		handBack: look.Primary("Hand back", nil, commands.SwapControls),
	}
	b.ghost = look.Quiet("Ghost", theme.CheckButtonIcon(), func() { commands.ShowGhost(!b.shown.Ghost) })
	b.handBack.Hide()
	b.content = container.NewVBox(container.NewGridWithColumns(2, b.fight, container.NewStack(b.takeOver, b.handBack)),
		container.NewGridWithColumns(3, b.record, b.stop, b.play))
	look.SetVisible(b.content, commands.Play != nil)
	return b
}

// objects go after the keys.
func (b *buttons) objects() []fyne.CanvasObject {
	if b.shown.HasGhost && b.content.Visible() {
		return []fyne.CanvasObject{b.ghost}
	}
	return nil
}

func (b *buttons) show(controls stage.Controls) (rebuilt bool) {
	look.SetEnabled(b.record, controls.CanRecord)
	look.SetEnabled(b.stop, controls.CanStop)
	look.SetEnabled(b.play, controls.CanPlay)
	look.SetEnabled(b.fight, controls.Fight.CanBegin)
	look.SetEnabled(b.ghost, controls.CanRecord)
	look.SetEnabled(b.takeOver, controls.CanTakeOver)
	look.SetVisible(b.takeOver, !controls.CanHandBack)
	look.SetVisible(b.handBack, controls.CanHandBack)
	if controls.Fight.Ghost != b.shown.Ghost {
		b.ghost.SetIcon(tickIcon(controls.Fight.Ghost))
	}
	rebuilt, b.shown = controls.Fight.HasGhost != b.shown.HasGhost, controls.Fight
	return rebuilt
}

func tickIcon(ticked bool) fyne.Resource {
	if ticked {
		return theme.CheckButtonCheckedIcon()
	}
	return theme.CheckButtonIcon()
}
