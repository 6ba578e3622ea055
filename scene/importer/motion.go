package importer

import (
	"math"

	"github.com/golang/geo/r3"

	"understudy/scene"
)

const (
	radian = 180 / math.Pi

	// A window reaches this far to each side. The least spans a walker's stride.
	leastReach, mostReach = 0.6, 2.0 // seconds
	quietAcceleration     = 0.1      // m/s² of noise, below which a wider window only blurs
	mostFitted            = 128      // samples of a window; a faster logger's are thinned, or the cost would grow with the square of its rate
)

// A motion is how a body moves at one sample.
type motion struct {
	velocity            r3.Vector
	speed, acceleration float64 // over the ground
	turn                float64 // degrees a second, to the left

	speedNoise, accelerationNoise, turnNoise float64 // standard deviations that the tracker's noise causes
}

// motions fits a parabola to the positions around each sample, over a window that widens with the tracker's noise.
func (t *track) motions() []motion {
	noise, step := t.noise(), t.step().Seconds()
	// The noise in a fitted acceleration is about noise × √(22.5 step / reach⁵).
	quiet := math.Pow(22.5*step*noise*noise/(quietAcceleration*quietAcceleration), 0.2)
	reach := max(leastReach, 2*step, min(mostReach, quiet))
	width := scene.Seconds(1.01 * reach)
	motions, window := make([]motion, len(t.samples)), []sample(nil)
	for i, from, to := 0, 0, 0; i < len(motions); i++ {
		now := t.samples[i].time
		for t.samples[from].time < now-width {
			from++
		}
		// A body has not travelled to where it was put, so no window spans that.
		if t.samples[i].Arrival != "" {
			from = i
		}
		for to < len(motions) && t.samples[to].time <= now+width && (to <= i || t.samples[to].Arrival == "") {
			to++
		}
		window = window[:0]
		for k, stride := from, 1+(to-from)/mostFitted; k < to; k += stride {
			window = append(window, t.samples[k])
		}
		motions[i] = fit(window, t.samples[i], noise)
	}
	return motions
}

// noise estimates the standard deviation of a coordinate from third differences, in which smooth motion cancels.
func (t *track) noise() float64 {
	var errors []float64
	for i := 3; i < len(t.samples); i++ {
		var sum r3.Vector
		squares, four := 0.0, t.samples[i-3:i+1]
		for a := range four {
			weight := 1.0
			for b := range four {
				if a != b {
					weight /= (four[a].time - four[b].time).Seconds()
				}
			}
			sum, squares = sum.Add(four[a].Position.Sub(four[0].Position).Mul(weight)), squares+weight*weight
		}
		errors = append(errors, math.Hypot(sum.X, sum.Y)/math.Sqrt(squares))
	}
	const medianOfRayleigh = 1.177
	return quantile(errors, 0.5) / medianOfRayleigh
}

// fit solves least squares with the orthogonal polynomials 1, u and u² - skew·u - spread, where u is time about its mean.
func fit(window []sample, at sample, noise float64) motion {
	var mean, squares, cubes, bends float64
	for _, s := range window {
		mean += (s.time - at.time).Seconds() / float64(len(window))
	}
	for _, s := range window {
		u := (s.time - at.time).Seconds() - mean
		squares, cubes = squares+u*u, cubes+u*u*u
	}
	if len(window) < 2 {
		return motion{speedNoise: math.Inf(1), accelerationNoise: math.Inf(1), turnNoise: math.Inf(1)}
	}
	skew, spread := cubes/squares, squares/float64(len(window))
	var slope, curve r3.Vector
	var turn, heading float64
	faces := true
	for i, s := range window {
		u, offset := (s.time-at.time).Seconds()-mean, s.Position.Sub(at.Position)
		bend := u*u - skew*u - spread
		slope, curve, bends = slope.Add(offset.Mul(u/squares)), curve.Add(offset.Mul(bend)), bends+bend*bend
		faces = faces && !s.NoHeading
		if faces && i > 0 {
			heading += math.Remainder(s.Heading-window[i-1].Heading, 360)
			turn += heading * u / squares
		}
	}
	if len(window) < 3 {
		bends = math.Inf(1)
	}
	curve = curve.Mul(1 / bends)
	lever := -2*mean - skew
	m := motion{velocity: slope.Add(curve.Mul(lever)), turn: turn,
		speedNoise: noise * math.Sqrt(1/squares+lever*lever/bends), accelerationNoise: 2 * noise / math.Sqrt(bends)}
	m.speed = math.Hypot(m.velocity.X, m.velocity.Y)
	if m.speed > 0 {
		m.acceleration = 2 * (m.velocity.X*curve.X + m.velocity.Y*curve.Y) / m.speed
		if !faces {
			m.turn = 2 * (m.velocity.X*curve.Y - m.velocity.Y*curve.X) / m.speed / m.speed * radian
			m.turnNoise = max(m.accelerationNoise, quietAcceleration) / m.speed * radian
		}
	}
	return m
}

func topOf(motions []motion) float64 {
	speeds := make([]float64, len(motions))
	for i, m := range motions {
		speeds[i] = m.speed
	}
	return quantile(speeds, 0.95)
}

// stillSpeed is the speed below which a body counts as standing. A car creeps as fast as a person walks in a queue.
func stillSpeed(motions []motion) float64 { return max(0.05, min(0.5, topOf(motions)/10)) }
