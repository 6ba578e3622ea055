package runtime

// The distance between two surfaces. No measure of an absent body is a number.
func (s *Scene) gap(one *Body, other *Body) float64 {
	if one == nil || other == nil {
		return notANumber()
	}
	return s.ruler.separation(&one.box, &other.box).length()
}

// The rate at which their gap narrows.
func (s *Scene) closing(one *Body, other *Body) float64 {
	if one == nil || other == nil {
		return notANumber()
	}
	way := s.ruler.separation(&one.box, &other.box)
	return speedAlong(one.velocity.x-other.velocity.x, one.velocity.y-other.velocity.y, one.velocity.z-other.velocity.z, way)
}

// The seconds that their gap lasts at that rate.
func (s *Scene) contact(one *Body, other *Body) float64 {
	if one == nil || other == nil {
		return notANumber()
	}
	rate := s.closing(one, other)
	distance := s.ruler.shortest.length()
	if distance == 0 {
		return 0
	}
	if rate <= 0 {
		return infinity()
	}
	return distance / rate
}

// The first one's own speed towards the centre of the other.
func (s *Scene) approach(one *Body, other *Body) float64 {
	if one == nil || other == nil {
		return notANumber()
	}
	way := &s.ruler.shortest
	way.put(other.box.centre.x-one.box.centre.x, other.box.centre.y-one.box.centre.y, other.box.centre.z-one.box.centre.z)
	return speedAlong(one.velocity.x, one.velocity.y, one.velocity.z, way)
}

func speedAlong(x float64, y float64, z float64, way *point) float64 {
	if way.length() == 0 {
		return 0
	}
	return (x*way.x + y*way.y + z*way.z) / way.length()
}

// The first one's speed along the other's heading.
func advance(one *Body, other *Body) float64 {
	if one == nil || other == nil {
		return notANumber()
	}
	return other.box.ahead(one.velocity.x, one.velocity.y)
}

// The first one's speed towards the other's left.
func drift(one *Body, other *Body) float64 {
	if one == nil || other == nil {
		return notANumber()
	}
	return other.box.leftward(one.velocity.x, one.velocity.y)
}

// The cosine of the angle between their headings.
func alignment(one *Body, other *Body) float64 {
	if one == nil || other == nil {
		return notANumber()
	}
	return other.box.ahead(one.box.forward.x, one.box.forward.y)
}

func speed(body *Body) float64 {
	if body == nil {
		return notANumber()
	}
	return body.velocity.length()
}

func rise(body *Body) float64 {
	if body == nil {
		return notANumber()
	}
	return body.velocity.z
}

func lengthOf(body *Body) float64 {
	if body == nil {
		return notANumber()
	}
	return body.size.x
}

func widthOf(body *Body) float64 {
	if body == nil {
		return notANumber()
	}
	return body.size.y
}

func heightOf(body *Body) float64 {
	if body == nil {
		return notANumber()
	}
	return body.size.z
}
