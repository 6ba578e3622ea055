package rehearse

// The agent plays from the start of the take. It is never as late as the designer was, so in time it drifts out of step with the
// recording, through no fault of its own. When it misses a goal it therefore gets another try: it watches the designer up to
// the goal before, and takes over there. It has failed only if it cannot get from one goal to the next by itself.

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/playback"
	"understudy/runtime"
	"understudy/scene"
)

// mostMisses ends a rehearsal that has nothing more to tell.
const mostMisses = 12

// A Lesson is a take, read for what the designer brought about in it.
type Lesson struct {
	take    *scene.Take
	world   World
	replica *replica
	goals   []*goal
}

// A Verdict is how a comb did in the rehearsal of one take.
type Verdict struct {
	Obstacle   string   // why the take cannot be rehearsed. If it is set, nothing else is
	InWorld    bool     // it played in the take's scene, and not among the recorded others
	Goals, Met int      // how many things the designer brought about, and how many of them the agent is known to
	Misses     []Miss   // in order of time
	Shown      []string // the actions that the designer performed, but for stray keys
	Done       []string // the agent's
	Extra      []string // those of them that this take lacks and another has added to an errand
}

// A Miss is something that the designer brought about and the agent does not, or an action that the agent adds.
type Miss struct {
	At      scene.Time
	Deed    string // the designer's, as in `began "heal"` or `reached shrine-1`
	Action  string // by which the designer did it, if any, or that the agent adds
	Instead string // the agent's actions then, joined by "+"
	Added   bool   // the agent adds the action, first at this time. There is then no Deed
	Fell    bool   // the agent falls out of the level, as the designer never did. There is then only a time

	Movement *combs.Movement // the agent's then, if the designer did the deed by steering
}

// Passed reports whether the take was rehearsed, and the agent can do it.
func (v *Verdict) Passed() bool { return v.Obstacle == "" && len(v.Misses) == 0 }

// A stage is somewhere for a comb to play.
type stage interface {
	// play lets the agent watch the designer until a time and then act, for as long as watch asks for more frames.
	// Calls are cheapest in order of time.
	play(ctx context.Context, from scene.Time, watch audience) error
}

// An audience is shown each frame, and how the agent wants to move in it. That may be nil.
type audience func(*scene.Frame, *condnet.Motion) bool

// NewLesson reads a take of the given trainee. The world may be nil.
func NewLesson(take *scene.Take, trainee string, world World) *Lesson {
	l := &Lesson{take: take, world: world}
	f := newFootage(take, trainee)
	if len(f.frames) < 2 {
		return l
	}
	f.findEffects()
	fit := fitMotion
	if take.IsMovedFreely() {
		fit = fitSteered
	}
	m := fit(f)
	l.replica = &replica{m, newFortunes(f), m.places(), take.Notes["phase"], take.Seed()}
	l.goals = l.replica.goals()
	return l
}

// Rehearse plays a comb in the lesson. The same comb always gets the same verdict.
func (l *Lesson) Rehearse(ctx context.Context, comb *combs.Comb) (*Verdict, error) {
	if len(l.goals) == 0 {
		return &Verdict{Obstacle: "you bring nothing about in it"}, nil
	}
	s, err := l.stageInWorld(ctx, comb)
	v := &Verdict{InWorld: s != nil, Goals: len(l.goals)}
	if err == nil && s == nil {
		if obstacle := l.replica.obstacle(); obstacle != "" {
			return &Verdict{Obstacle: obstacle}, nil
		}
		s, err = l.replica.stageFor(comb)
	}
	if err != nil {
		return nil, err
	}
	r := &rehearsal{stage: s, footage: l.replica.footage, chances: leftToChance(comb), goals: l.goals,
		tries: make([]try, len(l.goals)), done: map[string]bool{}, log: actionLog{}}
	_, r.end = l.replica.keyed()
	if err := r.run(ctx, l.replica.time(0)); err != nil {
		return nil, err
	}
	r.judge(v)
	end := l.replica.time(l.replica.last())
	if r.next < len(l.goals) {
		end = l.goals[r.next].begin
		if len(v.Misses) == 0 {
			return &Verdict{Obstacle: "too much of it is left to chance"}, nil
		}
	}
	if len(v.Misses) == 0 { // in place of what it misses it does something else, which is no news
		if v.Misses, err = l.additions(ctx, s, r.log, r.chances.actions); err != nil {
			return nil, err
		}
	}
	v.Shown = l.replica.actionsShown(end)
	return v, nil
}

func (l *Lesson) stageInWorld(ctx context.Context, comb *combs.Comb) (stage, error) {
	if l.world == nil {
		return nil, nil
	}
	return newWorldStage(ctx, l.replica.footage, func() (*playback.World, error) { return l.world(l.take, comb) })
}

// obstacle tells why the take alone is not enough to play a comb in.
func (r *replica) obstacle() string {
	const mostMisfit = 0.25
	switch {
	case r.time(r.last())-r.time(0) > scene.Time(r.last())*heldLength:
		return "its frames are too far apart"
	case r.misfit > mostMisfit:
		return "its actions do not account for how the trainee moves"
	}
	return ""
}

// A rehearsal takes one comb through a lesson's goals.
type rehearsal struct {
	*footage
	stage   stage
	chances chances
	goals   []*goal
	tries   []try // by goal
	next    int   // the first goal that is neither met nor missed
	done    map[string]bool
	log     actionLog
	falls   []scene.Time // out of the level
	end     scene.Time   // until which it plays, even with no goal left
}

// A try is how the agent stands with one goal.
type try struct {
	watch   watcher
	met     bool
	instead string
	motion  condnet.Motion // the agent's, with instead
}

