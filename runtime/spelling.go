package runtime

// Few engines can compose accents. So an exported program lists the other form of each of its names that has any,
// and a scene respells what the game lists.

func (p *Program) meant(name string) string {
	for i := range len(p.Spellings) {
		if p.Spellings[i].Written == name {
			return p.Spellings[i].Meant
		}
	}
	return name
}

func (s *Scene) meant(name string) string {
	for i := range len(s.spellings) {
		if s.spellings[i].Written == name {
			return s.spellings[i].Meant
		}
	}
	return name
}

func (s *Scene) knowsSpelling(name string) bool {
	for i := range len(s.spellings) {
		if s.spellings[i].Written == name {
			return true
		}
	}
	return false
}

func (s *Scene) learnSpellings(p *Program) {
	before := len(s.spellings)
	for i := range len(p.Spellings) {
		if !s.knowsSpelling(p.Spellings[i].Written) {
			s.spellings = append(s.spellings, Spelling{})
			s.spellings[len(s.spellings)-1].Written = p.Spellings[i].Written
			s.spellings[len(s.spellings)-1].Meant = p.Spellings[i].Meant
		}
	}
	if len(s.spellings) > before {
		s.respell()
		s.cast.changed = true
		s.close()
	}
}

func (s *Scene) respell() {
	if len(s.spellings) == 0 {
		return
	}
	s.respellVariables(&s.variables)
	for _, body := range s.cast.members.bodies {
		body.kind = s.meant(body.kind)
		s.respellWords(&body.states)
		s.respellWords(&body.doings)
		s.respellVariables(&body.variables)
		for i := range body.eventCount {
			body.events[i].name = s.meant(body.events[i].name)
		}
	}
}

func (s *Scene) respellWords(names *words) {
	for i := range len(names.items) {
		names.items[i] = s.meant(names.items[i])
	}
}

func (s *Scene) respellVariables(own *variables) {
	for i := range own.count {
		own.items[i].name = s.meant(own.items[i].name)
	}
}
