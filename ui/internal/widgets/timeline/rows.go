package timeline

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"understudy/scene"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/widgets/look"
)

const (
	lanesHeight   = 66 // of all the rows together, whatever they show, so that the scene keeps its size as it plays
	legibleHeight = 15 // of a lane that has words
	laneGap       = 1
	groupGap      = 3
	groupWidth    = 52
	channelWidth  = 66
	movementsName = "moves"
)

// The rows are what the designer did, over what the behaviour did. They are their own layout.
type rows struct {
	content        *fyne.Container
	shown, learned *group
	height         float32
	indent         float32 // where the lanes begin, after their names
}

// A group has a lane of movements, for a body that is steered, over a lane for each channel.
type group struct {
	content *fyne.Container
	name    *look.Caption
	lanes   []namedLane
	used    int
}

type namedLane struct {
	*lane
	name *look.Caption
}

// A track is what one lane is to show.
type track struct {
	name  string
	spans []stage.Span
}

func newRows() *rows {
	r := &rows{shown: newGroup("shown"), learned: newGroup("learned"), height: lanesHeight}
	r.content = container.New(r, r.shown.content, r.learned.content)
	return r
}

func newGroup(name string) *group {
	g := &group{name: look.NewCaption(name, look.Muted, true)}
	g.content = container.NewWithoutLayout(g.name)
	return g
}

func tracksOf(timeline *stage.Timeline) (shown, learned []track) {
	if timeline.Steered {
		shown, learned = []track{{movementsName, timeline.Moved}}, []track{{movementsName, timeline.Moves}}
	}
	for _, channel := range timeline.Channels {
		shown, learned = append(shown, track{channel.Name, channel.Shown}), append(learned, track{channel.Name, channel.Learned})
	}
	if shown == nil {
		return []track{{}}, []track{{}}
	}
	return shown, learned
}

// show gives a take all the height that its lanes need. In any other run, an empty group gives way if there is not room for both.
func (r *rows) show(timeline *stage.Timeline) (resized bool) {
	shown, learned := tracksOf(timeline)
	needed, height := float32(2*len(shown)*(legibleHeight+laneGap)+groupGap-2*laneGap), float32(lanesHeight)
	switch filled := func(t track) bool { return len(t.spans) > 0 }; {
	case timeline.Taken || needed <= height:
		height = max(height, needed)
	case timeline.CanSeek && !slices.ContainsFunc(shown, filled): // a take that is being made cannot be wound, and is about to fill it
		shown = nil
	case !slices.ContainsFunc(learned, filled):
		learned = nil
	}
	indent := float32(groupWidth)
	if timeline.Directed {
		indent = wideNames
	} else if max(len(shown), len(learned)) > 1 {
		indent += channelWidth
	}
	resized = height != r.height || indent != r.indent
	moved := resized || len(shown) != r.shown.used || len(learned) != r.learned.used
	r.height, r.indent = height, indent
	r.shown.show(shown, timeline.Duration)
	r.learned.show(learned, timeline.Duration)
	if moved {
		r.content.Refresh()
	}
	return resized
}

func (g *group) show(tracks []track, duration scene.Time) {
	g.used = len(tracks)
	look.SetVisible(g.content, g.used > 0)
	for len(g.lanes) < g.used {
		made := namedLane{newLane(trackColour), look.NewCaption("", look.Muted, false)}
		g.lanes, g.content.Objects = append(g.lanes, made), append(g.content.Objects, made.content, made.name)
	}
	for i, t := range tracks {
		g.lanes[i].name.Set(look.Clipped(t.name, 10), look.Muted)
		g.lanes[i].clips = t.name == movementsName
		g.lanes[i].show(t.spans, duration)
	}
}

// laneHeight is that of each lane, as they share the room.
func (r *rows) laneHeight() float32 {
	room := r.height + laneGap
	if r.shown.used > 0 && r.learned.used > 0 {
		room -= groupGap - laneGap
	}
	return room/float32(max(1, r.shown.used+r.learned.used)) - laneGap
}

func (r *rows) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(r.indent, r.height) }

func (r *rows) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	put := func(object fyne.CanvasObject, x, y, width, height float32) {
		object.Move(fyne.NewPos(x, y))
		object.Resize(fyne.NewSize(width, height))
	}
	top, height := float32(0), r.laneHeight()
	for _, g := range []*group{r.shown, r.learned} {
		if g.used == 0 {
			continue
		}
		whole := float32(g.used)*(height+laneGap) - laneGap
		put(g.content, 0, top, size.Width, whole)
		put(g.name, 0, 0, groupWidth, whole)
		for i, l := range g.lanes {
			y := float32(i) * (height + laneGap)
			look.SetVisible(l.content, i < g.used)
			look.SetVisible(l.name, i < g.used && g.used > 1 && height >= leastWorded)
			put(l.name, groupWidth+4, y, channelWidth-4, height)
			put(l.content, r.indent, y, size.Width-r.indent, height)
		}
		top += whole + groupGap
	}
}
