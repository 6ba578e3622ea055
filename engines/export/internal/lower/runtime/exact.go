package runtime

const (
	modulus          = 2147483647.0
	multiplier       = 48271.0
	radiansPerDegree = 0.017453292519943295
	mostSeconds      = 9000000000.0
)

// A Park-Miller generator. Its products stay below 2^53, so every engine draws the same numbers.
type random struct {
	state float64
}

// Each pair of names gives another stream for the same seed.
func (r *random) begin(seed float64, name string, id string) {
	r.state = remainder(seed, modulus)
	r.absorb(name)
	r.absorb(id)
	r.state = remainder(r.state, 2147483646) + 1
	r.draw()
	r.draw()
	r.draw()
}

func (r *random) absorb(text string) {
	for i := range byteCount(text) {
		r.state = remainder(r.state*multiplier+float64(byteAt(text, i)), modulus)
	}
}

// A number above 0 and below 1.
func (r *random) draw() float64 {
	r.state = remainder(r.state*multiplier, modulus)
	return r.state / modulus
}

func remainder(x float64, by float64) float64 {
	left := x - floor(x/by)*by
	if left < 0 {
		return left + by
	}
	return left
}

func microseconds(seconds float64) float64 {
	return floor(larger(-mostSeconds, smaller(mostSeconds, seconds))*1000000 + 0.5)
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

// Sets x and y to the cosine and sine. The engines' own differ in the last digit.
func (p *point) turnTo(degrees float64) {
	quarters := floor(degrees/90 + 0.5)
	angle := (degrees - quarters*90) * radiansPerDegree
	square := angle * angle
	sine := 1.0
	cosine := 1.0
	term := 16.0
	for term > 0 {
		sine = 1 - sine*square/(term*(term+1))
		cosine = 1 - cosine*square/(term*(term-1))
		term -= 2
	}
	sine *= angle
	quarters -= floor(quarters*0.25) * 4
	if quarters == 1 {
		p.put(-sine, cosine, 0)
	} else if quarters == 2 {
		p.put(-cosine, -sine, 0)
	} else if quarters == 3 {
		p.put(sine, -cosine, 0)
	} else {
		p.put(cosine, sine, 0)
	}
}
