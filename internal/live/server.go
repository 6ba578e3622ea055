package live

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"golang.org/x/time/rate"

	"understudy/internal/base/diag"
	"understudy/internal/live/bus"
	"understudy/internal/project"
	"understudy/playback"
	"understudy/scene"
)

// Serving says what to serve, and how.
type Serving struct {
	Project  *project.Project
	Scene    *project.Scene
	World    string
	Seed     int64
	Rate     int        // updates a second; 0 for UsualRate
	Duration scene.Time // 0 goes on for ever, unless a director ends the scene
	Remote   []string   // the agents that only clients run. Time begins when they have all joined
	Tell     func(line string)
}

// A Server has the authoritative world.
type Server struct {
	Serving
	link     *bus.Link
	subjects bus.World
	world    *playback.World
	sent     differ
	edition
	scripts scripts
	intake  intake

	requests chan *nats.Msg
	asks     *rate.Limiter
	seats    map[string]*seat
	awaited  []string
	snapshot []byte // of the last update, once it has been asked for
	due      scene.Time
	remarked int
	over     bool

	Figures Figures
}

// Figures count what a server has done.
type Figures struct {
	Updates, Bytes int64
	Late           int64 // updates that were made more than a period after their time
}

// NewServer starts the world, and listens.
func NewServer(link *bus.Link, serving Serving) (*Server, error) {
	const waiting = 8192 // requests, beyond which NATS drops them
	serving.Rate = cmp.Or(serving.Rate, UsualRate)
	s := &Server{Serving: serving, link: link, subjects: bus.WorldCalled(serving.World), requests: make(chan *nats.Msg, waiting),
		asks: rate.NewLimiter(asksASecond, asksASecond), seats: map[string]*seat{},
		awaited: slices.Compact(slices.Sorted(slices.Values(serving.Remote)))}
	if _, err := link.Ask(context.Background(), s.subjects.Subject("ask", "snapshot"), nil); err == nil {
		return nil, &diag.Error{Cause: fmt.Sprintf("a world called %q is being served there already", s.World),
			Remedy: "Give this one another name with --world."}
	}
	s.scripts, s.intake = scripts{}, newIntake()
	endless := *s.Scene
	endless.Duration = 0
	var err error
	if s.world, err = s.Project.World(&endless, nil, s.Seed); err != nil {
		return nil, err
	}
	for _, id := range s.awaited {
		if fault := s.checkAgent(id); fault != nil {
			return nil, fault
		}
		s.vacate(id)
	}
	if err := s.pack(); err != nil {
		return nil, err
	}
	s.sent.epoch = rand.Text()[:8]
	s.sent.next(s.world.Frame(), s.header())
	if int64(len(s.snapshotNow())) > link.MaxPayload()/2 {
		return nil, &diag.Error{File: s.Scene.Name,
			Cause: fmt.Sprintf("the scene's %d bodies need %d kB, and a live world may begin with %d kB", len(s.sent.bodies),
				len(s.snapshot)>>10, link.MaxPayload()>>11), Remedy: "Serve a smaller scene."}
	}
	for _, subject := range []string{s.subjects.Subject("ask", "*"), s.subjects.Subject("from", "*", "*"), s.subjects.Subject("take")} {
		if _, err := link.ChanSubscribe(subject, s.requests); err != nil {
			return nil, err
		}
	}
	return s, link.Flush()
}

func (s *Server) header() header {
	return header{Scene: s.Scene.Name, Edition: s.parcel.Edition, Seed: s.Seed, Taken: slices.Sorted(maps.Keys(s.seats)),
		Awaited: slices.Clone(s.awaited), Over: s.over}
}

func (s *Server) tell(format string, values ...any) {
	if s.Tell != nil {
		s.Tell(fmt.Sprintf("%5.1f s  ", s.world.Frame().Time.Seconds()) + fmt.Sprintf(format, values...))
	}
}

// Run receives, updates and sends until the world is over or the context ends. It then stays for a moment, so that every copy has the end.
func (s *Server) Run(ctx context.Context) error {
	const farewell = time.Second
	period := time.Second / time.Duration(s.Rate)
	ticker := time.NewTicker(period)
	defer ticker.Stop()
	var fault error
	for left := farewell; left > 0; {
		select {
		case request := <-s.requests:
			s.receive(request)
		case take := <-s.intake.stored:
			s.finishTake(take)
		case due := <-ticker.C:
			for range len(s.requests) {
				s.receive(<-s.requests)
			}
			if s.over {
				left -= period
			} else {
				fault = s.update(scene.Time(period.Microseconds()))
				s.over = fault != nil || ctx.Err() != nil || s.world.Done() || s.Duration > 0 && s.world.Frame().Time >= s.Duration
			}
			s.send()
			if time.Since(due) > period {
				s.Figures.Late++
			}
		}
	}
	s.tell("the end, in the state %s", s.sent.hash())
	return fault
}

func (s *Server) receive(request *nats.Msg) {
	tokens := strings.Split(strings.TrimPrefix(request.Subject, string(s.subjects)+"."), ".")
	switch {
	case !bus.IsInbox(request.Reply):
	case tokens[0] == "from" && s.over: // the last state stays the last
	case tokens[0] == "from":
		s.hearAgent(request, tokens[1], tokens[2])
	case !s.asks.Allow(): // it is asked again
	case tokens[0] == "take":
		s.keepTake(request)
	case tokens[1] == "snapshot":
		_ = request.Respond(s.snapshotNow())
	case tokens[1] == "project":
		s.parcel.Answer(request)
	case tokens[1] == "js":
		s.answerScript(request)
	default:
		s.refuse(request, unknown, "the server knows no such request")
	}
}

// refuse is rationed, so that a flood of faulty messages is not answered by another.
func (s *Server) refuse(request *nats.Msg, code, why string) {
	if s.asks.Allow() {
		_ = request.Respond(encoded(answer{Refused: why, Code: code}))
	}
}

func (s *Server) snapshotNow() []byte {
	if s.snapshot == nil {
		s.snapshot = encoded(s.sent.snapshot())
	}
	return s.snapshot
}

// update lets a period pass in the world. A server that cannot keep up drops periods, so the world slows down and never leaps.
func (s *Server) update(period scene.Time) error {
	s.expireSeats()
	s.followCombs()
	if len(s.awaited) > 0 {
		return nil
	}
	for s.due += period; s.world.Frame().Time+playback.Tick <= s.due && !s.world.Done(); {
		for _, seat := range s.seats {
			seat.begin(s.world)
		}
		if err := s.world.Step(); err != nil {
			return err
		}
		s.sent.listen(s.world.Frame())
		s.hearOutcomes()
	}
	for _, remark := range s.world.Remarks() {
		if remark.Number > s.remarked {
			s.tell("%s", remark.Words)
			s.remarked = remark.Number
		}
	}
	s.world.ForgetCollisions(1)
	return nil
}

// send answers the agents first, so that each has its results when the update sets it thinking.
// It ignores faults: a client that lacks a message finds out, and asks.
func (s *Server) send() {
	data := encoded(s.sent.next(s.world.Frame(), s.header()))
	s.snapshot = nil
	for _, seat := range s.seats {
		if reply := seat.answer(&s.sent); reply != nil {
			_ = s.link.Publish(seat.inbox, encoded(reply))
		}
	}
	_ = s.link.Publish(s.subjects.Subject("update"), data)
	s.Figures.Updates, s.Figures.Bytes = s.Figures.Updates+1, s.Figures.Bytes+int64(len(data))
}
