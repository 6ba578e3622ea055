package stage

import (
	"fmt"
	"slices"

	"understudy/internal/base/diag"
	"understudy/internal/project"
	"understudy/playback"
	"understudy/scene"
)

// Countdown is the time in which the designer finds the keys, before a take or a fight.
const Countdown = 3 * scene.Second

// Fights has the designer play as a scene's player, against its agents. That teaches nothing.
// The last run in each scene then plays the player as a ghost, in whatever is played or recorded there.
type Fights struct {
	stage *Stage
	input *Input

	last, earlier map[string]*Ghost // by scene; the earlier stands in for a last that was too short to be meant
	hidden        bool              // the designer wants no ghost

	left   Production // the fight that was on the stage when the designer left the page, if any
	leftAt scene.Time
}

// NewFights makes the fights of an input's stage.
func NewFights(input *Input) *Fights {
	return &Fights{stage: input.stage, input: input, last: map[string]*Ghost{}, earlier: map[string]*Ghost{}}
}

// A Fight is what the designer can do as the player, and about the ghost.
type Fight struct {
	Player   string // its id; empty if the scene has none
	CanBegin bool
	Live     bool // the keys are the player's
	HasGhost bool // the designer has fought in this scene
	Ghost    bool // that run plays the player on the stage
	CanKeep  bool // the run on the stage, as a scene
}

// Describe tells how things stand.
func (f *Fights) Describe() (fight Fight) {
	s, r := f.stage, f.stage.run
	fight.CanBegin = !r.Taping // with no player, Begin says how to choose one
	if player := s.scene.PlayerRole(); player != nil && !s.directing {
		fight.Player, fight.Live, fight.Ghost = player.ID, r.seat != nil, r.Ghost != nil && r.seat == nil
		fight.HasGhost = r.World != nil && r.seat == nil && r.Agent != player.ID && (r.Ghost != nil || f.Latest(s.scene.Name) != nil)
	}
	fight.CanKeep = !r.Taping && !r.Asks && r.Set.Name != "" && (r.Activity != Ready || r.Ghost != nil)
	return fight
}

// Begin starts the scene afresh after a countdown, with the designer as its player.
func (f *Fights) Begin() error {
	s := f.stage
	if s.run.Taping {
		return nil
	}
	p := s.FromStart(Playing, 0)
	if p.Set.PlayerRole() == nil {
		p.Set, p.Seed, p.Found = s.scene, 0, false
	}
	player := p.Set.PlayerRole()
	if player == nil {
		return &diag.Error{Cause: fmt.Sprintf("the scene %q has no player", s.scene.Name),
			Remedy: "On the Build page, select a body and press Make player."}
	}
	p.Agent, p.Ghost = opponent(p.Set, p.Agent), newGhost(player)
	if err := s.Show(p); err != nil {
		return err
	}
	f.earlier[p.Set.Name], f.last[p.Set.Name], f.hidden = f.Latest(p.Set.Name), p.Ghost, false
	latched := ""
	if player.ID == p.Set.Trainee {
		latched = p.Set.StartsWith
	}
	s.run.seat, s.run.Countdown = &seat{id: player.ID, kind: s.run.project.Kind(player.Kind.Name)}, Countdown
	f.input.TakeControls(latched)
	s.Resume()
	return nil
}

// opponent is the agent to watch in a fight. Only if the player is alone is that the player.
func opponent(set *project.Scene, watched string) string {
	player := set.PlayerRole().ID
	if watched != "" && watched != player {
		return watched
	} else if set.Trainee != player {
		return set.Trainee
	}
	acts := func(role playback.Role) bool {
		return role.ID != player && role.Kind.IsAgent() && len(role.Pattern) == 0
	}
	if i := slices.IndexFunc(set.Cast, acts); i >= 0 {
		return set.Cast[i].ID
	}
	return player
}

// Restore makes a run the last of a scene.
func (f *Fights) Restore(scene string, ghost *Ghost) { f.last[scene] = ghost }

// Move gives the runs of a scene to the same scene under a new name.
func (f *Fights) Move(from string, to *project.Scene) {
	for _, runs := range []map[string]*Ghost{f.last, f.earlier} {
		runs[to.Name] = runs[from]
		delete(runs, from)
	}
	if f.left.Ghost != nil && !f.left.Found && f.left.Set.Name == from {
		f.left.Set = to
	}
}

// Latest is the designer's last run in a scene that was long enough to be meant, or nil.
func (f *Fights) Latest(scene string) *Ghost {
	if last := f.last[scene]; last != nil && last.run.Duration() >= ShortestTake {
		return last
	}
	return f.earlier[scene]
}

// GhostFor is the ghost of a new production, or nil. None plays a player that is itself being taught or watched.
func (f *Fights) GhostFor(p Production) *Ghost {
	player := p.Set.PlayerRole()
	if f.hidden || player == nil || p.Agent == player.ID || p.Agent == "" && p.Set.Trainee == player.ID {
		return nil
	}
	return f.Latest(p.Set.Name)
}

// ShowGhost says whether the designer's last run plays the player, and plays the scene again to the same moment.
func (f *Fights) ShowGhost(on bool) error {
	r := f.stage.run
	if r.Taping || r.seat != nil || r.World == nil {
		return nil
	}
	p := r.Production
	f.hidden, p.Ghost = !on, nil
	if on {
		p.Ghost = f.GhostFor(p)
	}
	return f.stage.Replay(p, r.Frame().Time)
}

// Leave puts the fight aside, as another page needs the stage.
func (f *Fights) Leave() {
	r := f.stage.run
	f.left = Production{}
	if r.Ghost != nil && !r.Taping && r.Activity != Ready {
		f.stage.Stop()
		f.left, f.leftAt = r.Production, r.Frame().Time
	}
}

// Return brings back the fight that was put aside, unless the designer has turned to another scene, a take or a failure.
func (f *Fights) Return() error {
	s, left := f.stage, f.left
	f.left = Production{}
	if r := s.run; left.Ghost == nil || r.ID == left.ID || r.Take != nil || r.Found || r.Taping || left.Set.Name != s.scene.Name {
		return nil
	}
	if !left.Found {
		if left.Set.Trainee != s.scene.Trainee {
			left.Agent = "" // the designer means to teach the new trainee
		}
		left.Set = s.scene
	}
	s.Stop()
	return s.Replay(left, f.leftAt)
}
