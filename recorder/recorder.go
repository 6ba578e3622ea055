package recorder

import (
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/golang/geo/r3"

	"understudy/condnet/combs"
	"understudy/playback"
	"understudy/scene"
	"understudy/scene/takefile"
)

const (
	interval = 100 * scene.Millisecond // the longest time between two frames of a take
	pathKept = 60                      // metres of each body's path ahead, and on to the next point
)

// A Recorder keeps ten frames a second, and every frame in which an event is emitted, a body is put somewhere, an action ends,
// or an action, target, state or variable changes other than at a steady rate. It leaves out scenery.
// Where the trainee gains, loses or forgets a body, it keeps the frames on both sides, so that the take leaves the same memories.
type Recorder struct {
	// Notes go into the take. They start with "trainee", "scene", "seed", and the scene's name as "lesson".
	// Set "driver" to "scripted" when a program is at the controls, and to "behaviour" when nobody is.
	Notes map[string]string
	// Within, if above 0, leaves out the bodies that are well over so many metres from the trainee.
	Within float64

	world  *playback.World
	team   []string // the actors of a procedure, whose actions are kept too
	frames []scene.Frame
	spare  bool           // the last frame is kept only until another follows it
	steps  [3]scene.Frame // the last captured, kept or not, from the newest
	mind   *scene.Mind    // the trainee's, if its senses are limited
	moves  bool           // the trainee is moved freely in the last frame
	moved  scene.Time     // when it last was before that; negative if never

	meter    takefile.Meter
	metered  int // frames
	overflow error
}

// New starts an empty recording of the trainee of a world.
func New(world *playback.World) *Recorder {
	s := world.Scene()
	var team []string
	for _, direction := range world.Directions() {
		if procedure, is := direction.(interface{ Team() []string }); is {
			team = procedure.Team()
		}
	}
	return &Recorder{world: world, team: team, moved: -1, Notes: map[string]string{
		"trainee": s.Trainee, "scene": s.Name, "lesson": s.Name, "seed": strconv.FormatInt(world.Seed(), 10),
	}}
}

// Capture notes the world's present frame. Call it once a step, after setting the controls.
func (r *Recorder) Capture() {
	if r.overflow != nil {
		return
	}
	frame := r.snapshot()
	if frame.Time != r.steps[0].Time {
		if r.moves {
			r.moved = r.steps[0].Time
		}
		copy(r.steps[1:], r.steps[:])
	}
	r.moves = r.world.MovesFreely(r.Notes["trainee"])
	r.steps[0] = frame
	recast := r.knowsOthers()
	if last := len(r.frames) - 1; last >= 0 && (r.spare && !recast || r.frames[last].Time == frame.Time) {
		r.frames = r.frames[:last]
	}
	r.spare = len(r.frames) > 0 && !recast && !adds(&frame, &r.frames[len(r.frames)-1], r.Notes["trainee"]) && !r.variableJumps()
	r.frames = append(r.frames, frame)
}

// knowsOthers reports whether the bodies that the trainee senses or remembers have changed since the last capture.
func (r *Recorder) knowsOthers() bool {
	trainee := r.Notes["trainee"]
	if senses := r.world.Senses(trainee); !senses.Limited() {
		return false
	} else if r.mind == nil {
		r.mind = scene.NewMind(trainee, senses, nil)
	}
	r.mind.Perceive(r.world.View())
	return r.mind.Recast()
}

// Take returns what has been captured, up to the last frame. Recording may go on afterwards.
// If the trainee was steered in it, or moved by movements, it has the note that says so.
func (r *Recorder) Take() *scene.Take {
	take := &scene.Take{Name: r.world.Scene().Name, Notes: maps.Clone(r.Notes), Frames: slices.Clone(r.frames)}
	if senses := r.world.Senses(r.Notes["trainee"]); senses.Limited() {
		take.Notes[SensesNote] = combs.FormatSenses(senses)
	}
	if len(r.frames) > 0 && (r.moves || r.moved >= r.frames[0].Time) {
		take.Notes[scene.MovedNote] = scene.MovedFreely
	}
	return take
}

// Overflow returns an error once the take has outgrown the limits of a tracks file. The recorder then keeps
// the frames that fit, or else the first, and captures no more. Call it after Capture, for a take that is to be saved.
func (r *Recorder) Overflow() error {
	for next := r.metered; next < len(r.frames) && r.overflow == nil; next++ {
		with := r.meter
		if fault := with.Add(r.frames[next]); fault != nil {
			r.frames, r.overflow = r.frames[:max(1, next)], fault
		} else if next+1 < len(r.frames) { // the last may yet be replaced
			r.meter, r.metered = with, next+1
		}
	}
	return r.overflow
}

// Forget drops the frames before a moment, but never the last, so that a recorder can run for ever.
func (r *Recorder) Forget(before scene.Time) {
	for len(r.frames) > 1 && r.frames[0].Time < before {
		r.frames[0], r.frames = scene.Frame{}, r.frames[1:]
		r.meter, r.metered, r.overflow = takefile.Meter{}, 0, nil
	}
	r.spare = r.spare && len(r.frames) > 1
}

