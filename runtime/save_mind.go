package runtime

func (m *mind) transfer(t *tape, p *Program) {
	for i := range len(m.examined) {
		m.examined[i] = t.truth(m.examined[i])
	}
	count := t.count(len(m.known))
	recast := t.truth(m.recast)
	for t.reading && len(m.known) > 0 {
		m.discard(len(m.known) - 1)
	}
	for i := range len(m.beliefs) {
		m.beliefs[i].revised = t.truth(m.beliefs[i].revised)
		t.value(&m.beliefs[i].told)
	}
	for i := range count {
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
	body := &known.body
	known.transferKind(t, p)
	known.sensed = t.number(known.sensed)
	known.present = t.truth(known.present)
	lost := t.truth(body.remembered)
	if t.reading {
		body.become(known.kind)
		known.trail.Remembered = lost
		if lost {
			known.lose()
		}
	}
	body.headed = t.truth(body.headed)
	box := &body.pose.Box
	t.place(&box.Centre)
	box.Half.X = t.number(box.Half.X*2) * 0.5
	box.Half.Y = t.number(box.Half.Y*2) * 0.5
	box.Half.Z = t.number(box.Half.Z*2) * 0.5
	t.direction(&known.facing)
	t.direction(&known.trail.Forward)
	for i := range len(p.Saving.States) {
		if t.truth(body.states.has(p.Saving.States[i])) && t.reading {
			body.states.add(p.Saving.States[i])
		}
	}
	for i := range len(p.Saving.Variables) {
		if i < len(known.held) {
			t.value(&known.held[i].value)
		} else {
			t.variable(&body.variables, p.Saving.Variables[i])
		}
	}
	for i := range len(known.held) {
		if p.hasFading {
			known.held[i].given = t.number(known.held[i].given)
		}
	}
	t.samples(&known.trail)
}

// Only rules can tell one kind that the program does not name from another.
func (known *impression) transferKind(t *tape, p *Program) {
	if t.reading {
		known.kind = "body"
	}
	if len(p.Rules) > 0 {
		known.kind = t.text(known.kind)
	}
	row := none
	for i := range len(p.Saving.Kinds) {
		if p.Saving.Kinds[i] == known.kind && !t.reading {
			row = i
		}
	}
	row = t.whole(row, none, len(p.Saving.Kinds)-1)
	if row != none {
		known.kind = p.Saving.Kinds[row]
	}
}
