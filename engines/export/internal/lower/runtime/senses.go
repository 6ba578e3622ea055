package runtime

// Takes in the frame, and puts the bodies as the agent knows them in the place of the scene's own.
func (a *Agent) sense() {
	s := a.scene
	m := &a.mind
	me := s.byID[a.id]
	m.now = s.now
	for _, known := range m.known {
		known.present = false
		known.source = s.byID[known.id]
		if known.source != nil {
			known.source.impression = known
		}
	}
	if me != nil {
		a.lookAround(me)
	}
	for _, known := range m.known {
		if known.source != nil {
			known.source.impression = nil
		}
		if me == nil {
			known.loseTrack()
		}
	}
	s.clearShown()
	if me != nil {
		m.forget(me, &s.ruler)
		for _, known := range m.known {
			if hasFading {
				m.fade(known)
			}
			a.show(known)
		}
	}
	a.me = s.body(a.id)
}

// Files a body of the frame for the agents to find.
func (s *Scene) expose(body *Body) {
	if hasSenses {
		body.afar = body.kindName == "area"
		for i := range body.eventCount {
			body.afar = body.afar || body.events[i].to != ""
		}
	}
	if hasSenses && !body.unreal && body.afar {
		s.afar = append(s.afar, body)
	} else if !body.unreal {
		s.everyone.bodies = append(s.everyone.bodies, body)
	}
}

func (a *Agent) lookAround(me *Body) {
	s := a.scene
	a.impress(me, true)
	if hasBeliefs {
		a.mind.heed(me.impression)
	}
	if !hasSenses {
		for _, body := range s.everyone.bodies {
			if body != me {
				a.impress(body, true)
			}
		}
		return
	}
	m := &a.mind
	a.attune()
	m.edge.turnTo(m.field * 0.5)
	for _, body := range s.afar {
		a.regard(me, body)
	}
	farthest := larger(m.sight, larger(m.hearing, m.feeling))
	for _, body := range s.everyone.search(&me.box.centre, &me.box.centre, farthest+me.radius, &s.nearby).bodies {
		a.regard(me, body)
	}
}

// Takes in another body, if it is heard, felt or seen. The game is asked about the line of sight last.
func (a *Agent) regard(me *Body, body *Body) {
	if body == me {
		return
	}
	m := &a.mind
	gap := a.roughGap(me, body)
	sensed := gap <= m.feeling || body.afar && body.kindName == "area"
	for i := range body.eventCount {
		sensed = sensed || body.events[i].to == a.id || body.events[i].to == "" && gap <= m.hearing
	}
	if !sensed && m.sight > 0 && gap <= m.sight && m.faces(&me.box, &body.box.centre) {
		sensed = a.scene.Blocked == nil || !a.scene.Blocked(a.id, body.id)
	}
	if sensed {
		a.impress(body, gap <= m.hearing)
	}
}

// A number on the same side of each sense's range as the gap. That is quicker to find.
func (a *Agent) roughGap(me *Body, body *Body) float64 {
	m := &a.mind
	x := body.box.centre.x - me.box.centre.x
	y := body.box.centre.y - me.box.centre.y
	least := sqrt(x*x+y*y) - me.radius - body.radius - slack
	most := sqrt(x*x+y*y) + abs(body.box.centre.z-me.box.centre.z) + slack
	if least <= m.sight && m.sight <= most || least <= m.hearing && m.hearing <= most || least <= m.feeling && m.feeling <= most {
		return a.scene.gap(me, body)
	}
	return most
}

// Tells whether a place lies in the field of vision.
func (m *mind) faces(own *box, place *point) bool {
	if m.field <= 0 || m.field >= 360 {
		return true
	}
	x := own.ahead(place.x-own.centre.x, place.y-own.centre.y)
	y := own.leftward(place.x-own.centre.x, place.y-own.centre.y)
	return x >= m.edge.x*sqrt(x*x+y*y)
}

func (a *Agent) catches(known *impression, signal *emission) bool {
	return a.hears(known.source, signal) && (known.earshot || signal.to != "")
}

// A game that was given the id of a body that is not sensed would find it wherever it hides.
func (a *Agent) veil(act *Act) {
	body := a.scene.body(act.Target)
	if body == nil || body.impression.lost {
		act.Unseen = act.Target
		act.Target = ""
	}
}

func beginsWith(text string, opening string) bool {
	for i := range byteCount(opening) {
		if i == byteCount(text) || byteAt(text, i) != byteAt(opening, i) {
			return false
		}
	}
	return true
}
