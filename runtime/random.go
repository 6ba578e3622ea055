package runtime

const (
	modulus    = 2147483647.0
	multiplier = 48271.0
)

// Random is a Park-Miller generator. Its products stay below 2^53, so every engine draws the same numbers.
type Random struct {
	State float64
}

// Begin starts a stream, which the seed and two names fix.
func (r *Random) Begin(seed float64, name string, id string) {
	r.State = remainder(seed, modulus)
	r.absorb(name)
	r.absorb(id)
	r.State = remainder(r.State, modulus-1) + 1
	// Small seeds would otherwise all begin with small numbers.
	r.Draw()
	r.Draw()
	r.Draw()
}

func (r *Random) absorb(text string) {
	for i := range byteCount(text) {
		r.State = remainder(float64(r.State*multiplier)+float64(byteAt(text, i)), modulus)
	}
}

// Draw gives a number above 0 and below 1.
func (r *Random) Draw() float64 {
	r.State = remainder(float64(r.State*multiplier), modulus)
	return r.State / modulus
}

func remainder(x float64, by float64) float64 {
	left := x - float64(floor(x/by)*by)
	if left < 0 {
		return left + by
	}
	return left
}
