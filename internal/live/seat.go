package live

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"understudy/condnet"
	"understudy/internal/base/diag"
	"understudy/playback"
	"understudy/scene"
)

// A seat is a client's hold on an agent.
type seat struct {
	agent, secret, inbox string
	heard                time.Time
	limiter              *rate.Limiter

	received, carriedOut int64
	queue                []*decision // one is begun in each step, so that an act which lasts only one is not lost
	runs                 []*run

	news    []result
	touched []string // the targets of the acts that have just ended
	owes    bool
}

// A run is an act of the present decision.
type run struct {
	condnet.Act
	result
}

func (r *run) over() bool { return r.Status == done || r.Status == failed }

// hear returns what is wrong with a decision, if anything.
func (s *seat) hear(d *decision) string {
	const mostQueued = 16
	if len(d.Acts) > mostActs {
		return fmt.Sprintf("a decision may have %d acts", mostActs)
	}
	for i := range d.Acts {
		if !d.Acts[i].sound() || slices.ContainsFunc(d.Acts[:i], func(other act) bool { return other.Run == d.Acts[i].Run }) {
			return fmt.Sprintf("act %d needs a run of its own above 0, and words and numbers within the limits", i+1)
		}
	}
	var why string
	if d.meant, why = d.Motion.meant(); why != "" {
		return why
	}
	s.heard = time.Now()
	if d.Number > s.received {
		// A motion changes with every update, and one that is out of date must not delay the next.
		if last := len(s.queue) - 1; last >= 0 && reflect.DeepEqual(s.queue[last].Acts, d.Acts) {
			s.queue = s.queue[:last]
		}
		s.received, s.queue = d.Number, append(s.queue[max(0, len(s.queue)-mostQueued):], d)
		return ""
	}
	// A heartbeat that still has an act which is over shows that its result was lost.
	for _, r := range s.runs {
		if r.over() && len(s.queue) == 0 && !slices.Contains(s.news, r.result) {
			s.news = append(s.news, r.result)
		}
	}
	return ""
}

func (a *act) sound() bool {
	sound := a.Run > 0 && a.Run < math.MaxInt32 && len(a.Targets) <= mostTargets && len(a.With) <= mostActs
	for _, word := range append([]string{a.Action, a.Target}, a.Targets...) {
		sound = sound && len(word) <= longestWord
	}
	for name, v := range a.With {
		sound = sound && max(len(name), len(v.Word)) <= longestWord && math.Abs(v.Number) <= largestValue &&
			(name != "speed" || math.Abs(v.Number) <= topSpeed)
	}
	return sound && (a.Place == nil || max(math.Abs(a.Place[0]), math.Abs(a.Place[1]), math.Abs(a.Place[2])) <= largestValue)
}

func (a *act) meant() condnet.Act {
	meant := condnet.Act{Run: a.Run, Action: a.Action, Target: a.Target, Targets: a.Targets, HasPlace: a.Place != nil}
	if a.Place != nil {
		meant.Place = vector(*a.Place)
	}
	for _, name := range slices.Sorted(maps.Keys(a.With)) {
		meant.With = append(meant.With, condnet.Given{Name: name, Value: scene.Value(a.With[name])})
	}
	return meant
}

// begin gives the world the next decision, if one waits.
func (s *seat) begin(world *playback.World) {
	if len(s.queue) == 0 {
		return
	}
	d, before := s.queue[0], s.runs
	s.queue, s.runs, s.carriedOut, s.owes = s.queue[1:], nil, d.Number, true
	var acts []condnet.Act
	for i := range d.Acts {
		r := &run{Act: d.Acts[i].meant(), result: result{Run: d.Acts[i].Run}}
		if at := slices.IndexFunc(before, func(old *run) bool { return old.Act.Run == r.Act.Run && old.Action == r.Action }); at >= 0 {
			r.result, r.External = before[at].result, before[at].External
			before = slices.Delete(before, at, at+1)
		}
		s.check(world, r)
		if !r.over() {
			acts = append(acts, r.Act)
		}
		s.runs = append(s.runs, r)
	}
	for _, old := range before {
		if old.Status == begun {
			s.news = append(s.news, result{Run: old.Act.Run, Status: overridden})
		}
	}
	_ = world.Act(s.agent, acts, d.meant) // each has been checked
}

func (s *seat) check(world *playback.World, r *run) {
	fault := new(diag.Error)
	switch before := r.Status; {
	case r.over():
		return
	case errors.As(world.CheckAct(s.agent, &r.Act), &fault):
		r.Status, r.Reason = failed, fault.Cause
	case before != "":
		return
	default:
		action, _ := world.Scene().Role(s.agent).Kind.Action(r.Action) // it has been checked
		r.External, r.Status = action.External, map[bool]string{true: begun, false: acknowledged}[action.External]
	}
	s.news = append(s.news, r.result)
}

func (s *seat) hearOutcomes(outcomes []scene.Outcome) {
	for _, outcome := range outcomes {
		for _, r := range s.runs {
			if r.Act.Run != -outcome.Run || r.over() {
				continue
			}
			// An instant action has only its outcome.
			s.news = slices.DeleteFunc(s.news, func(old result) bool { return old == r.result })
			r.Status, r.Reason = map[bool]string{true: failed, false: done}[outcome.Failed], outcome.Reason
			s.news, s.touched = append(s.news, r.result), append(s.touched, r.Target)
		}
	}
}

// answer returns nil if there is nothing to say.
func (s *seat) answer(sent *differ) *answer {
	if !s.owes && len(s.news) == 0 {
		return nil
	}
	reply := &answer{Number: s.carriedOut, Results: s.news}
	for _, id := range s.touched {
		if target := sent.byID[id]; target != nil {
			if reply.Notice == nil {
				reply.Notice = &notice{sent.epoch, sent.seq, map[string]string{}}
			}
			reply.Notice.States[id] = target.State
		}
	}
	s.news, s.touched, s.owes = nil, nil, false
	return reply
}
