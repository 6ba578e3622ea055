package learn

import (
	"cmp"
	"context"
	"slices"
	"sort"

	"understudy/recorder/internal/fragment"
	"understudy/scene"
)

const (
	samplePeriod     = 100 * scene.Millisecond
	samplesPerSecond = float64(scene.Second / samplePeriod)
	longestDropout   = 5 * scene.Second // a take is cut in two where its frames are farther apart
	padding          = 16               // empty samples between stretches, so that nothing carries over
	mostSighted      = 48               // bodies measured in one sample: the nearest
)

// A timeline is all the takes end to end, sampled at one rate and measured from their trainees.
type timeline struct {
	performances []performance
	senses
	samples   []sample
	valid     bits // the samples that are not padding
	sightings map[subject][]sighted
	rankings  map[fragment.Clause]ranking
	ranked    int // sightings in all the rankings
	pointings []pointing
	arrived   []int // the samples at which the trainee has come to its target
	hasPaths  bool  // the trainee carries its path ahead

	aftermaths []aftermath
	imagined   map[subject][]sighted        // in those
	bringers   map[fragment.Clause][]string // by the trainee's event or state: the actions that came with it every time
}

// senses say how a trainee perceives.
type senses struct {
	scale
	still   float64 // m/s
	noisy   bool
	limited bool // it knows only the bodies that it senses or remembers
	heeded  func(kind string) bool
}

type sample struct {
	take, frame int // take is -1 for padding
	time        scene.Time
}

type sighted struct {
	sample int
	fragment.Sighting
}

// A subject is a kind, the agent or the world.
type subject struct {
	owner fragment.Owner
	kind  string
}

var theAgent = subject{owner: fragment.Self}

func subjectOf(c *fragment.Clause) subject { return subject{c.Owner, c.Kind} }

func newTimeline(ctx context.Context, performances []performance, senses senses, progress func(float64)) (*timeline, error) {
	t := &timeline{performances: performances, senses: senses, sightings: map[subject][]sighted{}, imagined: map[subject][]sighted{},
		rankings: map[fragment.Clause]ranking{}, bringers: map[fragment.Clause][]string{}}
	for i := range performances {
		if err := t.add(ctx, i); err != nil {
			return nil, err
		}
		progress(float64(i+1) / float64(len(performances)))
	}
	t.pad()
	t.valid = make(bits, (len(t.samples)+63)/64)
	for i, s := range t.samples {
		if s.take >= 0 {
			t.valid.set(i)
		}
	}
	if _, unnamed := t.sightings[subject{}]; unnamed { // XSTL can only call such bodies "a body", which takes in all
		var all []sighted
		for about, sightings := range t.sightings {
			if about.owner == fragment.Other && !about.isRemembered() {
				all = append(all, sightings...)
			}
		}
		slices.SortFunc(all, func(a, b sighted) int { return cmp.Or(a.sample-b.sample, cmp.Compare(a.Body.ID, b.Body.ID)) })
		t.sightings[subject{}] = all
	}
	return t, nil
}

func (t *timeline) blank() bits { return make(bits, len(t.valid)) }

func (t *timeline) pad() {
	if n := len(t.samples); n == 0 || t.samples[n-1].take >= 0 {
		t.samples = append(t.samples, slices.Repeat([]sample{{take: -1}}, padding)...)
	}
}

func (t *timeline) add(ctx context.Context, take int) error {
	var observer scene.Observer
	p, events := t.performances[take], map[string][]scene.Event{} // since the last sample
	due, broken, heard := scene.Time(0), true, []fragment.Sighting(nil)
	action, before := "", (*unmoved)(nil)
	for i := range p.Frames {
		view := observer.Observe(&p.perceived.Frames[i])
		me := view.Body(p.trainee)
		if me == nil {
			broken = true
			continue
		}
		if broken {
			t.pad()
			due, action, before = view.Time, me.Action, nil
		} else if earlier := p.perceived.Frames[i-1].Body(p.trainee); len(me.Events) > 0 || me.State != earlier.State {
			t.noteDoings(me, earlier)
		}
		if me.Action != action && (before == nil || view.Time-before.since > slipLength) { // the end of a tap is part of it
			before = t.notePress(view.Time, me, &p.perceived.Frames[i-1], events[me.ID])
		}
		for _, body := range view.Bodies {
			if len(body.Events) > 0 {
				events[body.ID] = fragment.Heard(events[body.ID], body.Body, me.ID)
			}
		}
		action = me.Action
		if t.limited {
			heard = t.listen(heard, view, me)
		}
		// A frame stands for the samples that are nearer to it than to the next frame.
		until := view.Time
		broken = i+1 == len(p.Frames) || p.Frames[i+1].Time-view.Time > longestDropout
		if !broken {
			until += (p.Frames[i+1].Time - view.Time) / 2
		}
		for ; due <= until; due += samplePeriod {
			t.measure(view, me, p.phaseAt(i), events)
			if t.limited {
				t.measureUnseen(view, me, heard, events)
			}
			if before != nil {
				t.imagine(view, me, before, events)
			}
			t.samples, heard = append(t.samples, sample{take, i, due}), heard[:0]
			clear(events)
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
	}
	return nil
}

// note adds a sighting to the next sample.
func (t *timeline) note(about subject, s fragment.Sighting) {
	t.sightings[about] = append(t.sightings[about], sighted{len(t.samples), s})
}

func (t *timeline) measure(view *scene.View, me *scene.Seen, phase string, events map[string][]scene.Event) {
	self := me.Body
	if self.Phase != phase {
		self = new(*self)
		self.Phase = phase
	}
	t.note(theAgent, fragment.Sighting{Body: self, Me: self, Events: events[me.ID], Speed: me.Velocity.Norm(), Rise: me.Velocity.Z})
	if len(view.Vars) > 0 {
		t.note(subject{owner: fragment.World}, fragment.Sighting{Body: &scene.Body{Vars: view.Vars}, Me: self})
	}
	t.hasPaths = t.hasPaths || len(me.Path) > 0
	t.point(view, me)
	for _, body := range t.heededBy(view, me) {
		sighting := t.sight(view, me, body)
		sighting.Events = events[body.ID]
		t.note(subject{kind: body.Kind}, sighting)
	}
}

// heededBy lists the other bodies that are measured.
func (t *timeline) heededBy(view *scene.View, me *scene.Seen) []*scene.Seen {
	bodies := slices.Clone(view.OfKind(""))
	if len(bodies) > mostSighted {
		slices.SortStableFunc(bodies, func(a, b *scene.Seen) int { return cmp.Compare(me.Box.Gap(&a.Box), me.Box.Gap(&b.Box)) })
		bodies = bodies[:mostSighted]
	}
	return slices.DeleteFunc(bodies, func(body *scene.Seen) bool { return body == me || !t.heeded(body.Kind) })
}

func (t *timeline) sight(view *scene.View, me, body *scene.Seen) fragment.Sighting {
	return fragment.Sight(view, me, body, t.still, t.company())
}

// between returns the sightings of a subject from one sample up to another.
func (t *timeline) between(about subject, from, to int) []sighted {
	return within(t.sightings[about], from, to)
}

func within(all []sighted, from, to int) []sighted {
	// By index, as slices.BinarySearchFunc would copy each sighting that it looks at.
	firstAt := func(sample int) int {
		return sort.Search(len(all), func(i int) bool { return all[i].sample >= sample })
	}
	return all[firstAt(from):firstAt(to)]
}
