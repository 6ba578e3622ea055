package runtime

const (
	axisForward = 0
	axisLeft    = 1
	axisUp      = 2
)

// Tells whether the centre of a body lies at least so far from that of another, along an axis of the other, one way or back.
func liesBeyond(body *Body, other *Body, axis int, sense float64, distance float64) bool {
	if body == nil || other == nil {
		return false
	}
	x := body.box.centre.x - other.box.centre.x
	y := body.box.centre.y - other.box.centre.y
	offset := body.box.centre.z - other.box.centre.z
	if axis == axisForward {
		offset = other.box.ahead(x, y)
	} else if axis == axisLeft {
		offset = other.box.leftward(x, y)
	}
	return offset*sense >= distance-touch
}

// The region that a walk through space can reach, in the axes of the body that it starts from.
type walk struct {
	origin *Body
	low    [3]float64
	high   [3]float64
	target box
	cut    box
	within box
}

// Starts at a point of a body, where 1 stands for half its size.
func (w *walk) leaves(body *Body, x float64, y float64, z float64) bool {
	w.origin = body
	if body != nil {
		w.pin(axisForward, x*body.box.half.x)
		w.pin(axisLeft, y*body.box.half.y)
		w.pin(axisUp, z*body.box.half.z)
	}
	return body != nil
}

func (w *walk) pin(axis int, place float64) {
	w.low[axis] = place - touch
	w.high[axis] = place + touch
}

// Goes from least to most metres along an axis: one way, back, or either if the sense is 0.
func (w *walk) goes(axis int, sense float64, least float64, most float64) bool {
	if least < 0 {
		least = 0
	}
	if sense > 0 {
		w.low[axis] += least
		w.high[axis] += most
	} else if sense < 0 {
		w.low[axis] -= most
		w.high[axis] -= least
	} else {
		w.low[axis] -= most
		w.high[axis] += most
	}
	return least <= most
}

// Tells whether the region touches a body, or only its centre.
func (w *walk) meets(body *Body, centreOnly bool) bool {
	if body == nil {
		return false
	}
	b := &w.target
	b.relate(&w.origin.box, &body.box)
	if centreOnly {
		b.half.put(0, 0, 0)
	}
	if !w.clip(axisForward, b.centre.x, b.extentX()) || !w.clip(axisLeft, b.centre.y, b.extentY()) || !w.clip(axisUp, b.centre.z, b.half.z) {
		return false
	}
	// What is left of the region is finite, and only the body's own axes can still part the two.
	w.cut.centre.put((w.low[axisForward]+w.high[axisForward])*0.5, (w.low[axisLeft]+w.high[axisLeft])*0.5, 0)
	w.cut.half.put((w.high[axisForward]-w.low[axisForward])*0.5+touch, (w.high[axisLeft]-w.low[axisLeft])*0.5+touch, 0)
	w.cut.forward.put(1, 0, 0)
	w.within.relate(b, &w.cut)
	return b.overlaps(&w.within)
}

func (w *walk) clip(axis int, centre float64, extent float64) bool {
	w.low[axis] = larger(w.low[axis], centre-extent)
	w.high[axis] = smaller(w.high[axis], centre+extent)
	return w.low[axis] <= w.high[axis]
}
