package runtime

const (
	none             = -1
	forever          = 1152921504606846976.0 // microseconds
	mostSeconds      = 9000000000.0
	negligibleSquare = 0.00000000000000001 // of an angle whose cosine rounds to 1
	fourRadians      = 229.1831180523293   // degrees
	radiansPerDegree = 0.017453292519943295
)

func microseconds(seconds float64) float64 {
	return floor(float64(larger(-mostSeconds, smaller(mostSeconds, seconds))*1000000) + 0.5)
}

func smaller(one float64, other float64) float64 {
	if other < one {
		return other
	}
	return one
}

func larger(one float64, other float64) float64 {
	if other > one {
		return other
	}
	return one
}

func isFinite(x float64) bool { return abs(x) < infinity() }

// Some engines stop at a division by zero.
func divide(one float64, other float64) float64 {
	if other == 0 {
		return one * infinity()
	}
	return one / other
}

func hypotenuse(x float64, y float64) float64 { return sqrt(float64(x*x) + float64(y*y)) }

func length(p *Point) float64 { return sqrt(float64(p.X*p.X) + float64(p.Y*p.Y) + float64(p.Z*p.Z)) }

// Turn sets a direction to the cosine and sine of an angle. The engines' own differ in the last digit.
// Multiples of 90 degrees are exact.
func Turn(way *Direction, degrees float64) {
	quarters := floor(degrees/90 + 0.5)
	angle := (degrees - float64(quarters*90)) * radiansPerDegree
	square := angle * angle
	sine := 1.0
	cosine := 1.0
	// Taylor series, innermost term first. Eight terms reach full precision within 45 degrees.
	term := 16.0
	for term > 0 && square > negligibleSquare {
		sine = 1 - sine*square/(term*(term+1))
		cosine = 1 - cosine*square/(term*(term-1))
		term -= 2
	}
	sine *= angle
	switch int(quarters - float64(floor(quarters*0.25)*4)) {
	case 1:
		way.X = -sine
		way.Y = cosine
	case 2:
		way.X = -cosine
		way.Y = -sine
	case 3:
		way.X = sine
		way.Y = -cosine
	default:
		way.X = cosine
		way.Y = sine
	}
}

// Degrees gives the angle of a direction, from -180 to 180. The engines' own differ in the last digit.
func Degrees(x float64, y float64) float64 {
	if y == 0 && x >= 0 {
		return 0
	}
	degrees := arctangent(smaller(abs(x), abs(y)) / larger(abs(x), abs(y)))
	if abs(y) > abs(x) {
		degrees = 90 - degrees
	}
	if x < 0 {
		degrees = 180 - degrees
	}
	if y < 0 {
		return -degrees
	}
	return degrees
}

// It takes a slope from 0 to 1. Halving the angle twice makes the Taylor series converge quickly.
func arctangent(slope float64) float64 {
	if slope*slope < negligibleSquare { // as along a street. The rest comes to the same
		return float64(float64(slope*0.25) * fourRadians)
	}
	slope /= 1 + sqrt(1+float64(slope*slope))
	slope /= 1 + sqrt(1+float64(slope*slope))
	square := float64(slope * slope)
	sum := 0.0
	term := 19.0
	for term > 0 {
		sum = 1/term - float64(square*sum)
		term -= 2
	}
	return float64(float64(slope*sum) * fourRadians)
}

// Ties go to the id that comes first in UTF-8.
func precedes(one string, other string) bool {
	for i := range byteCount(one) {
		if i == byteCount(other) {
			return false
		}
		if byteAt(one, i) != byteAt(other, i) {
			return byteAt(one, i) < byteAt(other, i)
		}
	}
	return byteCount(one) < byteCount(other)
}
