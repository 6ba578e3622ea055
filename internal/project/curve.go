package project

import (
	"math"
	"slices"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"

	"understudy/internal/base/exact"
)

// Bodies drive on these lines, so their arithmetic is unfused, as the world's is.

const samePlace = 0.01 // metres

func onward(from, direction r3.Vector, by float64) r3.Vector {
	return from.Add(r3.Vector{X: exact.Mul(direction.X, by), Y: exact.Mul(direction.Y, by), Z: exact.Mul(direction.Z, by)})
}

func directionOf(from, to r3.Vector) r3.Vector {
	return onward(r3.Vector{}, to.Sub(from), 1/from.Distance(to))
}

func crossOf(a, b r3.Vector) float64 { return exact.Mul(a.X, b.Y) - exact.Mul(a.Y, b.X) }

// curve lists the inner points of a parabola that leaves one point towards a corner, and reaches another from it.
func curve(from, corner, to r3.Vector) (points []r3.Vector) {
	const mostSteps = 24
	bend := directionOf(from, corner).Distance(directionOf(corner, to))
	steps := min(mostSteps, math.Ceil(bend*max(3, math.Sqrt(from.Distance(to)))))
	for step := 1.0; step < steps; step++ {
		a, b := onward(from, corner.Sub(from), step/steps), onward(corner, to.Sub(corner), step/steps)
		points = append(points, onward(a, b.Sub(a), step/steps))
	}
	return points
}

// rounded curves each corner of a line, at about the given radius where there is room.
func rounded(points []r3.Vector, radius float64) []r3.Vector {
	line := points[:1:1]
	for i := 1; i < len(points)-1; i++ {
		before, corner, after := points[i-1], points[i], points[i+1]
		in, out := directionOf(before, corner), directionOf(corner, after)
		cut := min(radius*math.Abs(crossOf(in, out))/max(samePlace, 1+in.Dot(out)), before.Distance(corner)/2, corner.Distance(after)/2)
		if cut < samePlace {
			line = append(line, corner)
			continue
		}
		from, to := onward(corner, in, -cut), onward(corner, out, cut)
		line = append(append(append(line, from), curve(from, corner, to)...), to)
	}
	return withoutStutter(append(line, points[len(points)-1]))
}

func withoutStutter(points []r3.Vector) (kept []r3.Vector) {
	for _, point := range points {
		if len(kept) == 0 || kept[len(kept)-1].Distance(point) >= samePlace {
			kept = append(kept, point)
		}
	}
	return kept
}

// beside is the line that runs at a distance to the left of another.
func beside(line []r3.Vector, left float64) []r3.Vector {
	other := slices.Clone(line)
	for i := range line {
		before, after := max(1, i), min(len(line)-1, i+1)
		in, out := directionOf(line[before-1], line[before]), directionOf(line[after-1], line[after])
		sum := in.Add(out)
		other[i] = onward(line[i], r3.Vector{X: -sum.Y, Y: sum.X}, left/max(0.25, 1+in.Dot(out)))
	}
	return other
}

// cornerBetween is where one line, carried on, meets another that is carried back. Lines that run nearly parallel have none.
func cornerBetween(one, other []r3.Vector) (corner r3.Vector, found bool) {
	const leastSine = 0.1
	end, start := one[len(one)-1], other[0]
	in, out := directionOf(one[len(one)-2], end), directionOf(start, other[1])
	sine := crossOf(in, out)
	if math.Abs(sine) < leastSine {
		return corner, false
	}
	ahead, behind := crossOf(start.Sub(end), out)/sine, crossOf(in, start.Sub(end))/sine
	return onward(end, in, ahead), ahead > samePlace && behind > samePlace
}

func fromAbove(points ...r3.Vector) (flat []r2.Point) {
	for _, point := range points {
		flat = append(flat, r2.Point{X: point.X, Y: point.Y})
	}
	return flat
}

// placeOn returns the point that lies a distance along a line, or else its end, and the direction there.
func placeOn(line []r3.Vector, distance float64) (point, direction r3.Vector) {
	for i := 1; i < len(line); i++ {
		length := line[i-1].Distance(line[i])
		direction = directionOf(line[i-1], line[i])
		if distance < length {
			return onward(line[i-1], direction, distance), direction
		}
		distance -= length
	}
	return line[len(line)-1], direction
}

// headingOf keeps three decimals, as the last digit of an arctangent differs between machines.
func headingOf(direction r3.Vector) float64 {
	return math.Round(math.Atan2(direction.Y, direction.X)*(180000/math.Pi)) / 1000
}
