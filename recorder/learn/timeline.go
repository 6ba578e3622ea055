package learn

import (
	"cmp"
	"context"
	"slices"

	"understudy/recorder/internal/fragment"
	"understudy/scene"
	"understudy/xstl"
)

const (
	samplePeriod     = 100 * scene.Millisecond
	samplesPerSecond = float64(scene.Second / samplePeriod)
	longestDropout   = 5 * scene.Second // a take is cut in two where its frames are farther apart
	padding          = 16               // empty samples between stretches, so that nothing carries over
	mostSighted      = 48               // bodies measured in one sample: the nearest
)

var still = xstl.DefaultThresholds().Value("still", "")

// A timeline is all the takes end to end, sampled at one rate and measured from their trainees.
type timeline struct {
	samples []sample
	valid   bits // the samples that are not padding
	self    []sighted
	byKind  map[string][]sighted
}

type sample struct {
	take int // -1 for padding
	time scene.Time
}

type sighted struct {
	sample int
	fragment.Sighting
}

// A performance is a take with its trainee.
type performance struct {
	*scene.Take
	trainee string
}

func newTimeline(ctx context.Context, performances []performance) (*timeline, error) {
	t := &timeline{byKind: map[string][]sighted{}}
	for i, p := range performances {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		t.add(i, p)
	}
	t.pad()
	t.valid = make(bits, (len(t.samples)+63)/64)
	for i, s := range t.samples {
		if s.take >= 0 {
			t.valid.set(i)
		}
	}
	if _, unnamed := t.byKind[""]; unnamed { // XSTL can only call such bodies "a body", which takes in all
		var all []sighted
		for _, sightings := range t.byKind {
			all = append(all, sightings...)
		}
		slices.SortFunc(all, func(a, b sighted) int { return cmp.Or(a.sample-b.sample, cmp.Compare(a.Body.ID, b.Body.ID)) })
		t.byKind[""] = all
	}
	return t, nil
}

func (t *timeline) blank() bits { return make(bits, len(t.valid)) }

func (t *timeline) pad() {
	if n := len(t.samples); n == 0 || t.samples[n-1].take >= 0 {
		t.samples = append(t.samples, slices.Repeat([]sample{{take: -1}}, padding)...)
	}
}

func (t *timeline) add(take int, p performance) {
	var observer scene.Observer
	events := map[string][]scene.Event{} // since the last sample
	due, broken := scene.Time(0), true
	// What happens in the last moments goes unanswered, which is no sign that it calls for nothing.
	end := p.Frames[len(p.Frames)-1].Time - min(usualReaction+samplePeriod, p.Duration()/10)
	for i := range p.Frames {
		view := observer.Observe(&p.Frames[i])
		me := view.Body(p.trainee)
		if me == nil {
			broken = true
			continue
		}
		if broken {
			t.pad()
			due = view.Time
		}
		for _, body := range view.Bodies {
			if len(body.Events) > 0 {
				events[body.ID] = append(events[body.ID], body.Events...)
			}
		}
		// A frame stands for the samples that are nearer to it than to the next frame.
		until := view.Time
		if broken = i+1 == len(p.Frames) || p.Frames[i+1].Time-view.Time > longestDropout; !broken {
			until += (p.Frames[i+1].Time - view.Time) / 2
		}
		for ; due <= min(until, end); due += samplePeriod {
			t.measure(view, me, events)
			t.samples = append(t.samples, sample{take, due})
			clear(events)
		}
	}
}

func (t *timeline) measure(view *scene.View, me *scene.Seen, events map[string][]scene.Event) {
	at := len(t.samples)
	t.self = append(t.self, sighted{at, fragment.Sighting{Body: me.Body, Events: events[me.ID]}})
	bodies := view.OfKind("")
	if len(bodies) > mostSighted {
		bodies = slices.Clone(bodies)
		slices.SortStableFunc(bodies, func(a, b *scene.Seen) int { return cmp.Compare(me.Box.Gap(&a.Box), me.Box.Gap(&b.Box)) })
		bodies = bodies[:mostSighted]
	}
	for _, body := range bodies {
		if body != me {
			sighting := fragment.Sight(view, me, body, still)
			sighting.Events = events[body.ID]
			t.byKind[body.Kind] = append(t.byKind[body.Kind], sighted{at, sighting})
		}
	}
}

func (t *timeline) sightingsFor(c *fragment.Clause) []sighted {
	if c.Owner == fragment.Self {
		return t.self
	}
	return t.byKind[c.Kind]
}
