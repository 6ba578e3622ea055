package falsify

import (
	"context"
	"maps"
	"slices"
	"strconv"
	"sync"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/playback"
	"understudy/scene"
)

const (
	framePeriod = 5 * playback.Tick

	// Overtime is how long a scene is played on to see a deadline met. Some situation arises just before the end of any
	// busy scene, however long it is made. Nothing fails in overtime, since the designer has not staged it.
	Overtime = 5 * scene.Second
)

// A run is one performance, to be judged.
type run struct {
	take      *scene.Take
	views     []*scene.View // of the take, once a formula has needed them
	trainee   string
	agents    []*agent                  // that some requirement is about, in the order in which they came
	kinds     map[string]*playback.Kind // by name
	explained bool                      // breaches are to be put in words
	simulated bool                      // a world has played it, and has reported every collision

	fault    *playback.Remark     // the first that a director reported
	fired    map[[2]string]bool   // by kind and tooth
	played   map[string]bool      // the kinds whose combs ran
	overtime func() []*scene.View // the views and those after them; nil if the run cannot go on
}

// An agent is what a run notes of one, beside its take.
type agent struct {
	id, kind  string
	lanes     []lane
	collision *Breach    // its first, which may be with scenery
	striving  scene.Time // since when a movement has wanted to take it somewhere
	goal      string     // the body of that movement
	strives   bool
}

// A lane has the changes of the tooth that acts on one channel. A recording has one lane, with the changes of the agent's actions.
type lane struct {
	channel, tooth string
	changes        []scene.Time
}

// laneOf adds one if there is none.
func (a *agent) laneOf(channel string) *lane {
	at := slices.IndexFunc(a.lanes, func(l lane) bool { return l.channel == channel })
	if at < 0 {
		at, a.lanes = len(a.lanes), append(a.lanes, lane{channel: channel})
	}
	return &a.lanes[at]
}

// noteTeeth takes the first decision for no change.
func (a *agent) noteTeeth(now scene.Time, decision condnet.Decision, isFirst bool) {
	for _, act := range decision.Acts {
		a.laneOf(act.Channel)
	}
	if decision.Motion != nil {
		a.laneOf(combs.MotionChannel)
	}
	for i := range a.lanes {
		l, tooth := &a.lanes[i], ""
		if at := slices.IndexFunc(decision.Acts, func(act condnet.Act) bool { return act.Channel == l.channel }); at >= 0 {
			tooth = decision.Acts[at].Tooth
		} else if decision.Motion != nil && l.channel == combs.MotionChannel {
			tooth = decision.Motion.Tooth
		}
		if tooth != l.tooth && !isFirst {
			l.changes = append(l.changes, now)
		}
		l.tooth = tooth
	}
}

// An observer fills in a run as a world is played.
type observer struct {
	*run
	search *search
	world  *playback.World

	byID       map[string]*agent
	team       []string // the actors of a procedure
	collisions int      // how many have been looked at
	remarks    int      // likewise
}

// play runs a scene to its end.
func (s *search) play(ctx context.Context, staged *playback.Scene, seed int64) (*run, error) {
	world, err := playback.New(staged, s.nets, seed)
	if err != nil {
		return nil, err
	}
	o := s.observe(world, nil)
	o.look()
	if err := o.playUntil(ctx, world.Done); err != nil {
		return nil, err
	}
	if end := world.Frame().Time; end >= staged.Duration { // and no director has ended it
		o.overtime = sync.OnceValue(func() []*scene.View {
			on := s.observe(world, slices.Clip(o.take.Frames))
			_ = on.playUntil(ctx, func() bool { return world.Frame().Time >= end+Overtime }) // a deadline then stays open
			return on.take.Views()
		})
	}
	return o.run, nil
}

func (s *search) observe(world *playback.World, earlier []scene.Frame) *observer {
	staged := world.Scene()
	notes := map[string]string{
		"trainee": staged.Trainee, "scene": staged.Name, "seed": strconv.FormatInt(world.Seed(), 10), "driver": "behaviour",
	}
	r := &run{take: &scene.Take{Name: staged.Name, Notes: notes, Frames: earlier}, trainee: staged.Trainee, simulated: true,
		kinds: map[string]*playback.Kind{}, fired: map[[2]string]bool{}, played: map[string]bool{}}
	o := &observer{run: r, search: s, world: world, byID: map[string]*agent{}}
	for _, direction := range world.Directions() {
		if procedure, is := direction.(interface{ Team() []string }); is {
			o.team = procedure.Team()
		}
	}
	return o
}

func (o *observer) playUntil(ctx context.Context, done func() bool) error {
	for !done() {
		if err := o.world.Step(); err != nil {
			return err
		}
		o.look()
		if o.world.Frame().Time%scene.Second == 0 && ctx.Err() != nil {
			break
		}
	}
	if o.take.Frames[len(o.take.Frames)-1].Time != o.world.Frame().Time {
		o.keep()
	}
	return ctx.Err()
}

