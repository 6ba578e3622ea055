package playback

// Release 0.1 had a Crowd, which played traffic and saved it in a binary form. This reads that form into a World.
// It lists the drivers by kind, then the extras that walk, and then the other extras. Whole numbers are varints.

import (
	"cmp"
	"encoding/binary"
	"encoding/json"
	"errors"
	"math"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/condnet"
	"understudy/internal/base/exact"
	"understudy/runtime"
	"understudy/scene"
)

var errOtherCrowd = errors.New("the state was saved by a crowd of another scene, or is damaged")

// ResumeCrowd is New for a world that goes on from the state which a Crowd of release 0.1 saved.
// An agent that had touched something has a Collision with no second body.
func ResumeCrowd(s *Scene, behaviours map[string]*condnet.Net, seed int64, state []byte) (*World, error) {
	w, err := New(s, behaviours, seed)
	if err != nil {
		return nil, err
	}
	r := &crowdReader{data: state, legs: w.network.numberLegs(w.scene.Routes)}
	drivers, walkers, others, bodies := rankCrowd(w.actors)
	for _, count := range []int{1, bodies, len(drivers), len(walkers) + len(others), len(r.legs)} {
		r.damaged = r.whole(math.MaxInt) != count || r.damaged
	}
	w.frame.Time = scene.Time(r.whole(math.MaxInt))
	trails := r.trails(slices.Concat(drivers, walkers), w.frame.Time, isLevel(w.actors, r.legs))
	w.contacts = newContacts()
	for _, a := range drivers {
		if r.driver(a) {
			w.contacts.collisions = append(w.contacts.collisions, Collision{Time: w.frame.Time, A: a.body.ID})
		}
	}
	for _, a := range slices.Concat(walkers, others) {
		r.pose(a)
		a.state = a.body.State
		a.pattern = progress{move: r.whole(len(a.role.Pattern) + 1), stage: stage(r.whole(int(travelling) + 1)),
			since: scene.Time(r.whole(math.MaxInt))}
	}
	if err := r.minds(drivers, behaviours); err != nil {
		return nil, err
	}
	if r.damaged || len(r.data) > 0 {
		return nil, errOtherCrowd
	}
	return w, errors.Join(w.observer.UnmarshalJSON(trails), w.look())
}

func rankCrowd(actors []*actor) (drivers, walkers, others []*actor, bodies int) {
	for _, a := range actors {
		switch {
		case a.kind.Scenery:
			continue
		case a.brain.automaton != nil:
			drivers = append(drivers, a)
		case slices.ContainsFunc(a.role.Pattern, func(m Move) bool { return m.To != nil }):
			walkers = append(walkers, a)
		case len(a.role.Pattern) > 0:
			others = append(others, a)
		}
		bodies++
	}
	slices.SortStableFunc(drivers, func(a, b *actor) int { return cmp.Compare(a.body.Kind, b.body.Kind) })
	return drivers, walkers, others, bodies
}

// isLevel reports whether no body ever rises or sinks, so that the crowd saved no past heights.
func isLevel(actors []*actor, legs []*leg) bool {
	rises := func(a *actor) bool {
		height := a.role.Position.Z
		return !a.kind.Scenery && (len(a.role.Routes) > 0 && height != exact.Mul(a.body.Size.Z, 0.5) ||
			slices.ContainsFunc(a.role.Pattern, func(m Move) bool { return m.To != nil && m.To.Z != height }))
	}
	return !slices.ContainsFunc(actors, rises) && !slices.ContainsFunc(legs, func(l *leg) bool { return l.from.Z != 0 || l.to.Z != 0 })
}

// numberLegs lists every leg, breadth first from the starts of the routes.
func (n *network) numberLegs(routes []Route) (legs []*leg) {
	listed := map[*leg]bool{}
	list := func(l *leg) {
		if !listed[l] {
			listed[l], legs = true, append(legs, l)
		}
	}
	for _, route := range routes {
		list(n.routes[route.Name][0])
	}
	for i := 0; i < len(legs); i++ {
		for _, way := range legs[i].exits {
			list(way.leg)
		}
	}
	return legs
}

