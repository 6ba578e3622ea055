package explain

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/internal/drawing/render"
	"understudy/internal/project"
	"understudy/playback"
	"understudy/playback/chronicle"
	"understudy/runtime"
	"understudy/scene"
)

// A belief must be out by so many metres for its drawing to tell anything: by little if the agent acts on it.
const (
	misplacedCause = 0.3
	misplaced      = 1.5
)

// HasMinds reports whether any behaviour has senses, beliefs or workframes. A replacement, if not nil, counts too.
func HasMinds(p *project.Project, replacement *combs.Comb) bool {
	minded := func(comb *combs.Comb) bool {
		return comb != nil &&
			(comb.HasMind() || slices.ContainsFunc(comb.Teeth, func(t combs.Tooth) bool { return t.Workframe || t.Within != "" }))
	}
	return minded(replacement) || slices.ContainsFunc(p.Kinds, func(kind *project.Kind) bool { return minded(p.Combs[kind.Name]) })
}

// Work gives a body of a picture its balloon, if it is an agent or has just spoken.
func Work(p *project.Project, picture *render.Snapshot, body *scene.Body, decision condnet.Decision, voices *chronicle.Voices) {
	kind, balloon := p.Kind(body.Kind), render.Balloon{Activity: brief(decision), Said: voices.Said(body.ID)}
	if balloon.Activity+balloon.Said == "" && (kind == nil || !kind.IsAgent()) {
		return
	}
	if m := decision.Motion; m != nil {
		balloon.Icon, balloon.Target = render.Moving, m.Body
		if m.Movement.Verb == runtime.Stand {
			balloon.Icon = render.Waiting
		}
	}
	for _, act := range decision.Acts {
		icon, action := render.Working, actionOf(kind, act.Action)
		if action != nil {
			icon = iconOf(action)
		}
		if action != nil && action.Aimed() {
			balloon.Target = cmp.Or(balloon.Target, act.Target, act.Unseen, body.Target)
		}
		balloon.Icon = max(balloon.Icon, icon)
	}
	if balloon.Activity == "" && balloon.Said != "" {
		balloon.Icon = render.Speaking
	}
	if picture.Overlay.Balloons == nil {
		picture.Overlay.Balloons = map[string]render.Balloon{}
	}
	picture.Overlay.Balloons[body.ID] = balloon
}

// actionOf is nil for one that only a take from elsewhere knows, as the kind may be.
func actionOf(k *project.Kind, name string) *playback.Action {
	if k == nil {
		return nil
	} else if at := slices.IndexFunc(k.Actions, func(a playback.Action) bool { return a.Name == name }); at >= 0 {
		return &k.Actions[at]
	}
	return nil
}

func iconOf(action *playback.Action) render.Icon {
	switch effect := action.Effect; {
	case effect.Verb.Info().Class == playback.Moves:
		if effect.Amount == 0 {
			return render.Waiting
		}
		return render.Moving
	case effect.Verb.Info().Class == playback.Turns:
		return render.Looking
	case effect.Verb == playback.Get:
		return render.Getting
	case effect.Verb == playback.Put:
		return render.Putting
	case effect.Event() != "":
		return render.Speaking
	}
	if strings.HasPrefix(action.Name, "wait") { // with no effect, only its name tells it from work
		return render.Waiting
	}
	return render.Working
}

// Mind shows the senses of a picture's highlighted agent and, unless its own view is nil, how that differs from the scene.
// It comes after Explain.
func Mind(p *project.Project, picture *render.Snapshot, senses scene.Senses, own *scene.View) {
	frame := scene.Frame{Bodies: picture.Bodies}
	me, mind := frame.Body(picture.Overlay.Agent), &picture.Overlay.Mind
	if me == nil || !senses.Limited() {
		return
	}
	*mind = render.Mind{Senses: senses, Unsensed: map[string]bool{}}
	eye, box := me.Position.Z+0.4*me.Size.Z, me.Box()
	for i := range frame.Bodies {
		body := &frame.Bodies[i]
		kind, other := cmp.Or(p.Kind(body.Kind), &project.Kind{}), body.Box()
		if body != me && kind.Solid && !scene.Has(body.State, playback.Carried) && math.Abs(eye-body.Position.Z) <= other.Half.Z &&
			box.Gap(&other) <= senses.Sight {
			mind.Screens = append(mind.Screens, other)
		}
		if own != nil && !kind.Scenery {
			known := own.Body(body.ID)
			mind.Unsensed[body.ID] = known == nil || known.Remembered()
		}
	}
	slack := func(id string) float64 {
		if slices.ContainsFunc(picture.Overlay.Causes, func(c render.Cause) bool { return c.Agent == me.ID && c.Body == id }) {
			return misplacedCause
		}
		return misplaced
	}
	for i := 0; own != nil && i < len(own.Bodies); i++ {
		known := own.Bodies[i].Body
		if !known.Remembered() {
			continue
		}
		for j := range picture.Overlay.Causes { // a movement does not say that it only remembers its body
			if cause := &picture.Overlay.Causes[j]; cause.Agent == me.ID && cause.Body == known.ID && !cause.Unseen {
				cause.Unseen, cause.Place = true, known.Position
			}
		}
		if actual := frame.Body(known.ID); actual == nil || actual.Position.Distance(known.Position) > slack(known.ID) {
			mind.Remembered = append(mind.Remembered, scene.Body{ID: known.ID, Kind: scene.BareKind(known.Kind), Position: known.Position,
				Heading: known.Heading, Size: known.Size, State: known.State})
		}
	}
	slices.SortStableFunc(mind.Remembered, func(a, b scene.Body) int {
		return cmp.Or(cmp.Compare(slack(a.ID), slack(b.ID)), cmp.Compare(a.Position.Distance(me.Position), b.Position.Distance(me.Position)))
	})
}
