package session

import (
	"time"

	"understudy/condnet"
	"understudy/internal/project"
	"understudy/playback"
	"understudy/recorder"
	"understudy/scene"
)

// An Activity is what the stage is used for.
type Activity int

// The activities.
const (
	Ready     Activity = iota // the scene waits at its start
	Recording                 // the designer acts, and a take is made
	Playing                   // the behaviour acts
	Driving                   // the designer took the controls while it played
	Reviewing                 // a kept take is shown again
)

// A performance is a simulated world, or a take that is shown again.
type performance interface {
	Frame() *scene.Frame
	Decision(id string) condnet.Decision
	Collisions() []playback.Collision
	Step() error
	Done() bool
}

// A run is one performance on the stage.
type run struct {
	performance
	activity Activity
	set      *project.Scene // gives the roads, the colours and the duration
	agent    string
	moving   bool
	reached  time.Time // the clock's time at the last step

	world *playback.World    // nil while reviewing
	keys  *recorder.Keyboard // nil unless the designer has the controls
	tape  *recorder.Recorder // nil unless recording
	take  *scene.Take        // the one being reviewed

	shown, learned []Span
}

func (r *run) step() error {
	if r.world == nil {
		return r.Step()
	}
	lane := &r.learned
	if r.keys != nil {
		if err := r.world.Control(r.agent, r.keys.Tick()); err != nil {
			return err
		}
		lane = &r.shown
	}
	if r.tape != nil {
		r.tape.Capture()
	}
	now := r.Frame().Time
	*lane = extended(*lane, Span{Action: r.Decision(r.agent).Action(), From: now, To: now + playback.Tick})
	return r.Step()
}

// stage starts a scene afresh.
func (s *Session) stage(set *project.Scene, activity Activity) (*run, error) {
	world, err := s.project.World(set, s.draft(), 0)
	if err != nil {
		return nil, err
	}
	s.scene = set
	s.begin(&run{performance: world, world: world, activity: activity, set: set, agent: set.Trainee})
	return s.run, nil
}

func (s *Session) begin(r *run) {
	r.moving, r.reached = r.activity != Ready, s.now()
	s.run, s.news = r, ""
	s.revision++
}

func (s *Session) recording() bool { return s.run.moving && s.run.activity == Recording }

// Record starts the scene with the designer at the controls. It does nothing while a lesson is unsettled.
func (s *Session) Record() error {
	if s.Unsettled() {
		return nil
	}
	r, err := s.stage(s.scene, Recording)
	if err != nil {
		return err
	}
	r.tape = recorder.New(r.world)
	s.takeControls(s.scene.StartsWith)
	return nil
}

func (s *Session) canPlay() bool { return s.comb() != nil && !s.recording() && s.verdict() != Learning }

// Play starts the scene with the behaviour at the controls, and that of an unkept lesson if there is one.
func (s *Session) Play() error {
	if !s.canPlay() {
		return nil
	}
	_, err := s.stage(s.scene, Playing)
	return err
}

// Stop freezes the stage. If it ends a recording, learning begins.
func (s *Session) Stop() {
	r := s.run
	if r == nil || !r.moving {
		return
	}
	r.moving = false
	s.revision++
	if r.tape == nil {
		return
	}
	r.tape.Capture()
	if take := r.tape.Take(); take.Duration() >= shortestTake {
		s.learn(take)
	} else {
		s.news = "That take was too short to learn from."
	}
}
