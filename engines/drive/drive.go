package drive

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
	"understudy/runtime"
	"understudy/scene"
)

// Serve answers each frame from in, until in ends. A bad line gets an error as its answer.
// Warnings are in the answers, and also go to log.
func Serve(comb *combs.Comb, in io.Reader, out, log io.Writer) error {
	net, err := condnet.Compile(comb)
	if err != nil {
		return err
	}
	s := &server{behaviour: &behaviour{comb, net}, run: newRun(), agents: map[string]*agent{},
		doubts: newDoubts(comb, log), spellings: spellings{}}
	lines, encoder := bufio.NewReader(in), json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	for number := 1; ; number++ {
		line, length, readErr := readLine(lines)
		if length > endlessLine {
			return &diag.Error{File: "standard input", Line: number, Cause: fmt.Sprintf("the line has not ended after %d MB", endlessLine>>20),
				Remedy: "End each frame with a line feed."}
		}
		line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff")))
		if len(line) > 0 || length > longestLine {
			var reply any
			if reply, err = s.answer(line, length); err != nil {
				reply = map[string]string{"error": fmt.Sprintf("line %d: %v", number, err)}
			}
			if err := encoder.Encode(reply); err != nil {
				return err
			}
		}
		if errors.Is(readErr, io.EOF) {
			return nil
		} else if readErr != nil {
			return readErr
		}
	}
}

type server struct {
	behaviour *behaviour
	run       *run
	earlier   begun // by the agents that have been forgotten
	seed      int64
	last      string      // the agent of the last frame
	only      *scene.Time // that of the latest frames of all the agents, if a reset has left them with one
	agents    map[string]*agent
	doubts    *doubts
	held      load // of all the agents

	spellings spellings
}

// A run is what the agents have in common, from one reset to the next.
type run struct {
	news   news
	claims *runtime.Scene // it lists no bodies
	now    scene.Time     // of that
}

func newRun() *run { return &run{claims: runtime.NewScene()} }

func (s *server) answer(line []byte, length int) (*answer, error) {
	if length > longestLine {
		return nil, fmt.Errorf("the frame is longer than %d MB, which is the limit; send only the bodies around the agent", longestLine>>20)
	}
	composed, err := disk.ComposedJSON(line)
	if err != nil {
		return nil, err
	}
	request, frame, err := parseRequest(composed)
	if err != nil {
		return nil, err
	}
	id := cmp.Or(string(request.Agent), s.last)
	switch a := s.agents[id]; {
	case id == "":
		return nil, errors.New(`the frame names no agent; add "agent" with the id of one of its bodies`)
	case frame.Body(id) == nil:
		return nil, fmt.Errorf(`the agent %q is not among the bodies; list it in "bodies"`, id)
	case a != nil && frame.Time < a.frame.Time && !request.Reset:
		return nil, fmt.Errorf(`time went back from %v to %v; send "reset":true to start a new run`, a.frame.Time, frame.Time)
	}
	decision, err := s.decide(id, request, frame, length)
	if err != nil {
		return nil, err
	}
	if !bytes.Equal(composed, line) {
		s.spellings.note(line)
	}
	reply := answerOf(decision, s.agents[id].automaton.LeadingTooth())
	s.spellings.restore(reply)
	reply.Warnings = s.doubts.about(frame, id)
	return reply, nil
}

// decide steps one agent, and then keeps what its line has changed.
func (s *server) decide(id string, r *request, frame *scene.Frame, length int) (decision condnet.Decision, err error) {
	latest := loadOf(frame, length)
	if err := s.makeRoom(id, latest, frame.Time, r.Reset); err != nil {
		return decision, err
	}
	b, err := s.behaviourFor(r)
	if err != nil {
		return decision, err
	}
	a, seed, run, earlier := s.agents[id], s.seed, s.run, s.earlier
	if r.Reset {
		// Agents that have just been reset to this same time belong to the new run.
		if s.only == nil || *s.only != frame.Time {
			run = newRun()
		}
		if a != nil {
			earlier.add(a.begun.lastRun, a.begun.actions...)
		}
		a, seed = nil, r.Seed
	}
	if a == nil {
		a = &agent{automaton: b.net.NewAutomaton(id, seed), runs: b}
	}
	parameters, err := a.listen(b.comb, r, frame.Body(id), earlier)
	if err != nil {
		return decision, err
	}
	if b != s.behaviour {
		// The comb may need a parameter that the game does not give, and the agent must not have lost its state by then.
		if _, err := b.net.NewAutomaton(id, seed).Step(new(scene.Observer).Observe(frame)); err != nil {
			return decision, err
		}
	}
	if run.now != frame.Time {
		run.now = frame.Time
		run.claims.Begin(frame.Time.Seconds())
	}
	fresh, missed := run.news.compare(a, frame)
	decision, err = a.step(b, r, withMissed(frame, missed, id, a.frame), id, run.claims)
	if err != nil {
		return decision, err
	}
	run.news.add(fresh, length)
	if b != s.behaviour {
		s.doubts = newDoubts(b.comb, s.doubts.log)
	}
	if run != s.run {
		for _, other := range s.agents {
			other.heard = 0
		}
	}
	a.frame, a.heard, a.parameters = frame, run.news.count, parameters
	s.last, s.seed, s.run, s.earlier, s.behaviour = id, seed, run, earlier, b
	if r.Reset {
		s.forgetAllBut(frame.Time)
	}
	s.keep(id, a, latest)
	return decision, nil
}

func (s *server) behaviourFor(r *request) (*behaviour, error) {
	if r.Comb == "" {
		return s.behaviour, nil
	}
	comb, err := condnet.Parse(`"comb"`, []byte(r.Comb))
	if err != nil {
		return nil, err
	}
	net, err := condnet.Compile(comb)
	return &behaviour{comb, net}, err
}
