package runtime

func (all *roster) transfer(t *tape) {
	count := t.whole(len(all.ids), 0, len(all.ids)+len(t.saved.Words))
	if t.reading {
		all.ids = all.ids[:0]
	}
	for i := range count {
		if !t.reading {
			t.text(all.ids[i])
		} else if !full(all.ids) {
			all.ids = append(all.ids, t.text(""))
		}
	}
}

func (m *mind) transfer(t *tape) {
	count := t.whole(len(m.known), 0, len(m.known)+len(t.saved.Words))
	for t.reading && len(m.known) > 0 {
		m.discard(0)
	}
	recast := t.truth(m.recast)
	for i := range beliefCount {
		m.beliefs[i].revised = t.truth(m.beliefs[i].revised)
		t.variable(&m.beliefs[i].told)
	}
	for i := range count {
		if !t.reading {
			m.known[i].transfer(t)
		} else if !full(m.known) {
			m.meet("").transfer(t)
		}
	}
	m.recast = recast
}

func (known *impression) transfer(t *tape) {
	known.id = t.text(known.id)
	if ruleCount > 0 {
		known.kindName = t.text(known.kindName)
	}
	known.kind = t.whole(known.kind, none, kindCount-1)
	known.sensed = t.number(known.sensed)
	known.present = t.truth(known.present)
	known.lost = t.truth(known.lost)
	known.headed = t.truth(known.headed)
	t.place(&known.centre)
	t.place(&known.size)
	t.place(&known.facing)
	t.place(&known.forward)
	for i := range stateCount {
		known.states[i] = t.truth(known.states[i])
	}
	for i := range variableCount {
		t.variable(&known.variables[i])
	}
	if hasFading {
		for i := range beliefCount {
			known.believed[i] = t.number(known.believed[i])
		}
	}
	known.sampleCount = t.whole(known.sampleCount, 0, mostSamples-1)
	for i := range known.sampleCount {
		past := &known.samples[(known.oldest+i)%mostSamples]
		past.when = t.number(past.when)
		t.place(&past.place)
	}
}
