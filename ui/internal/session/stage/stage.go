package stage

import (
	"slices"
	"time"

	"understudy/condnet/combs"
	"understudy/internal/project"
	"understudy/scene"
	"understudy/ui/internal/session/status"
)

// Hooks let the rest of a session follow the stage.
type Hooks struct {
	Project     func() *project.Project
	Draft       func() *combs.Comb      // a behaviour that is not kept yet, and plays in place of its kind's; or nil
	Ghost       func(Production) *Ghost // for a new one, or nil
	Resumed     func()
	Stepped     func()        // by the clock
	Paused      func()        // the run was moving
	Interrupted func()        // the run may go no further
	TookOver    func()        // the designer took the controls as the scene played
	Taped       func(Footage) // a take has ended; there is none if it was too short
}

// A Stage holds the run that is on show, moving or not, and its transport.
type Stage struct {
	hooks  Hooks
	status *status.Status
	now    func() time.Time

	scene       *project.Scene // the selected one
	run         *Run
	productions int
	reached     time.Time  // the clock's time at the last step
	furthest    scene.Time // that a directed production has come

	slowness    int                // how many times slower than life it moves; 0 is as 1
	breakpoints map[[2]string]bool // by kind and tooth
	steered     map[string]bool    // by kind, where the designer has chosen
	directing   bool
	chronicles  bool // one is kept of every scene
}

// New makes a stage that the clock paces. It is of no use until a scene is selected.
func New(status *status.Status, now func() time.Time, hooks Hooks) *Stage {
	return &Stage{hooks: hooks, status: status, now: now, breakpoints: map[[2]string]bool{}, steered: map[string]bool{}}
}

// Run is what is on the stage. Any command may replace it.
func (s *Stage) Run() *Run { return s.run }

// Scene is the selected scene.
func (s *Stage) Scene() *project.Scene { return s.scene }

// Comb returns the watched agent's behaviour, kept or not, or nil.
func (s *Stage) Comb() *combs.Comb { return s.combOf(s.run.Kind.Name) }

func (s *Stage) combOf(kind string) *combs.Comb {
	if draft := s.hooks.Draft(); draft != nil && draft.Kind == kind {
		return draft
	}
	return s.hooks.Project().Combs[kind]
}

// SelectScene ends what is running, and shows the start of a scene.
func (s *Stage) SelectScene(name string) error {
	chosen, err := s.hooks.Project().Scene(name)
	if err != nil {
		return err
	}
	return s.Show(Production{Activity: Ready, Set: chosen})
}

// Show starts a production afresh, standing still. What was being recorded or performed waits to be kept.
func (s *Stage) Show(p Production) error {
	r, err := s.produce(p)
	if err != nil {
		return err
	}
	s.Stop()
	s.status.Tell("")
	s.furthest = 0
	s.begin(r)
	return nil
}

// Play is Show, and sets the stage moving.
func (s *Stage) Play(p Production) error {
	if err := s.Show(p); err != nil {
		return err
	}
	s.Resume()
	return nil
}

// Reset shows the start of the selected scene, and watches an agent or with "" the trainee.
func (s *Stage) Reset(agent string) error { return s.Show(Production{Set: s.scene, Agent: agent}) }

// Clear puts the selected scene in place of a take, of a run that prompts could not give again, or of a fight that is
// in the way of directing.
func (s *Stage) Clear() error {
	if r := s.run; r.World == nil || r.Driven() || s.directing && r.Ghost != nil {
		return s.Reset("")
	}
	return nil
}

// FromStart is the selected scene, with the sliders as they were set before it began.
func (s *Stage) FromStart(activity Activity, seed int64) Production {
	r := s.run
	p := Production{Activity: activity, Set: s.scene, Seed: seed}
	if r.Found && activity == Playing {
		p.Set, p.Seed, p.Found, p.Ghost = r.Set, r.Seed, true, r.Ghost
	}
	if r.Set.Name == s.scene.Name {
		p.Agent, p.aim, p.prompts = r.Agent, r.aim, slices.DeleteFunc(slices.Clone(r.prompts[:r.promptsBefore(1)]), Prompt.isDeed)
	}
	return p
}

