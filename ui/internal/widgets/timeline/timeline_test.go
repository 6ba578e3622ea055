package timeline

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet/combs"
	"understudy/scene"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/uitest"
)

const s = scene.Second

func TestBarsAndMarksStandAtTheirTimesAndGoWithTheirRun(t *testing.T) {
	uitest.App(t)
	p := New(Commands{})
	screen := uitest.Window(t, p.Content)
	p.Show(stage.Timeline{Now: 65 * s, Duration: 100 * s, Collisions: []scene.Time{50 * s}, Channels: []stage.Channel{{Shown: []stage.Span{
		{Action: "go", To: 50 * s}, {Action: "too brief to name", From: 50 * s, To: 51 * s}}}}})
	phrases := strings.Split(uitest.Text(screen), "\n")
	assert.Subset(t, phrases, []string{"1:05.0 / 1:40", "go", "!", "1:30"})
	assert.NotContains(t, phrases, "too brief to name")
	assert.InDelta(t, p.marks.Size().Width/2, p.rows.shown.lanes[0].bars[1].plate.Position().X, 0.5)
	p.Show(stage.Timeline{})
	assert.ElementsMatch(t, []string{"Resume", "0:00.0 / 0:00", "Full speed", "shown", "learned"}, strings.Split(uitest.Text(screen), "\n"))
}

func TestTheRulerScrubsAndTheLanesSelect(t *testing.T) {
	uitest.App(t)
	var sought, from, to scene.Time
	painted := ""
	p := New(Commands{Seek: func(at scene.Time) { sought = at }, Select: func(a, b scene.Time) { from, to = a, b },
		Actions: func() []string { return []string{"go", "stop"} }, Repaint: func(action string) { painted = action }})
	screen := uitest.Window(t, container.NewBorder(p.Content, nil, nil, nil))
	timeline := stage.Timeline{Duration: 100 * s, CanSeek: true, CanSelect: true}
	p.Show(timeline)
	corner, size := fyne.CurrentApp().Driver().AbsolutePositionForObject(p.marks), p.marks.Size()

	test.Drag(screen, corner.AddXY(size.Width/2, 5), size.Width/4, 0)
	assert.InDelta(t, 50, sought.Seconds(), 0.5)
	assert.Zero(t, to)
	test.Drag(screen, corner.AddXY(size.Width*0.75, size.Height-5), size.Width/2, 0)
	assert.InDelta(t, 25, from.Seconds(), 0.5)
	assert.InDelta(t, 75, to.Seconds(), 0.5)

	assert.NotContains(t, uitest.Text(screen), "Repaint")
	timeline.Selection = stage.Stretch{From: from, To: to}
	p.Show(timeline)
	uitest.Tap(t, screen, "Repaint")
	uitest.Tap(t, screen, "stop")
	assert.Equal(t, "stop", painted)
}

func TestAClickSelectsAMovementAndItsReadingsRelabelIt(t *testing.T) {
	uitest.App(t)
	const long = "stay between the client and the heckler, 2.5 m from the client, at up to 5 m/s"
	reading, err := combs.ParseMovement("stand still")
	require.NoError(t, err)
	var given []*combs.Movement
	timeline := stage.Timeline{Duration: 100 * s, CanSelect: true, Steered: true, Relabels: true,
		Moved: []stage.Span{{Action: long, To: 20 * s}, {Action: "wander about at 1 m/s", From: 20 * s, To: 90 * s}}}
	p := New(Commands{Seek: func(scene.Time) {}, Relabel: func(m *combs.Movement) { given = append(given, m) },
		Select: func(from, to scene.Time) { timeline.Selection = stage.Stretch{From: from, To: to} }})
	screen := uitest.Window(t, container.NewBorder(p.Content, nil, nil, nil))
	p.Show(timeline)
	assert.Regexp(t, "stay between.*…", uitest.Text(screen))
	uitest.Tap(t, screen, "wander about at 1 m/s")
	assert.Equal(t, stage.Stretch{From: 20 * s, To: 90 * s}, timeline.Selection)

	timeline.Readings, timeline.Marks = []*combs.Movement{reading}, []stage.Span{{Action: stage.Relabelled, To: 30 * s}}
	p.Show(timeline)
	for _, item := range []string{"stand still", "Take my label off"} {
		uitest.Tap(t, screen, "Relabel")
		uitest.Tap(t, screen, item)
	}
	assert.Equal(t, []*combs.Movement{reading, nil}, given)
}

func TestALongLabelLosesWholeWords(t *testing.T) {
	uitest.App(t)
	const label = "circle it at 12.5 m, facing it"
	l, shown := &lane{clips: true}, map[string]bool{}
	for room := range 300 {
		shown[l.fitted(label, float32(room))] = true
	}
	assert.Subset(t, []string{label, "circle…", "circle it…", "circle it at…", "circle it at 12.5…", "circle it at 12.5 m…",
		"circle it at 12.5 m, facing…"}, slices.Collect(maps.Keys(shown)))
	assert.True(t, shown["circle it at 12.5 m…"])
}

func TestEachChannelHasALaneAndThePanelKeepsItsHeightAsARunGoesOn(t *testing.T) {
	uitest.App(t)
	p := New(Commands{})
	screen := uitest.Window(t, container.NewBorder(p.Content, nil, nil, nil))
	timeline := stage.Timeline{Duration: 10 * s, CanSeek: true, Steered: true, Moves: []stage.Span{{Action: "circle", To: 9 * s}},
		Channels: []stage.Channel{{Name: "hands", Learned: []stage.Span{{Action: "strike", To: 9 * s}}},
			{Name: "voice", Learned: []stage.Span{{Action: "shout", To: 9 * s}}}}}
	p.Show(timeline)
	height, above := p.Content.MinSize().Height, float32(0)
	for _, lane := range [][2]string{{"moves", "circle"}, {"hands", "strike"}, {"voice", "shout"}} {
		name, _ := uitest.Find(screen, lane[0])
		bar, found := uitest.Find(screen, lane[1])
		require.True(t, found, lane[1])
		assert.InDelta(t, name.Y, bar.Y, 1, lane[0])
		assert.GreaterOrEqual(t, bar.Y, above+legibleHeight, lane[0])
		above = bar.Y
	}
	timeline.Channels[0].Shown = []stage.Span{{Action: "parry", To: 9 * s}}
	p.Show(timeline)
	assert.Equal(t, height, p.Content.MinSize().Height, "the designer has taken the controls")
	timeline.Taken = true
	p.Show(timeline)
	p.Content.Resize(p.Content.Size().Max(p.Content.MinSize()))
	assert.Subset(t, strings.Split(uitest.Text(screen), "\n"), []string{"parry", "strike", "shout"}, "a take has room for every word")
}
