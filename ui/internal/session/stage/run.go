package stage

import (
	"cmp"
	"slices"

	"understudy/condnet"
	"understudy/internal/project"
	"understudy/playback"
	"understudy/recorder"
	"understudy/scene"
)

// A run remembers so much, and no more, however long it plays.
const (
	remembered     = 30 * scene.Second // of frames
	keptSpans      = 400
	keptCollisions = 100
	FramePeriod    = 100 * scene.Millisecond
)

// An Activity is what the stage is used for.
type Activity int

// The activities.
const (
	Ready     Activity = iota // the scene waits at its start
	Recording                 // the designer acts, and a take is made
	Playing                   // the behaviour acts
	Driving                   // the designer took the controls while it played
	Reviewing                 // a take is shown again
)

// A performance is a simulated world, or a take that is shown again.
type performance interface {
	Frame() *scene.Frame
	View() *scene.View
	Decision(id string) condnet.Decision
	Behaviour(id string) (*condnet.Automaton, condnet.Decision)
	Collisions() []playback.Collision
	Step() error
	Done() bool
}

// A Production is all that is needed to give the same run again.
type Production struct {
	Activity Activity
	Set      *project.Scene // gives the roads, the colours and the duration
	Agent    string         // the watched one; empty for the trainee
	Seed     int64          // other than 0, it varies the supporting cast
	Found    bool           // the set is as verification found it, and is varied no further
	Free     bool           // the scene's procedure is set aside
	ID       int            // is given by the stage, and stays the same when the run is given again
	Ghost    *Ghost         // plays the scene's player; a new production that has none is given the scene's last, if there is one
	Offered  bool           // the designer has asked for the watched agent's controls, and has yet to use them

	Take           *scene.Take          // the one being reviewed
	TakeCollisions []playback.Collision // those seen as it was made
	Imported       bool                 // it is from elsewhere
	Asks           bool                 // it is the scene of a question
	Performed      bool                 // it is a performance of the team

	prompts  []Prompt // in order of time
	aim      string   // the body that the designer's actions are aimed at
	newcomer string   // the watched agent's kind, if a direction creates that body
}

// A Run is one playing of a production.
type Run struct {
	performance
	Production
	Kind   *project.Kind   // the watched agent's
	World  *playback.World // nil while reviewing
	Moving bool
	Fault  error // of the script or the procedure, which ended the run
	Turned bool  // to another agent, since it began

	Tape      *recorder.Recorder // holds the last seconds, or all since taping began
	TeamTape  *recorder.Recorder // holds all of a performance; nil unless the designer directs a procedure
	Taping    bool               // a take is being made
	Countdown scene.Time         // until it starts to move

	Selection Stretch
	Shown     []Span // what the designer did

	project  *project.Project
	keys     *recorder.Keyboard // nil unless the designer has the controls
	seat     *seat              // nil unless those are the player's, in a fight
	pilot    pilot
	steered  bool // by the designer, at some time
	signals  []Signal
	learned  conduct // what the behaviour did
	foreseen conduct // what it had done before it was wound back
	marks    []Span  // the designer's, on the take
	part
	mindLog
}

// Of a scene with more than so many bodies, only those within so many metres of the watched agent are recorded and explained.
const (
	crowd  = 200
	nearby = 120
)

func (r *Run) crowded() bool { return r.World != nil && len(r.View().Bodies) > crowd }

func (r *Run) step() error {
	defer r.noteMinds()
	if r.World == nil {
		return r.Step()
	}
	now := r.Frame().Time
	if err := r.obeyKeys(); err != nil {
		return err
	}
	if r.Activity != Recording {
		_, decided := r.Behaviour(r.Agent)
		r.learned.note(decided, now, now+playback.Tick)
		r.learned.actions, r.learned.movements = latest(r.learned.actions), latest(r.learned.movements)
	}
	r.readHands()
	r.givePrompts()
	r.holdStill()
	r.remember()
	err := r.Step()
	r.noteFootstep()
	if ofDirection(err) && (r.keys == nil || r.seat != nil) {
		r.Fault, err = err, nil
	}
	return err
}

