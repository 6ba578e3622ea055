package live

import (
	"crypto/rand"
	"crypto/subtle"
	"fmt"
	"slices"
	"time"

	"github.com/nats-io/nats.go"
	"golang.org/x/time/rate"

	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
	"understudy/internal/base/prose"
	"understudy/internal/live/bus"
)

// hearAgent takes a request that is for one agent. NATS lets only that agent's user send it, if there are users.
// The seat's secret keeps it to one client, and keeps out the others where there are none.
func (s *Server) hearAgent(request *nats.Msg, token, verb string) {
	var d decision
	id, _ := bus.Name(token) // any other text is the id of no body
	id = disk.Composed(id)
	seat := s.seats[id]
	switch {
	case len(request.Data) > mostRequest:
		s.refuse(request, tooLarge, fmt.Sprintf("a request may have %d bytes", mostRequest))
	case verb == "join":
		s.admit(request, id)
	case decode(request.Data, &d) != nil || verb != "act" && verb != "leave":
		s.refuse(request, malformed, "this is not a decision, as JSON in UTF-8")
	case seat == nil || subtle.ConstantTimeCompare([]byte(seat.secret), []byte(d.Seat)) == 0:
		s.refuse(request, noSeat, fmt.Sprintf("you have not joined as %q", id))
	case verb == "leave":
		s.dismiss(id, "has left")
	case !seat.limiter.Allow():
		s.refuse(request, tooFast, fmt.Sprintf("an agent may send %d decisions a second", actsASecond))
	default:
		if why := seat.hear(&d); why != "" {
			s.refuse(request, malformed, why)
		}
	}
}

func (s *Server) checkAgent(id string) *diag.Error {
	var agents []string
	for _, role := range s.world.Scene().Cast {
		if role.Kind.IsAgent() && len(role.Pattern) == 0 {
			agents = append(agents, role.ID)
		}
	}
	if slices.Contains(agents, id) {
		return nil
	}
	return &diag.Error{Cause: fmt.Sprintf("the scene %q has no agent %.40q", s.Scene.Name, id),
		Remedy: prose.Suggest(id, agents, "Name a body that has actions or a speed, and no pattern.")}
}

func (s *Server) admit(request *nats.Msg, id string) {
	if fault := s.checkAgent(id); fault != nil {
		s.refuse(request, unknown, fault.Cause+". "+fault.Remedy)
		return
	} else if s.seats[id] != nil {
		s.refuse(request, taken, fmt.Sprintf("another client has the agent %q", id))
		return
	}
	seat := &seat{agent: id, secret: rand.Text(), inbox: request.Reply, heard: time.Now(), limiter: rate.NewLimiter(actsASecond, actsASecond)}
	s.seats[id], s.awaited = seat, slices.DeleteFunc(s.awaited, func(other string) bool { return other == id })
	_ = s.world.Act(id, nil, nil) // it is there
	_ = request.Respond(encoded(answer{Seat: seat.secret}))
	s.tell("%s has joined", id)
}

func (s *Server) expireSeats() {
	for id, seat := range s.seats {
		if time.Since(seat.heard) > seatKeptFor {
			s.dismiss(id, "has fallen silent")
		} else if s.world.Errand(id) == nil && s.world.Frame().Body(id) == nil {
			s.dismiss(id, "has been removed from the scene")
		}
	}
}

func (s *Server) dismiss(id, why string) {
	delete(s.seats, id)
	s.vacate(id)
	s.tell("%s %s", id, why)
}

// vacate gives an agent back to the comb on the server, or has it stand if only clients may run it.
func (s *Server) vacate(id string) {
	if slices.Contains(s.Remote, id) {
		_ = s.world.Act(id, nil, nil) // one that has been removed need not stand
	} else {
		s.world.Free(id)
	}
}

func (s *Server) hearOutcomes() {
	bodies := s.world.Frame().Bodies
	for i := range bodies {
		if seat := s.seats[bodies[i].ID]; seat != nil {
			seat.hearOutcomes(bodies[i].Outcomes)
		}
	}
}
