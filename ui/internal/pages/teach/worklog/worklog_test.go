package worklog

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/playback/chronicle"
	"understudy/scene"
	"understudy/ui/internal/session"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/uitest"
)

func habitat(t *testing.T) (*Panel, *session.Session, fyne.Canvas) {
	uitest.App(t)
	work, err := session.New(uitest.Habitat(t), func() time.Time { return time.Time{} })
	require.NoError(t, err)
	require.NoError(t, work.Stage.Seek(90*scene.Second))
	p := New(Commands{Seek: func(at scene.Time) { require.NoError(t, work.Stage.Seek(at)) },
		Watch: func(id string) { require.NoError(t, work.Stage.Watch(id)) }})
	screen := uitest.Window(t, p.Content)
	p.Show(work.Inspector.Chronicle(), false)
	p.Draw()
	return p, work, screen
}

func (c *chart) at(t scene.Time, top float64) fyne.Position {
	return fyne.NewPos(float32(c.x(t)), float32(c.y(top)))
}

func TestAnInterruptedWorkframeLeavesItsPlaceToTheOneThatInterruptsIt(t *testing.T) {
	p, _, screen := habitat(t)
	c := p.chart
	labelled := func(bars []bar, label string) []bar {
		return slices.DeleteFunc(slices.Clone(bars), func(b bar) bool { return b.Agent != "engineer" || b.Label != label })
	}
	own, help, gap := labelled(c.bars, "do my own work"), labelled(c.bars, "offer help")[0], labelled(c.breaks, "do my own work")[0]
	require.Len(t, own, 2)
	assert.Equal(t, []scene.Time{gap.from, gap.to}, []scene.Time{own[0].to, own[1].from})
	assert.Equal(t, own[0].top, help.top)
	assert.Equal(t, help.top+2*rowHeight, labelled(c.bars, "bring a chair")[0].top)
	for i, b := range c.bars {
		for _, other := range c.bars[:i] {
			require.False(t, b.top == other.top && b.from < other.to && other.from < b.to, "%s covers %s", b.Label, other.Label)
		}
	}

	red := c.at(gap.to, gap.top+3)
	assert.Equal(t, colour(sortColours[chronicle.Interruption]), c.picture.RGBAAt(int(red.X), int(red.Y)))
	speaker, _ := c.band(c.messages[0].From)
	thinker, _ := c.band(c.thoughts[0].Agent)
	for at, details := range map[fyne.Position]string{
		red:                                      "engineer is interrupted in “do my own work”, from",
		c.at(2*scene.Second, own[0].top+3):       "engineer works on “do my own work”, from 0.0 s",
		c.at(c.messages[0].Time, speaker.ear()):  "says “needs help 1” to all, and is heard by engineer",
		c.at(c.thoughts[0].Time, thinker.brow()): "concludes that its stage is 1, by “don the bottom”",
	} {
		c.MouseMoved(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: at}})
		assert.Contains(t, uitest.Text(screen), details)
	}
}

func TestAClickSeeksWhereverTheViewHasBeenMoved(t *testing.T) {
	p, work, screen := habitat(t)
	c := p.chart
	pointer := fyne.PointEvent{Position: c.at(30*scene.Second, -5)}
	c.Scrolled(&fyne.ScrollEvent{PointEvent: pointer, Scrolled: fyne.Delta{DY: 150}})
	assert.Less(t, c.span, 30.0)
	c.Dragged(&fyne.DragEvent{PointEvent: pointer, Dragged: fyne.Delta{DX: -100}})
	c.Tapped(&fyne.PointEvent{Position: pointer.Position.AddXY(-100, 0)})
	assert.InDelta(t, 30, work.Inspector.Moment().Time.Seconds(), 0.05)

	require.NoError(t, work.Stage.Seek(80*scene.Second))
	p.Show(work.Inspector.Chronicle(), false)
	assert.InDelta(t, 80, c.from+c.span/2, c.span/2, "the view follows")
	uitest.Tap(t, screen, "All")
	assert.InDelta(t, 100, c.span, 1e-9)

	c.Tapped(&fyne.PointEvent{Position: fyne.NewPos(10, float32(c.y(c.bands[2].ear())))})
	assert.Equal(t, "pilot", work.Inspector.Moment().Agent)
}

func TestAnImpasseIsCutOutOfItsWorkframe(t *testing.T) {
	span := func(sort chronicle.Sort, from, to scene.Time) *chronicle.Span {
		return &chronicle.Span{Agent: "a", Sort: sort, Label: "work", Tooth: "work", From: from, To: to}
	}
	l := layOut(stage.Chronicle{Agents: []string{"a"}, Chronicle: &chronicle.Chronicle{Spans: []*chronicle.Span{
		span(chronicle.Workframe, 0, 9), span(chronicle.Impasse, 2, 4), span(chronicle.Interruption, 4, 5), span(chronicle.Impasse, 7, 9),
		span(chronicle.Workframe, 9, 12)}}})
	var parts [][2]scene.Time
	for _, b := range l.bars {
		parts = append(parts, [2]scene.Time{b.from, b.to})
	}
	assert.Equal(t, [][2]scene.Time{{0, 2}, {5, 7}, {9, 12}}, parts)
	assert.Contains(t, l.breaks[0].details(), "is at an impasse in “work”")
}
