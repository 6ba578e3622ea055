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

// Takes on another value, which may be missing.
func (v *value) take(other *value) {
	v.has = false
	if other != nil && other.has {
		v.put(other.text, other.number)
	}
}

func (v *value) equals(other *value) bool {
	return v.has && other.has && v.text == other.text && v.number == other.number
}

// Values by their names. A body has few, so they are tried in turn.
type variables struct {
	count int
	items []variable // those beyond the count are room for later
}

type variable struct {
	name word
	held value
}

// It is nil if the name has no value.
func (v *variables) find(name string) *value {
	for i := range v.count {
		if v.items[i].name == name {
			if v.items[i].held.has {
				return &v.items[i].held
			}
			return nil
		}
	}
	return nil
}

// The place for a name's value.
func (v *variables) at(name string) *value {
	for i := range v.count {
		if v.items[i].name == name {
			return &v.items[i].held
		}
	}
	return v.add(name)
}

// The place for the value of a name that is new.
func (v *variables) add(name string) *value {
	if v.count == len(v.items) {
		v.items = append(v.items, variable{})
	}
	added := &v.items[v.count]
	v.count++
	added.name = name
	added.held.has = false
	return &added.held
}

func (v *variables) addAll(others *variables) {
	for i := range others.count {
		v.add(others.items[i].name).take(&others.items[i].held)
	}
}

// A few names or ids.
type words struct {
	items []word
}

func (w *words) indexOf(text string) int {
	for i := range len(w.items) {
		if w.items[i] == text {
			return i
		}
	}
	return none
}

func (w *words) has(text string) bool { return w.indexOf(text) != none }

func (w *words) add(text string) { w.items = append(w.items, text) }

func (w *words) empty() { w.items = w.items[:0] }

func (w *words) take(other *words) {
	w.empty()
	for i := range len(other.items) {
		w.add(other.items[i])
	}
}

func (w *words) addOnce(text string) {
	if !w.has(text) {
		w.add(text)
	}
}

func (w *words) remove(text string) {
	if w.has(text) {
		w.removeAt(w.indexOf(text))
	}
}

func (w *words) removeAt(index int) {
	for i := index + 1; i < len(w.items); i++ {
		w.items[i-1] = w.items[i]
	}
	w.items = w.items[:len(w.items)-1]
}

// Drops the ids that are not those of some bodies.
func (w *words) keep(bodies *bodyList) {
	kept := 0
	for i := range len(w.items) {
		if bodies.has(w.items[i], 0) {
			w.items[kept] = w.items[i]
			kept++
		}
	}
	w.items = w.items[:kept]
}

func numberOr(v *value, otherwise float64) float64 {
	if v == nil || v.text != "" {
		return otherwise
	}
	return v.number
}

func wordIn(v *value) string {
	if v == nil {
		return ""
	}
	return v.text
}
