package shell

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"understudy/ui/internal/session"
	"understudy/ui/internal/session/teaching"
	"understudy/ui/internal/widgets/look"
)

const deskWidth = 280

// The desk's leaves.
const (
	scenesLeaf = iota
	noticedLeaf
	lessonLeaf
)

// The desk is the left side of the Teach page. It turns to the leaf that suits each stage of the work, and the designer can turn it back.
type desk struct {
	content fyne.CanvasObject
	tabs    []*widget.Button
	leaves  []fyne.CanvasObject
	suited  int
	verdict fyne.CanvasObject
	height  float32 // of the verdict, as it was laid out
}

func newDesk(scenes, noticed, lesson, verdict fyne.CanvasObject) *desk {
	d := &desk{verdict: verdict, leaves: []fyne.CanvasObject{scenesLeaf: scenes, noticedLeaf: noticed, lessonLeaf: lesson}}
	tabs := container.NewGridWithColumns(len(d.leaves))
	for leaf, name := range []string{scenesLeaf: "Scenes", noticedLeaf: "Noticed", lessonLeaf: "Lesson"} {
		d.tabs = append(d.tabs, widget.NewButton(name, func() { d.turnTo(leaf) }))
		tabs.Add(d.tabs[leaf])
	}
	d.content = look.Column(container.NewBorder(tabs, verdict, nil, nil, container.NewStack(d.leaves...)), deskWidth)
	d.turnTo(scenesLeaf)
	return d
}

func (d *desk) show(snapshot session.Snapshot) {
	suited := scenesLeaf
	if snapshot.Proposal.Verdict != teaching.Settled || snapshot.Proposal.Visiting {
		suited = lessonLeaf
	} else if !snapshot.Controls.CanRecord {
		suited = noticedLeaf
	}
	if suited != d.suited {
		d.suited = suited
		d.turnTo(suited)
	}
	if height := d.verdict.MinSize().Height; height != d.height {
		d.height = height
		d.content.Refresh()
	}
}

func (d *desk) turnTo(chosen int) {
	for leaf, tab := range d.tabs {
		if tab.Importance = widget.LowImportance; leaf == chosen {
			tab.Importance = widget.MediumImportance
		}
		look.SetVisible(d.leaves[leaf], leaf == chosen)
	}
	d.content.Refresh()
}
