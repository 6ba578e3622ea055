package measure

import (
	"math"
	"slices"

	"understudy/recorder/internal/fragment"
	"understudy/recorder/internal/stats"
)

// A Scale stands for a metre in all that the learner expects of lengths and speeds. So a table top teaches as a street does.
type Scale struct {
	Unit  float64   // metres: a power of ten
	Rungs []float64 // the ladder, in that
}

// ScaleOf goes by the trainee's size and by how far off the other bodies are.
func ScaleOf(performances []Performance) Scale {
	const (
		looks     = 20  // in each take
		usualSpan = 6.5 // metres: the geometric mean of those two, midway between a person in a room and a car in a street
		roomiest  = 30  // times its size: what lies further off says nothing of the scale
	)
	var distances, sizes []float64
	for _, p := range performances {
		for i := 0; i < len(p.Frames); i += 1 + len(p.Frames)/looks {
			frame := &p.Frames[i]
			me := frame.Body(p.Trainee)
			for j := 0; me != nil && j < min(len(frame.Bodies), mostSighted); j++ {
				if distance := frame.Bodies[j].Position.Distance(me.Position); distance > 0 {
					distances, sizes = append(distances, distance), append(sizes, max(me.Size.X, me.Size.Y, me.Size.Z))
				}
			}
		}
	}
	distance, size := stats.Median(distances), stats.Median(sizes)
	if size == 0 {
		size = distance / 5
	}
	s := Scale{Unit: 1}
	if span := math.Sqrt(size * min(distance, roomiest*size)); span > 0 && !math.IsInf(span, 0) {
		s.Unit = math.Pow(10, max(-6, min(6, math.Round(math.Log10(span/usualSpan)))))
	}
	s.Rungs = s.Times(Ladder...)
	return s
}

// Times turns usual metres into those of the scale.
func (s Scale) Times(metres ...float64) []float64 {
	scaled := make([]float64, len(metres))
	for i := range metres {
		scaled[i] = Rounded(metres[i] * s.Unit)
	}
	return scaled
}

// Round is onLadder for a length or a speed.
func (s Scale) Round(x float64) float64 { return s.Rungs[RungOf(s.Rungs, x)] }

// Company is the greatest gap between two other bodies that is measured.
func (s Scale) Company() float64 { return 15 * s.Unit }

// RungsFor is the ladder for a gauge's limit.
func (s Scale) RungsFor(gauge fragment.Gauge) []float64 {
	if gauge.Unit() == "s" {
		return Ladder
	}
	return s.Rungs
}

// CoarseDistances lists a few that span the readings.
func (s Scale) CoarseDistances(r Ranking) []float64 {
	const nearest, farthest = 0.3, 250 // beyond this a clause may as well have no limit
	return slices.DeleteFunc(Strided(s.Rungs), func(limit float64) bool {
		return len(r) == 0 || limit < max(float64(r[0].Reading), nearest*s.Unit) ||
			limit >= min(farthest*s.Unit, 1.3*float64(r[len(r)-1].Reading)+s.Unit)
	})
}

// Spanning lists round numbers from least to most, each about half as large again as the last.
func (s Scale) Spanning(least, most float64) (values []float64) {
	const mostValues = 8
	for x := least; x < most && len(values) < mostValues; x *= 1.6 {
		values = append(values, s.Round(x))
	}
	return values
}