// Replay gives a production again up to a moment, and goes on moving if the stage was.
func (s *Stage) Replay(p Production, moment scene.Time) error {
	if p.Activity == Recording || p.Activity == Driving {
		p.Activity = Playing
	}
	r, err := s.produce(p)
	if err != nil {
		return err
	}
	if s.run.seat != nil && moment > s.run.Frame().Time { // the ghost is to play on past the end of its run
		s.run.leaveSeat()
	}
	err = r.reach(moment)
	if s.run.seat != nil && !r.keepSeat(s.run) {
		s.run.leaveSeat()
	}
	r.Moving = s.run.Moving && !r.Done() && err == nil
	s.begin(r)
	return err
}

func (s *Stage) begin(r *Run) {
	s.run = r
	s.reached = s.now()
	if own, err := s.hooks.Project().Scene(r.Set.Name); r.Set.Name != "" && err == nil {
		s.scene = own
	}
	s.status.Touch()
}

// FindScene selects the same scene in a project that has changed, or the first if that one has gone.
func (s *Stage) FindScene() {
	set, err := s.hooks.Project().Scene(s.scene.Name)
	if err != nil {
		s.Stop()
		set = s.hooks.Project().Scenes[0]
	}
	s.scene = set
}

// Refresh gives the run again with the present scene and behaviours, or resets the stage if its take has gone.
// A take that is being made is left to finish.
func (s *Stage) Refresh(takeGone bool) {
	if s.run.Taping {
		return
	}
	s.interrupt()
	p, moment := s.run.Production, s.run.Frame().Time
	if takeGone || p.Take == nil && p.Set.Name != s.scene.Name {
		s.Pause()
		p, moment = Production{Activity: Ready, Agent: p.Agent}, 0
	}
	if p.Take == nil && p.Set != nil && p.Set.Trainee != s.scene.Trainee {
		p.Agent, p.newcomer = "", "" // the designer means to teach the new trainee
	}
	if !p.Found {
		p.Set = s.scene
	}
	s.status.Failed(s.Replay(p, moment))
}

// SetDirecting says whether the designer directs the scene. The keys then play a part in it, and teach nothing.
func (s *Stage) SetDirecting(on bool) {
	s.Stop()
	s.directing = on
	s.run.hands, s.run.TeamTape = nil, nil
	s.status.Touch()
}

// Directing reports what SetDirecting was last told.
func (s *Stage) Directing() bool { return s.directing }

// Watch has the camera, the teeth, the keys and the timeline follow another agent, at the same moment.
// It does nothing for a body that cannot be taken, or while a take is being made.
func (s *Stage) Watch(id string) error {
	r := s.run
	if !s.canTake(r.Frame().Body(id)) || id == r.Agent || r.Taping {
		return nil
	}
	if s.directing && r.World != nil {
		r.watch(id)
		s.status.Touch()
		return nil
	}
	if r.crowded() && !r.Driven() && !r.Offered {
		s.TurnTo(id)
		return nil
	}
	p := r.Production
	p.Agent, p.newcomer = id, ""
	if len(r.Set.Directors) > 0 && r.Set.Role(id) == nil {
		p.newcomer = r.Frame().Body(id).Kind
	}
	return s.Replay(p, r.Frame().Time)
}

// canTake is true of any body that can be steered. In a directed scene only an agent has a part.
func (s *Stage) canTake(body *scene.Body) bool {
	p := s.hooks.Project()
	if body == nil || s.directing {
		return IsAgent(p, body)
	}
	kind := p.Kind(body.Kind)
	return kind != nil && !kind.Scenery && kind.Name != scene.AreaKind
}

// TurnTo watches another agent without playing the run again, which for a crowd would take too long. Its timeline begins now.
func (s *Stage) TurnTo(id string) {
	r := *s.run
	r.Agent, r.aim, r.Kind = id, "", s.hooks.Project().Kind(r.Frame().Body(id).Kind)
	r.learned, r.foreseen = conduct{}, conduct{}
	r.newTape()
	if r.log != nil {
		r.startChronicle()
	}
	r.noteMinds()
	s.begin(&r)
}
