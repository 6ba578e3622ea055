package ask

// A scene is composed from the strands of the takes: the motion of each kind, its state, each of its events, and each variable.
// A strand either keeps in step with the agent, or is taken from another moment and at another pace. So a scene shows only
// what the designer knows, and what went together in the take by chance comes apart.
// A body stays hidden for as long as it was in the take, wherever it is put, and the agent's senses apply afresh.

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/condnet/combs"
	"understudy/internal/base/lists"
	"understudy/recorder"
	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/bitset"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/model"
	"understudy/recorder/learn/internal/search"
	"understudy/scene"
)

// Lengths, in samples.
const (
	shortestScene, longestScene = 20, 150
	// All the scenes together are a few times as long as the takes, so that asking takes less time than learning did.
	stagedPerSample, leastStaged, mostStaged = 5, 1000, 8000
)

const (
	departure   = 0.4  // the chance that a strand goes its own way
	absence     = 0.15 // and that a kind or an event is left out
	mostFurther = 4    // bodies of a kind among which a strand is passed round
)

// A stager draws the plots of scenes.
type stager struct {
	*search.Result
	random    *rand.Rand
	about     *topics
	remembers bool                         // the learned comb does
	strands   map[measure.Subject][]strand // those that the takes have
	kinds     []string
	usable    bitset.Bits // the samples of real takes that teach
	changes   [][]int     // those of them at which each tooth or phase begins or ends
	busy      bitset.Bits // those at which an errand or a routine is under way
}

// stage composes scenes about what some guesses speak of. The same takes give the same scenes.
func stage(r *search.Result, base *combs.Comb, guesses []model.Guess) (plots []*plot, scenes []measure.Performance) {
	s := &stager{Result: r, random: rand.New(rand.NewPCG(uint64(len(r.Samples)), 0)), about: topicsOf(r, base, guesses)}
	s.remembers = topicsOf(r, base, guesses[:1]).past != nil
	s.findStrands()
	s.findMoments()
	for left := max(leastStaged, min(mostStaged, stagedPerSample*s.Valid.Count())); len(s.changes) > 0 && left > 0; {
		p := s.plot()
		left -= p.before + p.after
		notes := map[string]string{"trainee": p.Trainee}
		if r.Limited {
			notes[recorder.SensesNote] = combs.FormatSenses(base.Senses)
		}
		plots, scenes = append(plots, p), append(scenes, p.performed(notes))
	}
	return plots, scenes
}

func (s *stager) findStrands() {
	s.strands = map[measure.Subject][]strand{measure.TheAgent: {{facet: ofPhase}}}
	for about, sightings := range s.Sightings {
		if about.Owner == fragment.Other {
			if about.Kind != scene.BareKind(about.Kind) || !s.about.needs(about.Kind) {
				continue
			}
			s.kinds = append(s.kinds, about.Kind)
		}
		members, own := s.Casts[about], s.strands[about]
		if len(members.States) > 0 {
			own = append(own, strand{facet: ofState})
		}
		for i := range sightings {
			for _, event := range sightings[i].Events {
				own = lists.AppendOnce(own, strand{facet: ofEvent, name: event.Name})
			}
		}
		for _, name := range slices.Sorted(maps.Keys(sightings[len(sightings)/2].Body.Vars)) {
			own = append(own, strand{facet: ofVariable, name: name})
		}
		s.strands[about] = slices.DeleteFunc(own, func(own strand) bool { return !s.about.has(own.name) })
	}
	slices.Sort(s.kinds)
}

func (s *stager) findMoments() {
	s.usable = s.Blank()
	_, s.busy = tripsIn(s.Result)
	for take, samples := range s.SamplesByTake() {
		if !s.Performances[take].IsAnswer() {
			s.usable.Include(samples.And(s.Counted))
		}
	}
	var stretches []bitset.Bits
	for _, i := range s.Learned() {
		stretches = append(stretches, s.ActingOf(i))
		if t := s.Teeth[i]; !t.IsPlain() || t.Release == combs.WhenDone {
			s.busy.Include(t.Engaged[measure.AsIs])
		}
	}
	for i := 0; s.Machine != nil && i < len(s.Machine.Phases); i++ {
		stretches = append(stretches, s.Machine.Phases[i][measure.AsIs])
	}
	for _, own := range stretches {
		var changes []int
		for from, to := range own.And(s.usable).Runs {
			changes = append(changes, from, to-1)
		}
		if changes != nil {
			s.changes = append(s.changes, changes)
		}
	}
}

func (s *stager) chance(of float64) bool { return s.random.Float64() < of }

func (s *stager) between(least, most float64) float64 { return least + (most-least)*s.random.Float64() }

func pick[T any](s *stager, items ...T) T { return items[s.random.IntN(len(items))] }

// change draws a sample at which the comb changed its mind. Each tooth is as likely as any other.
func (s *stager) change() int { return pick(s, pick(s, s.changes...)...) }

