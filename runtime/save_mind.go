package runtime

// The beliefs are saved by their names. After an edit of the comb, each rule is examined again.
func (m *mind) transfer(t *tape, p *Program) {
	for i := range t.whole(len(m.examined), 0, len(t.saved.Numbers)+len(m.examined)) {
		examined := t.truth(i < len(m.examined) && m.examined[i])
		if t.isSame && i < len(m.examined) {
			m.examined[i] = examined
		}
	}
	names := &t.names
	names.empty()
	for i := range len(p.Beliefs) {
		names.add(p.Beliefs[i].Name)
	}
	t.words(names, t.count(len(names.items)))
	for i := range len(names.items) {
		held := &t.unwanted
		row := p.beliefRow(names.items[i])
		if row != none {
			held = &m.beliefs[row]
		}
		held.revised = t.truth(held.revised)
		t.value(&held.told)
	}
	recast := t.truth(m.recast)
	for i := range t.count(len(m.known)) {
		if t.reading {
			m.meetAgain(p, t.text("")).transfer(t, p)
		} else {
			t.text(m.known[i].body.id)
			m.known[i].transfer(t, p)
		}
	}
	m.recast = recast
}

// A damaged state may have a body twice.
func (m *mind) meetAgain(p *Program, id string) *impression {
	if m.byID[id] != nil {
		return m.byID[id]
	}
	return m.meet(p, id)
}

func (known *impression) transfer(t *tape, p *Program) {
	known.kind = t.text(known.kind)
	known.sensed = t.number(known.sensed)
	known.present = t.truth(known.present)
	t.direction(&known.facing)
	t.trail(&known.trail)
	t.body(&known.body, len(known.held))
	for i := range len(t.names.items) {
		held := &t.forgotten
		row := p.beliefRow(t.names.items[i])
		if row != none {
			held = &known.held[row]
		}
		t.value(&held.value)
		held.given = t.number(held.given)
	}
}
