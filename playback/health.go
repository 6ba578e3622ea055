package playback

import (
	"slices"

	"understudy/internal/base/lists"
	"understudy/scene"
)

// hitLasts is how long a body has the state that says so.
const hitLasts = 240 * scene.Millisecond

// wound takes health from a body as the step ends.
func (p *performer) wound(by, victim *actor, damage float64) {
	p.ledger.edits = append(p.ledger.edits,
		edit{by: by.body.ID, owner: victim, name: scene.Health, add: true, wounds: true, value: scene.Value{Number: -damage}})
	victim.hitUntil, p.wounded = p.before.Time+hitLasts, lists.AppendOnce(p.wounded, victim)
}

// tendWounded comes after the step's changes. A body that a hit leaves with no health is defeated, until it has some again.
func (p *performer) tendWounded() {
	p.wounded = slices.DeleteFunc(p.wounded, func(a *actor) bool {
		if p.byID[a.body.ID] != a { // it has left the scene
			return true
		}
		health, mortal := a.body.Health()
		hit, defeated := p.before.Time < a.hitUntil, mortal && health <= 0
		if defeated != a.defeated {
			a.defeated, a.swing, a.grasp = defeated, swing{}, grasp{}
			a.dropAll()
			a.agenda.cruising = false
			a.takeUp(p.before.View)
			a.agenda.settled, a.agenda.restate = false, true
		}
		if hit != a.hit || a.agenda.restate {
			a.hit = hit
			a.showStates()
		}
		return !hit && !defeated
	})
}
