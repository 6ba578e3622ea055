package procedure

import (
	"encoding/binary"
	"iter"
	"slices"

	"understudy/condnet/petri"
)

// nobody takes a step that has no action.
const nobody = -1

// A move is a step and the actor who takes it.
type move struct{ event, actor int }

// A state is where a procedure stands. A run and the checker go from one to the next by the same methods.
type state struct {
	*Program
	marking *petri.Instance
	tokens  []set // by condition: who may go on with it
	has     []set // by actor
}

func (g *Program) start() *state {
	s := &state{g, g.net.NewInstance(), make([]set, len(g.holders)), slices.Clone(g.starting)}
	for c := range s.tokens {
		if s.marking.Marked(petri.Condition(c)) {
			s.tokens[c] = g.everyone
		}
	}
	return s
}

// carriers may go on by the activity continuum: each is named on at least one token that the step takes.
func (s *state) carriers(e *event) (actors set) {
	for _, c := range e.takes {
		actors |= s.tokens[c]
	}
	return actors
}

// qualified have an assignment that the step asks for.
func (s *state) qualified(e *event) (actors set) {
	for actor, has := range s.has {
		if len(e.By) == 0 || has&e.by != 0 {
			actors |= only(actor)
		}
	}
	return actors
}

// allows takes the step's sensor for granted.
func (s *state) allows(m move) bool {
	e := &s.events[m.event]
	return s.marking.Firable(m.event) && (m.actor == nobody || (s.carriers(e) & s.qualified(e)).has(m.actor))
}

// moves goes through all that the state allows.
func (s *state) moves() iter.Seq[move] {
	return func(yield func(move) bool) {
		for i := range s.events {
			first, last := nobody, nobody
			if !s.marking.Firable(i) {
				continue
			} else if s.events[i].Action != "" {
				first, last = 0, len(s.has)-1
			}
			for actor := first; actor <= last; actor++ {
				if m := (move{i, actor}); s.allows(m) && !yield(m) {
					return
				}
			}
		}
	}
}

func (s *state) stuck() bool {
	for range s.moves() {
		return false
	}
	return !s.marking.Finished()
}

func (s *state) after(m move) *state {
	next := &state{s.Program, s.marking.Clone(), slices.Clone(s.tokens), slices.Clone(s.has)}
	next.marking.Fire(m.event)
	next.fired(m)
	return next
}

// fired brings the tokens and the assignments up to date with the marking.
func (s *state) fired(m move) {
	e := &s.events[m.event]
	onward := s.carriers(e)
	if e.Next != Same {
		onward = s.group(string(e.Next), m.actor)
	}
	for _, c := range slices.Concat(e.info.Pre, e.info.Resets) {
		s.tokens[c] = 0
	}
	for _, c := range e.gives {
		if !s.holders[c] {
			s.tokens[c] = onward
		}
	}
	if len(e.changes) == 0 {
		return
	}
	before := slices.Clone(s.has) // so that two actors can swap their roles
	for _, c := range e.changes {
		for actor, had := range before {
			if s.group(c.whom, m.actor).has(actor) && had&c.having == c.having {
				s.has[actor] = s.has[actor]&^c.withdrawn | c.granted
			}
		}
	}
}

// key is the same for states from which the same can happen.
func (s *state) key() string {
	key := s.marking.AppendMarking(nil)
	for c, actors := range s.tokens {
		if !s.holders[c] && s.marking.Marked(petri.Condition(c)) {
			key = binary.AppendUvarint(key, uint64(actors))
		}
	}
	for _, has := range s.has {
		key = binary.AppendUvarint(key, uint64(has))
	}
	return string(key)
}
