package project

import (
	"errors"
	"fmt"
	"slices"

	"understudy/condnet/combs"
	"understudy/internal/base/diag"
	"understudy/playback"
	"understudy/playback/procedure"
)

func (r *procedureReader) readStep(n node) procedure.Step {
	n.only("from", "to", "action", "target", "by", "when", "as", "margin", "skip", "next", "effects")
	step := procedure.Step{
		Name: n.asKey().label(), Line: n.asKey().line(),
		From: n.need("from", "ready").labels(), To: n.get("to").labels(),
		Action: n.get("action").label(), Target: n.get("target").label(), By: n.get("by").labels(),
		When: r.readStimulus(n.get("when")), As: r.body(n.get("as")), Margin: n.get("margin").notNegative(),
		Skip: n.get("skip").flag(false),
		Next: procedure.Continuum(n.get("next").oneOf("continuum",
			[]string{string(procedure.Doer), string(procedure.Others), string(procedure.Anyone)})),
	}
	if n.get("as").present() || n.get("margin").present() {
		n.need("when", `"#hook is on a zone"`)
	}
	r.checkAction(n.get("action"), n.get("target"))
	for _, effect := range n.get("effects").oneOrMore() {
		step.Effects = append(step.Effects, r.readEffect(effect))
	}
	return step
}

func (r *procedureReader) readEffect(n node) (e procedure.Effect) {
	has := func(key string) bool { return n.get(key).present() }
	switch {
	case has("create"):
		n.only("create", "kind", "at", "heading", "state")
		e.Create = r.readCreated(n)
	case has("remove"):
		n.only("remove")
		e.Body, e.Remove = r.body(n.get("remove")), true
	case has("grant"):
		n.only("grant", "to", "having")
		e.Body, e.Grant, e.Having = n.need("to", "doer").label(), n.get("grant").labels(), n.get("having").label()
	case has("withdraw"):
		n.only("withdraw", "from", "having")
		e.Body, e.Withdraw, e.Having = n.need("from", "doer").label(), n.get("withdraw").labels(), n.get("having").label()
	case has("state"):
		n.only("body", "state")
		e.Body, e.State = r.body(n.need("body", "doer")), n.get("state").states()
	case has("do"):
		n.only("body", "do")
		e.Body, e.Order = r.body(n.need("body", "doer")), &playback.Order{Do: r.readMode(n.get("do"), n.get("body"))}
	case has("to"):
		n.only("body", "to", "speed")
		e.Body = r.body(n.need("body", "hook"))
		e.Order = &playback.Order{Place: new(n.get("to").point(r.heightOf(e.Body))), Speed: n.need("speed", "0.5").positive(1)}
	default:
		n.only("body", "state", "do", "to", "speed", "create", "remove", "grant", "withdraw")
		n.fail("the effect does nothing", `Give it one of "state", "do", "to", "create", "remove", "grant" and "withdraw".`)
	}
	return e
}

func (r *procedureReader) readCreated(n node) *playback.Role {
	id, kind := n.get("create"), n.need("kind", "crate")
	role := &playback.Role{ID: id.word(), Kind: &playback.Kind{Name: kind.text()}, Heading: n.get("heading").number(),
		State: n.get("state").states()}
	if r.project != nil {
		if known := r.project.Kind(r.project.kindName(kind)); known != nil {
			role.Kind, r.bodies[role.ID] = &known.Kind, known
		}
	}
	role.Position = n.need("at", "[0, 0]").point(role.Kind.Size.Z / 2)
	r.created = append(r.created, *role)
	return role
}

// heightOf is that of a body's centre as it enters the scene.
func (r *procedureReader) heightOf(id string) float64 {
	if r.scene != nil && r.scene.Role(id) != nil {
		return r.scene.Role(id).Position.Z
	}
	if at := slices.IndexFunc(r.created, func(role playback.Role) bool { return role.ID == id }); at >= 0 {
		return r.created[at].Position.Z
	}
	return 0
}

func (r *procedureReader) readMode(n, body node) combs.Mode {
	mode, err := combs.ParseMode(n.text())
	if fault := (*diag.Error)(nil); errors.As(err, &fault) {
		n.fail(fmt.Sprintf("%s, in the mode %q", fault.Cause, n.text()), fault.Remedy)
	}
	r.later(func() {
		for _, action := range mode.Actions() {
			if kind := r.bodies[body.text()]; kind != nil && !slices.Contains(sortedKeys(kind.Channels()), action) {
				n.failUnknown("action", action, sortedKeys(kind.Channels()))
			}
		}
	})
	return mode
}
