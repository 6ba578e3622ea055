package layout

// A comb's net is laid out in rows, one for each tooth and a last for "otherwise". From the left a
// row has its heading, a seat on the spine of each channel that it uses, and its own subnet.
// Each condition and event is placed once. Where an arc would have to cross the picture, it
// joins a stand-in instead: a small circle that bears the name of the condition.

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/golang/geo/r2"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/condnet/drawing"
	"understudy/condnet/petri"
)

// Distances in pixels, at scale 1.
const (
	netMargin    = 20.0
	titleHeight  = 72.0
	legendHeight = 44.0
	headingWidth = 190.0
	firstSpine   = netMargin + headingWidth + 74
	seatWidth    = 366.0
	eventsOffset = 104.0 // from a subnet's idle and engaged to its column of events
	inputsOffset = 72.0  // from an event to the conditions beside it
	inputWidth   = 190.0 // of an input's words
	eventSpacing = 102.0
	rowGap       = 8.0
	bannerHeight = 14.0 // of a row's heading in a narrow layout
)

var (
	conditionWords = drawing.Style{Size: 12, Height: 14, Ink: drawing.Ink, Room: inputWidth, MostLines: 3}
	faintWords     = drawing.Style{Size: 12, Height: 14, Ink: drawing.FaintInk, Room: inputWidth, MostLines: 3}
	titleWords     = drawing.Style{Size: 22, Height: 26, Ink: drawing.Ink, Room: headingWidth, MostLines: 1}
	channelWords   = drawing.Style{Size: 14, Height: 17, Ink: drawing.Accent, Room: headingWidth, MostLines: 1}
	toothName      = drawing.Style{Size: 17, Height: 22, Ink: drawing.Ink, Room: headingWidth, MostLines: 3}
	toothWords     = drawing.Style{Size: 13, Height: 18, Ink: drawing.WordsInk, Room: headingWidth, MostLines: 12}
)

// OfComb compiles a comb and lays out its net. A narrow layout leaves out the teeth's words.
func OfComb(comb *combs.Comb, narrow bool) (*Layout, error) {
	comb = comb.Ranked()
	compiled, err := condnet.Compile(comb)
	if err != nil {
		return nil, err
	}
	net := compiled.Structure()
	l := &Layout{Structure: net, narrow: narrow, StandIns: map[Use]*drawing.Node{},
		Conditions: make([]*drawing.Node, len(net.Conditions)), Events: make([]*drawing.Node, len(net.Events))}
	if !narrow {
		l.Write(titleWords.Label(cmp.Or(comb.Kind, "agent")), drawing.Pt(netMargin+16, 24))
	}
	l.addChannels()
	l.Size.X = l.spineX(len(l.channels)) + eventsOffset + inputsOffset + 24 + inputWidth + netMargin + 8
	y := l.addSuspensions(l.addPhases(titleHeight))
	for _, tooth := range comb.Teeth {
		y = l.addRow(y, tooth.ID, tooth.Name, fmt.Sprintf("when %s: %s", tooth.Situation(), tooth.Reaction()))
	}
	l.Size.Y = l.addRow(y, "", "otherwise", comb.Default()) + legendHeight
	if slices.Contains(l.Conditions, nil) || slices.Contains(l.Events, nil) {
		return nil, errors.New("the net cannot be drawn as a comb; give each tooth an id of its own")
	}
	l.connect()
	l.addLegend()
	return l, nil
}

// addChannels heads each spine with its channel's name and its recall.
func (l *Layout) addChannels() {
	for c, info := range l.Structure.Conditions {
		if info.Part == "recall" {
			x := l.spineX(len(l.channels))
			l.channels = append(l.channels, info.Channel)
			name := channelWords.Label(info.Channel + " channel")
			l.Captions = append(l.Captions, drawing.Caption{Label: name, Top: drawing.Pt(x, 31), Alignment: 0.5})
			l.place(petri.Condition(c), drawing.Pt(x+140, titleHeight/2+4), drawing.Right, conditionWords.Label("recall"))
		}
	}
}

// addPhases gives a row to what teeth share: phases, activities and turns. Events refer to them by stand-ins.
func (l *Layout) addPhases(top float64) float64 {
	const across, spacing, rowHeight = 4, 130.0, 56.0
	placed, name := 0, "phases"
	for c, info := range l.Structure.Conditions {
		if info.Tooth == "" && info.Channel == "" && !slices.Contains(suspensionParts, info.Part) {
			if info.Part != "phase" && info.Part != "new tick" {
				name = "shared"
			}
			at := drawing.Pt(l.spineX(len(l.channels))+spacing*float64(placed%across-1), top+rowHeight*(float64(placed/across)+0.5))
			l.place(petri.Condition(c), at, drawing.Right, conditionWords.Within(spacing-40, 2).Label(info.Name))
			placed++
		}
	}
	if placed == 0 {
		return top
	}
	l.addHeading(top, name)
	return l.addPanel(top, top+rowHeight*float64((placed+across-1)/across))
}

