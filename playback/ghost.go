package playback

import (
	"cmp"
	"math"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/internal/base/exact"
	"understudy/scene"
)

// A Ghost is a run that a body repeats. The body goes where the run went, unless a wall is now in the way, and does the same actions,
// which take effect as they would at the designer's hand. It answers to nothing, and after the last footstep it stands.
type Ghost struct {
	Steps []Footstep // at least one, in order of time
}

// A Footstep is one moment of a ghost's run. The body moves and turns evenly from each to the next.
type Footstep struct {
	Time    scene.Time
	Offset  r3.Vector // from where its role starts, so that the run moves with the role
	Heading float64
	Actions string // from now until the next footstep, joined by "+"
	Target  string // at which they are aimed; empty for the nearest that suits each

	Teleported bool // it appears there, as after a fall out of a side-on scene, and has not travelled
}

// Place puts a footstep where the body of a role is at some time.
func (f *Footstep) Place(role *Role, body *scene.Body, now scene.Time) {
	f.Time, f.Offset, f.Heading, f.Teleported = now, body.Position.Sub(role.Position), body.Heading, body.Arrival == scene.Teleported
}

// WithGhost returns a copy of a scene in which a body repeats a run, in place of its pattern or its behaviour.
func (s *Scene) WithGhost(id string, ghost *Ghost) *Scene {
	copied := *s
	copied.Cast = slices.Clone(s.Cast)
	if role := copied.Role(id); role != nil {
		role.SetGhost(ghost)
	}
	return &copied
}

// SetGhost has a role repeat a run. An empty pattern makes it one of the supporting cast, whom no behaviour runs.
func (r *Role) SetGhost(ghost *Ghost) { r.Ghost, r.Pattern = ghost, []Move{{}} }

// GhostIn is the run of one body of a take, or nil if the take does not show it from where its role starts.
func GhostIn(take *scene.Take, role *Role) *Ghost {
	const rounding = 0.01 // metres
	ghost := new(Ghost)
	for i := range take.Frames {
		if body := take.Frames[i].Body(role.ID); body != nil {
			step := Footstep{Actions: body.Action, Target: body.Target}
			step.Place(role, body, take.Frames[i].Time)
			ghost.Steps = append(ghost.Steps, step)
		}
	}
	if len(ghost.Steps) == 0 || ghost.Steps[0].Offset.Norm() > rounding {
		return nil
	}
	ghost.Rest()
	return ghost
}

// Duration is the time of its last footstep.
func (g *Ghost) Duration() scene.Time { return g.Steps[len(g.Steps)-1].Time }

// Rest ends the run, so that no action goes on for ever.
func (g *Ghost) Rest() {
	last := &g.Steps[len(g.Steps)-1]
	last.Actions, last.Target = "", ""
}

// At is what the ghost does at any moment.
func (g *Ghost) At(now scene.Time) Footstep {
	i, exactly := slices.BinarySearchFunc(g.Steps, now, func(step Footstep, t scene.Time) int { return cmp.Compare(step.Time, t) })
	switch {
	case exactly || i == 0:
		return g.Steps[i]
	case i == len(g.Steps):
		return g.Steps[i-1].at(now)
	}
	return g.Steps[i-1].towards(&g.Steps[i], now)
}

// at has the body stand at a footstep until a later time.
func (f *Footstep) at(now scene.Time) Footstep {
	return Footstep{Time: now, Offset: f.Offset, Heading: f.Heading, Actions: f.Actions, Target: f.Target}
}

func (f *Footstep) towards(next *Footstep, now scene.Time) Footstep {
	step := f.at(now)
	if share := float64(now-f.Time) / float64(next.Time-f.Time); !next.Teleported {
		step.Offset = advanced(f.Offset, next.Offset.Sub(f.Offset), share)
		step.Heading = wrapped(f.Heading + exact.Mul(wrapped(next.Heading-f.Heading), share))
	}
	return step
}

// Thinned leaves out the footsteps that those around them imply, to within 5 mm and half a degree.
func (g *Ghost) Thinned() *Ghost {
	const leeway, turn, longestGap = 0.005, 0.5, 500 // metres, degrees, and footsteps, which bounds the work
	thin, from := &Ghost{Steps: []Footstep{g.Steps[0]}}, 0
	for i := 1; i < len(g.Steps); i++ {
		strays := func(step Footstep) bool {
			implied := g.Steps[from].towards(&g.Steps[i+1], step.Time)
			return step.Teleported || implied.Actions != step.Actions || implied.Target != step.Target ||
				implied.Offset.Distance(step.Offset) > leeway || math.Abs(wrapped(implied.Heading-step.Heading)) > turn
		}
		if i+1 == len(g.Steps) || i-from == longestGap || slices.ContainsFunc(g.Steps[from+1:i+1], strays) {
			thin.Steps, from = append(thin.Steps, g.Steps[i]), i
		}
	}
	return thin
}

// isGhost reports whether its ghost has its controls.
func (a *actor) isGhost() bool { return a.isManual() && a.controls.byGhost }

// followGhost gives an actor's controls to its ghost for the next step, unless a person has taken them, here or from afar.
func (a *actor) followGhost(view *scene.View, now scene.Time) {
	if a.role.Ghost == nil || a.isManual() && !a.isGhost() || a.errand != nil && a.errand.remote {
		return
	}
	if !a.isManual() {
		a.controls = &controls{byGhost: true}
	}
	step, next := a.role.Ghost.At(now), a.role.Ghost.At(now+Tick)
	if step.Actions != a.controls.held && a.controls.hold(a.kind, step.Actions) != nil {
		_ = a.controls.hold(a.kind, "") // a take may have an action that its kind has lost
	}
	a.controls.retraced, a.pointedAt = &pose{a.role.Position.Add(next.Offset), next.Heading, next.Teleported}, step.Target
	a.takeUp(view)
}
