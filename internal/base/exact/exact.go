package exact

import "understudy/runtime"

// Mul returns a*b, rounded so that it cannot be fused.
func Mul(a, b float64) float64 { return float64(a * b) }

// SinCos returns the sine and cosine of an angle in degrees. Multiples of 90 are exact.
func SinCos(degrees float64) (sin, cos float64) {
	var way runtime.Direction
	runtime.Turn(&way, degrees)
	return way.Y, way.X
}

// Random is the generator that agents draw from.
type Random = runtime.Random

// NewRandom starts a generator. Each name gives another stream for the same seed.
func NewRandom(seed int64, name string) (r Random) {
	r.Begin(runtime.Seed(seed), name, "")
	return r
}
