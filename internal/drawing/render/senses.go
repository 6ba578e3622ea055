package render

// The field of vision is a fan of rays from the agent. There is one every few degrees, and one on either side of each
// corner of a screen, so that shadows have sharp edges. Each ends at the first screen, or where the sight does.

import (
	"math"
	"slices"

	"github.com/golang/geo/r2"

	"understudy/scene"
)

const (
	sightColour   rgb   = 0xffe066
	sightRim      rgb   = 0xe0a800
	sightOpacity  share = 92
	hearingColour rgb   = 0x0d8f9e

	rayStep    = 3 * math.Pi / 180
	pastCorner = 1e-4 // radians
)

func (r *Renderer) drawSenses(snapshot *Snapshot) {
	agent, mind := r.cast.figure(snapshot.Overlay.Agent), &snapshot.Overlay.Mind
	if agent == nil || !snapshot.shows(SensesLayer) || !finite(vec(mind.Senses.Sight, mind.Senses.Field, mind.Senses.Hearing)) {
		return
	}
	if mind.Senses.Sight > 0 {
		centre, fan := beneath(&agent.box, 0, 0), fieldOfVision(&agent.box, mind)
		for i := 1; i < len(fan); i++ {
			r.port.paint(sightColour, sightOpacity, centre, fan[i-1], fan[i])
		}
		if field := mind.Senses.Field; field > 0 && field < 360 {
			fan = slices.Concat([]r2.Point{centre}, fan, []r2.Point{centre})
		}
		for i := 1; i < len(fan); i++ {
			r.port.deepLine(lift(fan[i-1], 0), lift(fan[i], 0), 1.2, sightRim)
		}
	}
	if mind.Senses.Hearing > 0 {
		points := ring(&agent.box, mind.Senses.Hearing)
		for i := 0; i < len(points); i += 2 {
			r.port.deepLine(lift(points[i], agent.ringHeight()), lift(points[i+1], agent.ringHeight()), 2, hearingColour)
		}
	}
}

// fieldOfVision lists the ends of the rays, from right to left.
func fieldOfVision(agent *scene.Box, mind *Mind) (ends []r2.Point) {
	half := math.Pi
	if field := mind.Senses.Field; field > 0 && field < 360 {
		half = field * math.Pi / 360
	}
	var angles []float64
	for i, steps := 0.0, math.Ceil(2*half/rayStep); i <= steps; i++ {
		angles = append(angles, half*(2*i/steps-1))
	}
	for i := range mind.Screens {
		for _, corner := range footprint(&mind.Screens[i]) {
			if at := agent.Local(lift(corner, 0)); math.Abs(math.Atan2(at.Y, at.X)) < half-pastCorner {
				angles = append(angles, math.Atan2(at.Y, at.X)-pastCorner, math.Atan2(at.Y, at.X)+pastCorner)
			}
		}
	}
	slices.Sort(angles)
	for _, angle := range angles {
		sin, cos := math.Sincos(angle)
		way, length := lift(agent.Forward.Mul(cos).Add(agent.Forward.Ortho().Mul(sin)), 0), mind.Senses.Sight
		for range 4 { // the sight is measured from the agent's surface
			length += mind.Senses.Sight - math.Hypot(max(0, math.Abs(cos)*length-agent.Half.X), max(0, math.Abs(sin)*length-agent.Half.Y))
		}
		for i := range mind.Screens {
			if enters, leaves := pierce(&mind.Screens[i], agent.Centre, way, 2); enters > 0 && enters <= leaves { // not from inside
				length = min(length, enters)
			}
		}
		ends = append(ends, beneath(agent, cos*length, sin*length))
	}
	return ends
}
