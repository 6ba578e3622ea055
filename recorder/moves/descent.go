package moves

import "github.com/golang/geo/r3"

const mostDials = 7

// descend is Levenberg and Marquardt's method, on the sum of m²/(m²+1) over the misses that measure fills in. It returns that sum.
func (su *subject) descend(count, rounds int, measure func(misses []r3.Vector)) float64 {
	dials := su.dials()
	if len(dials) == 0 || count == 0 {
		return 0
	}
	room := make([]r3.Vector, (2+len(dials))*count)
	misses, tried, slopes := room[:count], room[count:2*count], room[2*count:]
	measure(misses)
	cost, damping := robustSum(misses), 0.01
	for range rounds {
		for i, d := range dials {
			value, _, _, nudge := su.setting(d)
			own := *value
			*value += nudge
			measure(slopes[i*count : (i+1)*count])
			*value = own
		}
		equations, before, gained := normalEquations(misses, slopes), su.Law, 0.0
		for attempt := 0; attempt < 4 && gained <= 0; attempt++ {
			su.turn(dials, equations.solve(len(dials), damping))
			measure(tried)
			if gained = cost - robustSum(tried); gained <= 0 {
				su.Law, damping = before, damping*10
			}
		}
		if gained < 0.001*cost {
			return cost - max(0, gained)
		}
		misses, tried, cost, damping = tried, misses, cost-gained, damping/5
	}
	return cost
}

func robustSum(misses []r3.Vector) (sum float64) {
	for _, miss := range misses {
		sum += miss.Norm2() / (miss.Norm2() + 1)
	}
	return sum
}

// turn moves each dial by so many of its nudges.
func (su *subject) turn(dials []dial, nudges [mostDials]float64) {
	for i, d := range dials {
		value, least, most, nudge := su.setting(d)
		if d == closing {
			least, most = max(least, *value/2), min(most, *value*2)
		}
		*value = max(least, min(most, *value+nudges[i]*nudge))
	}
}

// A system has a row for each dial, with the right-hand side last.
type system [mostDials][mostDials + 1]float64

// normalEquations takes the misses as they are, and as they are after a nudge of each dial.
func normalEquations(misses, nudged []r3.Vector) (s system) {
	dials := len(nudged) / len(misses)
	var slopes [mostDials]r3.Vector
	for at, miss := range misses {
		weight := 1 / ((1 + miss.Norm2()) * (1 + miss.Norm2()))
		for i := range dials {
			slopes[i] = nudged[i*len(misses)+at].Sub(miss)
			for j := range i + 1 {
				s[i][j] += weight * slopes[i].Dot(slopes[j])
				s[j][i] = s[i][j]
			}
			s[i][mostDials] -= weight * slopes[i].Dot(miss)
		}
	}
	return s
}

// solve needs no pivot, as the damping makes the system positive definite.
func (s system) solve(dials int, damping float64) (x [mostDials]float64) {
	for i := range dials {
		s[i][i] += damping*s[i][i] + 1e-9
	}
	for i := range dials {
		for row := range dials {
			if row == i {
				continue
			}
			factor := s[row][i] / s[i][i]
			for column := range s[row] {
				s[row][column] -= factor * s[i][column]
			}
		}
	}
	for i := range dials {
		x[i] = s[i][mostDials] / s[i][i]
	}
	return x
}