func (r *rehearsal) run(ctx context.Context, from scene.Time) error {
	for misses := 0; misses < mostMisses; {
		for i := r.next; i < len(r.goals) && r.tries[i].watch != nil; i++ {
			r.tries[i].watch = nil
		}
		r.log.rewind(from)
		r.falls = slices.DeleteFunc(r.falls, func(at scene.Time) bool { return at >= from })
		if err := r.stage.play(ctx, from, r.watch); err != nil || r.next == len(r.goals) {
			return err
		}
		starts := r.goals[r.next].starts
		if later := slices.IndexFunc(starts, func(start scene.Time) bool { return start > from }); later >= 0 {
			from = starts[later]
			continue
		}
		if !r.goals[r.next].doubtful {
			misses++
		}
		r.next++
		if r.next < len(r.goals) {
			from = max(from, r.goals[r.next].starts[0])
		}
	}
	return nil
}

// watch shows a frame to the goals that are open. It returns false when the next is missed, or the take is over and none is left.
func (r *rehearsal) watch(frame *scene.Frame, motion *condnet.Motion) bool {
	me := frame.Body(r.trainee)
	r.log.note(frame.Time, me.Action)
	if fell(me) {
		r.falls = append(r.falls, frame.Time)
	}
	for _, action := range scene.Split(me.Action) {
		r.done[action] = true
	}
	for i := r.next; i < len(r.goals) && r.goals[i].begin < frame.Time+longestSlack; i++ {
		g, t := r.goals[i], &r.tries[i]
		if t.watch == nil {
			t.watch = g.watcher()
		}
		if t.met || frame.Time < g.from || frame.Time > g.to && !g.lasting {
			continue
		}
		t.met = t.watch(frame, me) && (!g.lasting || frame.Time >= g.to)
		if middle := (g.begin + g.end) / 2; max(frame.Time-middle, middle-frame.Time) <= heldLength {
			t.met = t.met || r.chances.mightGo(g.casual, motion, frame)
		}
		if frame.Time <= g.at+heldLength {
			t.instead, t.motion = me.Action, *cmp.Or(motion, &condnet.Motion{})
		}
	}
	for r.next < len(r.goals) && r.tries[r.next].met {
		r.next++
	}
	if r.next == len(r.goals) {
		return frame.Time < r.end
	}
	return frame.Time <= r.goals[r.next].to
}

// A tally counts some goals that are alike.
type tally struct{ all, missed int }

func (t tally) with(met bool) tally {
	t.all++
	if !met {
		t.missed++
	}
	return t
}

// judge overlooks one doubtful goal among its like, or a third of many, unless they are most of those that one movement had to meet.
// What the comb leaves to chance is missed only if it is never done, and no other choice was drawn in its place.
func (r *rehearsal) judge(v *Verdict) {
	tallies, movements := map[string]tally{}, map[*combs.Movement]tally{}
	for i, g := range r.goals[:r.next] {
		t := &r.tries[i]
		tallies[g.topic] = tallies[g.topic].with(t.met)
		if g.steered {
			movements[t.motion.Movement] = movements[t.motion.Movement].with(t.met)
		}
	}
	chancy := r.chances.actions
	for i, g := range r.goals[:r.next] {
		t := tallies[g.topic]
		stray := g.doubtful && (t.all > 1 && t.missed <= max(1, t.all/3) || g.slight && t.all == 1 && (r.done[g.action] || g.tap || g.steered))
		if own := movements[r.tries[i].motion.Movement]; g.steered && own.missed > max(1, own.all/2) {
			stray = false
		}
		unlucky := slices.Contains(chancy, g.action) && (r.done[g.action] || slices.Contains(chancy, r.tries[i].instead))
		if r.tries[i].met {
			v.Met++
		} else if !stray && !unlucky {
			miss := Miss{At: g.at, Deed: g.deed, Action: g.action, Instead: r.tries[i].instead}
			if g.steered {
				miss.Movement = r.movementOf(r.tries[i].motion)
			}
			v.Misses = append(v.Misses, miss)
		}
	}
	if !slices.ContainsFunc(r.frames, func(frame *scene.Frame) bool { return fell(frame.Body(r.trainee)) }) {
		for _, at := range r.falls {
			v.Misses = append(v.Misses, Miss{At: at, Fell: true})
		}
	}
	slices.SortStableFunc(v.Misses, func(a, b Miss) int { return cmp.Compare(a.At, b.At) })
	v.Done = slices.Sorted(maps.Keys(r.done))
}

func fell(body *scene.Body) bool {
	return body != nil && slices.ContainsFunc(body.Events, func(e scene.Event) bool { return e.Name == playback.Fell })
}

// movementOf names the tooth's body by its kind. An agent that has no movement, or lacks a body for it, stands.
func (f *footage) movementOf(motion condnet.Motion) *combs.Movement {
	if m := motion.Movement; m == nil || m.Bodies() > 0 && motion.Body == "" || m.Bodies() > 1 && motion.Other == "" {
		return &combs.Movement{Law: runtime.Law{Verb: runtime.Stand}}
	}
	m := *motion.Movement
	for whom, id := range map[*combs.Whom]string{&m.Body: motion.Body, &m.Other: motion.Other} {
		if at := slices.IndexFunc(f.frames, func(frame *scene.Frame) bool { return frame.Body(id) != nil }); *whom == combs.It && at >= 0 {
			*whom = combs.Whom{Kind: f.frames[at].Body(id).Kind}
		}
	}
	m.Faces, m.Lead, m.Closing = combs.Whom{}, 0, 0
	return &m
}
