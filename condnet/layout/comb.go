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
)

// Distances in pixels, at scale 1.
const (
	netMargin     = 20.0
	titleHeight   = 72.0
	legendHeight  = 44.0
	headingWidth  = 190.0
	firstSpine    = netMargin + headingWidth + 74
	seatWidth     = 366.0
	eventsOffset  = 104.0 // from a subnet's idle and engaged to its column of events
	inputsOffset  = 72.0  // from an event to the conditions beside it
	inputWidth    = 190.0 // of an input's words
	eventSpacing  = 102.0
	rowGap        = 8.0
	bannerHeight  = 14.0 // of a row's heading in a narrow layout
	smallTextSize = 12
	labelTextSize = 13
	nameTextSize  = 17
)

// OfComb lays out the net that a comb compiles to. A narrow layout leaves out the teeth's words.
func OfComb(comb *condnet.Comb, net condnet.Structure, narrow bool) (*Layout, error) {
	comb = comb.Ranked()
	l := newLayout(cmp.Or(comb.Kind, "agent"), net)
	l.narrow = narrow
	for c, info := range net.Conditions {
		if info.Part == "recall" {
			l.channels = append(l.channels, info.Channel)
			l.place(condnet.Condition(c), pt(l.spineX(len(l.channels)-1)+140, titleHeight/2+4), RightSide, "recall")
		}
	}
	y := l.addPhases(titleHeight)
	for _, tooth := range comb.Teeth {
		y = l.addRow(y, tooth.ID, tooth.Name, fmt.Sprintf("when %s: %s", tooth.Situation(), tooth.Reaction()))
	}
	y = l.addRow(y, "", "otherwise", comb.Default())
	l.Size = pt(l.spineX(len(l.channels))+eventsOffset+inputsOffset+24+inputWidth+netMargin+8, y+legendHeight)
	l.connect()
	if len(l.Conditions) != len(net.Conditions) || slices.ContainsFunc(l.Arcs, func(a Arc) bool { return a.From == nil || a.To == nil }) {
		return nil, errors.New("the net cannot be drawn as a comb; give each tooth an id of its own")
	}
	return l, nil
}

// addPhases gives a row to what teeth share: phases, activities and turns. Events refer to them by stand-ins.
func (l *Layout) addPhases(top float64) float64 {
	const across, spacing, rowHeight = 4, 130.0, 56.0
	placed, name := 0, "phases"
	for c, info := range l.net.Conditions {
		if info.Tooth == "" && info.Channel == "" {
			if info.Part != "phase" && info.Part != "new tick" {
				name = "shared"
			}
			at := pt(l.spineX(len(l.channels))+spacing*float64(placed%across-1), top+rowHeight*(float64(placed/across)+0.5))
			l.place(condnet.Condition(c), at, RightSide, l.letters.wrap(info.Name, smallTextSize, spacing-40, 2)...)
			placed++
		}
	}
	if placed == 0 {
		return top
	}
	l.rows = append(l.rows, netRow{name: []string{name}, top: top, bottom: top + rowHeight*float64((placed+across-1)/across)})
	return l.rows[0].bottom + rowGap
}

func (l *Layout) spineX(channel int) float64 {
	if l.narrow {
		return netMargin + 52 + seatWidth*float64(channel)
	}
	return firstSpine + seatWidth*float64(channel)
}

// addRow returns where the next row begins.
func (l *Layout) addRow(top float64, tooth, name, words string) float64 {
	row := netRow{whole: name + ": " + words, name: l.letters.wrap(name, nameTextSize, headingWidth, 3),
		words: l.letters.wrap(words, labelTextSize, headingWidth, 12), top: top}
	if l.narrow {
		row.name, row.words, top = l.letters.wrap(name, nameTextSize, seatWidth-40, 1), nil, top+bannerHeight
	}
	middle, bottom := top+40, top+100
	if tooth != "" {
		middle, bottom = l.placeSubnet(tooth, top+4)
	}
	for i, channel := range l.channels {
		l.placeSeat(condnet.Place{Tooth: tooth, Channel: channel}, pt(l.spineX(i), middle))
	}
	row.bottom = max(bottom, row.wordsTop()+18*float64(len(row.words))+12)
	l.rows = append(l.rows, row)
	return row.bottom + rowGap
}

