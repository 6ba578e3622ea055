package rehearse

import (
	"context"
	"maps"
	"math"
	"slices"

	"understudy/condnet/combs"
	"understudy/playback"
	"understudy/scene"
)

// A World starts the scene in which a take was recorded, with a comb for the trainee's kind. It returns nil if there is no such scene.
type World func(take *scene.Take, comb *combs.Comb) (*playback.World, error)

// worldStage plays a comb in a take's own scene, where the others answer to what it does.
type worldStage struct {
	*footage
	start   func() (*playback.World, error)
	prompts map[scene.Time][]prompt
}

// A prompt is something that the designer did to the scene while recording, with a slider or an event's button.
type prompt func(*playback.World) error

// newWorldStage plays the designer's part in the scene. It returns nil if that no longer gives the take,
// as when the scene has been edited or the take trimmed.
func newWorldStage(ctx context.Context, f *footage, start func() (*playback.World, error)) (stage, error) {
	w, err := start()
	if w == nil || err != nil {
		return nil, nil //nolint:nilerr // a scene that cannot run the comb is no stage for it
	}
	s := &worldStage{f, start, map[scene.Time][]prompt{}}
	for w.Frame().Time <= f.time(f.last()) {
		now := w.Frame().Time
		if cue := f.at(now); f.time(cue) == now {
			if !s.agrees(w.Frame(), f.frames[cue]) {
				return nil, nil
			}
			s.notePrompts(w.Frame(), f.frames[cue])
		}
		if now < f.time(0) || s.step(w, true) != nil {
			return nil, nil //nolint:nilerr // nor is one that lacks the take's actions
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	return s, nil
}

func (s *worldStage) agrees(played, recorded *scene.Frame) bool {
	return !slices.ContainsFunc(recorded.Bodies, func(body scene.Body) bool {
		same := played.Body(body.ID)
		return same == nil || same.Position.Distance(body.Position) > max(s.size, body.Size.X, body.Size.Y)
	})
}

// notePrompts finds what the take has and the scene did not bring about.
func (s *worldStage) notePrompts(played, recorded *scene.Frame) {
	const rounding = 0.01
	add := func(p prompt) { s.prompts[played.Time] = append(s.prompts[played.Time], p) }
	for _, id := range []string{"", s.trainee} {
		variables := variablesOf(recorded, id)
		for _, name := range slices.Sorted(maps.Keys(variables)) {
			before := numberOf(s.frames[s.at(recorded.Time-1)], id, name)
			value := variables[name]
			// After a prompt, which comes a step late, a rate leaves a small difference that is no prompt.
			if math.Abs(value.Number-numberOf(played, id, name)) > max(rounding, math.Abs(value.Number-before)/2) &&
				(value.Number != before || played.Time == 0) {
				add(func(w *playback.World) error { return w.SetVariable(id, name, value) })
			}
		}
	}
	for _, body := range recorded.Bodies {
		for _, event := range body.Events {
			if body.ID != s.trainee && !slices.ContainsFunc(played.Body(body.ID).Events, func(e scene.Event) bool { return e.Name == event.Name }) {
				add(func(w *playback.World) error { return w.Emit(body.ID, event) })
			}
		}
	}
}

// step gives the prompts that are due, and does as the designer did if the designer has the controls.
func (s *worldStage) step(w *playback.World, byDesigner bool) error {
	now := w.Frame().Time
	for _, prompt := range s.prompts[now] {
		_ = prompt(w) // its body may have left the scene
	}
	if byDesigner {
		if err := w.Reenact(s.take, s.trainee); err != nil {
			return err
		}
	}
	return w.Step()
}

func (s *worldStage) play(ctx context.Context, from scene.Time, watch audience) error {
	w, err := s.start()
	for err == nil && w.Frame().Time < from {
		err = s.step(w, true)
	}
	if err != nil {
		return err
	}
	w.Release(s.trainee)
	for err == nil && ctx.Err() == nil && watch(w.Frame(), w.Decision(s.trainee).Motion) {
		err = s.step(w, false)
	}
	if err != nil {
		return err
	}
	return ctx.Err()
}
