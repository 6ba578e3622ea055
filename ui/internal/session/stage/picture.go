package stage

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/golang/geo/r2"

	"understudy/internal/drawing/render"
	"understudy/internal/project"
	"understudy/internal/project/explain"
	"understudy/playback"
	"understudy/playback/procedure"
	"understudy/scene"
)

// collisionShown is how long a collision stays marked on its bodies.
const collisionShown = 2 * scene.Second

// A Picture is the scene at one moment.
type Picture struct {
	Scene, About string
	Picture      *render.Snapshot
	Focus        scene.Body // for the camera to follow
	Reach        []r2.Point // where the cast will go, for the camera to take in
	Time         scene.Time
	Activity     Activity
	Moving       bool
	Colliding    bool
	Steered      bool // the designer steers the focus now
	Roams        bool // it goes any way, whichever it faces, so a camera must not turn with it
}

// Picture describes the scene at the present moment.
func (in *Inspector) Picture() Picture {
	shown := in.picture()
	in.showMinds(shown.Picture)
	markGhosts(&shown.Picture.Overlay, in.stage.run.ghosts())
	if r := in.stage.run; r.Take != nil && r.Set.Name == "" {
		shown.Scene, shown.About = "A take", "It was not recorded in one of this project's scenes, so it is shown on bare ground."
	}
	return shown
}

func (in *Inspector) picture() Picture {
	r := in.stage.run
	frame := scene.Frame{Bodies: slices.Clone(r.Frame().Bodies)}
	if body := frame.Body(r.Agent); body != nil {
		body.Path = slices.Clone(body.Path) // it is drawn, and the world reuses it
	}
	stage := Picture{Scene: in.stage.scene.Name, About: in.stage.scene.About, Picture: in.stage.hooks.Project().Snapshot(r.Set, &frame),
		Reach: reachOf(r.Set), Time: r.Frame().Time, Activity: r.Activity, Moving: r.Moving}
	followed, kind := r.handled()
	if body := cmp.Or(frame.Body(followed), frame.Body(r.Set.Trainee)); body != nil { // the watched one may come and go
		stage.Focus = *body
	}
	steers := in.stage.scheme() != nil
	stage.Steered, stage.Roams = steers && (r.keys != nil && r.Moving || r.Offered), steers && !kind.Wheeled
	overlay := &stage.Picture.Overlay
	overlay.Agent = r.Agent
	thresholds := in.stage.thresholds()
	if in.stage.directing {
		markTargets(r, stage.Picture)
	} else {
		overlay.Near, overlay.Medium, overlay.Far = thresholds.Value("near", ""), thresholds.Value("medium", ""), thresholds.Value("far", "")
	}
	if r.Activity == Ready {
		return stage
	}
	for i := range frame.Bodies {
		if body := &frame.Bodies[i]; !r.crowded() || body.Position.Distance(stage.Focus.Position) < nearby {
			explain.Decision(overlay, body.ID, r.Decision(body.ID))
		}
	}
	if !in.stage.directing {
		labelStates(r, stage.Picture)
	}
	if r.Activity == Playing && !in.stage.directing && in.stage.Comb() != nil {
		overlay.Caption = explain.Caption(r.Decision(r.Agent), in.stage.Comb())
	}
	if last, found := r.LastSetback(); found && r.Frame().Time-last.Time < setbackShown {
		overlay.Caption = last.Words()
	}
	if last, found := r.LastCollision(); found && r.Frame().Time-last.Time < collisionShown {
		stage.Colliding, overlay.Caption = true, CollisionWords(last)
	}
	return stage
}

// markGhosts has some bodies drawn and labelled as ghosts.
func markGhosts(overlay *render.Overlay, ids map[string]bool) {
	overlay.Replayed = ids
	for id := range ids {
		if overlay.Labels == nil {
			overlay.Labels = map[string]string{}
		}
		overlay.Labels[id] = strings.TrimSuffix("ghost: "+overlay.Labels[id], ": ")
	}
}

// CollisionWords tells of a collision.
func CollisionWords(c playback.Collision) string {
	return fmt.Sprintf("Collision: “%s” and “%s” touched at %.1f s.", c.A, c.B, c.Time.Seconds())
}

// labelStates names the states that the other bodies have taken, since the designer must see what the agent is to react to.
func labelStates(r *Run, picture *render.Snapshot) {
	overlay := &picture.Overlay
	for i := range picture.Bodies {
		body := &picture.Bodies[i]
		if body.State == "" || body.ID == r.Agent || picture.Looks[body.Kind].Shape == "light" { // its lamps say so
			continue
		}
		taken := scene.Split(body.State)
		if role := r.Set.Role(body.ID); role != nil {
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

// markTargets points out the bodies of the steps that the designer may take next, with a line to each, as it may be out of sight.
func markTargets(r *Run, picture *render.Snapshot) {
	if r.World == nil || r.Free || procedure.In(r.World) == nil {
		return
	}
	player, frame := r.Player(), r.Frame()
	if player == "" {
		return
	}
	for _, step := range procedure.In(r.World).Next(player) {
		for i := range frame.Bodies {
			if body := &frame.Bodies[i]; body.ID == step.Target || body.Kind == step.Target && frame.Body(step.Target) == nil {
				picture.Marks.Highlighted = append(picture.Marks.Highlighted, body.ID)
				picture.Overlay.Causes = append(picture.Overlay.Causes, render.Cause{Agent: player, Body: body.ID})
			}
		}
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
