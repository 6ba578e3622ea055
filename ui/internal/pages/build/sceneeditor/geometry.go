package sceneeditor

import (
	"math"
	"slices"
	"strconv"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"

	"understudy/internal/project/schema"
	"understudy/playback"
	"understudy/scene"
)

type point = r2.Point

func flat(v r3.Vector) point { return point{X: v.X, Y: v.Y} }

func flatAll(line []r3.Vector) (points []point) {
	for _, v := range line {
		points = append(points, flat(v))
	}
	return points
}

// tidy rounds to a centimetre, so that files stay readable.
func tidy(x float64) float64 { return math.Round(x*100)/100 + 0 }

func written(x float64) string { return strconv.FormatFloat(x+0, 'f', -1, 64) }

func pointOf(p point) schema.Point { return schema.Point{tidy(p.X), tidy(p.Y)} }

func pointsOf(line []point) (points []schema.Point) {
	for _, p := range line {
		points = append(points, pointOf(p))
	}
	return points
}

func sizeOf(v r3.Vector) schema.Size { return schema.Size{tidy(v.X), tidy(v.Y), tidy(v.Z)} }

// movedTo is a point at another place, and the same height.
func movedTo(old schema.Point, to point) schema.Point {
	return append(pointOf(to), old[min(2, len(old)):]...)
}

func shiftedAll(line []point, by point) (moved []point) {
	for _, p := range line {
		moved = append(moved, p.Add(by))
	}
	return moved
}

func towards(degrees float64) point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return point{X: cos, Y: sin}
}

func headingOf(direction point) float64 {
	return tidy(math.Atan2(direction.Y, direction.X) * 180 / math.Pi)
}

func distance(a, b point) float64 { return a.Sub(b).Norm() }

func midway(a, b point) point { return a.Add(b).Mul(0.5) }

func bodyOf(role *playback.Role) scene.Body {
	return scene.Body{ID: role.ID, Kind: role.Kind.Name, Position: role.Position, Heading: role.Heading, Size: role.Size, State: role.State}
}

// onBody is a point ahead of a body's centre and to its left.
func onBody(body scene.Body, ahead, left float64) point {
	forward := towards(body.Heading)
	return flat(body.Position).Add(forward.Mul(ahead)).Add(forward.Ortho().Mul(left))
}

// A foot is the point of a line that is nearest to another point.
type foot struct {
	at, direction point
	away, along   float64
}

func footOn(line []point, p point) foot {
	best, travelled := foot{away: math.Inf(1)}, 0.0
	for i := 1; i < len(line); i++ {
		leg := line[i].Sub(line[i-1])
		direction := leg.Normalize()
		along := min(max(p.Sub(line[i-1]).Dot(direction), 0), leg.Norm())
		if at := line[i-1].Add(direction.Mul(along)); distance(at, p) < best.away {
			best = foot{at, direction, distance(at, p), travelled + along}
		}
		travelled += leg.Norm()
	}
	return best
}

// simplified keeps the points without which a line would stray by more than the slack (Douglas and Peucker).
func simplified(line []point, slack float64) []point {
	if len(line) < 3 {
		return line
	}
	chord, worst, furthest := []point{line[0], line[len(line)-1]}, 0, slack
	for i, p := range line {
		if away := footOn(chord, p).away; away > furthest {
			worst, furthest = i, away
		}
	}
	if worst == 0 {
		return chord
	}
	return slices.Concat(simplified(line[:worst+1], slack), simplified(line[worst:], slack)[1:])
}