func (l *Layout) spineX(channel int) float64 {
	if l.narrow {
		return netMargin + 52 + seatWidth*float64(channel)
	}
	return firstSpine + seatWidth*float64(channel)
}

// addHeading names a row, and returns the height at which words can follow.
func (l *Layout) addHeading(top float64, name string) float64 {
	label, at := toothName.Label(name), drawing.Pt(netMargin+16, top+16)
	if l.narrow {
		label, at = toothName.Within(seatWidth-40, 1).Label(name), drawing.Pt(l.spineX(0)+20, top+8)
	}
	l.Write(label, at)
	return at.Y + label.Size.Y + 5
}

// addPanel tints a row, and returns where the next begins.
func (l *Layout) addPanel(top, bottom float64) float64 {
	area := r2.RectFromPoints(drawing.Pt(netMargin, top), drawing.Pt(l.Size.X-netMargin, bottom))
	l.Panels = append(l.Panels, drawing.Panel{Area: area, Fill: RowColour})
	return bottom + rowGap
}

// addRow returns where the next row begins.
func (l *Layout) addRow(rowTop float64, tooth, name, words string) float64 {
	top, headingBottom := rowTop, l.addHeading(rowTop, name)
	if l.narrow {
		top += bannerHeight
	} else {
		label := toothWords.Label(words)
		l.Write(label, drawing.Pt(netMargin+16, headingBottom))
		headingBottom += label.Size.Y
	}
	middle, bottom := top+40, top+100
	if tooth != "" {
		middle, bottom = l.placeSubnet(tooth, top+4)
	}
	for i, channel := range l.channels {
		l.placeSeat(petri.Place{Tooth: tooth, Channel: channel}, drawing.Pt(l.spineX(i), middle))
	}
	if slices.ContainsFunc(l.Structure.Events, func(e petri.EventInfo) bool { return e.Tooth == tooth && e.Part == "wait" }) {
		bottom = max(bottom, middle+2.2*eventSpacing)
	}
	return l.addPanel(rowTop, max(bottom, headingBottom+12))
}

// placeSeat lays a tooth's part of one spine: the token is taken to the right, or passed down.
func (l *Layout) placeSeat(seat petri.Place, joint r2.Point) {
	for i, event := range l.Structure.Events {
		if event.Tooth != seat.Tooth || event.Channel != seat.Channel {
			continue
		}
		switch event.Part {
		case "take":
			label := ""
			if l.Structure.Conditions[event.Pre[0]].Marked {
				label = "top"
			}
			l.place(event.Pre[0], joint, drawing.Left, conditionWords.Label(label))
			l.placeEvent(i, joint.Add(drawing.Pt(68, 0)), drawing.Below)
			mode := l.Structure.Conditions[event.Post[0]].Name
			if len(event.Reads) > 0 && l.Structure.Conditions[event.Reads[0]].Part == "going" {
				l.placeStandIn(i, event.Reads[0], joint.Add(drawing.Pt(90, -40)), "going")
			}
			if len(event.Reads) > 1 {
				l.placeStandIn(i, event.Reads[1], joint.Add(drawing.Pt(60, -64)), "activity going")
			}
			l.place(event.Post[0], joint.Add(drawing.Pt(140, 0)), drawing.Below, conditionWords.Within(84, 2).Label(mode))
		case "pass":
			if l.Structure.Conditions[event.Reads[0]].Part == "stalled" {
				l.placeLevelEvent(i, joint.Add(drawing.Pt(70, eventSpacing+24)))
				l.placeStandIn(i, event.Reads[0], joint.Add(drawing.Pt(130, eventSpacing+24)), "stalled")
				continue
			}
			l.placeLevelEvent(i, joint.Add(drawing.Pt(0, eventSpacing/2+28)))
		case "wait":
			l.placeWait(i, joint)
		case "give back":
			at := joint.Add(drawing.Pt(216, 0))
			l.placeEvent(i, at, drawing.Below)
			for j, c := range slices.Concat(event.Pre[1:], event.Post) {
				name := l.Structure.Conditions[c].Part
				if name == "spine" {
					name = "top"
				}
				l.placeStandIn(i, c, at.Add(drawing.Pt(54, 26*float64(j)-13)), name)
			}
		}
	}
}

