package rehearse

import (
	"math"

	"github.com/golang/geo/r1"
)

// A variable is one of a body, or with no body the world's.
type variable struct{ body, name string }

func (e effect) variable() variable { return variable{e.body, e.name} }

// A gauge is how a variable went in a take, with the designer's work on it told apart from the rest.
type gauge struct {
	values []float64 // by frame
	rises  []float64 // on the way to each frame, had the designer left it alone
	limits r1.Interval
}

// findGauges reads the trainee's variables, and those of others that an action drives or a touch changes.
func (f *footage) findGauges() map[variable]*gauge {
	driven := map[variable][]bool{}
	include := func(v variable) {
		if driven[v] == nil {
			driven[v] = make([]bool, len(f.frames))
		}
	}
	for _, me := range f.me {
		for name := range me.Vars {
			include(variable{f.trainee, name})
		}
	}
	for _, p := range f.presses {
		for _, e := range p.effects {
			for i := p.from + 1; e.sort == drives && i <= min(p.to, f.last()); i++ {
				include(e.variable())
				driven[e.variable()][i] = true
			}
		}
	}
	var stepped []timedEffect
	for _, touch := range f.touches {
		for _, e := range touch.effects {
			for i := e.from; e.sort == drives && i <= e.to; i++ {
				include(e.variable())
				driven[e.variable()][i] = true
			}
			if e.sort == steps {
				include(e.variable())
				stepped = append(stepped, e)
			}
		}
	}
	gauges := map[variable]*gauge{}
	for v, frames := range driven {
		gauges[v] = f.gaugeOf(v, frames)
	}
	for _, e := range stepped {
		clear(gauges[e.variable()].rises[e.from : e.to+1])
	}
	return gauges
}

// gaugeOf takes it that a variable would have gone on as it did before the designer drove it.
func (f *footage) gaugeOf(v variable, driven []bool) *gauge {
	g := &gauge{rises: make([]float64, len(f.frames))} // its limits hold 0, as the agent may let it fall further than the designer did
	level := 0.0
	for _, frame := range f.frames {
		if value, has := variablesOf(frame, v.body)[v.name]; has {
			level = value.Number
		}
		g.values = append(g.values, level)
		g.limits = g.limits.AddPoint(level)
	}
	rate := 0.0
	for i := 1; i < len(f.frames); i++ {
		if driven[i] && !driven[i-1] {
			rate = f.slope(v.body, v.name, f.at(f.time(i-1)-slopeWindow), i-1)
		}
		g.rises[i] = g.values[i] - g.values[i-1]
		if driven[i] && !g.jumps(i) {
			g.rises[i] = rate * (f.time(i) - f.time(i-1)).Seconds()
		}
	}
	return g
}

func (g *gauge) jumps(frame int) bool {
	return math.Abs(g.values[frame]-g.values[frame-1]) > g.limits.Length()/10
}

// rise is what befalls the variable on the way to a frame. While the agent drives it, it only jumps.
func (g *gauge) rise(frame int, driven bool) float64 {
	if driven && !g.jumps(frame) {
		return 0
	}
	return g.rises[frame]
}
