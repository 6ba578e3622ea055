package playback

import (
	"github.com/golang/geo/r3"

	"understudy/condnet"
	"understudy/internal/base/exact"
	"understudy/scene"
)

// An actor is the changing part of a role. It joins parts that have one job each, and knows which of them is in charge: the designer's
// controls, an errand, its pattern or its brain. What every step reads comes first, so that a crowd reads few lines of the cache.
type actor struct {
	prompter *prompter
	agenda   agenda
	brain    brain
	defeated bool
	flight   *r3.Vector // its velocity, while it flies from a throw
	swing    swing

	chassis
	role     *Role
	footing  *footing      // nil unless the scene is side-on
	controls *controls     // nil unless it is under manual control
	errand   *Errand       // nil unless it is under orders
	solitary bool          // it moves without regard to others, and so on any goroutine
	mobile   bool          // motions may move it
	prompted []scene.Event // by Emit, for the next step
	image    image
	course   course

	manoeuvre    manoeuvre
	detour       detour
	pattern      progress
	patternSpeed float64 // of its pattern's last move
	state        string  // its own, without those that its actions add
	pointedAt    string  // by the designer
	carrier      *actor
	load         []*actor
	grasp        grasp
	thrown       bool // and not picked up since
	hit          bool
	hitUntil     scene.Time
	setback      *Setback          // its latest
	peers        map[string]*actor // all of the world's, by id
}

// cast puts a role on the stage, in the given body.
func (w *World) cast(role *Role, body *scene.Body) (a *actor, err error) {
	*body = scene.Body{ID: role.ID, Kind: role.Kind.Name, Position: role.Position, Heading: role.Heading,
		Size: role.size(), State: role.State, Vars: startingVars(role)}
	a = &actor{role: role, chassis: chassis{kind: role.Kind, body: body, speed: role.Speed}, patternSpeed: role.Speed, state: role.State}
	a.peers = w.byID
	a.solitary = len(w.scene.Cast) >= crowded && role.keepsToItself()
	if w.scene.SideOn != nil {
		a.enterLevel()
	}
	a.course.random = exact.NewRandom(w.seed, "route of "+role.ID)
	if len(role.Routes) > 0 {
		a.course.itinerary = role.Routes[1:]
		if err := a.course.join(w.network, role.Routes[0], body.Position, body.Size.Z); err != nil {
			return a, err
		}
	} else if first := ownLegs(role); first != nil {
		a.course.begin(first)
	}
	w.teach(a)
	if role.Ghost != nil {
		w.ghosts = append(w.ghosts, a)
		w.mobilise(a, true)
	}
	if !role.Kind.FreeSteering {
		body.Path = a.course.path
	}
	if a.prompter, err = newPrompter(role); err == nil {
		w.byID[role.ID], w.navigated = a, w.navigated || role.Kind.navigates()
	}
	return a, err
}

func (a *actor) decision() *condnet.Decision {
	if a.defeated {
		return &condnet.Decision{}
	}
	if a.isManual() {
		return &a.controls.decision
	}
	if a.errand != nil {
		return &a.errand.decision
	}
	return &a.brain.decision
}

func (a *actor) isAgent(id string) bool { return a.peers[id] != nil && a.peers[id].kind.IsAgent() }

func (a *actor) followsPattern() bool {
	return !a.defeated && !a.isManual() && a.errand == nil && len(a.role.Pattern) > 0
}
