package learn

import (
	"math"

	"understudy/recorder/internal/fragment"
)

// A scale stands for a metre in all that the learner expects of lengths and speeds. So a table top teaches as a street does.
type scale struct {
	unit  float64   // metres: a power of ten
	rungs []float64 // the ladder, in that
}

// scaleOf goes by the trainee's size and by how far off the other bodies are.
func scaleOf(performances []performance) scale {
	const (
		looks     = 20  // in each take
		usualSpan = 6.5 // metres: the geometric mean of those two, midway between a person in a room and a car in a street
		roomiest  = 30  // times its size: what lies further off says nothing of the scale
	)
	var distances, sizes []float64
	for _, p := range performances {
		for i := 0; i < len(p.Frames); i += 1 + len(p.Frames)/looks {
			frame := &p.Frames[i]
			me := frame.Body(p.trainee)
			for j := 0; me != nil && j < min(len(frame.Bodies), mostSighted); j++ {
				if distance := frame.Bodies[j].Position.Distance(me.Position); distance > 0 {
					distances, sizes = append(distances, distance), append(sizes, max(me.Size.X, me.Size.Y, me.Size.Z))
				}
			}
		}
	}
	distance, size := median(distances), median(sizes)
	if size == 0 {
		size = distance / 5
	}
	s := scale{unit: 1}
	if span := math.Sqrt(size * min(distance, roomiest*size)); span > 0 && !math.IsInf(span, 0) {
		s.unit = math.Pow(10, max(-6, min(6, math.Round(math.Log10(span/usualSpan)))))
	}
	s.rungs = s.times(ladder...)
	return s
}

// times turns usual metres into those of the scale.
func (s scale) times(metres ...float64) []float64 {
	scaled := make([]float64, len(metres))
	for i := range metres {
		scaled[i] = rounded(metres[i] * s.unit)
	}
	return scaled
}

// round is onLadder for a length or a speed.
func (s scale) round(x float64) float64 { return s.rungs[rungOf(s.rungs, x)] }

// company is the greatest gap between two other bodies that is measured.
func (s scale) company() float64 { return 15 * s.unit }

func (s scale) rungsFor(gauge fragment.Gauge) []float64 {
	if gauge.Unit() == "s" {
		return ladder
	}
	return s.rungs
}
