package live

import (
	"bytes"
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"understudy/condnet"
	"understudy/internal/live/bus"
	"understudy/playback"
	"understudy/scene"
)

// A deed is one of the agent's acts, with the number that it has on the server. Those go on when a new comb counts from 1 again.
type deed struct {
	act
	own      int    // the run that the comb or the hands gave it
	subject  string // its target, even if that is only remembered
	external bool
	status   string
	stale    bool // whoever began it has gone
	listed   bool
}

func (d *deed) words() string { return strings.TrimSpace(d.Action + " " + d.subject) }

func (d *deed) over() bool { return d.status == done || d.status == failed }

// propose checks each new act against the copy, and sends the decision if it has changed.
func (a *Agent) propose(acts []condnet.Act, moves *motion, known *scene.View) {
	for _, d := range a.deeds {
		d.listed = false
	}
	for i := range acts {
		at := slices.IndexFunc(a.deeds, func(d *deed) bool { return !d.stale && d.own == acts[i].Run && d.Action == acts[i].Action })
		if at < 0 {
			a.lastRun++
			at, a.deeds = len(a.deeds), append(a.deeds, &deed{act: act{Run: a.lastRun, Action: acts[i].Action}, own: acts[i].Run})
		}
		a.describe(a.deeds[at], &acts[i], known)
	}
	// One that the server has not finished with is kept, so that it can be told as overridden.
	a.deeds = slices.DeleteFunc(a.deeds, func(d *deed) bool {
		d.stale = d.stale || !d.listed
		return !d.listed && (d.over() || !d.external || a.lastRun-d.Run > 4*mostActs)
	})
	if words := moves.words(); words != "" && words != a.sent.Motion.words() {
		a.client.note(TheAgent, TheCopy, words)
		a.client.note(TheCopy, TheServer, words)
	}
	if now := a.unfinished(); !bytes.Equal(encoded(now), encoded(a.sent.Acts)) || !bytes.Equal(encoded(moves), encoded(a.sent.Motion)) {
		a.sent = decision{Number: a.sent.Number + 1, Acts: now, Motion: moves}
		a.send()
	}
}

func (a *Agent) unfinished() (acts []act) {
	for _, d := range a.deeds {
		if d.listed && !d.over() {
			acts = append(acts, d.act)
		}
	}
	return acts
}

func (a *Agent) describe(d *deed, meant *condnet.Act, known *scene.View) {
	c, fresh := a.client, d.status == ""
	me := c.frame.Body(a.ID)
	action := &playback.Action{Name: d.Action}
	if kind := c.Project.Kind(me.Kind); kind != nil {
		if own, err := kind.Action(d.Action); err == nil { // the server says what is wrong with any other
			action = own
		}
	}
	d.listed, d.external = true, action.External
	if fresh || !d.external {
		d.aim(action, meant, known, a.ID)
	}
	d.With = nil
	for _, given := range meant.With {
		if d.With == nil {
			d.With = map[string]value{}
		}
		d.With[given.Name] = sendable(given.Value)
	}
	if !fresh {
		return
	}
	c.note(TheAgent, TheCopy, d.words())
	if why := action.Obstacle(me, c.frame.Body(d.Target)); why != "" {
		c.note(TheCopy, TheAgent, d.words()+" is prohibited: "+why)
		a.end(d, failed)
		return
	}
	d.status = "sent"
	c.note(TheCopy, TheServer, d.words())
}

// aim chooses among the bodies that the agent knows of, since the server would choose among all. It sends a place only
// where there is no body to go by, or it would have to send a decision whenever that moved.
func (d *deed) aim(action *playback.Action, meant *condnet.Act, known *scene.View, agent string) {
	d.subject, d.Targets, d.Place = cmp.Or(meant.Target, meant.Unseen), slices.Clone(meant.Targets), nil
	if d.subject == "" && !meant.HasPlace && action.Aimed() {
		d.subject = cmp.Or(nearest(known, agent, action.Target), nearest(known, agent, scene.LastSeen+action.Target))
	}
	place, body := meant.Place, known.Body(d.subject)
	if body != nil {
		place = body.Position
	}
	verb := action.Effect.Verb.Info()
	moves := verb.Aimed && verb.Class != playback.Handles
	d.Target = d.subject
	switch {
	case !action.Aimed() && !action.External:
		d.subject, d.Target, d.Targets = "", "", nil
	case moves && (meant.HasPlace && meant.Target == "" || body != nil && body.Remembered()):
		d.Target, d.Place = "", &[3]float64{place.X, place.Y, place.Z}
	case d.subject == "" && action.Aimed():
		d.Target = nobody
	}
}

// nobody is the id of no body.
const nobody = "+"

func nearest(known *scene.View, agent, kind string) (id string) {
	me, least := known.Body(agent), math.Inf(1)
	for _, other := range known.OfKind(kind) {
		if gap := me.Box.Gap(&other.Box); other != me && (gap < least || gap == least && other.ID < id) {
			id, least = other.ID, gap
		}
	}
	return id
}

func (a *Agent) end(d *deed, status string) {
	d.status = status
	if d.external && !d.stale {
		a.outcomes = append(a.outcomes, scene.Outcome{Action: d.Action, Run: d.own, Failed: status == failed})
	}
}

func (a *Agent) hearResults(reply *answer) {
	c, caused := a.client, map[string]string{}
	for _, r := range reply.Results {
		at := slices.IndexFunc(a.deeds, func(d *deed) bool { return d.Run == r.Run })
		if at < 0 || a.deeds[at].over() || a.deeds[at].status == r.Status {
			continue
		}
		d := a.deeds[at]
		words := strings.TrimSuffix(d.words()+": "+r.Status+", as "+r.Reason, ", as ")
		c.note(TheServer, TheCopy, words)
		switch r.Status {
		case done, failed:
			c.note(TheCopy, TheAgent, words)
			a.end(d, r.Status)
		case overridden:
			d.status = failed
		default:
			d.status = r.Status
		}
		if reply.Notice == nil || r.Status != done {
			continue
		}
		if state, told := reply.Notice.States[d.Target]; told && c.frame.Body(d.Target) != nil && c.frame.Body(d.Target).State != state {
			caused[d.Target] = state
		}
	}
	if reply.Notice == nil {
		return
	}
	maps.DeleteFunc(reply.Notice.States, func(id, state string) bool { return c.frame.Body(id) == nil || c.frame.Body(id).State == state })
	c.noteStates(TheServer, reply.Notice)
	if len(caused) > 0 {
		// The update has it too.
		_ = c.link.Publish(c.subjects.Subject("told", bus.Token(a.ID)), encoded(notice{reply.Notice.Epoch, reply.Notice.Seq, caused}))
		for _, id := range slices.Sorted(maps.Keys(caused)) {
			c.note(TheCopy, ThePeers, stateWords(&scene.Body{ID: id, State: caused[id]}))
		}
	}
}

func (c *Client) noteStates(from string, n *notice) {
	c.notice(from, n)
	for _, id := range slices.Sorted(maps.Keys(n.States)) {
		if state := n.States[id]; c.frame.Body(id) != nil && len(state) <= longestWord {
			c.note(from, TheCopy, stateWords(&scene.Body{ID: id, State: state}))
		}
	}
}