// A crowdReader gives zeros once it has met damage.
type crowdReader struct {
	data    []byte
	legs    []*leg
	damaged bool
}

func (r *crowdReader) whole(limit int) int {
	read, size := binary.Uvarint(r.data)
	if r.damaged || size <= 0 || read >= uint64(limit) {
		r.damaged = true
		return 0
	}
	r.data = r.data[size:]
	return int(read)
}

func (r *crowdReader) bytes(count int) []byte {
	if r.damaged || count > len(r.data) {
		r.damaged = true
		return make([]byte, count)
	}
	read := r.data[:count]
	r.data = r.data[count:]
	return read
}

func (r *crowdReader) number() float64 {
	x := math.Float64frombits(binary.LittleEndian.Uint64(r.bytes(8)))
	if math.IsNaN(x) || math.IsInf(x, 0) {
		r.damaged = true
		return 0
	}
	return x
}

func (r *crowdReader) text() string { return string(r.bytes(r.whole(len(r.data)))) }

// trails turns the ring of the movers' past places into the saved form of an observer.
func (r *crowdReader) trails(movers []*actor, now scene.Time, level bool) []byte {
	const samples, spacing = 8, 40 * scene.Millisecond
	places := make([]r3.Vector, samples*len(movers))
	for i := range places {
		places[i] = r3.Vector{X: r.number(), Y: r.number(), Z: movers[i%len(movers)].body.Position.Z}
	}
	for i := 0; i < len(places) && !level; i++ {
		places[i].Z = r.number()
	}
	trails := map[string]any{}
	for i, a := range movers {
		var past []runtime.Sample
		for n := max(0, now/spacing-samples+1); n <= now/spacing; n++ {
			past = append(past, runtime.Sample{Time: float64(n * spacing), Position: places[int(n%samples)*len(movers)+i]})
		}
		trails[a.body.ID] = map[string]any{"Samples": past}
	}
	saved, _ := json.Marshal(map[string]any{"Version": 1, "Trails": trails}) // its numbers are finite
	return saved
}

func (r *crowdReader) pose(a *actor) {
	a.body.Position = r3.Vector{X: r.number(), Y: r.number(), Z: r.number()}
	a.body.Heading, a.speed = r.number(), r.number()
	a.body.State, a.body.Action = r.text(), r.text()
	r.text() // its turn, which follows from its course
}

func (r *crowdReader) driver(a *actor) (touched bool) {
	c := &a.course
	r.pose(a)
	r.number() // the speed that it wants, which follows from its decision
	c.within = r.number()
	c.random.State = float64(r.whole(math.MaxInt32))
	touched = r.whole(2) == 1
	c.ahead = c.ahead[:0]
	for range r.whole(mostAhead) + 1 {
		number := r.whole(len(r.legs))
		if r.damaged {
			return false
		}
		next := choice{leg: r.legs[number]}
		if len(next.exits) > 0 {
			next.exit = &next.exits[r.whole(len(next.exits))]
		}
		c.ahead = append(c.ahead, next)
	}
	c.lookAhead()
	a.body.Path = c.path
	a.agenda.tasks, a.agenda.settled = nil, false
	return touched
}

// minds reads the automata of one kind after another.
func (r *crowdReader) minds(drivers []*actor, behaviours map[string]*condnet.Net) error {
	for len(drivers) > 0 && !r.damaged {
		kind := drivers[0].body.Kind
		var ids []string
		for len(ids) < len(drivers) && drivers[len(ids)].body.Kind == kind {
			ids = append(ids, drivers[len(ids)].body.ID)
		}
		automata, err := behaviours[kind].ResumeCrowd(ids, r.bytes(r.whole(len(r.data))))
		if err != nil {
			return errors.Join(errOtherCrowd, err)
		}
		for i, automaton := range automata {
			drivers[i].brain.automaton = automaton
		}
		drivers = drivers[len(ids):]
	}
	return nil
}