func (r *Run) obeyKeys() error {
	id, _ := r.handled()
	if r.keys == nil || r.Frame().Body(id) == nil { // a direction may have removed it
		return nil
	}
	now, actions := r.Frame().Time, r.keys.Tick()
	if err := r.World.Control(id, actions); err != nil {
		return err
	}
	if r.seat != nil {
		r.noteDeeds(actions)
	} else {
		r.Shown = latest(extended(r.Shown, Span{Action: r.Decision(id).Action(), From: now, To: now + playback.Tick}))
	}
	return r.steer()
}

func (r *Run) reach(moment scene.Time) error {
	for r.Frame().Time+playback.Tick <= moment && !r.Done() {
		if r.Activity == Ready {
			r.Activity = Playing
		}
		if err := r.step(); err != nil {
			return err
		}
	}
	return nil
}

// Done is also true of a run that a fault has ended.
func (r *Run) Done() bool { return r.Fault != nil || r.performance.Done() }

func (r *Run) remember() {
	frame := r.Frame()
	eventful := func(body scene.Body) bool { return len(body.Events)+len(body.Outcomes) > 0 }
	if r.Taping || frame.Time%FramePeriod == 0 || slices.ContainsFunc(frame.Bodies, eventful) {
		r.Tape.Capture()
	}
	r.captureTeam()
	if !r.Taping {
		r.Tape.Forget(frame.Time - remembered)
	}
	r.World.ForgetCollisions(keptCollisions)
}

func latest(spans []Span) []Span { return spans[max(0, len(spans)-keptSpans):] }

// Driven reports whether the designer has had the controls, so that the production would not give the run again.
func (r *Run) Driven() bool { return r.keys != nil && r.seat == nil || r.altered() }

// altered reports whether the designer has acted or steered.
func (r *Run) altered() bool { return len(r.Shown) > 0 || r.steered }

// WatchesOther reports whether the watched body of a take is not its trainee.
func (r *Run) WatchesOther() bool {
	trainee, _ := r.Take.Trainee("") // with none, any body is another
	return trainee != r.Agent
}

// LastCollision is the latest so far.
func (r *Run) LastCollision() (last playback.Collision, found bool) {
	if all := r.Collisions(); len(all) > 0 {
		return all[len(all)-1], true
	}
	return last, false
}

// Nearest lists the bodies of a frame that the watched agent can perceive, by their distance from it.
func (r *Run) Nearest(frame *scene.Frame) []string { return nearestTo(r.project, r.Agent, frame) }

func nearestTo(p *project.Project, agent string, frame *scene.Frame) (ids []string) {
	me := frame.Body(agent)
	if me == nil {
		return nil
	}
	var others []*scene.Body
	for i := range frame.Bodies {
		if kind := p.Kind(frame.Bodies[i].Kind); &frame.Bodies[i] != me && (kind == nil || !kind.Scenery) {
			others = append(others, &frame.Bodies[i])
		}
	}
	slices.SortStableFunc(others, func(a, b *scene.Body) int {
		return cmp.Compare(a.Position.Distance(me.Position), b.Position.Distance(me.Position))
	})
	for _, body := range others {
		ids = append(ids, body.ID)
	}
	return ids
}

// IsAgent reports whether a body, which may be nil, is of a kind that can act or move.
func IsAgent(p *project.Project, body *scene.Body) bool {
	return body != nil && p.Kind(body.Kind) != nil && p.Kind(body.Kind).IsAgent()
}

// Shows reports whether a kept take is the one being reviewed. It goes by name, as the takes are read again after each edit.
func (r *Run) Shows(take *scene.Take) bool { return r.Take != nil && r.Take.Name == take.Name }
