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
	"understudy/scene"
)

// Serve answers each frame from in, until in ends. A bad line gets an error as its answer.
// Warnings are in the answers, and also go to log.
func Serve(comb *combs.Comb, in io.Reader, out, log io.Writer) error {
	net, err := condnet.Compile(comb)
	if err != nil {
		return err
	}
	s := &server{comb: comb, net: net, agents: map[string]*agent{}, doubts: newDoubts(comb, log), spellings: spellings{}}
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
	comb   *combs.Comb
	net    *condnet.Net
	seed   int64
	last   string      // the agent of the last frame
	only   *scene.Time // that of the latest frames of all the agents, if a reset has left them with one
	agents map[string]*agent
	doubts *doubts
	held   load // of all the agents

	spellings spellings
}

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
	case a != nil && frame.Time < a.now && !request.Reset:
		return nil, fmt.Errorf(`time went back from %v to %v; send "reset":true to start a new run`, a.now, frame.Time)
	}
	a, seed := s.agents[id], s.seed
	latest := loadOf(frame, length)
	if err := s.makeRoom(id, latest, frame.Time, request.Reset); err != nil {
		return nil, err
	}
	if request.Reset {
		a, seed = nil, request.Seed
	}
	if a == nil {
		a = &agent{automaton: s.net.NewAutomaton(id, seed)}
	}
	decision, err := a.step(s.comb, request, frame, frame.Body(id))
	if err != nil {
		return nil, err
	}
	if request.Reset {
		// Agents that have just been reset to this same time belong to the new run.
		s.forgetAllBut(frame.Time)
	}
	s.keep(id, a, latest)
	s.last, s.seed = id, seed
	if !bytes.Equal(composed, line) {
		s.spellings.note(line)
	}
	reply := answerOf(s.comb, decision)
	s.spellings.restore(reply)
	reply.Warnings = s.doubts.about(frame, id)
	return reply, nil
}
