package runtime

// What a variable holds: a word or a body's id, or else a number.
type value struct {
	has    bool
	text   word
	number float64
}

func (v *value) put(text string, number float64) {
	v.has = true
	v.text = text
	v.number = number
}

func (v *value) take(other *value) {
	v.has = other.has
	v.text = other.text
	v.number = other.number
}

// A variable of a body as this agent perceives it. While the body emits an event of that name with a value, that value stands for it.
func (a *Agent) variable(body *Body, index int) *value {
	if body == nil {
		return nil
	}
	for i := range body.eventCount {
		signal := body.events[i]
		if signal.carried.has && signal.variable == index && a.hears(body, signal) {
			return &signal.carried
		}
	}
	return ifSet(&body.variables[index])
}

func ifSet(v *value) *value {
	if v.has {
		return v
	}
	return nil
}

func (a *Agent) hears(body *Body, signal *emission) bool {
	return signal.to == "" || signal.to == a.id || body.id == a.id
}

func (a *Agent) emits(body *Body, name int) bool {
	if body == nil {
		return false
	}
	for i := range body.eventCount {
		if body.events[i].name == name && a.hears(body, body.events[i]) {
			return true
		}
	}
	return false
}

// Nothing holds of a number that is missing.
func numberIn(v *value) float64 {
	if v == nil || v.text != "" {
		return notANumber()
	}
	return v.number
}

func (s *Scene) namedBy(v *value) *Body {
	if v == nil {
		return nil
	}
	return s.body(v.text)
}

func isWord(v *value, text string) bool {
	return v != nil && v.text == text && (text != "" || v.number == 0)
}

func isSame(one *value, other *value) bool {
	return one != nil && other != nil && one.text == other.text && one.number == other.number
}

func differ(one float64, other float64) bool { return one < other || one > other }

// Some engines stop at a division by zero.
func divide(one float64, other float64) float64 {
	if other == 0 {
		return one * infinity()
	}
	return one / other
}

// An "or" that looks at both sides, as each may list subjects.
func either(one bool, other bool) bool { return one || other }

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
