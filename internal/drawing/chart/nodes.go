package chart

import (
	"slices"
	"strings"

	"understudy/condnet/drawing"
	"understudy/internal/base/prose"
	"understudy/playback/procedure"
)

const (
	continuumInk, effectInk drawing.Colour = 0x9a4a00, 0x17663a
	startFill, subnetFill   drawing.Colour = 0xbfeccd, 0xdccdf7
)

const (
	placeWidth, holderWidth = 28.0, 40.0
	placeRoom, stepRoom     = 130.0, 220.0 // for words
	labelGap                = 7.0
	mostEffects             = 5
)

func style(size int, ink drawing.Colour, room float64, mostLines int) drawing.Style {
	return drawing.Style{Size: size, Height: float64(size) + 3, Ink: ink, Room: room, MostLines: mostLines}
}

var (
	placeName      = style(12, drawing.Ink, placeRoom, 3)
	placeNote      = style(11, drawing.FaintInk, placeRoom, 1)
	stepName       = style(14, drawing.Ink, stepRoom, 3)
	sensorWords    = style(11, drawing.WordsInk, stepRoom, 4)
	continuumWords = style(11, continuumInk, stepRoom, 1)
	effectWords    = style(11, effectInk, stepRoom, 2)
)

var stepFills = map[string]drawing.Colour{"action": 0xe4eeff, "condition": 0xfff0c2, "automatic": 0xe3e7ed, "skip": drawing.White}

func placeNode(name string, net *procedure.Net) *drawing.Node {
	n := &drawing.Node{Name: name, Size: drawing.Pt(placeWidth, placeWidth), Fill: drawing.White, Label: placeName.Label(name)}
	var notes []string
	if slices.Contains(net.Start, name) {
		n.Fill = startFill
		notes = append(notes, "start")
	}
	if slices.Contains(net.End, name) {
		n.Ringed = true
		notes = append(notes, "end")
	}
	if inner := net.Subnet(name); inner != nil {
		n.Holds, n.Fill, n.Size = true, subnetFill, drawing.Pt(holderWidth, holderWidth)
		notes = append(notes, "holds "+stepCount(inner))
	}
	if words := strings.Join(notes, ", "); words != name {
		n.Label.Add(placeNote, words)
	}
	return n
}

func stepNode(step *procedure.Step) *drawing.Node {
	label := stepName.Label(step.Name)
	label.Add(sensorWords, sensor(step)...)
	label.Add(continuumWords, continuum(step.Next))
	if told := effects(step); len(told) > mostEffects {
		rest := told[mostEffects-1:]
		label.Add(effectWords, told[:mostEffects-1]...)
		label.AddLine(effectWords, prose.Count(len(rest), "more effect", "more effects"))
		label.Whole = append(label.Whole, rest...)
	} else {
		label.Add(effectWords, told...)
	}
	return &drawing.Node{Name: step.Name, Shape: drawing.Card, Fill: stepFills[sortOf(step)], Label: label, Side: drawing.Inside,
		Size: drawing.Pt(max(60, label.Size.X)+24, label.Size.Y+14)}
}
