package session

import (
	"slices"

	"understudy/condnet"
	"understudy/internal/project"
	"understudy/playback"
	"understudy/scene"
)

// Review shows a kept take again, by its place in the Library, beside what the behaviour would have done.
func (s *Session) Review(index int) error {
	if index < 0 || index >= len(s.takes) {
		return nil
	}
	s.Stop()
	take := s.takes[index]
	agent, err := take.Trainee("")
	if err != nil {
		return err
	}
	r := &run{activity: Reviewing, take: take, agent: agent, shown: shownSpans(take, agent), set: &project.Scene{}}
	if comb := s.comb(); comb != nil {
		if r.learned, err = learnedSpans(comb, take, agent); err != nil {
			return err
		}
	}
	if home := s.homeOf(take); home != nil {
		s.scene, r.set = home, home
	}
	r.performance = newRerun(take, r.set)
	s.begin(r)
	return nil
}

// homeOf finds the scene in which a take was recorded. One from elsewhere has none.
func (s *Session) homeOf(take *scene.Take) *project.Scene {
	for _, candidate := range s.project.Scenes {
		if candidate.Name == take.Notes["scene"] && s.project.TraineeKind(candidate) == s.kind() {
			return candidate
		}
	}
	return nil
}

// A rerun performs a take. It fills in the moments between its frames, and the scenery that takes leave out.
type rerun struct {
	take    *scene.Take
	scenery []scene.Body
	index   int // of the last frame that is not in the future
	frame   scene.Frame
}

func newRerun(take *scene.Take, set *project.Scene) *rerun {
	r := &rerun{take: take}
	for _, role := range set.Cast {
		if role.Kind.Scenery {
			r.scenery = append(r.scenery, scene.Body{ID: role.ID, Kind: role.Kind.Name,
				Position: role.Position, Heading: role.Heading, Size: role.Size, State: role.State})
		}
	}
	r.seek(0)
	return r
}

func (r *rerun) seek(elapsed scene.Time) {
	frames := r.take.Frames
	now := frames[0].Time + elapsed
	for r.index+1 < len(frames) && frames[r.index+1].Time <= now {
		r.index++
	}
	last := &frames[r.index]
	r.frame = scene.Frame{Time: elapsed, Bodies: slices.Concat(last.Bodies, r.scenery)}
	if r.Done() {
		return
	}
	next := &frames[r.index+1]
	share := float64(now-last.Time) / float64(next.Time-last.Time)
	for i := range last.Bodies {
		body := &r.frame.Bodies[i]
		if later := next.Body(body.ID); later != nil {
			body.Position = body.Position.Add(later.Position.Sub(body.Position).Mul(share))
		}
	}
}

func (r *rerun) Frame() *scene.Frame              { return &r.frame }
func (r *rerun) Collisions() []playback.Collision { return nil }
func (r *rerun) Done() bool                       { return r.index == len(r.take.Frames)-1 }

func (r *rerun) Step() error {
	r.seek(r.frame.Time + playback.Tick)
	return nil
}

func (r *rerun) Decision(id string) (decision condnet.Decision) {
	if body := r.frame.Body(id); body != nil {
		for _, action := range scene.Split(body.Action) {
			decision.Acts = append(decision.Acts, condnet.Act{Action: action})
		}
	}
	return decision
}
