package rehearse

import (
	"context"
	"slices"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/scene"
)

// A replica is what a take alone tells of its world.
type replica struct {
	*motion
	fortunes *fortunes
	reaches  map[string]reach
	phase    string // that the take notes
	seed     int64
}

// Legs move the agent's body.
type legs interface {
	// move takes one step among the bodies of a frame. The cue is the frame of the take that they come from.
	move(me *scene.Body, decision condnet.Decision, frame *scene.Frame, cue int, seconds float64)
}

func (m *motion) legsFrom(frame int) legs {
	if m.steering != nil {
		return m.steering.steererFrom(frame)
	}
	return newMover(m, frame)
}

// An understudy is an automaton with what it has seen.
type understudy struct {
	automaton *condnet.Automaton
	observer  scene.Observer
	phase     string // the last that it was put in
}

// recordedStage plays a comb among the others as they were recorded.
type recordedStage struct {
	*replica
	net        *condnet.Net
	ownsPhases bool // its teeth enter them, so the take's are only where it starts

	follower understudy // of the designer, up to the last handover
	next     int        // the frame that it sees next
}

func (r *replica) stageFor(comb *combs.Comb) (stage, error) {
	net, err := condnet.Compile(comb)
	if err != nil {
		return nil, err
	}
	s := &recordedStage{replica: r, net: net}
	s.rewind()
	s.ownsPhases = slices.ContainsFunc(comb.Teeth, func(t combs.Tooth) bool { return t.Enter != "" || t.Afterwards != "" })
	return s, nil
}

func (s *recordedStage) rewind() {
	s.follower, s.next = understudy{automaton: s.net.NewAutomaton(s.trainee, s.seed)}, 0
}

func (s *recordedStage) decide(u *understudy, frame *scene.Frame, cue int) (condnet.Decision, error) {
	phase := s.me[cue].Phase
	if phase == "" {
		phase = s.phase
	}
	if phase != u.phase && (cue == 0 || !s.ownsPhases) {
		u.phase = phase
		_ = u.automaton.SetPhase(phase) // a comb that lacks the phase acts as in any other
	}
	return u.automaton.Step(u.observer.Observe(frame))
}

// handOver returns an understudy that has watched the designer up to a frame.
func (s *recordedStage) handOver(frame int) (*understudy, error) {
	if frame < s.next {
		s.rewind()
	}
	for ; s.next < frame; s.next++ {
		if _, err := s.decide(&s.follower, s.frames[s.next], s.next); err != nil {
			return nil, err
		}
	}
	u := &understudy{automaton: s.net.NewAutomaton(s.trainee, s.seed), phase: s.follower.phase}
	if frame == 0 {
		return u, nil
	}
	state, err := s.follower.automaton.MarshalJSON()
	if err != nil {
		return nil, err
	}
	if err := u.automaton.UnmarshalJSON(state); err != nil {
		return nil, err
	}
	if state, err = s.follower.observer.MarshalJSON(); err != nil {
		return nil, err
	}
	return u, u.observer.UnmarshalJSON(state)
}

// play goes on past the end of the take, with the others standing still.
func (s *recordedStage) play(ctx context.Context, from scene.Time, watch audience) error {
	const overtimeStep = 50 * scene.Millisecond
	cue := s.at(from)
	u, err := s.handOver(cue)
	if err != nil {
		return err
	}
	me, now := *s.me[cue], s.time(cue)
	legs := s.legsFrom(cue)
	hands := s.doerFrom(cue)
	feet := hands.toucherFrom(cue)
	replies := s.repliesFrom(cue)
	frame := &scene.Frame{}
	for ctx.Err() == nil {
		*frame = scene.Frame{Time: now, Bodies: append(frame.Bodies[:0], s.frames[cue].Bodies...), Vars: s.frames[cue].Vars}
		for i := 0; now > s.time(cue) && i < len(frame.Bodies); i++ {
			frame.Bodies[i].Events, frame.Bodies[i].Arrival = nil, ""
		}
		replies = s.withhold(replies, frame, hands.worked)
		feet.show(frame)
		hands.showLevels(frame)
		*frame.Body(s.trainee) = me
		decision, err := s.decide(u, frame, cue)
		if err != nil {
			return err
		}
		me.Action, me.Arrival = decision.Action(), ""
		frame.Body(s.trainee).Action = me.Action
		if !watch(frame, decision.Motion) {
			return nil
		}
		step := overtimeStep
		if cue < s.last() {
			step = s.time(cue+1) - now
		}
		seconds := max(step, 1).Seconds()
		driven := hands.act(&me, decision.Acts, frame, seconds)
		driven = append(driven, feet.touch(&me, frame, seconds)...)
		legs.move(&me, decision, frame, cue, seconds)
		now += step
		if cue < s.last() {
			cue++
			hands.befall(&me, cue, driven)
			feet.holdBack(cue)
			if s.me[cue].Arrival != "" { // the game put the trainee there
				me.Position, me.Heading, me.Arrival = s.me[cue].Position, s.me[cue].Heading, s.me[cue].Arrival
			}
		}
	}
	return ctx.Err()
}

// repliesFrom lists the presses from a frame on that changed another body or the world.
func (r *replica) repliesFrom(frame int) (presses []*press) {
	for _, p := range r.presses {
		if p.from >= frame && slices.ContainsFunc(p.effects, func(e effect) bool { return e.owner != ofTrainee }) {
			presses = append(presses, p)
		}
	}
	return presses
}

// withhold keeps from the agent what a press of the designer's changed in others, until the agent has done the same.
// It returns the presses that are still owed.
func (r *replica) withhold(presses []*press, frame *scene.Frame, worked map[string]scene.Time) []*press {
	for i := 0; i < len(presses) && r.time(presses[i].from) <= frame.Time; i++ {
		p := presses[i]
		if last, has := worked[p.action]; has && last >= r.time(p.from)-2*lateness || frame.Time > r.time(p.to)+3*lateness {
			presses = slices.Delete(presses, i, i+1)
			i--
			continue
		}
		for _, e := range p.effects {
			before, body := r.frames[p.from], frame.Body(e.body)
			switch {
			case e.owner == ofWorld:
				frame.Vars = withValue(frame.Vars, e.name, before.Vars[e.name])
			case e.owner == ofTrainee:
			case body == nil:
				frame.Bodies = append(frame.Bodies, *before.Body(e.body))
			default:
				body.State, body.Vars = before.Body(e.body).State, before.Body(e.body).Vars
			}
		}
	}
	return presses
}

func withValue(variables map[string]scene.Value, name string, value scene.Value) map[string]scene.Value {
	changed := map[string]scene.Value{name: value}
	for other, own := range variables {
		if other != name {
			changed[other] = own
		}
	}
	return changed
}
