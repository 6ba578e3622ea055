package live

import (
	"bytes"
	"maps"
	"slices"

	"understudy/scene"
)

// A differ turns the world's frames into updates.
type differ struct {
	state
	byID     map[string]*body
	numbered int
	news     []scene.Body // each time that one has had events or an arrival since the last update
}

// listen keeps a step's events and arrivals, as an update may span several steps.
func (d *differ) listen(frame *scene.Frame) {
	for i := range frame.Bodies {
		if b := &frame.Bodies[i]; len(b.Events) > 0 || b.Arrival != "" {
			kept := *b
			kept.Events, kept.Vars, kept.Path = slices.Clone(b.Events), maps.Clone(b.Vars), nil
			d.news = append(d.news, kept)
		}
	}
}

// next makes the next update, and applies it.
func (d *differ) next(frame *scene.Frame, h header) *update {
	u := &update{Epoch: d.epoch, Seq: d.seq + 1, Time: int64(frame.Time)}
	h.Vars = valuesOf(frame.Vars)
	if d.seq == 0 || !bytes.Equal(encoded(h), encoded(d.header)) {
		u.Header = &h
	}
	present := make(map[string]*body, len(frame.Bodies))
	for i := range frame.Bodies {
		present[frame.Bodies[i].ID] = d.describe(u, &frame.Bodies[i])
	}
	for i := range d.news {
		// One that has gone since stays for this update, so that it is heard.
		b := &d.news[i]
		if present[b.ID] == nil {
			present[b.ID] = d.describe(u, b)
		}
		u.tell(present[b.ID].Number, b)
	}
	for _, sent := range d.bodies {
		if present[sent.ID] != sent {
			u.Gone = append(u.Gone, sent.Number)
		}
	}
	d.byID, d.news = present, d.news[:0]
	d.change(u)
	u.Hash = d.hash()
	return u
}

// describe adds to an update what has changed of a body.
func (d *differ) describe(u *update, now *scene.Body) *body {
	sent := d.byID[now.ID]
	if sent != nil && sent.Kind == now.Kind && sent.Size == millimetres(now.Size) {
		u.compare(sent, now)
		return sent
	}
	d.numbered++
	sent = &body{Number: d.numbered, ID: now.ID, Kind: now.Kind, Pose: poseOf(now), Size: millimetres(now.Size),
		Path: pathOf(now), traits: traitsOf(now)}
	u.New = append(u.New, sent)
	return sent
}

func (u *update) tell(number int, news *scene.Body) {
	for _, e := range news.Events {
		told := event{Number: number, Name: e.Name, To: e.To}
		if e.HasValue {
			told.Value = new(sendable(e.Value))
		}
		u.Events = append(u.Events, told)
	}
	if news.Arrival != "" {
		u.Arrivals = append(u.Arrivals, arrival{number, news.Arrival})
	}
}

func traitsOf(b *scene.Body) traits {
	return traits{b.State, b.Action, b.Target, valuesOf(b.Vars)}
}

func pathOf(b *scene.Body) (path [][3]int64) {
	for _, point := range b.Path {
		path = append(path, millimetres(point))
	}
	return path
}

func (u *update) compare(sent *body, now *scene.Body) {
	if pose := poseOf(now); pose != sent.Pose {
		u.Moves = append(u.Moves, int64(sent.Number), pose[0]-sent.Pose[0], pose[1]-sent.Pose[1], pose[2]-sent.Pose[2], pose[3]-sent.Pose[3])
	}
	c, path := change{Number: sent.Number}, pathOf(now)
	if sent.State != now.State || sent.Action != now.Action || sent.Target != now.Target || !sameValues(sent.Vars, now.Vars) {
		c.Traits = new(traitsOf(now))
	}
	// A path mostly loses points at its start, and gains some at its end.
	for rest := sent.Path; len(rest) > len(path) || !slices.Equal(rest, path[:len(rest)]); rest = rest[1:] {
		c.Passed++
	}
	if ahead := path[len(sent.Path)-c.Passed:]; len(ahead) > 0 {
		c.Ahead = &ahead
	}
	if c != (change{Number: sent.Number}) {
		u.Changes = append(u.Changes, c)
	}
}
