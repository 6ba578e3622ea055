package measure

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sort"

	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/bitset"
	"understudy/scene"
)

// How takes are sampled.
const (
	SamplePeriod     = 100 * scene.Millisecond
	SamplesPerSecond = float64(scene.Second / SamplePeriod)
	longestDropout   = 5 * scene.Second // a take is cut in two where its frames are farther apart
	padding          = 16               // empty samples between stretches, so that nothing carries over
	mostSighted      = 48               // bodies measured in one sample: the nearest
)

// How far a person's timing can be trusted.
const (
	OnsetReach = 6                       // samples within which a comb's change of action counts as the designer's
	BlurReach  = 2                       // samples around a change in which the designer's timing is not to be trusted
	SlipLength = 250 * scene.Millisecond // a press this short is a slip, if the key is otherwise held down
)

// A Timeline is all the takes end to end, sampled at one rate and measured from their trainees.
type Timeline struct {
	Performances []Performance
	Senses
	Samples   []sample
	Valid     bitset.Bits // the samples that are not padding
	Sightings map[Subject][]Sighted
	rankings  map[fragment.Clause]Ranking
	ranked    int // sightings in all the rankings
	Pointings []Pointing
	Arrived   []int // the samples at which the trainee has come to its target
	HasPaths  bool  // the trainee carries its path ahead

	aftermaths []aftermath
	Imagined   map[Subject][]Sighted        // in those
	Bringers   map[fragment.Clause][]string // by the trainee's event or state: the actions that came with it every time
}

// Senses say how a trainee perceives.
type Senses struct {
	Scale
	Still   float64 // m/s
	Noisy   bool
	Limited bool // it knows only the bodies that it senses or remembers
	Heeded  func(kind string) bool
	Moves   Movements // nil unless it is moved freely
}

// Movements tell what those of a trainee make likely.
type Movements interface {
	IsOfAVehicle() bool // otherwise which way it faces, and how fast it closes in, follow from them
	IsBystander(kind string) bool
	IsReaction(actions string) bool
	Rests(actions string) bool
	Circles(actions string) bool
	LaneOf(actions string) (kind string, width float64)
	GoalOf(actions string) (kind string, moves bool)
}

type sample struct {
	Take, Frame int // take is -1 for padding
	Time        scene.Time
}

// A Sighted is a sighting at one sample.
type Sighted struct {
	sample int
	fragment.Sighting
}

// A Subject is a kind, the agent or the world.
type Subject struct {
	Owner fragment.Owner
	Kind  string
}

// TheAgent is the subject of "I" and "my".
var TheAgent = Subject{Owner: fragment.Self}

// SubjectOf tells what a clause is about.
func SubjectOf(c *fragment.Clause) Subject { return Subject{c.Owner, c.Kind} }

// NewTimeline samples and measures the takes.
func NewTimeline(ctx context.Context, performances []Performance, senses Senses, progress func(float64)) (*Timeline, error) {
	t := &Timeline{Performances: performances, Senses: senses, Sightings: map[Subject][]Sighted{}, Imagined: map[Subject][]Sighted{},
		rankings: map[fragment.Clause]Ranking{}, Bringers: map[fragment.Clause][]string{}}
	for i := range performances {
		if err := t.add(ctx, i); err != nil {
			return nil, err
		}
		progress(float64(i+1) / float64(len(performances)))
	}
	t.pad()
	t.Valid = make(bitset.Bits, (len(t.Samples)+63)/64)
	for i, s := range t.Samples {
		if s.Take >= 0 {
			t.Valid.Set(i)
		}
	}
	if _, unnamed := t.Sightings[Subject{}]; unnamed { // XSTL can only call such bodies "a body", which takes in all
		var all []Sighted
		for about, sightings := range t.Sightings {
			if about.Owner == fragment.Other && !about.IsRemembered() {
				all = append(all, sightings...)
			}
		}
		slices.SortFunc(all, func(a, b Sighted) int { return cmp.Or(a.sample-b.sample, cmp.Compare(a.Body.ID, b.Body.ID)) })
		t.Sightings[Subject{}] = all
	}
	return t, nil
}

// Settle keeps, of the aims and the remembered bodies in a designer's takes, those that can teach something.
func (t *Timeline) Settle() {
	t.dropStrayAims()
	if t.Limited {
		t.forgetScenery()
		t.addKnown()
	}
}

// Blank returns a set of no samples.
func (t *Timeline) Blank() bitset.Bits { return make(bitset.Bits, len(t.Valid)) }

func (t *Timeline) pad() {
	if n := len(t.Samples); n == 0 || t.Samples[n-1].Take >= 0 {
		t.Samples = append(t.Samples, slices.Repeat([]sample{{Take: -1}}, padding)...)
	}
}

