package session

import (
	"fmt"

	"understudy/internal/verify"
	"understudy/playback"
	"understudy/playback/falsify"
	"understudy/scene"
)

// runUp is how long before a failure the designer is put, to have time to avert it.
const runUp = 3 * scene.Second

// ShowFailure stops the stage at the moment of a failure: in the scene that broke a requirement, in the take of a broken lesson,
// or in one that OpenToVerify gave.
func (s *Session) ShowFailure(c verify.Check) error {
	if s.recording() {
		return nil
	}
	p := production{activity: Reviewing, take: c.Sight.Take, agent: c.Sight.Agent, imported: c.Section == verify.Requirements}
	if c.InVariedScene() {
		p = production{activity: Playing, set: c.Sight.Scene, seed: c.Sight.Seed, found: true}
	} else if p.imported && c.Name == falsify.NoCollision {
		p.collisions = []playback.Collision{{Time: scene.Seconds(c.Sight.Seconds), A: min(c.Sight.Agent, c.Sight.Body),
			B: max(c.Sight.Agent, c.Sight.Body)}}
	}
	if err := s.stage(p); err != nil {
		return err
	}
	// A take's frames may fall between two steps, and the failing one must have been reached.
	if err := s.Seek((scene.Seconds(c.Sight.Seconds) + playback.Tick - 1) / playback.Tick * playback.Tick); err != nil {
		return err
	}
	// To stage the scene for another agent would make that the trainee, whom cues wait for.
	if s.run.agent != c.Sight.Agent && s.run.Frame().Body(c.Sight.Agent) != nil {
		s.turnTo(c.Sight.Agent)
	}
	return nil
}

// OpenToVerify is OpenTake, and returns the take with the times that the timeline gives it, and its trainee.
func (s *Session) OpenToVerify(take *scene.Take, assumptions []string) (shown *scene.Take, agent string, err error) {
	if err := s.OpenTake(take, assumptions); err != nil {
		return nil, "", err
	}
	return s.run.take, s.run.agent, nil
}

// Rehearse shows a failure's scene a little before it, where one of the agent's keys takes the controls.
func (s *Session) Rehearse(c verify.Check) error {
	if err := s.ShowFailure(c); err != nil {
		return err
	}
	err := s.Seek(max(0, scene.Seconds(c.Sight.Seconds)-runUp))
	s.news = fmt.Sprintf("“%s” fails at %.1f s.", c.Name, c.Sight.Seconds)
	return err
}

// LeaveFailure puts the scene back as the project has it.
func (s *Session) LeaveFailure() {
	if s.run.found {
		s.failed(s.stage(production{activity: Ready, set: s.scene}))
	}
}
