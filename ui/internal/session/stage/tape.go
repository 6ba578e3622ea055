package stage

import (
	"maps"
	"slices"

	"understudy/playback"
	"understudy/recorder"
	"understudy/scene"
)

// ShortestTake is the least that is worth learning from.
const ShortestTake = scene.Second

// Footage is a take, with the collisions that were seen as it was made.
type Footage struct {
	Take       *scene.Take
	Collisions []playback.Collision
}

// Excerpt copies the part between two times, and has it start at 0.
func (f Footage) Excerpt(from, to scene.Time) Footage {
	copied := *f.Take
	copied.Frames = slices.Clone(f.Take.Frames[f.Take.FrameAt(from) : f.Take.FrameAt(to)+1])
	start := copied.Frames[0].Time
	for i := range copied.Frames {
		copied.Frames[i].Time -= start
	}
	var collisions []playback.Collision
	for _, collision := range f.Collisions {
		if collision.Time >= start && collision.Time <= to {
			collision.Time -= start
			collisions = append(collisions, collision)
		}
	}
	return Footage{withLabelsFrom(&copied, start), collisions}
}

// Review is the production that shows the footage.
func (f Footage) Review() Production {
	return Production{Activity: Reviewing, Take: f.Take, TakeCollisions: f.Collisions}
}

func (r *Run) newTape() {
	r.Tape = recorder.New(r.World)
	r.Tape.Notes["trainee"] = r.Agent
	if player := r.Set.PlayerRole(); player != nil && r.Ghost != nil && player.ID != r.Agent {
		r.Tape.Notes[scene.GhostNote] = player.ID
	}
	if r.crowded() {
		r.Tape.Within = nearby
	}
}

// endTape returns no take if it is too short.
func (r *Run) endTape() Footage {
	r.Taping = false
	r.Tape.Capture()
	_ = r.Tape.Overflow() // it drops that last frame, if the take has no room for it
	take := r.Tape.Take()
	if take.Duration() < ShortestTake {
		return Footage{}
	}
	return Footage{take, r.Collisions()}.Excerpt(take.Frames[0].Time, r.Frame().Time)
}

func (r *Run) captureTeam() {
	if r.TeamTape != nil {
		r.TeamTape.Capture()
		_ = r.TeamTape.Overflow() // it then holds what fits
	}
}

// Retape plays the run again to make a take of a stretch, with what led to it. The take begins at the time that is returned.
func (s *Stage) Retape(chosen Stretch) (Footage, scene.Time, error) {
	again, err := s.produceAt(chosen.From)
	if err != nil {
		return Footage{}, 0, err
	}
	again.Taping = true
	err = again.reach(chosen.To)
	again.Tape.Capture()
	if err == nil {
		err = again.Tape.Overflow()
	}
	start := max(0, chosen.From-remembered)
	return Footage{again.Tape.Take(), again.Collisions()}.Excerpt(start, chosen.To), start, err
}

// FrameAt gives the frame at any moment of the run, or else the present one. It leaves the stage as it is.
func (s *Stage) FrameAt(moment scene.Time) *scene.Frame {
	if take := s.run.Take; take != nil {
		return &take.Frames[take.FrameAt(take.Frames[0].Time+moment)]
	}
	if again, err := s.produceAt(moment); err == nil {
		return again.Frame()
	}
	return s.run.Frame()
}

func (s *Stage) produceAt(moment scene.Time) (*Run, error) {
	again, err := s.produce(s.run.Production)
	if err != nil {
		return nil, err
	}
	return again, again.reach(moment)
}

// Noted copies a take, with a note set or, if it is empty, removed.
func Noted(take *scene.Take, name, value string) *scene.Take {
	copied := *take
	copied.Notes = map[string]string{}
	maps.Copy(copied.Notes, take.Notes)
	copied.Notes[name] = value
	if value == "" {
		delete(copied.Notes, name)
	}
	return &copied
}
