// Package drive lets an outside simulator run a behaviour, with one JSON object a line in each direction.
package drive

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"

	"understudy/condnet"
	"understudy/scene"
)

type answer struct {
	Action  string            `json:"action"`
	Tooth   string            `json:"tooth,omitempty"`
	Targets map[string]string `json:"targets,omitempty"`
}

// Serve answers each frame from in, until in ends. A bad line gets an error as its answer.
func Serve(comb *condnet.Comb, in io.Reader, out io.Writer) error {
	net, err := comb.Compile()
	if err != nil {
		return err
	}
	s := &server{comb: comb, net: net, agents: map[string]*agent{}}
	lines, encoder := bufio.NewReader(in), json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	for number := 1; ; number++ {
		line, readErr := lines.ReadBytes('\n')
		if line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff"))); len(line) > 0 {
			var reply any
			if reply, err = s.answer(line); err != nil {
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
	comb   *condnet.Comb
	net    *condnet.Net
	seed   int64
	last   string // the agent of the last frame
	agents map[string]*agent
}

// Each agent has its own observer, because a game may show each one different bodies.
type agent struct {
	observer  scene.Observer
	automaton *condnet.Automaton
	now       scene.Time
}

func (s *server) answer(line []byte) (*answer, error) {
	request, frame, err := parseRequest(line)
	if err != nil {
		return nil, err
	}
	id := cmp.Or(string(request.Agent), s.last)
	switch a := s.agents[id]; {
	case id == "":
		return nil, errors.New(`the frame names no agent; add "agent" with the id of one of its bodies`)
	case frame.Body(id) == nil:
		return nil, fmt.Errorf(`the agent %q is not among the bodies; list it in "bodies"`, id)
	case a != nil && frame.Time < a.now && !request.Reset:
		return nil, fmt.Errorf(`time went back from %v to %v; send "reset":true to start a new run`, a.now, frame.Time)
	}
	if request.Reset {
		// Agents that have just been reset to this same time belong to the new run.
		maps.DeleteFunc(s.agents, func(other string, a *agent) bool { return other == id || a.now != frame.Time })
		s.seed = request.Seed
	}
	a := s.agents[id]
	if a == nil {
		a = &agent{automaton: s.net.NewAutomaton(id, s.seed)}
		s.agents[id] = a
	}
	s.last, a.now = id, frame.Time
	decision, err := a.automaton.Step(a.observer.Observe(frame))
	if err != nil {
		return nil, err
	}
	return s.tell(decision), nil
}

func (s *server) tell(decision condnet.Decision) *answer {
	reply := &answer{Action: decision.Action(), Targets: map[string]string{}}
	for _, act := range decision.Acts {
		if tooth := s.comb.Tooth(act.Tooth); tooth != nil && reply.Tooth == "" {
			reply.Tooth = tooth.Name
		}
		if act.Target != "" {
			reply.Targets[act.Action] = act.Target
		}
	}
	return reply
}
