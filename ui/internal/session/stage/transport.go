package stage

import (
	"fmt"
	"slices"
	"time"

	"understudy/playback"
	"understudy/scene"
)

// longestStride keeps a stall of the machine from making the scene leap.
const longestStride = 250 * time.Millisecond

// longestWork is the most that a frame spends on the scene. One that needs more plays in slow motion, and the window stays lively.
const longestWork = 25 * time.Millisecond

const tick = time.Duration(playback.Tick) * time.Microsecond

// Advance catches up with the clock.
func (s *Stage) Advance() {
	now := s.now()
	if earliest := now.Add(-longestStride); s.reached.Before(earliest) {
		s.reached = earliest
	}
	for r := s.run; r.Moving && now.Sub(s.reached) >= s.pace(); {
		s.reached = s.reached.Add(s.pace())
		s.tick()
		if s.now().Sub(now) > longestWork {
			s.reached = now
		}
	}
}

// SlowDown has the stage move so many times slower than life. A take keeps the scene's time.
func (s *Stage) SlowDown(times int) {
	s.slowness = times
	s.status.Touch()
}

// pace is how long a step takes by the clock.
func (s *Stage) pace() time.Duration {
	if s.run.Countdown > 0 {
		return tick
	}
	return tick * time.Duration(max(1, s.slowness))
}

// tick lets one step pass on the stage.
func (s *Stage) tick() {
	r := s.run
	s.status.Touch()
	if r.Countdown > 0 {
		r.Countdown -= playback.Tick
		return
	}
	before := s.firing()
	if err := r.step(); s.status.Failed(err) || r.Done() {
		s.Stop()
		return
	}
	if r.Taping && r.Tape.Overflow() != nil {
		s.Stop()
		s.status.Tell("The take has ended, as it is as large as a take can be.")
		return
	}
	s.hooks.Stepped()
	for _, id := range s.firing() {
		if !slices.Contains(before, id) {
			s.Pause()
			s.status.Tell(fmt.Sprintf("Paused, because the tooth “%s” fired.", s.Comb().Tooth(id).Name))
		}
	}
}

// firing lists the teeth that act, among those that are to pause the stage. None pauses a recording.
func (s *Stage) firing() (ids []string) {
	if len(s.breakpoints) == 0 || s.run.keys != nil && s.run.seat == nil {
		return nil
	}
	_, decided := s.run.Behaviour(s.run.Agent)
	for _, tooth := range decided.Teeth() {
		if s.PausesWhenToothFires(tooth) && s.Comb() != nil && s.Comb().Tooth(tooth) != nil {
			ids = append(ids, tooth)
		}
	}
	return ids
}

// PauseWhenToothFires has the stage pause each time that a tooth of the watched agent begins to act, or no longer.
func (s *Stage) PauseWhenToothFires(id string, pause bool) {
	if key := [2]string{s.run.Kind.Name, id}; pause {
		s.breakpoints[key] = true
	} else {
		delete(s.breakpoints, key)
	}
	s.status.Touch()
}

// PausesWhenToothFires reports what PauseWhenToothFires was last told.
func (s *Stage) PausesWhenToothFires(id string) bool {
	return s.breakpoints[[2]string{s.run.Kind.Name, id}]
}

// Pause holds the stage still. A recording goes on with Resume.
func (s *Stage) Pause() {
	if s.run.Moving {
		s.run.Moving = false
		s.status.Touch()
		s.hooks.Paused()
	}
	s.interrupt()
}

func (s *Stage) interrupt() {
	s.run.captureTeam()
	s.hooks.Interrupted()
}

// Resume goes on from the present moment, or from the start if the run is over.
func (s *Stage) Resume() {
	if s.run.Done() {
		s.run.Offered = false
		if s.status.Failed(s.Seek(0)) {
			return
		}
	}
	r := s.run
	if r.Activity == Ready {
		r.Activity = Playing
	}
	r.Moving = !r.Done()
	s.reached = s.now()
	s.status.Tell("")
	s.hooks.Resumed()
}

// Stop pauses the stage, and ends the fight or the take that is being made.
func (s *Stage) Stop() {
	r := s.run
	if r == nil {
		return
	}
	s.Pause()
	r.leaveSeat()
	r.Offered = false
	s.status.Touch()
	if r.Taping {
		s.hooks.Taped(r.endTape())
	}
}

// Seek pauses at a moment of the run, earlier or later. It does nothing while a take is being made.
func (s *Stage) Seek(moment scene.Time) error {
	if s.run.Taping {
		return nil
	}
	s.Pause()
	s.status.Tell("")
	if r := s.run; moment >= r.Frame().Time && r.keys == nil {
		return r.reach(moment)
	}
	known, chosen, driven := s.run.known(), s.run.Selection, s.run.World != nil && s.run.altered()
	foretold := s.run.knownLog()
	err := s.Replay(s.run.Production, moment)
	if r := s.run; r.World != nil && !driven {
		r.foreseen, r.foretold = known, foretold
	}
	s.run.Selection = chosen
	return err
}

// StepBy seeks so many steps of the simulation forwards, or backwards if negative.
func (s *Stage) StepBy(steps int) error {
	return s.Seek(s.run.Frame().Time + scene.Time(steps)*playback.Tick)
}
