package render

import (
	"github.com/golang/geo/r3"

	"understudy/scene"
)

const (
	pathColour    = rgb(0x35d0ff)
	pathShown     = 60 // metres
	stopLineWidth = 0.5
)

// drawPath traces where the highlighted body will go, under its base.
func (r *Renderer) drawPath(snapshot *Snapshot) {
	agent := r.cast.figure(snapshot.Overlay.Agent)
	if agent == nil {
		return
	}
	body := (&scene.Frame{Bodies: snapshot.Bodies}).Body(agent.id)
	down := r3.Vector{Z: body.Position.Z - agent.foot().Z}
	from, left := agent.foot(), float64(pathShown)
	for _, point := range body.Path {
		to := point.Sub(down)
		length := from.Distance(to)
		if !finite(r3.Vector{X: length}) || left <= 0 {
			return
		}
		if length > left {
			to = from.Add(to.Sub(from).Mul(left / length))
		}
		r.port.deepLine(from, to, 2.6, pathColour)
		from, left = to, left-length
	}
}

func (r *Renderer) drawStopLines(lines []StopLine) {
	for _, line := range lines {
		if light := r.cast.figure(line.Light); light != nil && finite(lift(line.From, 0)) && finite(lift(line.To, 0)) {
			colour := paintColour
			if light.lit&(redLamp|amberLamp|greenLamp) != 0 {
				colour = light.signalColour()
			}
			r.port.paintStrip(line.From, line.To, stopLineWidth, colour)
		}
	}
}
