package runtime

// A Scene is what the agents perceive, whatever their behaviours. In each frame, begin it, add the bodies, and step each agent.
// It and its agents belong to one thread at a time.
type Scene struct {
	// Blocked tells whether something hides a body from an agent, by their ids. If it is not set, nothing does.
	Blocked func(agent, body string) bool

	now       float64 // microseconds
	frame     int
	open      bool // bodies are being listed
	listed    int  // so far in this frame
	problem   string
	variables variables
	spellings []Spelling // of the programs that have stepped in it

	cast       cast     // until a frame is complete, it also has the bodies of the last
	afar       bodyList // areas, and those that address an event to someone: an agent may perceive them from anywhere
	afarListed latch
	post       post
	claims     *claims
	spare      bodyList
	refused    Body
	evaluator  evaluator
	tape       tape
}

// NewScene starts an empty scene.
func NewScene() *Scene {
	s := new(Scene)
	s.start()
	return s
}

func (s *Scene) start() {
	s.cast.byID = map[string]*Body{}
	s.claims = new(claims)
	s.claims.begin()
}

// Begin starts a frame, at a time in seconds that must not go back.
func (s *Scene) Begin(seconds float64) {
	s.complete()
	s.beginAt(microseconds(seconds))
}

func (s *Scene) beginAt(now float64) {
	s.now = now
	s.frame++
	s.open = true
	s.listed = 0
	s.problem = ""
	s.variables.count = 0
	s.post.earlier = s.post.count
	s.claims.sweep(now)
}

// Add lists a body in this frame, and returns it to be described. Each body needs an id of its own, the same in every frame.
func (s *Scene) Add(id string, kind string) *Body {
	if !s.open {
		return s.refuse("A body was added after an agent had stepped. Begin a new frame first.")
	}
	body := s.enlist(id, s.meant(kind))
	if body == nil || id == "" {
		return s.refuse("A body has no id, or the id of another. Give each an id of its own.")
	}
	if body.trail == nil {
		body.trail = new(Trail)
		body.trail.Restart()
	}
	body.renew()
	return body
}

// SetNumber sets a variable of the world, for this frame.
func (s *Scene) SetNumber(name string, number float64) { s.variables.at(name).put("", number) }

// SetWord sets a variable of the world to a word or to a body's id, for this frame.
func (s *Scene) SetWord(name string, text string) { s.variables.at(name).put(text, 0) }

func (s *Scene) refuse(problem string) *Body {
	s.problem = problem
	s.refused.renew()
	return &s.refused
}

// The body with an id, as it was in the last frame, or a new one. It is nil if the id has been listed in this frame.
func (s *Scene) enlist(id string, kind string) *Body {
	var body *Body
	// Bodies mostly come in the same order, which spares looking them up.
	if s.listed < len(s.cast.members.bodies) && s.cast.members.bodies[s.listed].id == id {
		body = s.cast.members.bodies[s.listed]
	} else {
		body = s.cast.byID[id]
	}
	wasListed := body != nil
	if body == nil {
		body = s.admit(id)
	} else if body.frame == s.frame {
		return nil
	}
	s.listed++
	body.frame = s.frame
	if body.kind != kind {
		body.spawned = wasListed && IsOtherKind(body.kind, kind)
		body.become(kind)
		s.cast.changed = true
	}
	return body
}

// IsOtherKind tells whether a body whose kind changes so is a new one. To be remembered, or found again, is no such change.
func IsOtherKind(before string, after string) bool {
	return before != after && before != "" && !isLastSeen(before) && !isLastSeen(after)
}

func (s *Scene) admit(id string) *Body {
	if len(s.spare.bodies) == 0 {
		s.spare.add(new(Body))
	}
	body := s.spare.bodies[len(s.spare.bodies)-1]
	s.spare.keepFirst(len(s.spare.bodies) - 1)
	body.id = id
	if body.trail != nil {
		body.trail.Restart()
	}
	s.cast.admit(body)
	return body
}

// Ends the listing of a frame.
func (s *Scene) complete() {
	if !s.open {
		return
	}
	s.forgetAbsent()
	for _, body := range s.cast.members.bodies {
		if body.trail != nil {
			s.follow(body)
		}
	}
	s.respell()
	s.close()
	for _, body := range s.cast.members.bodies {
		if body.eventCount > 0 || body.spawned {
			s.post.collectFrom(body, s.now)
		}
	}
}

func (s *Scene) follow(body *Body) {
	box := &body.pose.Box
	if !isFinite(length(&box.Centre) + length(&box.Half) + body.heading) {
		s.problem = "The place, size or heading of a body is not a finite number."
		body.heading = 0
		body.renew()
	}
	if body.headed {
		Turn(&box.Forward, body.heading)
	}
	if body.spawned {
		body.trail.Restart()
	} else if body.teleported {
		body.trail.Break()
	}
	body.trail.Follow(&body.pose, s.now, body.headed, body.remembered)
}

func (s *Scene) close() {
	s.open = false
	s.cast.settle()
	s.afarListed.reset()
}

func (s *Scene) listAfar() *bodyList {
	if s.afarListed.begin() {
		s.afar.keepFirst(0)
		for _, body := range s.cast.everyone.all.bodies {
			if isAfar(body) {
				s.afar.add(body)
			}
		}
		s.afarListed.end()
	}
	return &s.afar
}

func isAfar(body *Body) bool {
	for i := range body.eventCount {
		if body.events[i].to != "" {
			return true
		}
	}
	return body.kind == AreaKind
}

func (s *Scene) forgetAbsent() {
	members := &s.cast.members
	if s.listed == len(members.bodies) {
		return
	}
	kept := 0
	for i := range len(members.bodies) {
		body := members.bodies[i]
		if body.frame == s.frame {
			members.bodies[kept] = body
			kept++
		} else {
			delete(s.cast.byID, body.id)
			body.id = ""
			s.spare.add(body)
		}
	}
	members.keepFirst(kept)
	s.cast.changed = true
}
