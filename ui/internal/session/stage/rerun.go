package stage

import (
	"cmp"
	"slices"

	"understudy/condnet"
	"understudy/internal/project"
	"understudy/playback"
	"understudy/scene"
)

// A rerun performs a take. It fills in the moments between its frames, and the scenery that takes leave out.
// The agent's behaviour watches it, as in playback.Replay.
type rerun struct {
	take       *scene.Take
	scenery    []scene.Body
	index      int // of the last frame that is not in the future
	frame      scene.Frame
	collisions []playback.Collision

	agent, phase string
	namesTeeth   bool
	observer     scene.Observer
	view         *scene.View
	automaton    *condnet.Automaton // nil with no behaviour
	decided      condnet.Decision
}

func newRerun(take *scene.Take, set *project.Scene, agent string) *rerun {
	r := &rerun{take: take, agent: agent, index: -1}
	for _, role := range set.Cast {
		if role.Kind.Scenery {
			r.scenery = append(r.scenery, scene.Body{ID: role.ID, Kind: role.Kind.Name,
				Position: role.Position, Heading: role.Heading, Size: cmp.Or(role.Size, role.Kind.Size), State: role.State})
		}
	}
	return r
}

// seek goes forwards only.
func (r *rerun) seek(elapsed scene.Time) error {
	frames := r.take.Frames
	now := frames[0].Time + elapsed
	for r.index+1 < len(frames) && frames[r.index+1].Time <= now {
		r.index++
		if err := r.perceive(&frames[r.index]); err != nil {
			return err
		}
	}
	last := &frames[r.index]
	r.frame = scene.Frame{Time: elapsed, Bodies: slices.Concat(last.Bodies, r.scenery), Vars: last.Vars}
	if r.Done() {
		return nil
	}
	next := &frames[r.index+1]
	share := float64(now-last.Time) / float64(next.Time-last.Time)
	for i := range last.Bodies {
		body := &r.frame.Bodies[i]
		if later := next.Body(body.ID); later != nil {
			body.Position = body.Position.Add(later.Position.Sub(body.Position).Mul(share))
		}
	}
	return nil
}

func (r *rerun) perceive(frame *scene.Frame) (err error) {
	r.view = r.observer.Observe(frame)
	if r.automaton == nil {
		return nil
	}
	if me := frame.Body(r.agent); me != nil && me.Phase != r.phase && !me.Unattended {
		r.phase = me.Phase
		_ = r.automaton.SetPhase(r.phase) // a comb that lacks the phase acts as in any other
	}
	r.decided, err = r.automaton.Step(r.view)
	return err
}

func (r *rerun) Frame() *scene.Frame { return &r.frame }

func (r *rerun) View() *scene.View { return r.view }

func (r *rerun) Done() bool { return r.index == len(r.take.Frames)-1 }

func (r *rerun) Step() error { return r.seek(r.frame.Time + playback.Tick) }

func (r *rerun) Collisions() []playback.Collision {
	past := 0
	for past < len(r.collisions) && r.collisions[past].Time <= r.frame.Time {
		past++
	}
	return r.collisions[:past]
}

func (r *rerun) Behaviour(string) (*condnet.Automaton, condnet.Decision) {
	return r.automaton, r.decided
}

func (r *rerun) Decision(id string) (decision condnet.Decision) {
	if body := r.frame.Body(id); body != nil {
		for _, action := range scene.Split(body.Action) {
			decision.Acts = append(decision.Acts, condnet.Act{Action: action})
		}
	}
	return decision
}

// Recorded is what a game noted of its exported agent, in one frame of a take.
type Recorded struct {
	Tooth      string // empty if none acted
	ToothKnown bool   // the take names teeth
}

func byBehaviour(take *scene.Take) bool { return take.Notes["driver"] == "behaviour" }

func namesTeeth(take *scene.Take, agent string) bool {
	return slices.ContainsFunc(take.Frames, func(frame scene.Frame) bool {
		me := frame.Body(agent)
		return me != nil && me.Tooth != ""
	})
}

func (r *Run) recorded() *Recorded {
	again, reviewing := r.performance.(*rerun)
	if !reviewing || !r.Imported || !byBehaviour(r.Take) {
		return nil
	}
	if me := again.frame.Body(r.Agent); me != nil && me.Unattended {
		return &Recorded{me.Tooth, again.namesTeeth}
	}
	return nil
}
