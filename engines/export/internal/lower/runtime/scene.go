package runtime

const mostBodies capacity = 512 // in one frame, with those that left it since the last

// A Scene is what the agents perceive. In each frame, begin it, add the bodies, and step each agent.
// It and its agents belong to one thread at a time.
type Scene struct {
	//only:hasSenses
	Blocked func(agent, body string) bool // tells whether something hides a body from an agent, by their ids; if it is not set, nothing does

	now       float64 // microseconds
	frame     int
	open      bool // bodies are being listed
	problem   string
	variables [variableCount]value

	bodies  []*Body          `own:"mostBodies"`
	known   []*Body          `most:"mostBodies"` // those of this frame and the last
	spare   []*Body          `most:"mostBodies"`
	byID    map[string]*Body `most:"mostBodies"`
	refused Body
	kinds   [kindCount]group // the first has every body

	subjects []*Body `most:"2 * mostSources * mostBodies"`
	searches [mostNested]group
	stamp    int
	ruler    ruler
	walk     walk
	courses  courses
	tape     tape

	everyone  group
	nearby    group
	afar      []*Body          `most:"mostBodies"` // areas, and those that address an event to someone
	stand     []*Body          `own:"mostKnown"`   // room for those below
	shown     []*Body          `most:"mostBodies"` // the bodies as the stepping agent knows them
	shownByID map[string]*Body `most:"mostBodies"`
}

// NewScene starts an empty scene.
func NewScene() *Scene {
	s := new(Scene)
	s.start()
	return s
}

func (s *Scene) start() { s.problem = "" }

// Begin starts a frame, at a time in seconds that must not go back.
func (s *Scene) Begin(seconds float64) {
	s.complete()
	s.now = microseconds(seconds)
	s.frame++
	s.open = true
	s.problem = ""
	for i := range variableCount {
		s.variables[i].has = false
	}
}

// Add lists a body in this frame, and returns it to be described. Each body needs an id of its own, the same in every frame.
func (s *Scene) Add(id string, kind string) *Body {
	body := s.byID[id]
	if !s.open {
		return s.refuse("A body was added after an agent had stepped. Begin a new frame first.")
	}
	if id == "" || body != nil && body.frame == s.frame {
		return s.refuse("A body has no id, or the id of another. Give each an id of its own.")
	}
	if tooLong(id) {
		return s.refuse("An id is too long. Define a larger WORD_BYTES.")
	}
	if body == nil {
		if full(s.known) {
			return s.refuse("There are too many bodies. Define a larger MOST_BODIES.")
		}
		body = s.admit(id)
	}
	body.renew()
	body.frame = s.frame
	body.kind = kindNumber(kind)
	if hasMind && body.kindName != kind {
		body.kindName = kind
		body.unreal = beginsWith(kind, "last seen ")
	}
	return body
}

// SetNumber sets a variable of the world, for this frame.
func (s *Scene) SetNumber(name string, number float64) {
	if variableNumber(name) != none {
		s.variables[variableNumber(name)].put("", number)
	}
}

// SetWord sets a variable of the world to a word or to a body's id, for this frame.
func (s *Scene) SetWord(name string, text string) {
	if tooLong(text) {
		s.problem = "A word is too long. Define a larger WORD_BYTES."
	}
	if variableNumber(name) != none {
		s.variables[variableNumber(name)].put(text, 0)
	}
}

func (s *Scene) refuse(problem string) *Body {
	s.problem = problem
	s.refused.renew()
	return &s.refused
}

func (s *Scene) admit(id string) *Body {
	if len(s.spare) == 0 {
		s.bodies = append(s.bodies, new(Body))
		s.spare = append(s.spare, s.bodies[len(s.bodies)-1])
	}
	body := s.spare[len(s.spare)-1]
	s.spare = s.spare[:len(s.spare)-1]
	body.id = id
	body.sampleCount = 0
	body.box.forward.put(1, 0, 0)
	s.known = append(s.known, body)
	s.byID[id] = body
	return body
}

func (s *Scene) body(id string) *Body {
	if hasMind {
		return s.shownByID[id]
	}
	return s.byID[id]
}

// Ends the listing of a frame.
func (s *Scene) complete() {
	if !s.open {
		return
	}
	s.open = false
	s.forgetAbsent()
	if hasMind {
		s.everyone.empty()
		s.afar = s.afar[:0]
	} else {
		for i := range kindCount {
			s.kinds[i].empty()
		}
	}
	for _, body := range s.known {
		if body.problem != "" {
			s.problem = body.problem
		}
		if !isFinite(body.box.centre.length() + body.size.length() + body.heading) {
			s.problem = "The place, size or heading of a body is not a finite number."
			body.heading = 0
			body.renew()
		}
		body.follow(s.now)
		if hasMind {
			s.expose(body)
		} else {
			s.kinds[0].bodies = append(s.kinds[0].bodies, body)
			if body.kind > 0 {
				s.kinds[body.kind].bodies = append(s.kinds[body.kind].bodies, body)
			}
		}
	}
}

func isFinite(x float64) bool { return abs(x) < infinity() }

func (s *Scene) forgetAbsent() {
	kept := 0
	for i := range len(s.known) {
		if s.known[i].frame == s.frame {
			s.known[kept] = s.known[i]
			kept++
		} else {
			s.spare = append(s.spare, s.known[i])
		}
	}
	if kept < len(s.known) {
		s.known = s.known[:kept]
		clear(s.byID)
		for _, body := range s.known {
			s.byID[body.id] = body
		}
	}
}
