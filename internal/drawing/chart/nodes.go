package chart

import (
	"slices"
	"strings"

	"github.com/golang/geo/r2"

	"understudy/condnet/drawing"
	"understudy/internal/base/prose"
	"understudy/playback/procedure"
)

// The inks are those of a comb's net, and so is the yellow of what is sensed.
const (
	ink, wordsInk, faintInk, accent uint32 = 0x1d2633, 0x414d5e, 0x66748a, 0x2f7df6
	continuumInk, effectInk         uint32 = 0x9a4a00, 0x17663a

	white, startFill, subnetFill uint32 = 0xffffff, 0xbfeccd, 0xdccdf7
)

const (
	placeWidth, holderWidth = 28.0, 40.0
	placeRoom, stepRoom     = 130.0, 220.0 // for words
	labelGap                = 7.0
	mostEffects             = 5
)

var (
	stepName, placeName = style{14, ink, 3}, style{12, ink, 3}
	sensorWords, note   = style{11, wordsInk, 4}, style{11, faintInk, 1}
	continuumWords      = style{11, continuumInk, 1}
	effectWords         = style{11, effectInk, 2}
)

var stepFills = map[string]uint32{"action": 0xe4eeff, "condition": 0xfff0c2, "automatic": 0xe3e7ed, "skip": white}

func placeNode(name string, net *procedure.Net) Node {
	n := Node{Name: name, fill: white, start: slices.Contains(net.Start, name), end: slices.Contains(net.End, name)}
	var notes []string
	width := placeWidth
	if n.start {
		n.fill, notes = startFill, append(notes, "start")
	}
	if n.end {
		notes = append(notes, "end")
	}
	if inner := net.Subnet(name); inner != nil {
		n.fill, n.holds, width, notes = subnetFill, true, holderWidth, append(notes, "holds "+stepCount(inner))
	}
	n.Box = r2.RectFromCenterSize(pt(0, 0), pt(width, width))
	n.label.add(placeName, placeRoom, name)
	if words := strings.Join(notes, ", "); words != name {
		n.label.add(note, placeRoom, words)
	}
	return n
}

func stepNode(step *procedure.Step) Node {
	n := Node{Name: step.Name, IsStep: true, fill: stepFills[sortOf(step)]}
	n.label.add(stepName, stepRoom, step.Name)
	n.label.add(sensorWords, stepRoom, sensor(step)...)
	n.label.add(continuumWords, stepRoom, continuum(step.Next))
	told := effects(step)
	if len(told) > mostEffects {
		n.label.add(effectWords, stepRoom,
			append(told[:mostEffects-1:mostEffects-1], prose.Count(len(told)-mostEffects+1, "more effect", "more effects"))...)
		n.label.whole = append(n.label.whole[:len(n.label.whole)-1], told[mostEffects-1:]...)
	} else {
		n.label.add(effectWords, stepRoom, told...)
	}
	n.Box = r2.RectFromCenterSize(pt(0, 0), pt(max(60, n.label.size.X)+24, n.label.size.Y+14))
	return n
}

func (n *Node) labelBox() r2.Rect {
	centre := n.Box.Center()
	if !n.IsStep {
		centre.X = n.Box.X.Hi + labelGap + n.label.size.X/2
	}
	return r2.RectFromCenterSize(centre, n.label.size)
}

func (n *Node) draw(pen drawing.Pen) {
	words := n.labelBox()
	if n.IsStep {
		inside := n.Box.ExpandedByMargin(-1)
		pen.Plate(n.Box.Lo(), n.Box.Hi(), 6, faintInk)
		pen.Plate(inside.Lo(), inside.Hi(), 5, n.fill)
		n.label.draw(pen, pt(words.Center().X, words.Y.Lo), 0.5)
		return
	}
	centre, radius := n.Box.Center(), n.Box.Size().X/2
	pen.Circle(centre, radius, ink, n.fill)
	if n.end {
		pen.Circle(centre, radius-3.5, ink, n.fill)
	}
	if n.holds { // a small net
		left, right := centre.Sub(pt(9, 0)), centre.Add(pt(9, 0))
		pen.Line(left, right, 1, ink, false)
		pen.Line(centre.Sub(pt(0, 6)), centre.Add(pt(0, 6)), 3, ink, false)
		pen.Circle(left, 4, ink, white)
		pen.Circle(right, 4, ink, white)
	}
	n.label.draw(pen, words.Lo(), 0)
}
