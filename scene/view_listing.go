package scene

import "understudy/runtime"

// A listing is a body as the runtime's scene has it. The runtime wants states and actions one by one, so they are parted only
// when they change.
type listing struct {
	body          *runtime.Body // nil if another has its id
	state, action string
}

// Scene gives the view to the runtime, in which agents may then take their steps at once.
func (v *View) Scene() *runtime.Scene {
	if !v.listed.done.Load() {
		v.listed.do(v.list)
	}
	return v.scene
}

func (v *View) list() {
	v.describe()
	v.post()
}

func (v *View) describe() {
	if v.scene == nil {
		v.scene = runtime.NewScene()
		v.scene.Blocked = v.hides
	}
	if len(v.listings) == 0 {
		v.scene.Recast(func(add func(id, kind string) *runtime.Body) {
			for i := range v.Bodies {
				v.listings = append(v.listings, listing{body: add(v.Bodies[i].ID, v.Bodies[i].Kind)})
			}
		})
	}
	v.beginAgain()
	for i := range v.Bodies {
		v.listings[i].update(v.scene, &v.Bodies[i], false)
	}
}

func (s Seen) hasNews() bool { return len(s.Events) > 0 || s.Arrival == Spawned }

func (v *View) post() {
	for _, l := range v.listings {
		if l.body != nil {
			v.scene.Post(l.body)
		}
	}
}

// ShareClaims lets the agents of two observers' views see each other's claims, for a game that shows each agent a frame of its own.
func (v *View) ShareClaims(with *runtime.Scene) { v.Scene().ShareClaims(with) }

func (v *View) beginAgain() { v.scene.BeginAgain(float64(v.Time), v.Vars) }

func (l *listing) update(in *runtime.Scene, seen *Seen, sameVars bool) {
	listed := l.body
	if listed == nil {
		return
	}
	in.Repose(listed, &seen.Pose, seen.Heading, !seen.NoHeading)
	if seen.State != l.state || seen.Action != l.action {
		l.state, l.action = seen.State, seen.Action
		listed.SetJoined(l.state, l.action)
	}
	if seen.Arrival == Spawned {
		listed.Spawn()
	} else if seen.Arrival != "" {
		listed.Teleport()
	}
	if !sameVars {
		in.SetVariables(listed, seen.Vars)
	}
	for _, event := range seen.Events {
		switch {
		case !event.HasValue:
			listed.Emit(event.Name, event.To)
		case event.Value.Word != "":
			listed.EmitWord(event.Name, event.To, event.Value.Word)
		default:
			listed.EmitNumber(event.Name, event.To, event.Value.Number)
		}
	}
}

// SetVariables replaces those of a body that is in the view. No other goroutine may be reading the view.
func (v *View) SetVariables(id string, variables map[string]Value) {
	v.Scene()
	v.Body(id).Vars = variables
	if listed := v.listings[v.places().byID[id]].body; listed != nil {
		v.scene.SetVariables(listed, variables)
	}
}

func (v *View) hides(agent, body string) bool {
	hidden := v.Body(body)
	return Has(hidden.HiddenFrom, agent) || v.Blocked != nil && v.Blocked(v.Body(agent), hidden)
}