func (s *stager) tapeAt(sample int) tape {
	first, last := sample, s.Valid.Next(sample, false)-1
	for s.Valid.Has(first - 1) {
		first--
	}
	return tape{&s.Performances[s.Samples[sample].Take], s.Samples[first].Frame, s.Samples[last].Frame}
}

// plot draws a scene around a change of mind. It begins with no errand under way, as a take does.
func (s *stager) plot() *plot {
	const leastLead, mostLead, playOut = 10, 35, 25 // samples
	key := s.change()
	first := key
	for lead := leastLead + s.random.IntN(mostLead-leastLead); s.Valid.Has(first-1) && (first > key-lead || s.busy.Has(first)); {
		first--
	}
	p := &plot{tape: s.tapeAt(key), after: playOut}
	if s.remembers {
		p.after *= pick(s, 1, 2, 4)
	}
	key = min(s.Valid.Next(key, false)-1, key+s.random.IntN(steadyFor), first+longestScene-p.after)
	p.before = key - first
	own := clock{tape: p.tape, key: s.Samples[key].Time.Seconds(), pace: 1, drift: pick(s, goesOn, goesOn, goesOn, stays)}
	p.agent, p.world = s.part(measure.TheAgent, own), s.part(measure.Subject{Owner: fragment.World}, own)
	for _, kind := range s.kinds {
		if about := (measure.Subject{Kind: kind}); slices.Contains(s.about.places, kind) {
			p.others = append(p.others, s.part(about, own))
		} else if !s.chance(absence) {
			p.others = append(p.others, s.placedPart(p, about))
		}
	}
	return p
}

// part draws a subject's strands. An event may be left out altogether.
func (s *stager) part(about measure.Subject, own clock) part {
	drawn := part{Subject: about, clock: own}
	for _, st := range s.strands[about] {
		st.clock = own
		if s.chance(departure) {
			st.clock, st.further = s.clock(s.tapeAt(s.change())), s.random.IntN(mostFurther)
		}
		if st.facet != ofEvent || !s.chance(absence) {
			drawn.strands = append(drawn.strands, st)
		}
	}
	return drawn
}

// clock draws one that shows any moment of a tape, and as often as not one that mattered.
func (s *stager) clock(t tape) clock {
	c := clock{tape: t, key: s.between(t.Frames[t.first].Time.Seconds(), t.Frames[t.last].Time.Seconds()), swing: s.between(1.5, 5),
		pace: pick(s, 1, math.Exp(s.between(-1, 0.7))), drift: pick(s, goesOn, goesOn, stays, returns)}
	if at := s.Samples[s.change()]; s.chance(0.5) && s.Performances[at.Take].Take == t.Take {
		c.key = at.Time.Seconds() + s.between(0, 2)
	}
	return c
}

// placedPart draws a kind's motion, and puts it where it was from the agent at its own key moment, or somewhere else.
func (s *stager) placedPart(p *plot, about measure.Subject) part {
	own := p.agent.clock
	if s.chance(departure) {
		own = s.clock(p.tape)
	}
	drawn := s.part(about, own)
	then, now := &p.Frames[own.cursor(0).frame], &p.Frames[p.agent.clock.cursor(0).frame]
	was, me := then.Body(p.Trainee), now.Body(p.Trainee)
	drawn.placing = placing{from: was.Position, to: me.Position, turn: me.Heading - was.Heading}
	if nearest := nearestOf(then, about.Kind, was); nearest != nil && s.chance(departure) {
		s.displace(&drawn.placing, me, nearest)
	}
	return drawn
}

// displace turns a placing about the agent, or moves a body nearer, further, aside, or onto the agent's path.
func (s *stager) displace(p *placing, me, body *scene.Body) {
	there, axes := p.turned(body.Position.Sub(p.from)), me.Box()
	there.Z = 0
	switch way := s.random.IntN(3); {
	case way == 0:
		p.turn += s.between(0, 360)
	case way == 1:
		p.to = p.to.Add(there.Mul(math.Exp(s.between(-1, 1)) - 1))
	case len(me.Path) > 0 && s.chance(0.5):
		point := pick(s, me.Path[:min(3, len(me.Path))]...)
		p.to = r3.Vector{X: point.X - there.X, Y: point.Y - there.Y, Z: p.to.Z}
	default:
		p.to = axes.World(r3.Vector{Y: s.between(-1, 1) * there.Norm()})
	}
}

// nearestOf returns nil if the frame has no other body of the kind.
func nearestOf(frame *scene.Frame, kind string, me *scene.Body) (nearest *scene.Body) {
	for i := range frame.Bodies {
		b := &frame.Bodies[i]
		if b != me && b.Kind == kind && (nearest == nil || b.Position.Distance(me.Position) < nearest.Position.Distance(me.Position)) {
			nearest = b
		}
	}
	return nearest
}
