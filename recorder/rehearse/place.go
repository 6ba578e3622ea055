package rehearse

import (
	"maps"
	"math"
	"slices"

	"understudy/recorder/internal/stats"
	"understudy/scene"
)

// places gives the actions that belong beside one kind of body their reach.
func (m *motion) places() map[string]reach {
	places := m.reaches(m.leeway())
	if m.steering == nil {
		return places
	}
	byAction := map[string][]*press{}
	for _, p := range m.presses {
		if m.teaches(p.from) {
			byAction[p.action] = append(byAction[p.action], p)
		}
	}
	for action, presses := range byAction {
		// Where the designer often is anyway, effects are no sign of a place.
		if usual := m.steering.usualPlace(presses); usual.kind != "" || m.steering.shareBeside(places[action].kind, action) > 0.25 {
			places[action] = usual
		}
	}
	return places
}

// usualPlace finds the kind beside which a button was nearly always pressed, and too often for chance. Of several it is the nearest.
func (t *track) usualPlace(presses []*press) (usual reach) {
	const chance = 0.01
	gaps := map[string][]float64{}
	for _, p := range presses {
		frame, me, seen := t.frames[p.from], t.me[p.from], map[string]bool{}
		for i := range frame.Bodies {
			if body := &frame.Bodies[i]; body.ID != t.trainee && !seen[body.Kind] && isWithin(me, body, t.leeway/2) {
				seen[body.Kind] = true
				gaps[body.Kind] = append(gaps[body.Kind], gap(me, nearest(frame, me, body.Kind)))
			}
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(gaps)) {
		count, own := len(gaps[kind]), reach{kind, farther*stats.Median(gaps[kind]) + t.leeway/2}
		if 4*count < 3*len(presses) || math.Pow(t.shareBeside(kind, presses[0].action), float64(count)) > chance {
			continue
		}
		if usual.kind == "" || own.gap < usual.gap {
			usual = own
		}
	}
	return usual
}

// shareBeside is that of the track in which the trainee is beside a kind, and does not perform an action.
func (t *track) shareBeside(kind, action string) float64 {
	beside := map[int]bool{}
	for _, b := range t.trails {
		for i := b.first; b.kind == kind && i <= b.last(); i++ {
			if b.gap(i) <= t.leeway/2 && !scene.Has(t.point(i).me.Action, action) {
				beside[i] = true
			}
		}
	}
	return float64(len(beside)) / float64(len(t.points))
}
