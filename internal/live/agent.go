package live

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/internal/base/diag"
	"understudy/internal/live/bus"
	"understudy/scene"
)

// An Agent is a client's part in the world.
type Agent struct {
	ID string
	// Answered, if not nil, is told how long after it was sent each decision was known to be carried out.
	Answered func(time.Duration)

	client        *Client
	inbox, seat   string
	subscriptions []*nats.Subscription
	epoch         string

	own       *combs.Comb // in place of the served one
	comb      *combs.Comb
	automaton *condnet.Automaton
	decided   condnet.Decision
	knowledge knowledge
	hands     *hands // nil unless a person has the controls

	deeds    []*deed
	lastRun  int
	outcomes []scene.Outcome
	sent     decision
	sentAt   time.Time
	answered int64
}

// Join takes an agent that no other client has. It waits for as long as one that has died could still hold it.
func (c *Client) Join(ctx context.Context, id string) (*Agent, error) {
	c.Leave()
	a := &Agent{ID: id, client: c, inbox: c.link.NewInbox()}
	if err := a.sitDown(ctx); err != nil {
		return nil, err
	}
	for _, subject := range []string{a.inbox, c.subjects.Subject("monitor", bus.Token(id))} {
		subscription, err := c.link.ChanSubscribe(subject, c.messages)
		if err != nil {
			return nil, err
		}
		a.subscriptions = append(a.subscriptions, subscription)
	}
	c.agent = a
	return a, nil
}

func (a *Agent) subject(verb string) string {
	return a.client.subjects.Subject("from", bus.Token(a.ID), verb)
}

func (a *Agent) sitDown(ctx context.Context) error {
	const retry = 200 * time.Millisecond
	link := a.client.link
	replies, err := link.SubscribeSync(a.inbox)
	if err != nil {
		return err
	}
	defer func() { _ = replies.Unsubscribe() }() // it ends with the connection in any case
	refusal := &diag.Error{Cause: "the server does not answer", Remedy: "Check that it is still running."}
	for deadline := time.Now().Add(seatKeptFor + time.Second); time.Now().Before(deadline); {
		_ = link.PublishRequest(a.subject("join"), a.inbox, nil) // if it is lost, it is sent again
		var reply answer
		switch message, err := replies.NextMsg(time.Second); {
		case err == nil && json.Unmarshal(message.Data, &reply) == nil && reply.Seat != "":
			a.seat = reply.Seat
			return nil
		case reply.Code == unknown:
			return &diag.Error{Cause: reply.Refused}
		case reply.Code == taken:
			refusal = &diag.Error{Cause: reply.Refused, Remedy: "Stop that client, or choose another agent."}
		case link.Forbidden(a.subject("join")):
			return &diag.Error{Cause: fmt.Sprintf("these credentials cannot act for %q", a.ID),
				Remedy: `Make that agent's own with "trainer credentials agent".`}
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(retry):
		}
	}
	return refusal
}

// Leave gives the client's agent up, if it has one.
func (c *Client) Leave() {
	if a := c.agent; a != nil {
		// Where any of this fails, the server frees the seat when it falls silent.
		_ = c.link.PublishRequest(a.subject("leave"), a.inbox, encoded(decision{Seat: a.seat}))
		for _, subscription := range a.subscriptions {
			_ = subscription.Unsubscribe()
		}
		_ = c.link.FlushTimeout(time.Second)
		c.agent = nil
	}
}

// Agent returns nil for a viewer.
func (c *Client) Agent() *Agent { return c.agent }

// Teach has the agent run a comb of its own from the next update on, or with nil the served one.
func (a *Agent) Teach(comb *combs.Comb) { a.own = comb }

// Behaviour returns the automaton that runs the agent, which is nil if it has no comb, and what that has decided.
func (a *Agent) Behaviour() (*condnet.Automaton, condnet.Decision) { return a.automaton, a.decided }

// think is one round of sense, decide and act.
func (a *Agent) think() (err error) {
	c := a.client
	c.observe(a.ID, a.outcomes)
	a.outcomes = a.outcomes[:0]
	me := c.view.Body(a.ID)
	if me == nil {
		return &diag.Error{Cause: fmt.Sprintf("the agent %q is no longer in the scene", a.ID), Remedy: "Join as another."}
	}
	a.learn(me.Kind)
	if len(c.Awaited()) > 0 || c.Over() {
		return nil
	}
	known := c.view
	a.decided = (condnet.Decision{})
	if a.automaton != nil {
		if a.decided, err = a.automaton.Step(c.view); err != nil {
			return err
		}
		known = a.automaton.View()
	}
	a.knowledge.revise(known, a.ID, c.note)
	if a.hands != nil {
		a.propose(a.hands.acts(me.Outcomes), nil, known)
	} else {
		a.propose(a.decided.Acts, motionOf(a.decided.Motion), known)
	}
	return nil
}

// learn takes up a new comb, and starts afresh in a world that has.
func (a *Agent) learn(kind string) {
	c, comb := a.client, a.own
	if comb == nil {
		comb = c.Project.Combs[kind]
	}
	if a.epoch == c.epoch && (comb == a.comb || sameComb(comb, a.comb)) {
		a.comb = comb
		return
	}
	if a.epoch == c.epoch {
		c.note(TheServer, TheAgent, "a new comb")
	}
	a.epoch, a.comb, a.automaton = c.epoch, comb, nil
	if comb != nil {
		a.automaton = compiled(comb).NewAutomaton(a.ID, c.Seed)
		_ = a.automaton.SetPhase(a.decided.Phase) // otherwise it begins in the first
	}
	for _, d := range a.deeds {
		d.stale = a.hands == nil
	}
}

func (a *Agent) send() {
	a.sent.Seat, a.sentAt = a.seat, time.Now()
	_ = a.client.link.PublishRequest(a.subject("act"), a.inbox, encoded(a.sent)) // the heartbeat repeats it
}

// beat keeps the seat, or asks for it again.
func (a *Agent) beat() {
	switch {
	case a == nil:
	case a.seat == "":
		_ = a.client.link.PublishRequest(a.subject("join"), a.inbox, nil) // and again at the next beat
	case time.Since(a.sentAt) >= heartbeat:
		a.answered = a.sent.Number // an answer from now on could be to either
		a.send()
	}
}

func (a *Agent) hear(message *nats.Msg) {
	var reply answer
	if a == nil || message.Subject != a.inbox || json.Unmarshal(message.Data, &reply) != nil {
		return
	}
	switch {
	case reply.Seat != "":
		a.seat = reply.Seat
		a.client.note(TheServer, TheCopy, a.ID+" has joined again")
		a.sent = decision{Number: a.sent.Number + 1, Acts: a.unfinished(), Motion: a.sent.Motion}
		a.send()
	case reply.Code == noSeat:
		a.seat = ""
	case reply.Refused != "" && reply.Code != taken:
		a.client.note(TheServer, TheCopy, "refused: "+reply.Refused)
	}
	if reply.Number == a.sent.Number && a.answered < reply.Number && a.Answered != nil {
		a.answered = reply.Number
		a.Answered(time.Since(a.sentAt))
	}
	a.hearResults(&reply)
}

var errNoAgent = errors.New("no client has that agent")
