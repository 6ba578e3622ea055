package verify

import (
	"fmt"

	"understudy/internal/verify"
	"understudy/playback"
	"understudy/playback/falsify"
	"understudy/scene"
	"understudy/ui/internal/pages/page"
	"understudy/ui/internal/session/stage"
)

// runUp is how long before a failure the designer is put, to have time to avert it.
const runUp = 3 * scene.Second

// showFailure stops the stage at the moment of a failure: in the scene that broke a requirement, in the take of a broken lesson,
// or in a recording that was checked.
func (p *Page) showFailure(c verify.Check) error {
	st := p.stage
	if st.Run().Taping {
		return nil
	}
	at, agent := scene.Seconds(c.Sight.Seconds), c.Sight.Agent
	shown := stage.Production{Activity: stage.Reviewing, Take: c.Sight.Take, Agent: agent, Imported: c.Section == verify.Requirements}
	if c.InVariedScene() {
		shown = stage.Production{Activity: stage.Playing, Set: c.Sight.Scene, Seed: c.Sight.Seed, Found: true}
	} else if shown.Imported && c.Name == falsify.NoCollision {
		shown.TakeCollisions = []playback.Collision{{Time: at, A: min(agent, c.Sight.Body), B: max(agent, c.Sight.Body)}}
	}
	if err := st.Show(shown); err != nil {
		return err
	}
	// A take's frames may fall between two steps, and the failing one must have been reached.
	if err := st.Seek((at + playback.Tick - 1) / playback.Tick * playback.Tick); err != nil {
		return err
	}
	// To stage the scene for another agent would make that the trainee, whom cues wait for.
	if r := st.Run(); r.Agent != agent && r.Frame().Body(agent) != nil {
		st.TurnTo(agent)
	}
	return nil
}

// rehearse shows a failure's scene a little before it, and offers the designer the agent's controls.
func (p *Page) rehearse(c verify.Check) error {
	p.frame.TurnTo(page.Teach)
	if err := p.showFailure(c); err != nil {
		return err
	}
	err := p.stage.Seek(max(0, scene.Seconds(c.Sight.Seconds)-runUp))
	p.frame.SwapControls()
	p.status.Tell(fmt.Sprintf("“%s” fails at %.1f s.", c.Name, c.Sight.Seconds))
	return err
}
