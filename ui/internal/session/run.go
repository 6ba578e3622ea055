package session

import (
	"slices"
	"time"

	"understudy/condnet"
	"understudy/internal/project"
	"understudy/playback"
	"understudy/playback/procedure"
	"understudy/recorder"
	"understudy/scene"
)

// A run remembers so much, and no more, however long it plays.
const (
	remembered     = 30 * scene.Second // of frames
	keptSpans      = 400
	keptCollisions = 100
	framePeriod    = 100 * scene.Millisecond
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

// A production is all that is needed to give the same run again.
type production struct {
	activity Activity
	set      *project.Scene // gives the roads, the colours and the duration
	take     *scene.Take    // the one being reviewed
	agent    string         // the watched one; empty for the trainee
	seed     int64          // other than 0, it varies the supporting cast
	found    bool           // the set is as verification found it, and is varied no further
	prompts  []prompt       // in order of time

	aim string // the body that the designer's actions are aimed at

	newcomer string // the watched agent's kind, if a direction creates that body
	free     bool   // the scene's procedure is set aside

	unkept *unkeptPerformance // what was last held of this one; nil until the designer has acted in it

	collisions []playback.Collision // those seen as the take was made
	imported   bool                 // the take is from elsewhere
	asks       bool                 // the take is the scene of a question
	performed  bool                 // the take is a performance of the team
}

// A run is one performance on the stage.
type run struct {
	performance
	production
	project *project.Project
	kind    *project.Kind // the watched agent's
	moving  bool
	reached time.Time // the clock's time at the last step

	world     *playback.World    // nil while reviewing
	tape      *recorder.Recorder // holds the last seconds, or all since taping began
	record    *recorder.Recorder // holds all of a performance; nil unless the designer directs a procedure
	taping    bool               // a take is being made
	keys      *recorder.Keyboard // nil unless the designer has the controls
	countdown scene.Time
	signals   []Signal

	part
	fault    error // of the script or the procedure, which ended the run
	report   *procedure.Report
	reported int // the number of the last remark, as the report was made

	described   bool
	describedAt scene.Time
	assertions  []recorder.Assertion

	selection Stretch
	marks     []Span // the designer's, on the take

	shown, learned []Span
	foreseen       []Span // what it had played before it was wound back

	minding
}

// produce prepares a run at its start.
func (s *Session) produce(p production) (*run, error) {
	r := &run{production: p, project: s.project}
	if p.take != nil {
		err := s.review(r)
		if err == nil {
			s.startMinds(r)
		}
		return r, err
	}
	played := *p.set
	if played.Role(p.agent) != nil && len(played.Directors) == 0 { // a direction goes by who the trainee is
		played.Trainee = p.agent
	}
	if !p.found {
		played.Scene = *played.Vary(p.seed)
	}
	r.free = p.free && withFreePlay(&played)
	world, err := s.project.World(&played, s.draft(), p.seed)
	if ofDirection(err) { // the scene must be shown all the same, for that to be mended
		r.fault, played.Directors = err, nil
		world, err = s.project.World(&played, s.draft(), p.seed)
	}
	if err != nil {
		return nil, err
	}
	if team := procedure.In(world); team != nil && r.free {
		for _, id := range ActorsOf(team.Program().Procedure()) {
			team.Leave(id, true)
		}
	}
	r.agent, r.kind = played.Trainee, s.project.TraineeKind(&played)
	if copied := world.Scene().Role(p.agent); copied != nil { // it may be in another tile
		r.agent, r.kind = p.agent, s.project.Kind(copied.Kind.Name)
	} else if kind := s.project.Kind(p.newcomer); kind != nil {
		r.agent, r.kind = p.agent, kind
	}
	aimedByPrompts := slices.ContainsFunc(p.prompts, func(p prompt) bool { return p.deed == aimsAt })
	if !aimedByPrompts && world.Aim(r.agent, p.aim) != nil { // it has been deleted
		r.aim = ""
	}
	r.signals = signalsIn(&played.Scene, r.agent)
	r.performance, r.world = world, world
	r.newTape()
	if s.direct.on && procedure.In(world) != nil {
		r.record = recorder.New(world)
	}
	s.startMinds(r)
	return r, nil
}

// Of a scene with more than so many bodies, only those within so many metres of the watched agent are recorded and explained.
const (
	crowd  = 200
	nearby = 120
)

func (r *run) crowded() bool { return r.world != nil && len(r.View().Bodies) > crowd }

func (r *run) newTape() {
	r.tape = recorder.New(r.world)
	if r.tape.Notes["trainee"] = r.agent; r.crowded() {
		r.tape.Within = nearby
	}
}

// stage starts a production afresh, standing still. What was being recorded or performed waits to be kept.
func (s *Session) stage(p production) error {
	r, err := s.produce(p)
	if err != nil {
		return err
	}
	s.Stop()
	s.news, s.direct.furthest = "", 0
	s.begin(r)
	return nil
}

func (s *Session) begin(r *run) {
	newKind := s.run == nil || s.kind().Name != r.kind.Name
	s.run, r.reached = r, s.now()
	if own, err := s.project.Scene(r.set.Name); r.set.Name != "" && err == nil {
		s.scene = own
	}
	if newKind {
		s.readTakes()
	}
	s.revision++
}

func (r *run) step() error {
	defer r.noteMinds()
	if r.world == nil {
		return r.Step()
	}
	now := r.Frame().Time
	if r.keys != nil && r.Frame().Body(r.agent) != nil { // a direction may have removed it
		if err := r.world.Control(r.agent, r.keys.Tick()); err != nil {
			return err
		}
		r.shown = latest(extended(r.shown, Span{Action: r.Decision(r.agent).Action(), From: now, To: now + playback.Tick}))
	}
	if r.activity != Recording {
		_, decided := r.Behaviour(r.agent)
		r.learned = latest(extended(r.learned, Span{Action: decided.Action(), From: now, To: now + playback.Tick}))
	}
	r.readHands()
	r.prompt()
	r.holdStill()
	r.remember()
	err := r.Step()
	if ofDirection(err) && r.keys == nil {
		r.fault, err = err, nil
	}
	return err
}

// Done is also true of a run that a fault has ended.
func (r *run) Done() bool { return r.fault != nil || r.performance.Done() }

func (r *run) remember() {
	frame := r.Frame()
	eventful := func(body scene.Body) bool { return len(body.Events)+len(body.Outcomes) > 0 }
	if r.taping || frame.Time%framePeriod == 0 || slices.ContainsFunc(frame.Bodies, eventful) {
		r.tape.Capture()
	}
	r.capturePerformance()
	if !r.taping {
		r.tape.Forget(frame.Time - remembered)
	}
	r.world.ForgetCollisions(keptCollisions)
}

func latest(spans []Span) []Span { return spans[max(0, len(spans)-keptSpans):] }

// fromStart is the selected scene, with the sliders as they were set before it began.
func (s *Session) fromStart(activity Activity, seed int64) production {
	r := s.run
	p := production{activity: activity, set: s.scene, seed: seed}
	if r.found && activity == Playing {
		p.set, p.seed, p.found = r.set, r.seed, true
	}
	if r.set.Name == s.scene.Name {
		p.agent, p.aim, p.prompts = r.agent, r.aim, slices.DeleteFunc(slices.Clone(r.prompts[:r.promptsBefore(1)]), prompt.isDeed)
	}
	return p
}

// selfActing reports whether anything but the designer may move the watched agent.
func (s *Session) selfActing() bool { return s.comb() != nil || len(s.scene.Directors) > 0 }

// rehearsable reports whether there is anything to watch. The guide has the designer record first.
func (s *Session) rehearsable() bool {
	return s.selfActing() || !s.guide.on && slices.ContainsFunc(s.scene.Cast, func(role playback.Role) bool { return len(role.Pattern) > 0 })
}

func (s *Session) canPlay() bool { return s.rehearsable() && !s.recording() && s.verdict() != Learning }

// Play starts the scene with the behaviour at the controls, and that of an unkept lesson if there is one.
func (s *Session) Play() error {
	if !s.canPlay() {
		return nil
	}
	if err := s.stage(s.fromStart(Playing, 0)); err != nil {
		return err
	}
	s.Resume()
	return nil
}
