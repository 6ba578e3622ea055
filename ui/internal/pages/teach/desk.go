package teach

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
	scenesLeaf  = "Scenes"
	noticedLeaf = "Noticed"
	lessonLeaf  = "Lesson"
)

// The desk is the left side of the Teach page. It turns to the leaf that suits each stage of the work, and the designer can turn it back.
type desk struct {
	content fyne.CanvasObject
	tabs    look.Tabs
	leaves  []fyne.CanvasObject
	suited  string
	verdict fyne.CanvasObject
	height  float32 // of the verdict, as it was laid out
}

func newDesk(scenes, noticed, lesson, verdict fyne.CanvasObject) *desk {
	d := &desk{verdict: verdict, leaves: []fyne.CanvasObject{scenes, noticed, lesson}, suited: scenesLeaf}
	d.tabs = look.NewTabs(d.turnTo, scenesLeaf, noticedLeaf, lessonLeaf)
	row := d.tabs.In(container.NewGridWithRows(1))
	d.content = look.Column(container.NewBorder(row, verdict, nil, nil, container.NewStack(d.leaves...)), deskWidth)
	d.turnTo(scenesLeaf)
	return d
}

func (d *desk) show(snapshot session.Snapshot) {
	suited := scenesLeaf
	if snapshot.Proposal.Verdict != teaching.Settled || snapshot.Proposal.Visiting {
		suited = lessonLeaf
	} else if !snapshot.Controls.CanRecord || snapshot.Controls.Fight.Live {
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

func (d *desk) turnTo(chosen string) {
	d.tabs.Mark(chosen, widget.MediumImportance)
	for i, tab := range d.tabs {
		look.SetVisible(d.leaves[i], tab.Text == chosen)
	}
	d.content.Refresh()
}
