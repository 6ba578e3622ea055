package stage

import (
	"slices"

	"github.com/golang/geo/r3"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/internal/project"
	"understudy/playback"
	"understudy/ui/internal/session/steering"
)

// Steers reports whether the designer moves the body that their keys are for freely, and not by its actions.
// Unless they have chosen, that is so if its behaviour has movements, or if steering takes none of its keys away.
func (s *Stage) Steers() bool {
	_, kind := s.run.handled()
	return s.steers(kind)
}

func (s *Stage) steers(kind *project.Kind) bool {
	if s.directing {
		return false
	} else if chosen, has := s.steered[kind.Name]; has {
		return chosen
	}
	return steering.Suits(&kind.Kind) || hasMovements(s.combOf(kind.Name))
}

// SetSteering chooses that for the watched body's kind. It does nothing while the designer has a hand in the run.
func (s *Stage) SetSteering(on bool) {
	if s.canSetSteering() {
		s.steered[s.run.Kind.Name] = on
		s.status.Touch()
	}
}

func (s *Stage) canSetSteering() bool { return s.run.keys == nil && !s.run.Taping }

// scheme is nil unless the watched body is steered.
func (s *Stage) scheme() *steering.Scheme {
	if r := s.run; r.keys != nil {
		return r.pilot.scheme
	} else if !s.Steers() {
		return nil
	}
	_, kind := s.run.handled()
	if s.hooks.Project().IsSideOn() {
		return steering.SideOnSchemeOf(&kind.Kind)
	}
	return steering.SchemeOf(&kind.Kind, flies(kind, s.combOf(kind.Name)))
}

func hasMovements(comb *combs.Comb) bool { return comb != nil && len(comb.Movements()) > 0 }

func flies(kind *project.Kind, comb *combs.Comb) bool {
	climbs := func(action playback.Action) bool { return action.Effect.Verb == playback.Climb }
	flying := func(movement *combs.Movement) bool { return movement.Flying }
	return kind.Shape == "drone" || slices.ContainsFunc(kind.Actions, climbs) || comb != nil && slices.ContainsFunc(comb.Movements(), flying)
}

// A pilot is the designer's hold on how the watched body moves, since they last took the controls.
type pilot struct {
	scheme  *steering.Scheme // nil unless the body is steered
	hand    *steering.Hand
	begun   bool // they have used a control that steers
	teaches bool // even if they never do. Otherwise such a take teaches buttons alone
}

// steer passes the designer's wish on. After a takeover by a button, the behaviour's movement goes on until they have one.
func (r *Run) steer() error {
	p := &r.pilot
	if p.scheme == nil {
		return nil
	}
	id, _ := r.handled()
	var velocity r3.Vector
	if me := r.View().Body(id); me != nil {
		velocity = me.Velocity
	}
	wish := p.scheme.Wish(p.hand, r.Frame().Body(id), velocity)
	p.hand.Tapped, p.begun = nil, p.begun || wish.Given
	if !p.begun && !p.teaches {
		return nil
	} else if _, decided := r.Behaviour(r.Agent); !p.begun && r.Activity == Driving {
		wish = wishOf(decided.Motion)
	}
	r.steered = r.steered || r.seat == nil
	return r.World.Steer(id, wish.Velocity, wish.Facing)
}

func wishOf(motion *condnet.Motion) (wish steering.Wish) {
	if motion != nil {
		wish.Velocity = motion.Velocity
		if motion.Faces {
			wish.Facing = new(motion.Facing)
		}
	}
	return wish
}
