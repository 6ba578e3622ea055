package session

import (
	"fmt"
	"slices"
	"time"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/internal/project"
	"understudy/playback"
	"understudy/scene"
)

// SlowDown has the stage move so many times slower than life. A take keeps the scene's time.
func (s *Session) SlowDown(times int) {
	s.slowness = times
	s.revision++
}

// pace is how long a step takes by the clock.
func (s *Session) pace() time.Duration {
	if s.run.countdown > 0 {
		return tick
	}
	return tick * time.Duration(max(1, s.slowness))
}

// tick lets one step pass on the stage.
func (s *Session) tick() {
	r := s.run
	s.revision++
	if r.countdown > 0 {
		r.countdown -= playback.Tick
		return
	}
	before := s.firing()
	if err := r.step(); s.failed(err) || r.Done() {
		s.Stop()
		return
	}
	if r.taping && r.tape.Overflow() != nil {
		s.Stop()
		s.news = "The take has ended, as it is as large as a take can be."
		return
	} else if r.taping && s.editor.Journal().Due(s.now()) {
		s.journalRecording()
	}
	if r.unkept == nil || r.unkept.settled || r.unkept.journal.Due(s.now()) {
		s.holdPerformance()
	}
	for _, id := range s.firing() {
		if !slices.Contains(before, id) {
			s.Pause()
			s.news = fmt.Sprintf("Paused, because the tooth “%s” fired.", s.comb().Tooth(id).Name)
		}
	}
}

// firing lists the teeth that act, among those that are to pause the stage. None pauses a recording.
func (s *Session) firing() (ids []string) {
	if len(s.breakpoints) == 0 || s.run.keys != nil {
		return nil
	}
	_, decided := s.run.Behaviour(s.run.agent)
	for _, act := range decided.Acts {
		if s.PausesWhenToothFires(act.Tooth) && s.comb() != nil && s.comb().Tooth(act.Tooth) != nil {
			ids = append(ids, act.Tooth)
		}
	}
	return ids
}

// PauseWhenToothFires has the stage pause each time that a tooth of the watched agent begins to act, or no longer.
func (s *Session) PauseWhenToothFires(id string, pause bool) {
	if s.breakpoints == nil {
		s.breakpoints = map[[2]string]bool{}
	}
	if key := [2]string{s.kind().Name, id}; pause {
		s.breakpoints[key] = true
	} else {
		delete(s.breakpoints, key)
	}
	s.revision++
}

// PausesWhenToothFires reports what PauseWhenToothFires was last told.
func (s *Session) PausesWhenToothFires(id string) bool {
	return s.breakpoints[[2]string{s.kind().Name, id}]
}

// Pause holds the stage still. A recording goes on with Resume.
func (s *Session) Pause() {
	if s.run.moving {
		s.run.moving = false
		s.revision++
		if s.recording() {
			s.journalRecording()
		}
	}
	s.holdWholePerformance()
}

// Resume goes on from the present moment, or from the start if the run is over.
func (s *Session) Resume() {
	if s.run.Done() && s.failed(s.Seek(0)) {
		return
	}
	r := s.run
	if r.activity == Ready {
		r.activity = Playing
	}
	r.moving, r.reached, s.news = !r.Done(), s.now(), ""
	s.revision++
}

// Seek pauses at a moment of the run, earlier or later. It does nothing while a take is being made.
func (s *Session) Seek(moment scene.Time) error {
	if s.recording() {
		return nil
	}
	s.Pause()
	s.news = ""
	s.revision++
	if r := s.run; moment >= r.Frame().Time && r.keys == nil {
		return r.reach(moment)
	}
	known, chosen, driven := s.run.known(), s.run.selection, s.run.world != nil && len(s.run.shown) > 0
	foretold := s.run.knownAnnal()
	err := s.replay(s.run.production, moment)
	if r := s.run; r.world != nil && !driven {
		r.foreseen, r.foretold = known, foretold
	}
	s.run.selection = chosen
	return err
}

// StepBy seeks so many steps of the simulation forwards, or backwards if negative.
func (s *Session) StepBy(steps int) error {
	return s.Seek(s.run.Frame().Time + scene.Time(steps)*playback.Tick)
}

func (r *run) reach(moment scene.Time) error {
	for r.Frame().Time+playback.Tick <= moment && !r.Done() {
		if r.activity == Ready {
			r.activity = Playing
		}
		if err := r.step(); err != nil {
			return err
		}
	}
	return nil
}

// replay gives a production again up to a moment, and goes on moving if the stage was.
func (s *Session) replay(p production, moment scene.Time) error {
	if p.activity == Recording || p.activity == Driving {
		p.activity = Playing
	}
	r, err := s.produce(p)
	if err != nil {
		return err
	}
	err = r.reach(moment)
	r.moving = s.run.moving && !r.Done() && err == nil
	s.begin(r)
	return err
}

// Watch has the camera, the teeth, the keys and the timeline follow another agent, at the same moment.
// It does nothing for a body that has no actions, or while a take is being made.
func (s *Session) Watch(id string) error {
	r := s.run
	if body := r.Frame().Body(id); body == nil || id == r.agent || s.recording() {
		return nil
	} else if kind := s.project.Kind(body.Kind); kind == nil || len(kind.Actions) == 0 {
		return nil
	}
	if s.direct.on && r.world != nil {
		r.watch(id)
		s.revision++
		return nil
	}
	if r.crowded() && r.keys == nil && len(r.shown) == 0 {
		s.turnTo(id)
		return nil
	}
	p := r.production
	if p.agent, p.newcomer = id, ""; len(r.set.Directors) > 0 && r.set.Role(id) == nil {
		p.newcomer = r.Frame().Body(id).Kind
	}
	return s.replay(p, r.Frame().Time)
}

// turnTo watches another agent of a crowd, which would take too long to play again. Its timeline begins now.
func (s *Session) turnTo(id string) {
	r := *s.run
	r.agent, r.aim, r.kind = id, "", s.project.Kind(r.Frame().Body(id).Kind)
	r.learned, r.foreseen, r.described = nil, nil, false
	if r.newTape(); r.annal != nil {
		s.startChronicle(&r)
	}
	r.noteMinds()
	s.begin(&r)
}

// Scene is the selected scene.
func (s *Session) Scene() *project.Scene { return s.scene }

// A Moment is the watched agent's mind, now. It is valid until the session next changes.
type Moment struct {
	Agent     string
	Time      scene.Time         // from the start of the run
	Comb      *combs.Comb        // kept or not; nil if it has no behaviour
	Automaton *condnet.Automaton // that runs condnet.Compile(Comb); nil if none runs this body
	Decision  condnet.Decision   // the behaviour's, even while the designer drives or a take is shown
	View      *scene.View
	Recorded  *Recorded // nil unless a take shows an exported behaviour at the controls
}

// Moment describes the present, whether a scene plays or a take is shown.
func (s *Session) Moment() Moment {
	r := s.run
	automaton, decided := r.Behaviour(r.agent)
	return Moment{Agent: r.agent, Time: r.Frame().Time, Comb: s.comb(), Automaton: automaton, Decision: decided, View: r.View(),
		Recorded: r.recorded()}
}

// Played returns the frames up to the present one, about ten a second: all of a take, and the last 30 s of a scene.
// Do not change them.
func (s *Session) Played() *scene.Take {
	r := s.run
	if again, reviewing := r.performance.(*rerun); reviewing {
		return &scene.Take{Name: r.take.Name, Notes: r.take.Notes, Frames: r.take.Frames[:again.index+1]}
	}
	r.tape.Capture()
	return r.tape.Take()
}
