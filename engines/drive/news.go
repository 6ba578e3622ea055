package drive

// A game may give an agent no line in some frames, and tells of an event in one frame only. So the server keeps the events and
// arrivals of every line, and adds to each line those that its agent has missed. A line that has an equal one is taken to tell of
// the same, so a game that keeps events for its agents itself has none heard twice.

import (
	"slices"

	"understudy/scene"
)

const (
	newsKeptFor  = 10 * scene.Second
	mostNews     = 4096
	mostNewsHeld = 16 << 20 // bytes of the lines that it came in
)

// A happening is one event of a body, or else its arrival.
type happening struct {
	by      string
	event   scene.Event
	arrival string
}

type item struct {
	happening
	frame  *scene.Frame // that told of it
	sender *scene.Body  // in that
	sudden bool         // the line before, for the same agent, did not list the sender
	bytes  int          // of the line, if this is its last item
}

// news has its items in the order in which they came.
type news struct {
	items []item
	count int // ever added
	bytes int
}

func happeningsOf(body *scene.Body) (all []happening) {
	if body.Arrival != "" {
		all = append(all, happening{by: body.ID, arrival: body.Arrival})
	}
	for _, event := range body.Events {
		all = append(all, happening{by: body.ID, event: event})
	}
	return all
}

// compare gives what a frame is the first to tell, and what its agent has yet to hear and the frame does not tell.
func (n *news) compare(a *agent, frame *scene.Frame) (fresh, missed []item) {
	told, known := map[happening]int{}, idsIn(a.frame)
	for i := range frame.Bodies {
		for _, h := range happeningsOf(&frame.Bodies[i]) {
			told[h]++
		}
	}
	for _, it := range n.since(a, frame.Time) {
		if told[it.happening] > 0 && (a.frame == nil || it.frame.Time > a.frame.Time) {
			told[it.happening]--
		} else if a.frame != nil {
			missed = append(missed, it)
		}
	}
	for i := range frame.Bodies {
		body := &frame.Bodies[i]
		for _, h := range happeningsOf(body) {
			if told[h] > 0 {
				told[h]--
				fresh = append(fresh, item{happening: h, frame: frame, sender: body, sudden: !known[body.ID]})
			}
		}
	}
	return fresh, missed
}

// since lists what has come after an agent's last line. For its first line, that is what is of the same frame.
func (n *news) since(a *agent, now scene.Time) (items []item) {
	from := now
	if a.frame != nil {
		from = max(a.frame.Time, now-newsKeptFor)
	}
	for _, it := range n.items[max(0, len(n.items)-(n.count-a.heard)):] {
		if it.frame.Time >= from && it.frame.Time <= now {
			items = append(items, it)
		}
	}
	return items
}

func idsIn(frame *scene.Frame) map[string]bool {
	ids := map[string]bool{}
	for i := 0; frame != nil && i < len(frame.Bodies); i++ {
		ids[frame.Bodies[i].ID] = true
	}
	return ids
}

func (n *news) add(fresh []item, bytes int) {
	if len(fresh) == 0 {
		return
	}
	fresh[len(fresh)-1].bytes = bytes
	n.items, n.count, n.bytes = append(n.items, fresh...), n.count+len(fresh), n.bytes+bytes
	for len(n.items) > mostNews || n.bytes > mostNewsHeld {
		n.bytes -= n.items[0].bytes
		n.items[0], n.items = item{}, n.items[1:]
	}
}

// withMissed gives the frames that tell an agent what it would have been told, had it had a line in each. The last is its own.
// Before that comes one in which it is not stepped, if some senders have gone.
func withMissed(frame *scene.Frame, missed []item, id string, last *scene.Frame) []*scene.Frame {
	if len(missed) == 0 {
		return []*scene.Frame{frame}
	}
	bodies, known, places := slices.Clone(frame.Bodies), idsIn(last), map[string]int{}
	for i := range bodies {
		places[bodies[i].ID] = i
	}
	listed := len(bodies)
	for _, it := range slices.Backward(missed) {
		at, placed := places[it.by]
		switch present := placed && at < listed; {
		case it.arrival != "" && present && bodies[at].Arrival != scene.Spawned:
			bodies[at].Arrival = it.arrival
		case it.arrival == "" && it.reaches(id, last.Time, frame.Time, present || known[it.by]):
			if !placed {
				at, places[it.by] = len(bodies), len(bodies)
				bodies = append(bodies, silent(*it.sender))
			}
			bodies[at].Events = slices.Concat([]scene.Event{it.event}, bodies[at].Events)
		}
	}
	own := &scene.Frame{Time: frame.Time, Vars: frame.Vars, Bodies: slices.Clone(bodies[:listed])}
	if len(bodies) == listed {
		return []*scene.Frame{own}
	}
	for i := range listed {
		bodies[i] = silent(bodies[i])
	}
	return []*scene.Frame{{Time: frame.Time, Vars: frame.Vars, Bodies: bodies}, own}
}

// reaches tells whether an event is for an agent that had no line between two times, in either of which the sender may be listed.
// The game chooses what an agent hears in a frame for which it has a line, and which bodies it perceives.
func (it *item) reaches(agent string, last, now scene.Time, listed bool) bool {
	if it.event.To != "" {
		return it.event.To == agent
	}
	return it.frame.Time > last && it.frame.Time < now && (listed || it.sudden && it.frame.Body(agent) != nil)
}

func silent(body scene.Body) scene.Body {
	body.Events, body.Arrival, body.Outcomes = nil, "", nil
	return body
}
