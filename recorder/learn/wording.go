package learn

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"understudy/recorder/internal/fragment"
	"understudy/scene"
)

// wording tells the last frame of a staging as the agent perceives it, and asks about the comb's action.
func (s staging) wording(action string, still float64) string {
	views := s.Perceived.Views()
	view := views[len(views)-1]
	me, text := view.Body(s.Trainee), ""
	if me.Phase != "" {
		text = fmt.Sprintf("The phase is %s. ", me.Phase)
	}
	if s.variable != "" {
		text += fmt.Sprintf("Your %s is %v. ", s.variable, me.Vars[s.variable])
	}
	for i := range view.Bodies {
		body := &view.Bodies[i]
		nearest := !slices.ContainsFunc(view.OfKind(body.Kind), func(other *scene.Seen) bool {
			return other != me && me.Box.Gap(&other.Box) < me.Box.Gap(&body.Box)
		})
		if body != me &&
			(body.ID == s.focus || nearest && (body.Kind == "" || view.Body(s.focus) == nil || body.Kind != view.Body(s.focus).Kind)) {
			text += sentenceOn(views, s.Trainee, body, still) + " "
		}
	}
	return text + "Do you " + cmp.Or(action, "do nothing") + "?"
}

func sentenceOn(views []*scene.View, trainee string, body *scene.Seen, still float64) string {
	view := views[len(views)-1]
	me := view.Body(trainee)
	there, sighting := me.Box.Local(body.Position), fragment.Sight(view, me, body, still, 0)
	// The distance is the gap, which the rings and the teeth measure too.
	parts := []string{fmt.Sprintf("%.0f m away", me.Box.Gap(&body.Box)), map[bool]string{true: "ahead", false: "behind"}[there.X >= 0]}
	if math.Abs(there.X) < me.Size.X/2 {
		parts[1] = "level with you"
	}
	if math.Abs(there.Y) >= 0.5 {
		parts = append(parts,
			fmt.Sprintf("%.0f m %s of your line", max(1, math.Abs(there.Y)), map[bool]string{true: "left", false: "right"}[there.Y > 0]))
	}
	parts = append(parts, scene.Split(body.State)...)
	for _, ground := range sighting.On {
		parts = append(parts, "on the "+ground)
	}
	if body.Remembered() {
		return fmt.Sprintf("You last saw the %s %s.", cmp.Or(scene.BareKind(body.Kind), "body"), strings.Join(parts, ", "))
	}
	parts = append(parts, (sighting.Traits & (fragment.Still | fragment.Approaching | fragment.Leaving)).Phrases()...)
	if sighting.Speed > still {
		parts = append(parts, fmt.Sprintf("at %.2g m/s", sighting.Speed))
	}
	since := len(views) - 1
	for since > 0 && views[since-1].Body(body.ID) != nil && views[since-1].Body(body.ID).Position == body.Position &&
		views[since-1].Body(trainee).Position == me.Position {
		since--
	}
	text := fmt.Sprintf("The %s is %s", cmp.Or(body.Kind, "body"), strings.Join(parts, ", "))
	if waited := view.Time - views[since].Time; waited >= scene.Second {
		text += fmt.Sprintf(", and neither of you has moved for %.0f s", waited.Seconds())
	}
	return text + "."
}
