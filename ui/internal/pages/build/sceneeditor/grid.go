package sceneeditor

import "math"

// A grid is the step, in metres, to which the pointer snaps. With 0 nothing does.
type grid float64

func (g grid) length(x float64, p Pointer) float64 {
	if g == 0 || p.Free {
		return tidy(x)
	}
	return tidy(math.Round(x/float64(g)) * float64(g))
}

func (g grid) point(p Pointer) point { return point{X: g.length(p.At.X, p), Y: g.length(p.At.Y, p)} }

// nudged moves a point, and snaps it on the axes along which it has moved by half a step.
func (g grid) nudged(start, by point, p Pointer) point {
	axis := func(start, by float64) float64 {
		if g.length(by, p) == 0 {
			return start
		}
		return g.length(start+by, p)
	}
	return point{X: axis(start.X, by.X), Y: axis(start.Y, by.Y)}
}

func (g grid) heading(direction point, p Pointer) float64 {
	if g == 0 || p.Free {
		return math.Round(headingOf(direction)) + 0
	}
	return math.Round(headingOf(direction)/turnStep)*turnStep + 0
}