// placeLevelEvent turns the bar, for a token that goes down through it.
func (l *Layout) placeLevelEvent(event int, at r2.Point) {
	bar := l.placeEvent(event, at, drawing.Left)
	bar.Size = drawing.Pt(bar.Size.Y, bar.Size.X)
}

// placeSubnet stacks a tooth's events, with idle and engaged on their left and inputs on their right.
// It returns the height that lies between those two, and the subnet's lower edge.
func (l *Layout) placeSubnet(tooth string, top float64) (middle, bottom float64) {
	var stack []int
	for i, event := range l.Structure.Events {
		if event.Tooth == tooth && event.Channel == "" {
			stack = append(stack, i)
		}
	}
	rank := func(event int) int { return slices.Index([]string{"engage", "rearm"}, l.Structure.Events[event].Part) }
	slices.SortStableFunc(stack, func(a, b int) int { return rank(b) - rank(a) })
	left, y := l.spineX(len(l.channels)), top
	placePart := func(part string, at r2.Point, side drawing.Side) {
		wanted := petri.Place{Tooth: tooth, Part: part}
		if c := slices.IndexFunc(l.Structure.Conditions, func(c petri.ConditionInfo) bool { return c.Place == wanted }); c >= 0 {
			n := l.place(petri.Condition(c), at, side, conditionWords.Label(part))
			// With several events to join, arcs come steeply from above or below.
			passes := func(i int) bool { return !slices.Contains(l.Structure.Events[i].Post, petri.Condition(c)) }
			joins := slices.DeleteFunc(slices.Clone(stack), passes)
			if len(joins) > 1 && (side == drawing.Above || side == drawing.Below) {
				n.Nudge = -n.Label.Size.X / 3
			}
		}
	}
	var engageY float64
	for _, i := range stack {
		at, height := l.placeWithInputs(i, drawing.Pt(left+eventsOffset, y))
		y += height
		// With phases a tooth has several events of one part. Its conditions go after the last.
		if next := slices.Index(stack, i) + 1; next < len(stack) && l.Structure.Events[stack[next]].Part == l.Structure.Events[i].Part {
			continue
		}
		switch l.Structure.Events[i].Part {
		case "rearm":
			placePart("armed", drawing.Pt(at.X-48, y-4), drawing.Left)
			placePart("spent", drawing.Pt(at.X+48, y-4), drawing.Right)
			y += 8
		case "engage":
			engageY = at.Y
			if i != stack[0] { // a blank line lifts the label clear of the arcs of armed and spent
				l.Events[i].Label.AddLine(faintWords, "")
			}
			placePart("engaged", drawing.Pt(left, engageY), drawing.Above)
			placePart("idle", drawing.Pt(left, engageY+eventSpacing), drawing.Below)
		}
	}
	return engageY + eventSpacing/2, max(y, engageY+1.5*eventSpacing) + 4
}

// placeWithInputs puts an event below top, and beside it what it reads and the recalls that it sets.
func (l *Layout) placeWithInputs(event int, top r2.Point) (at r2.Point, height float64) {
	info := l.Structure.Events[event]
	var beside []*drawing.Node
	for _, c := range slices.Concat(info.Reads, info.Pre, info.Post) {
		condition := l.Structure.Conditions[c]
		words := condition.Name
		ofImpasse := condition.Part == "going" || condition.Part == "stalled"
		if ofImpasse {
			words = condition.Part
		}
		switch {
		case isOwnTo(info, condition):
		case condition.Part == "recall" && len(l.channels) == 1, condition.Part == "idle" && info.Part == "rearm":
			beside = append(beside, l.placeStandIn(event, c, top, condition.Part))
		case (condition.Role == petri.Input || ofImpasse) && l.Conditions[c] == nil:
			beside = append(beside, l.place(c, top, drawing.Right, conditionWords.Label(words)))
		case condition.Role == petri.Input, ofImpasse, condition.Tooth == "":
			beside = append(beside, l.placeStandIn(event, c, top, words))
		}
	}
	for _, n := range beside {
		height += heightOf(n)
	}
	at = top.Add(drawing.Pt(0, max(height, eventSpacing)/2))
	y := at.Y - height/2
	for _, n := range beside {
		n.At = drawing.Pt(at.X+inputsOffset, y+heightOf(n)/2)
		y += heightOf(n)
	}
	side := drawing.Below
	if info.Part == "engage" || info.Part == "rearm" || info.Part == "suspend" {
		side = drawing.Above
	}
	l.placeEvent(event, at, side)
	return at, max(height, eventSpacing)
}

// heightOf is the room that a node needs in a column, with its label beside it.
func heightOf(n *drawing.Node) float64 { return max(n.Size.Y, n.Label.Size.Y) + 8 }
