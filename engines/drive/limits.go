package drive

import (
	"bufio"
	"errors"
	"fmt"

	"understudy/scene"
)

const (
	longestLine = 4 << 20
	endlessLine = 256 << 20 // a line that is only too long is passed over, and one such as this ends the program
	mostBodies  = 10_000    // in a frame

	farthest = 1e9 // as in a take

	// When room is needed, agents that have had no frame for so long are forgotten.
	longestSilence = 60 * scene.Second
)

// readLine returns the next line and its length. Of a line that is too long, it keeps only the start.
func readLine(in *bufio.Reader) (line []byte, length int, err error) {
	for err = bufio.ErrBufferFull; errors.Is(err, bufio.ErrBufferFull) && length <= endlessLine; {
		var part []byte
		part, err = in.ReadSlice('\n')
		length += len(part)
		if length <= longestLine {
			line = append(line, part...)
		}
	}
	return line, length, err
}

// A load is what agents keep in memory: each has its latest frame.
type load struct{ agents, bodies, values, bytes int }

func loadOf(frame *scene.Frame, bytes int) load {
	l := load{agents: 1, bodies: len(frame.Bodies), values: len(frame.Vars), bytes: bytes}
	for i := range frame.Bodies {
		l.values += len(frame.Bodies[i].Vars) + len(frame.Bodies[i].Events) + len(frame.Bodies[i].Path)
	}
	return l
}

var mostLoad = load{agents: 20_000, bodies: 200_000, values: 1_000_000, bytes: 32 << 20}

func (l load) plus(other load, times int) load {
	return load{l.agents + times*other.agents, l.bodies + times*other.bodies, l.values + times*other.values, l.bytes + times*other.bytes}
}

func (l load) fits() bool {
	return l.agents <= mostLoad.agents && l.bodies <= mostLoad.bodies && l.values <= mostLoad.values && l.bytes <= mostLoad.bytes
}

// makeRoom sees that an agent's next frame fits. A game's agents come and go, and it does not say when they have gone.
func (s *server) makeRoom(id string, next load, now scene.Time, reset bool) error {
	if a := s.agents[id]; a != nil {
		next = next.plus(a.load, -1)
	}
	if s.held.plus(next, 1).fits() {
		return nil
	}
	for other, a := range s.agents {
		if other != id && (now-a.frame.Time > longestSilence || reset && a.frame.Time != now) {
			s.forget(other)
		}
	}
	if s.held.plus(next, 1).fits() {
		return nil
	}
	return fmt.Errorf("there are more than %d agents, or their latest frames hold more than %d bodies, %d variables, events and points, "+
		"or %d MB in all, which are the limits; send each only the bodies around it, or start a second process",
		mostLoad.agents, mostLoad.bodies, mostLoad.values, mostLoad.bytes>>20)
}

func (s *server) keep(id string, a *agent, latest load) {
	if old := s.agents[id]; old != nil {
		s.held = s.held.plus(old.load, -1)
	}
	if s.only != nil && *s.only != a.frame.Time {
		s.only = nil
	}
	s.agents[id], s.held, a.load = a, s.held.plus(latest, 1), latest
}

func (s *server) forget(id string) {
	a := s.agents[id]
	s.held = s.held.plus(a.load, -1)
	s.earlier.add(a.begun.lastRun, a.begun.actions...)
	delete(s.agents, id)
}

// forgetAllBut keeps the agents whose latest frames are of one time. It goes through them once, however many are reset.
func (s *server) forgetAllBut(now scene.Time) {
	if s.only != nil && *s.only == now {
		return
	}
	for id, a := range s.agents {
		if a.frame.Time != now {
			s.forget(id)
		}
	}
	s.only = &now
}