func (r *Recorder) snapshot() scene.Frame {
	s, now, view, trainee := r.world.Scene(), r.world.Frame(), r.world.View(), r.Notes["trainee"]
	frame := scene.Frame{Time: now.Time, Bodies: make([]scene.Body, 0, len(r.steps[0].Bodies)), Vars: keptVars(now.Vars)}
	me := view.Body(trainee)
	var lookouts []*scene.Seen
	for i := 0; view.Blocked != nil && i < len(view.Bodies); i++ {
		if r.world.Senses(view.Bodies[i].ID).Sight > 0 && r.world.Frame().Body(view.Bodies[i].ID) != nil {
			lookouts = append(lookouts, &view.Bodies[i])
		}
	}
	for i := range now.Bodies {
		if s.Cast[i].Kind.Scenery || r.Within > 0 && me != nil && me.ClearOf(&view.Body(now.Bodies[i].ID).Pose, r.Within) {
			continue
		}
		body := now.Bodies[i]
		if body.ID == trainee {
			body.Unattended = !r.world.Controlled(body.ID) && r.Notes["driver"] != "behaviour"
			if r.world.Thwarted(body.ID) {
				body.Mark = scene.Ignore
			}
			if automaton, _ := r.world.Behaviour(trainee); automaton != nil && automaton.HasLearnedPhases() {
				body.Phase = "" // the next comb may remember otherwise
			}
		} else if !slices.Contains(r.team, body.ID) && body.ID != r.Notes[scene.GhostNote] {
			body.Action, body.Target, body.Phase, body.Outcomes = "", "", "", nil
		}
		body.HiddenFrom = r.hiddenFrom(view, body.ID, lookouts)
		body.Position, body.Heading = roundedPoint(body.Position), rounded(body.Heading)
		body.Events, body.Outcomes = slices.Clone(body.Events), slices.Clone(body.Outcomes)
		for j := range body.Events {
			body.Events[j].Value.Number = rounded(body.Events[j].Value.Number)
		}
		for j := range body.Outcomes {
			body.Outcomes[j].Run, body.Outcomes[j].Reason = 0, "" // the numbers of one automaton mean nothing to another
		}
		body.Vars, body.Path = keptVars(body.Vars), keptPath(body.Position, body.Path)
		frame.Bodies = append(frame.Bodies, body)
	}
	return frame
}

// hiddenFrom notes every body that the trainee could not see, whatever its senses may become. For others it notes those that matter now.
func (r *Recorder) hiddenFrom(view *scene.View, id string, lookouts []*scene.Seen) (ids string) {
	for _, agent := range lookouts {
		body := view.Body(id)
		if body != nil && body != agent && (agent.ID == r.Notes["trainee"] || r.world.Senses(agent.ID).Watches(agent, body)) &&
			view.Blocked(agent, body) {
			ids = scene.Join(ids, agent.ID)
		}
	}
	return ids
}

func keptVars(vars map[string]scene.Value) map[string]scene.Value {
	if len(vars) == 0 {
		return nil
	}
	kept := make(map[string]scene.Value, len(vars))
	for name, value := range vars {
		kept[name] = scene.Value{Word: value.Word, Number: rounded(value.Number)}
	}
	return kept
}

// keptPath leaves out the far points, and those that hardly bend the line.
func keptPath(from r3.Vector, path []r3.Vector) (kept []r3.Vector) {
	const slight = 0.05 // metres
	length := 0.0
	for i, point := range path {
		if i+1 < len(path) {
			way, chord := point.Sub(from), path[i+1].Sub(from)
			if along := way.Dot(chord); along > 0 && along < chord.Norm2() && way.Norm2()-along*along/chord.Norm2() < slight*slight {
				continue
			}
		}
		kept, length, from = append(kept, roundedPoint(point)), length+from.Distance(point), point
		if length >= pathKept {
			break
		}
	}
	return kept
}

// adds reports whether a frame is worth keeping after the last one kept, its variables aside.
func adds(frame, last *scene.Frame, trainee string) bool {
	return frame.Time/interval != last.Time/interval ||
		!slices.EqualFunc(frame.Bodies, last.Bodies, func(now, then scene.Body) bool {
			return now.ID == then.ID && now.Action == then.Action && now.State == then.State && now.Target == then.Target &&
				now.Phase == then.Phase && scene.Has(now.HiddenFrom, trainee) == scene.Has(then.HiddenFrom, trainee) &&
				now.Unattended == then.Unattended && now.Mark == then.Mark && len(now.Events)+len(now.Outcomes) == 0 && now.Arrival == ""
		})
}

func (r *Recorder) variableJumps() bool {
	now, then, earlier := &r.steps[0], &r.steps[1], &r.steps[2]
	if len(earlier.Bodies) != len(then.Bodies) {
		earlier = then
	}
	if then.Bodies != nil && len(now.Bodies) != len(then.Bodies) { // one has come near, or has gone
		return true
	}
	for i := range then.Bodies {
		if jumps(now.Bodies[i].Vars, then.Bodies[i].Vars, earlier.Bodies[i].Vars) {
			return true
		}
	}
	return jumps(now.Vars, then.Vars, earlier.Vars)
}

// jumps reports whether a variable has just changed, other than by as much as in the step before.
func jumps(now, then, earlier map[string]scene.Value) bool {
	const rounding = 0.0025
	for name, value := range now {
		old, had := then[name]
		change, before := value.Number-old.Number, old.Number-earlier[name].Number
		if !had || value.Word != old.Word || change != 0 && math.Abs(change-before) > rounding {
			return true
		}
	}
	return false
}

// rounded keeps three decimals: millimetres, or thousandths of a degree.
func rounded(x float64) float64 { return math.Round(x*1000) / 1000 }

func roundedPoint(v r3.Vector) r3.Vector {
	return r3.Vector{X: rounded(v.X), Y: rounded(v.Y), Z: rounded(v.Z)}
}
