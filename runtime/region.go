package runtime

const (
	axisForward = 0
	axisLeft    = 1
	axisUp      = 2
)

// How far the centre of a box lies from that of another, along an axis of the other.
func offset(box *Box, axes *Box, axis int) float64 {
	switch axis {
	case axisForward:
		return axes.ahead(box.Centre.X-axes.Centre.X, box.Centre.Y-axes.Centre.Y)
	case axisLeft:
		return axes.leftward(box.Centre.X-axes.Centre.X, box.Centre.Y-axes.Centre.Y)
	}
	return box.Centre.Z - axes.Centre.Z
}

// What a walk through space can reach, in the axes of the body that it starts from.
type region struct {
	low    [3]float64
	high   [3]float64
	target Box
	cut    Box
	within Box
}

func (r *region) pin(axis int, place float64) {
	r.low[axis] = place - Touch
	r.high[axis] = place + Touch
}

// Goes from least to most metres along an axis: one way, back, or either if the sense is 0. It is false if that leads nowhere.
func (r *region) sweep(axis int, sense float64, least float64, most float64) bool {
	if least < 0 {
		least = 0
	}
	switch {
	case sense > 0:
		r.low[axis] += least
		r.high[axis] += most
	case sense < 0:
		r.low[axis] -= most
		r.high[axis] -= least
	default:
		r.low[axis] -= most
		r.high[axis] += most
	}
	return least <= most
}

// Tells whether it touches a box that is given in its axes. That uses the region up.
func (r *region) meets(b *Box) bool {
	if !r.clip(axisForward, b.Centre.X, b.extentX()) || !r.clip(axisLeft, b.Centre.Y, b.extentY()) || !r.clip(axisUp, b.Centre.Z, b.Half.Z) {
		return false
	}
	// What is left of the region is finite, and only the box's own axes can still part the two.
	r.cut.Centre.X = (r.low[axisForward] + r.high[axisForward]) * 0.5
	r.cut.Centre.Y = (r.low[axisLeft] + r.high[axisLeft]) * 0.5
	r.cut.Half.X = float64((r.high[axisForward]-r.low[axisForward])*0.5) + Touch
	r.cut.Half.Y = float64((r.high[axisLeft]-r.low[axisLeft])*0.5) + Touch
	r.cut.Forward.X = 1
	r.within.relate(b, &r.cut)
	return b.overlaps(&r.within)
}

func (r *region) clip(axis int, centre float64, extent float64) bool {
	r.low[axis] = larger(r.low[axis], centre-extent)
	r.high[axis] = smaller(r.high[axis], centre+extent)
	return r.low[axis] <= r.high[axis]
}