// placeSeat lays a tooth's part of one Spine: the token is taken to the right, or passed down.
func (l *Layout) placeSeat(seat condnet.Place, joint r2.Point) {
	for i, event := range l.net.Events {
		if event.Tooth != seat.Tooth || event.Channel != seat.Channel {
			continue
		}
		switch event.Part {
		case "take":
			label := ""
			if l.net.Conditions[event.Pre[0]].Marked {
				label = "top"
			}
			l.place(event.Pre[0], joint, LeftSide, label)
			l.placeEvent(i, joint.Add(pt(68, 0)), BelowSide)
			mode := l.net.Conditions[event.Post[0]].Name
			if len(event.Reads) > 0 && l.net.Conditions[event.Reads[0]].Part == "going" {
				l.placeStandIn(i, event.Reads[0], joint.Add(pt(90, -40)), "going")
			}
			l.place(event.Post[0], joint.Add(pt(140, 0)), BelowSide, l.letters.wrap(mode, smallTextSize, 84, 2)...)
		case "pass":
			if l.net.Conditions[event.Reads[0]].Part == "stalled" {
				l.placeEvent(i, joint.Add(pt(70, eventSpacing+24)), LeftSide).Level = true
				l.placeStandIn(i, event.Reads[0], joint.Add(pt(130, eventSpacing+24)), "stalled")
				continue
			}
			l.placeEvent(i, joint.Add(pt(0, eventSpacing/2+28)), LeftSide).Level = true
		case "give back":
			at := joint.Add(pt(216, 0))
			l.placeEvent(i, at, BelowSide)
			for j, c := range slices.Concat(event.Pre[1:], event.Post) {
				name := l.net.Conditions[c].Part
				if name == "spine" {
					name = "top"
				}
				l.placeStandIn(i, c, at.Add(pt(54, 26*float64(j)-13)), name)
			}
		}
	}
}

// placeSubnet stacks a tooth's events, with idle and engaged on their left and inputs on their right.
// It returns the height that lies between those two, and the subnet's lower edge.
func (l *Layout) placeSubnet(tooth string, top float64) (middle, bottom float64) {
	var stack []int
	for i, event := range l.net.Events {
		if event.Tooth == tooth && event.Channel == "" {
			stack = append(stack, i)
		}
	}
	rank := func(event int) int { return slices.Index([]string{"engage", "rearm"}, l.net.Events[event].Part) }
	slices.SortStableFunc(stack, func(a, b int) int { return rank(b) - rank(a) })
	left, y := l.spineX(len(l.channels)), top
	placePart := func(part string, at r2.Point, side Side) {
		wanted := condnet.Place{Tooth: tooth, Part: part}
		if c := slices.IndexFunc(l.net.Conditions, func(c condnet.ConditionInfo) bool { return c.Place == wanted }); c >= 0 {
			n := l.place(condnet.Condition(c), at, side, part)
			// With several events to join, arcs come steeply from above or below.
			joins := slices.DeleteFunc(slices.Clone(stack), func(i int) bool { return !slices.Contains(l.net.Events[i].Post, n.Condition) })
			if len(joins) > 1 && (side == AboveSide || side == BelowSide) {
				n.nudge = -l.letters.width(part, smallTextSize) / 3
			}
		}
	}
	var engageY float64
	for _, i := range stack {
		at, height := l.placeWithInputs(i, pt(left+eventsOffset, y))
		y += height
		// With phases a tooth has several events of one part. Its conditions go after the last.
		if next := slices.Index(stack, i) + 1; next < len(stack) && l.net.Events[stack[next]].Part == l.net.Events[i].Part {
			continue
		}
		switch l.net.Events[i].Part {
		case "rearm":
			placePart("armed", pt(at.X-48, y-4), LeftSide)
			placePart("spent", pt(at.X+48, y-4), RightSide)
			y += 8
		case "engage":
			engageY = at.Y
			if i != stack[0] { // a blank line lifts the label clear of the arcs of armed and spent
				l.Events[i].Label = append(l.Events[i].Label, "")
			}
			placePart("engaged", pt(left, engageY), AboveSide)
			placePart("idle", pt(left, engageY+eventSpacing), BelowSide)
		}
	}
	return engageY + eventSpacing/2, max(y, engageY+1.5*eventSpacing) + 4
}

// placeWithInputs puts an event below top, and beside it what it reads and the recalls that it sets.
func (l *Layout) placeWithInputs(event int, top r2.Point) (at r2.Point, height float64) {
	info := l.net.Events[event]
	var beside []*Node
	for _, c := range slices.Concat(info.Reads, info.Pre, info.Post) {
		condition := l.net.Conditions[c]
		words := l.letters.wrap(condition.Name, smallTextSize, inputWidth, 3)
		ofImpasse := condition.Part == "going" || condition.Part == "stalled"
		if ofImpasse {
			words = []string{condition.Part}
		}
		switch {
		case condition.Part == "recall" && len(l.channels) == 1, condition.Part == "idle" && info.Part == "rearm":
			beside = append(beside, l.placeStandIn(event, c, top, condition.Part))
		case (condition.Role == condnet.Input || ofImpasse) && l.Conditions[c] == nil:
			beside = append(beside, l.place(c, top, RightSide, words...))
		case condition.Role == condnet.Input, ofImpasse, condition.Tooth == "":
			beside = append(beside, l.placeStandIn(event, c, top, words...))
		}
	}
	for _, n := range beside {
		height += n.height()
	}
	at = top.Add(pt(0, max(height, eventSpacing)/2))
	y := at.Y - height/2
	for _, n := range beside {
		n.At = pt(at.X+inputsOffset, y+n.height()/2)
		y += n.height()
	}
	side := BelowSide
	if info.Part == "engage" || info.Part == "rearm" {
		side = AboveSide
	}
	l.placeEvent(event, at, side)
	return at, max(height, eventSpacing)
}
