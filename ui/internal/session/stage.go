package session

import (
	"cmp"
	"slices"
	"strings"

	"github.com/golang/geo/r2"

	"understudy/internal/drawing/render"
	"understudy/internal/project"
	"understudy/playback"
	"understudy/scene"
	"understudy/xstl"
)

// collisionShown is how long a collision stays marked on its bodies.
const collisionShown = 2 * scene.Second

// A Stage is the scene at one moment.
type Stage struct {
	Scene, About string
	Picture      *render.Snapshot
	Focus        scene.Body // for the camera to follow
	Reach        []r2.Point // where the cast will go, for the camera to take in
	Time         scene.Time
	Activity     Activity
	Moving       bool
	Colliding    bool
}

func (s *Session) picture() Stage {
	r := s.run
	frame := scene.Frame{Bodies: slices.Clone(r.Frame().Bodies)}
	if body := frame.Body(r.agent); body != nil {
		body.Path = slices.Clone(body.Path) // it is drawn, and the world reuses it
	}
	stage := Stage{Scene: s.scene.Name, About: s.scene.About, Picture: s.project.Snapshot(r.set, &frame),
		Reach: reachOf(r.set), Time: r.Frame().Time, Activity: r.activity, Moving: r.moving}
	if body := cmp.Or(frame.Body(r.agent), frame.Body(r.set.Trainee)); body != nil { // the watched one may come and go
		stage.Focus = *body
	}
	overlay := &stage.Picture.Overlay
	overlay.Agent = r.agent
	var thresholds xstl.Thresholds
	if comb := s.comb(); comb != nil {
		thresholds = comb.Thresholds
	}
	if s.direct.on {
		r.markTargets(stage.Picture)
	} else {
		overlay.Near, overlay.Medium, overlay.Far = thresholds.Value("near", ""), thresholds.Value("medium", ""), thresholds.Value("far", "")
	}
	if r.activity == Ready {
		return stage
	}
	for i := range frame.Bodies {
		if body := &frame.Bodies[i]; body.Action != "" && (!r.crowded() || body.Position.Distance(stage.Focus.Position) < nearby) {
			project.Explain(overlay, body.ID, r.Decision(body.ID))
		}
	}
	if !s.direct.on {
		r.labelStates(stage.Picture)
	}
	if r.activity == Playing && !s.direct.on && s.comb() != nil {
		overlay.Caption = project.Reason(r.Decision(r.agent), s.comb())
	}
	if last, found := r.lastCollision(); found && r.Frame().Time-last.Time < collisionShown {
		stage.Colliding, overlay.Caption = true, collisionWords(last)
	}
	return stage
}

// labelStates names the states that the other bodies have taken, since the designer must see what the agent is to react to.
func (r *run) labelStates(picture *render.Snapshot) {
	overlay := &picture.Overlay
	for i := range picture.Bodies {
		body := &picture.Bodies[i]
		if body.State == "" || body.ID == r.agent || picture.Looks[body.Kind].Shape == "light" { // its lamps say so
			continue
		}
		taken := scene.Split(body.State)
		if role := r.set.Role(body.ID); role != nil {
			taken = slices.DeleteFunc(taken, func(state string) bool { return scene.Has(role.State, state) })
		}
		if overlay.Labels == nil {
			overlay.Labels = map[string]string{}
		}
		if action := overlay.Labels[body.ID]; action != "" {
			taken = slices.Insert(taken, 0, action)
		}
		overlay.Labels[body.ID] = strings.Join(taken, ", ")
	}
}

// reachOf is the ground that the patterns of a scene go to.
func reachOf(set *project.Scene) []r2.Point {
	var places []r2.Point
	for i := range set.Cast {
		for _, move := range set.Cast[i].Pattern {
			if move.To != nil {
				places = append(places, r2.Point{X: move.To.X, Y: move.To.Y})
			}
		}
	}
	return places
}

func (r *run) lastCollision() (last playback.Collision, found bool) {
	if all := r.Collisions(); len(all) > 0 {
		return all[len(all)-1], true
	}
	return last, false
}
