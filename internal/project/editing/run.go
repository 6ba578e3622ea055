package editing

import (
	"maps"
	"math"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/internal/project/schema"
	"understudy/playback"
	"understudy/scene"
)

// KeepRun adds a scene that begins as a run of another did. The run's scene may have a ghost, a varied cast, fewer bodies,
// other starting values, another trainee and another duration.
func (d *Draft) KeepRun(name string, played *playback.Scene) error {
	home, err := d.project.Scene(played.Name)
	if err != nil {
		return d.fail(err)
	}
	data, err := d.ReadFile(d.project.SceneFile(home.Name))
	if err != nil {
		return d.fail(err)
	}
	if err := d.PutFile(d.project.SceneFile(name), data); err != nil {
		return err
	}
	if first := d.project.Scenes[0].Name; d.project.WouldOpenAt(name) {
		_ = d.EditSettings(func(p *schema.Project) { p.FirstScene = first })
	}
	return d.EditScene(name, func(written *schema.Scene) {
		if played.Trainee != home.Trainee {
			written.Trainee, written.StartsWith = played.Trainee, ""
		}
		if played.Duration != home.Duration {
			written.Duration = schema.NumberOf(played.Duration.Seconds())
		}
		for _, name := range changedValues(home.Variables.Start, played.Variables.Start) {
			schema.Entry(&written.Variables, name).Start = schema.Literal(played.Variables.Start[name].String())
		}
		var cast []*schema.Body
		for i, body := range written.Cast {
			was := &home.Cast[i]
			if len(played.Cast) < len(home.Cast) { // those that it was given would shift
				body.ID = was.ID
			}
			if role := played.Role(was.ID); role != nil {
				writeRole(body, was, role)
				cast = append(cast, body)
			}
		}
		written.Cast = cast
		forgetAbsent(written, played)
	})
}

func changedValues(before, after map[string]scene.Value) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(after)), func(name string) bool {
		value, had := before[name]
		return had && value == after[name]
	})
}

// writeRole writes what a run had otherwise than its scene.
func writeRole(body *schema.Body, was, role *playback.Role) {
	if role.Position != was.Position {
		body.At, body.Along, body.Heading = whole(role.Position), "", schema.UnlessZero(role.Heading)
	}
	rewrite(&body.Speed, was.Speed, role.Speed)
	for _, name := range changedValues(was.Vars, role.Vars) {
		schema.Entry(&body.Variables, name).Start = schema.Literal(role.Vars[name].String())
	}
	if role.Ghost != was.Ghost {
		body.Ghost, body.Pattern, body.Still = footsteps(role.Ghost.Thinned()), nil, false
		body.Loop = body.Loop && body.Route != nil
	}
	for i, move := range body.Pattern {
		before, after := &was.Pattern[i], &role.Pattern[i]
		rewrite(&move.Wait, before.Wait.Seconds(), after.Wait.Seconds())
		rewrite(&move.Speed, before.Speed, after.Speed)
		if after.To != nil && *after.To != *before.To {
			move.To = whole(*after.To)
		}
		if cue := move.Until; cue != nil {
			rewrite(&cue.Time, before.Until.Time.Seconds(), after.Until.Time.Seconds())
			rewrite(&cue.Within, before.Until.Within, after.Until.Within)
			rewrite(&cue.Beyond, before.Until.Beyond, after.Until.Beyond)
		}
	}
}

func rewrite(written *schema.Number, before, after float64) {
	if before != after {
		*written = schema.NumberOf(after)
	}
}

func whole(v r3.Vector) schema.Point { return schema.Point{v.X, v.Y, v.Z} }

// footsteps keeps millimetres and tenths of a degree, and leaves out a place or a heading that stays.
func footsteps(ghost *playback.Ghost) (written []*schema.Footstep) {
	to := func(x, parts float64) float64 { return math.Round(x*parts)/parts + 0 } // adding 0 drops the sign of -0
	var offset schema.Point
	var heading schema.Number
	for _, step := range ghost.Steps {
		next := &schema.Footstep{Time: schema.NumberOf(step.Time.Seconds()), Do: step.Actions, Target: step.Target, Appears: step.Teleported}
		place := schema.Point{to(step.Offset.X, 1000), to(step.Offset.Y, 1000), to(step.Offset.Z, 1000)}
		if place[2] == 0 {
			place = place[:2]
		}
		if !slices.Equal(place, offset) {
			next.Offset, offset = place, place
		}
		if turned := schema.NumberOf(to(step.Heading, 10)); turned != heading {
			next.Heading, heading = turned, turned
		}
		written = append(written, next)
	}
	return written
}

// forgetAbsent removes what names a body that the run was without. A cue that waited for one never came.
func forgetAbsent(written *schema.Scene, played *playback.Scene) {
	absent := func(id string) bool { return id != "" && played.Role(id) == nil }
	if absent(written.Player) {
		written.Player = ""
	}
	written.Vary = slices.DeleteFunc(written.Vary, func(v *schema.Variation) bool { return absent(v.Body) })
	for _, body := range written.Cast {
		for _, move := range body.Pattern {
			if move.Until != nil && absent(move.Until.Body) {
				move.Until = &schema.Cue{Time: schema.NumberOf(2 * played.Duration.Seconds())}
			}
		}
		for _, step := range body.Ghost {
			if absent(step.Target) {
				step.Target = ""
			}
		}
	}
}
