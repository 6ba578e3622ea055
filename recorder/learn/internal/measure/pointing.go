package measure

import (
	"cmp"
	"slices"

	"understudy/scene"
)

// Arrival is the gap in metres at which an agent has come to a body.
const Arrival = 0.5

// A Pointing is a stretch of samples in which the trainee's action was aimed at a body, or the designer named the cause.
type Pointing struct {
	From, To int
	Body     string
	Action   string
	Kind     string // of the body
	Named    bool   // by the designer
	IsGoal   bool   // of a movement, which names it whatever its tooth is about

	FirstGap, LastGap float64 // to the body
}

// IsTrip reports whether the trainee went nearly all the way to the body.
func (p *Pointing) IsTrip() bool { return p.LastGap < p.FirstGap/5 }

func (t *Timeline) point(view *scene.View, me *scene.Seen, steering Steering, frame int) {
	p := Pointing{Body: cmp.Or(me.Why, me.Target), Action: me.Action, Named: me.Why != ""}
	if steering != nil {
		movement, goal, buttons := steering.Aims(frame, me.Action)
		t.notePointing(view, me, Pointing{Body: goal, Action: movement, IsGoal: true})
		if !p.Named {
			p.Action = buttons
		}
	}
	t.notePointing(view, me, p)
}

func (t *Timeline) notePointing(view *scene.View, me *scene.Seen, p Pointing) {
	p.From, p.To = len(t.Samples), len(t.Samples)+1
	if body := view.Body(p.Body); body != nil {
		p.Kind, p.FirstGap = body.Kind, me.Box.Gap(&body.Box)
		p.LastGap = p.FirstGap
		if !p.Named && !p.IsGoal && p.LastGap <= Arrival*t.Unit {
			t.Arrived = append(t.Arrived, p.From)
		}
	}
	last := len(t.Pointings) - 1
	for last >= 0 && t.Pointings[last].IsGoal != p.IsGoal && p.Body != "" {
		last--
	}
	if last >= 0 && t.Pointings[last].To == p.From && t.Pointings[last].Body == p.Body && t.Pointings[last].Action == p.Action {
		t.Pointings[last].To, t.Pointings[last].LastGap = p.To, p.LastGap
	} else if p.Body != "" {
		t.Pointings = append(t.Pointings, p)
	}
}

// dropStrayAims forgets that an action went to a body for a moment. It does so by itself when one comes into sight, goes out of it
// or is briefly the nearest, before the designer can react. And so does a slip of a key that is otherwise held.
func (t *Timeline) dropStrayAims() {
	all := slices.Clone(t.Pointings)
	t.Pointings = slices.DeleteFunc(t.Pointings, func(p Pointing) bool {
		isSlip := !p.Named && p.To-p.From <= BlurReach+1
		return p.To-p.From <= OnsetReach && slices.ContainsFunc(all, func(other Pointing) bool {
			return other.Action == p.Action && (other.To == p.From || isSlip && other.To-other.From > OnsetReach)
		})
	})
}
