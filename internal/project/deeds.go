package project

import (
	"slices"

	"understudy/internal/drawing/render"
	"understudy/internal/project/schema"
	"understudy/internal/project/setting"
	"understudy/internal/project/yamlfile"
	"understudy/playback"
	"understudy/scene"
)

// What a kind's "touching" can say.
const (
	TouchIsFault    = "fault"
	TouchIsHarmless = "harmless"
)

// UsuallyMindsTouches reports whether a touch is a collision where no kind says otherwise. In a game, bodies touch all the time.
func (p *Project) UsuallyMindsTouches() bool { return p.Setting == "" || p.Setting == setting.Driving }

func (r reader) touch(k *schema.Kind) playback.Touch {
	switch said := r.At(&k.Touching).OneOf("sort of touch", []string{TouchIsFault, TouchIsHarmless}); {
	case said == TouchIsFault:
		return playback.FaultyTouch
	case said == TouchIsHarmless, !r.project.UsuallyMindsTouches():
		return playback.HarmlessTouch
	}
	return playback.UsualTouch
}

// CanCollide reports whether it is a fault for a kind to touch some kind.
func (p *Project) CanCollide(kind *Kind) bool {
	return slices.ContainsFunc(p.Kinds, func(other *Kind) bool { return kind.CollidesWith(&other.Kind) })
}

// MindsTouches is false if the project has made every touch harmless.
func (p *Project) MindsTouches() bool {
	return slices.ContainsFunc(p.Kinds, func(kind *Kind) bool {
		return kind.Touch == playback.UsualTouch || kind.Touch == playback.FaultyTouch && kind.Solid
	})
}

// fullHealth is the kind's limit, or else the most that its bodies start with in a scene. It is zero if they have no health.
func (k *Kind) fullHealth(s *Scene) float64 {
	if k.holds[scene.Health] != HoldsNumber {
		return 0
	}
	if limit, has := k.Variables.Limits[scene.Health]; has && limit.Hi < yamlfile.Largest {
		return limit.Hi
	}
	full := k.Variables.Start[scene.Health].Number
	for i := range s.Cast {
		if role := &s.Cast[i]; role.Kind.Name == k.Name {
			full = max(full, role.Vars[scene.Health].Number)
		}
	}
	if full <= 0 {
		return 100
	}
	return full
}

func (k *Kind) arcs() (arcs []render.Arc) {
	for _, attack := range k.Attacks() {
		arcs = append(arcs, render.Arc{Action: attack.Name, Reach: attack.Effect.Blow.Reach, Degrees: attack.Effect.Blow.Arc})
	}
	return arcs
}

func (p *Project) canBeHit(kind *Kind) bool {
	return kind.Declares(scene.Health) || slices.ContainsFunc(p.Kinds, func(other *Kind) bool {
		return slices.ContainsFunc(other.Attacks(), func(attack *playback.Action) bool { return attack.Target == kind.Name })
	})
}
