package session

import (
	"cmp"
	"slices"

	"understudy/condnet"
	"understudy/internal/project"
	"understudy/playback"
	"understudy/scene"
)

// Review shows a kept take again, by its place in the Library, beside what the behaviour would have done.
func (s *Session) Review(index int) error {
	if index < 0 || index >= len(s.takes) {
		return nil
	}
	if err := s.stage(production{activity: Reviewing, take: s.takes[index]}); err != nil {
		return err
	}
	s.Resume()
	return nil
}

// review prepares the run of a take. One from elsewhere has no scene, and stands on bare ground.
func (s *Session) review(r *run) (err error) {
	if r.agent, err = r.take.Trainee(r.agent); err != nil {
		return err
	}
	r.kind, r.set = s.kindIn(r.take, r.agent), &project.Scene{}
	if home := s.homeOf(r.take); home != nil {
		r.set = home
	}
	again := newRerun(r.take, r.set, r.agent)
	again.collisions = r.collisions
	r.performance, r.shown, r.marks = again, spansOf(r.take, r.agent, shownIn), spansOf(r.take, r.agent, markIn)
	if r.imported && byBehaviour(r.take) {
		r.shown = spansOf(r.take, r.agent, func(me *scene.Body) string { return me.Action })
		again.namesTeeth = namesTeeth(r.take, r.agent)
	}
	if comb := s.combOf(r.kind.Name); comb != nil {
		net, err := condnet.Compile(comb)
		if err != nil {
			return err
		}
		again.automaton = net.NewAutomaton(r.agent, r.take.Seed())
		actions, err := playback.Replay(net, r.take, r.agent, r.take.Seed())
		if err != nil {
			return err
		}
		if !r.asks { // which would give an answer away
			r.learned = spansBy(r.take, actions)
		}
	}
	return again.seek(0)
}

// kindIn makes up a kind with no actions for a body that the project does not know.
func (s *Session) kindIn(take *scene.Take, id string) *project.Kind {
	name := ""
	for i := 0; i < len(take.Frames) && name == ""; i++ {
		if body := take.Frames[i].Body(id); body != nil {
			name = body.Kind
		}
	}
	return cmp.Or(s.project.Kind(name), &project.Kind{Kind: playback.Kind{Name: name}})
}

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
	if r.view = r.observer.Observe(frame); r.automaton == nil {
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
func (r *rerun) View() *scene.View   { return r.view }
func (r *rerun) Done() bool          { return r.index == len(r.take.Frames)-1 }
func (r *rerun) Step() error         { return r.seek(r.frame.Time + playback.Tick) }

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