// look keeps ten frames a second, and each in which something begins.
func (o *observer) look() {
	acts := o.noteActs()
	collides := o.noteCollisions()
	fault := o.noteRemarks()
	if acts || collides || fault || o.world.Frame().Time%framePeriod == 0 || o.castChanges() {
		o.keep()
	}
}

// noteActs reports whether an agent that is judged comes, or begins an action.
func (o *observer) noteActs() (begins bool) {
	var kind *playback.Kind
	cast, hasComb, noted := o.world.Scene().Cast, false, false
	for i := range cast {
		role := &cast[i]
		if role.Kind != kind { // bodies mostly come in runs of one kind
			kind, hasComb, noted = role.Kind, o.search.nets[role.Kind.Name] != nil, false
		}
		if len(role.Pattern) > 0 || !hasComb && role.ID != o.trainee && !slices.Contains(o.team, role.ID) {
			continue
		}
		if hasComb && !noted {
			o.played[role.Kind.Name], noted = true, true
		}
		decision := o.world.Decision(role.ID)
		if m := decision.Motion; m != nil && m.Tooth != "" {
			o.fired[[2]string{role.Kind.Name, m.Tooth}] = true
		}
		for _, act := range decision.Acts {
			if act.Begins && act.Tooth != "" {
				o.fired[[2]string{role.Kind.Name, act.Tooth}] = true
			}
		}
		if role.ID == o.trainee || o.search.named[role.Kind.Name] {
			begins = o.noteAgent(role, decision) || begins
		}
	}
	return begins
}

func (o *observer) noteAgent(role *playback.Role, decision condnet.Decision) (begins bool) {
	if decision.Motion != nil && role.ID == o.trainee {
		o.take.Notes[scene.MovedNote] = scene.MovedFreely
	}
	now := o.world.Frame().Time
	a, known := o.byID[role.ID]
	if known {
		a.noteMotion(o.world, decision.Motion)
	} else {
		a = &agent{id: role.ID, kind: role.Kind.Name, striving: now}
		o.byID[role.ID] = a
		o.agents = append(o.agents, a)
	}
	a.noteTeeth(now, decision, !known)
	return !known || slices.ContainsFunc(decision.Acts, func(act condnet.Act) bool { return act.Begins })
}

// noteCollisions reports whether an agent that is judged has just collided.
func (o *observer) noteCollisions() (collides bool) {
	all := o.world.Collisions()
	for _, c := range all[o.collisions:] {
		for _, pair := range [][2]string{{c.A, c.B}, {c.B, c.A}} {
			if a := o.byID[pair[0]]; a != nil {
				collides = true
				if a.collision == nil {
					a.collision = a.collided(c.Time, pair[1])
				}
			}
		}
	}
	o.collisions = len(all)
	return collides
}

// noteRemarks reports whether the first fault has just been reported.
func (o *observer) noteRemarks() bool {
	remarks := o.world.Remarks()
	if o.fault != nil || len(remarks) == 0 || remarks[len(remarks)-1].Number == o.remarks {
		return false
	}
	if i := slices.IndexFunc(remarks, func(remark playback.Remark) bool { return remark.Fault }); i >= 0 {
		o.fault = &remarks[i]
	}
	o.remarks = remarks[len(remarks)-1].Number
	return o.fault != nil
}

// castChanges reports whether a body emits an event, or has come, gone or changed its state since the last frame kept.
func (o *observer) castChanges() bool {
	now, then := o.world.View().Bodies, o.take.Frames[len(o.take.Frames)-1].Bodies
	if len(now) != len(then) {
		return true
	}
	for i := range then {
		if body := now[i].Body; body.ID != then[i].ID || len(body.Events) > 0 || body.State != then[i].State {
			return true
		}
	}
	return false
}

func (o *observer) keep() {
	now, cast := o.world.Frame(), o.world.Scene().Cast
	frame := scene.Frame{Time: now.Time, Vars: maps.Clone(now.Vars), Bodies: make([]scene.Body, 0, len(o.world.View().Bodies))}
	var before []scene.Body
	if kept := o.take.Frames; len(kept) > 0 {
		before = kept[len(kept)-1].Bodies
	}
	for i := range now.Bodies {
		kind := cast[i].Kind
		if kind.Scenery {
			continue
		}
		if o.kinds[kind.Name] == nil {
			o.kinds[kind.Name] = kind
		}
		body := now.Bodies[i]
		var last scene.Body
		if len(frame.Bodies) < len(before) {
			last = before[len(frame.Bodies)]
		}
		// Frames share what has not changed.
		if !maps.Equal(body.Vars, last.Vars) {
			last.Vars = maps.Clone(body.Vars)
		}
		if !slices.Equal(body.Path, last.Path) {
			last.Path = slices.Clone(body.Path)
		}
		body.Vars, body.Path = last.Vars, last.Path
		body.Unattended = body.ID == o.trainee
		frame.Bodies = append(frame.Bodies, body)
	}
	o.take.Frames = append(o.take.Frames, frame)
}
