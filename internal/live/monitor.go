package live

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/nats-io/nats.go"

	"understudy/internal/base/diag"
	"understudy/internal/live/bus"
	"understudy/scene"
)

// The parties to a message, beside a peer, which goes by its agent's id.
const (
	TheServer    = "server"
	TheCopy      = "copy"
	TheAgent     = "agent"
	TheKnowledge = "knowledge"
	ThePeers     = "peers"
)

// A Message is one line of the paper's agent monitor.
type Message struct {
	Number  int     `json:"n"`
	Seconds float64 `json:"t"`
	From    string  `json:"from"`
	To      string  `json:"to"`
	Words   string  `json:"words"`
}

func (m Message) String() string {
	return fmt.Sprintf("%5.1f s  %s → %s: %s", m.Seconds, m.From, m.To, m.Words)
}

// A Log has a client's newest messages.
type Log struct {
	// Tell, if not nil, is told of each.
	Tell func(Message)

	messages []Message
	count    int
}

const logged = 200

func (c *Client) note(from, to, words string) {
	l := &c.Log
	l.count++
	m := Message{l.count, c.time.Seconds(), from, to, words}
	if len(l.messages) == 2*logged {
		l.messages = slices.Delete(l.messages, 0, logged)
	}
	l.messages = append(l.messages, m)
	if l.Tell != nil {
		l.Tell(m)
	}
}

// A Known is a body as an agent knows it.
type Known struct {
	ID       string  `json:"id"`
	Kind     string  `json:"kind"`
	State    string  `json:"state,omitempty"`
	X        float64 `json:"x"`
	Y        float64 `json:"y"`
	LastSeen bool    `json:"last_seen,omitempty"`
}

// knowledge is what the agent's comb could use in its last tick, by id.
type knowledge struct {
	bodies map[string]*fact
	tick   int
}

type fact struct {
	Known
	tick int
}

// revise tells what is new. What there is at the start is no news.
func (k *knowledge) revise(known *scene.View, agent string, note func(from, to, words string)) {
	k.tick++
	if k.bodies == nil {
		k.bodies, note = map[string]*fact{}, func(_, _, _ string) {}
	}
	for i := range known.Bodies {
		b := known.Bodies[i].Body
		now, old := Known{b.ID, scene.BareKind(b.Kind), b.State, b.Position.X, b.Position.Y, b.Remembered()}, k.bodies[b.ID]
		switch {
		case old == nil, old.LastSeen && !now.LastSeen:
			note(TheCopy, TheAgent, "senses "+b.ID)
			note(TheAgent, TheKnowledge, stateWords(b)+fmt.Sprintf(", at %.1f, %.1f", now.X, now.Y))
		case now.LastSeen && !old.LastSeen:
			note(TheCopy, TheAgent, "no longer senses "+b.ID)
		case now.State != old.State && b.ID != agent:
			note(TheAgent, TheKnowledge, stateWords(b))
		}
		if old == nil {
			old = new(fact)
			k.bodies[b.ID] = old
		}
		*old = fact{now, k.tick}
	}
	if len(k.bodies) == len(known.Bodies) {
		return
	}
	for _, id := range slices.Sorted(maps.Keys(k.bodies)) {
		if k.bodies[id].tick != k.tick {
			note(TheAgent, TheKnowledge, "forgets "+id)
			delete(k.bodies, id)
		}
	}
}

// A Monitor is what an agent's client shows of itself.
type Monitor struct {
	Messages  []Message `json:"messages"`
	Knowledge []Known   `json:"knowledge"` // by id; the nearest, if there are very many
}

// Monitor has the messages after the one with a number.
func (a *Agent) Monitor(after int) Monitor {
	const mostKnown = 1000
	messages := a.client.Log.messages
	if after > a.client.Log.count { // it is of an earlier client
		after = 0
	}
	m := Monitor{Messages: slices.Clone(messages[max(0, len(messages)-min(logged, a.client.Log.count-max(0, after))):])}
	for _, known := range a.knowledge.bodies {
		m.Knowledge = append(m.Knowledge, known.Known)
	}
	if len(m.Knowledge) > mostKnown {
		m.SortKnowledge(a.ID)
		m.Knowledge = m.Knowledge[:mostKnown]
	}
	slices.SortFunc(m.Knowledge, func(a, b Known) int { return cmp.Compare(a.ID, b.ID) })
	return m
}

// SortKnowledge puts first what is nearest to the agent.
func (m *Monitor) SortKnowledge(agent string) {
	var me Known
	if at := slices.IndexFunc(m.Knowledge, func(known Known) bool { return known.ID == agent }); at >= 0 {
		me = m.Knowledge[at]
	}
	slices.SortFunc(m.Knowledge, func(a, b Known) int {
		return cmp.Or(cmp.Compare(math.Hypot(a.X-me.X, a.Y-me.Y), math.Hypot(b.X-me.X, b.Y-me.Y)), cmp.Compare(a.ID, b.ID))
	})
}

func (a *Agent) answerMonitor(request *nats.Msg) {
	if after, err := strconv.Atoi(string(request.Data)); a != nil && err == nil &&
		strings.HasPrefix(request.Reply, a.client.subjects.Subject("shown", bus.Token(a.ID), "")) {
		_ = request.Respond(encoded(a.Monitor(after))) // it is asked again
	}
}

// AskMonitor asks an agent's client for its own. Any goroutine may call it.
func AskMonitor(ctx context.Context, link *bus.Link, world, agent string, after int) (m Monitor, err error) {
	subjects, token := bus.WorldCalled(world), bus.Token(agent)
	reply, err := link.AskAt(ctx, subjects.Subject("monitor", token), subjects.Subject("shown", token, rand.Text()),
		strconv.AppendInt(nil, int64(after), 10))
	if errors.Is(err, nats.ErrNoResponders) {
		return m, &diag.Error{Cause: fmt.Sprintf("no client has the agent %q", agent), Remedy: `Start one with "trainer join".`}
	} else if err != nil {
		return m, err
	}
	return m, json.Unmarshal(reply.Data, &m)
}