func (t *Timeline) add(ctx context.Context, take int) error {
	var observer scene.Observer
	p, events := t.Performances[take], map[string][]scene.Event{} // since the last sample
	due, broken, heard := scene.Time(0), true, []fragment.Sighting(nil)
	action, before := "", (*unmoved)(nil)
	for i := range p.Frames {
		view := observer.Observe(&p.Perceived.Frames[i])
		me := view.Body(p.Trainee)
		if me == nil {
			broken = true
			continue
		}
		if broken {
			t.pad()
			due, before = view.Time, nil
		} else if earlier := p.Perceived.Frames[i-1].Body(p.Trainee); len(me.Events) > 0 || me.State != earlier.State {
			t.noteDoings(me, earlier)
		}
		keys := me.Action
		if p.Steering != nil { // when a movement began is too uncertain to tell an echo by
			_, _, keys = p.Steering.Aims(i, keys)
		}
		if keys != action && !broken && (before == nil || view.Time-before.since > SlipLength) { // the end of a tap is part of it
			before = t.notePress(view.Time, me, &p.Perceived.Frames[i-1], &p.Perceived.Frames[min(i+1, len(p.Frames)-1)], events[me.ID])
		}
		for _, body := range view.Bodies {
			if len(body.Events) > 0 {
				events[body.ID] = fragment.Heard(events[body.ID], body.Body, me.ID)
			}
		}
		action = keys
		if t.Limited {
			heard = t.listen(heard, view, me)
		}
		// A frame stands for the samples that are nearer to it than to the next frame.
		until := view.Time
		broken = i+1 == len(p.Frames) || p.Frames[i+1].Time-view.Time > longestDropout
		if !broken {
			until += (p.Frames[i+1].Time - view.Time) / 2
		}
		for ; due <= until; due += SamplePeriod {
			t.measure(view, me, p.PhaseAt(i), events)
			t.point(view, me, p.Steering, i)
			if t.Limited {
				t.measureUnseen(view, me, heard, events)
			}
			if before != nil {
				t.imagine(view, me, before, events)
			}
			t.Samples, heard = append(t.Samples, sample{take, i, due}), heard[:0]
			clear(events)
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
	}
	return nil
}

// note adds a sighting to the next sample.
func (t *Timeline) note(about Subject, s fragment.Sighting) {
	t.Sightings[about] = append(t.Sightings[about], Sighted{len(t.Samples), s})
}

func (t *Timeline) measure(view *scene.View, me *scene.Seen, phase string, events map[string][]scene.Event) {
	self := me.Body
	if self.Phase != phase {
		self = new(*self)
		self.Phase = phase
	}
	t.note(TheAgent, fragment.Sighting{Body: self, Me: self, Events: events[me.ID], Speed: me.Velocity.Norm(), Rise: me.Velocity.Z})
	if len(view.Vars) > 0 {
		t.note(Subject{Owner: fragment.World}, fragment.Sighting{Body: &scene.Body{Vars: view.Vars}, Me: self})
	}
	t.HasPaths = t.HasPaths || len(me.Path) > 0
	for _, body := range t.heededBy(view, me) {
		sighting := t.sight(view, me, body)
		sighting.Events = events[body.ID]
		t.note(Subject{Kind: body.Kind}, sighting)
	}
}

// heededBy lists the other bodies that are measured.
func (t *Timeline) heededBy(view *scene.View, me *scene.Seen) []*scene.Seen {
	bodies := slices.Clone(view.OfKind(""))
	if len(bodies) > mostSighted {
		slices.SortStableFunc(bodies, func(a, b *scene.Seen) int { return cmp.Compare(me.Box.Gap(&a.Box), me.Box.Gap(&b.Box)) })
		bodies = bodies[:mostSighted]
	}
	return slices.DeleteFunc(bodies, func(body *scene.Seen) bool { return body == me || !t.Heeded(body.Kind) })
}

func (t *Timeline) sight(view *scene.View, me, body *scene.Seen) fragment.Sighting {
	return fragment.Sight(view, me, body, t.Still, t.Company())
}

// Between returns the sightings of a subject from one sample up to another.
func (t *Timeline) Between(about Subject, from, to int) []Sighted {
	return Within(t.Sightings[about], from, to)
}

// Within returns the sightings from one sample up to another.
func Within(all []Sighted, from, to int) []Sighted {
	// By index, as slices.BinarySearchFunc would copy each sighting that it looks at.
	firstAt := func(sample int) int {
		return sort.Search(len(all), func(i int) bool { return all[i].sample >= sample })
	}
	return all[firstAt(from):firstAt(to)]
}

// CacheBytes bounds what is remembered.
const CacheBytes = 24 << 20

// SamplesByTake gives the samples of each.
func (t *Timeline) SamplesByTake() []bitset.Bits {
	takes := make([]bitset.Bits, len(t.Performances))
	for take := range takes {
		takes[take] = t.Blank()
	}
	for i, sample := range t.Samples {
		if sample.Take >= 0 {
			takes[sample.Take].Set(i)
		}
	}
	return takes
}

// LessonOf returns the lesson that has the most of the given samples.
func (t *Timeline) LessonOf(samples bitset.Bits) string {
	counts := map[string]int{"": 0}
	for from, to := range samples.Runs {
		counts[t.Performances[t.Samples[from].Take].Notes["lesson"]] += to - from
	}
	return slices.MaxFunc(slices.Sorted(maps.Keys(counts)), func(a, b string) int { return counts[a] - counts[b] })
}
