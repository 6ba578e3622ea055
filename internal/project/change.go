package project

import (
	"fmt"
	"regexp"

	"understudy/internal/base/prose"
	"understudy/playback"
	"understudy/scene"
)

// changeKeys are those that an action and a move share.
var changeKeys = []string{"set", "add", "rate", "addressee", "value"}

var ownedPattern = regexp.MustCompile(`^(?:(my|its)|#?(.+?)['’]s) +(.+)$`)

// A scope is the variables that an action or a move can speak of.
type scope struct {
	self   *Kind
	world  declared
	target declared         // nil in a move, which has no target
	bodies map[string]*Kind // by id; nil in an action, which serves every scene
}

func (n node) failUndeclared(owner, name string, known declared) {
	if n.doc.fault != nil {
		return
	}
	n.fail(fmt.Sprintf("%s has no variable %q", owner, name),
		prose.Suggest(name, known.names(), fmt.Sprintf(`Declare it in %s, as in "variables: {%s: 0}".`, projectFile, name)))
}

// variable reads "health", "my health", "its health", "door's key" or "world's alarm".
func (s *scope) variable(n node) (o playback.Operand, holds string) {
	o = playback.Operand{Of: playback.OfSelf, Variable: n.text()}
	owner, known := fmt.Sprintf("the kind %q", s.self.Name), s.self.holds
	if parts := ownedPattern.FindStringSubmatch(o.Variable); parts != nil {
		switch o.Variable = parts[3]; {
		case parts[1] == "my":
		case parts[1] == "its":
			o.Of, owner, known = s.it(n), "the target", s.target
		case parts[2] == "world":
			o.Of, owner, known = playback.OfWorld, "the world", s.world
		default:
			o.Of, o.Value.Word, owner, known = playback.OfBody, parts[2], fmt.Sprintf("%q", parts[2]), s.body(n, parts[2])
		}
	}
	if known[o.Variable] == "" {
		n.failUndeclared(owner, o.Variable, known)
	}
	return o, known[o.Variable]
}

func (s *scope) it(n node) playback.Owner {
	if s.target == nil {
		n.fail("a move has no target", `Name the body, as in "guard" or "guard's health".`)
	}
	return playback.OfTarget
}

func (s *scope) body(n node, id string) declared {
	switch kind := s.bodies[id]; {
	case kind != nil:
		return kind.holds
	case n.doc.fault != nil:
	case s.bodies == nil:
		n.fail("an action serves every scene, so it cannot name a body", `Write "it" for its target, or keep the body in a variable.`)
	default:
		n.failUnknown("body", id, sortedKeys(s.bodies))
	}
	return nil
}

// value reads "me", "it", a variable with its owner, a number or a word.
func (s *scope) value(n node) (o playback.Operand, holds string) {
	switch text := n.text(); {
	case !n.present():
		return o, ""
	case text == "me":
		return playback.Operand{Of: playback.OfSelf}, aBody
	case text == "it":
		return playback.Operand{Of: s.it(n)}, aBody
	case ownedPattern.MatchString(text):
		return s.variable(n)
	default:
		return playback.Operand{Of: playback.Literal, Value: n.variable(n.name, sortOf(text), nil)}, sortOf(text)
	}
}

func (s *scope) readChanges(n node) (changes []playback.Change) {
	for how, key := range [...]string{playback.Set: "set", playback.Add: "add", playback.Rate: "rate"} {
		for _, entry := range n.get(key).entries() {
			variable, holds := s.variable(entry.asKey())
			value, sort := s.value(entry)
			switch {
			case key != "set" && holds != aNumber:
				entry.asKey().fail(fmt.Sprintf("the variable %q holds a %s, so nothing can be added to it", variable.Variable, holds), `Use "set".`)
			case (holds == aNumber) != (sort == aNumber):
				entry.fail(fmt.Sprintf("the variable %q holds a %s, and %.40q is a %s", variable.Variable, holds, entry.text(), sort),
					fmt.Sprintf("Write a %s, with no unit.", holds))
			}
			changes = append(changes, playback.Change{Variable: variable, How: playback.Alteration(how), Value: value})
		}
	}
	return changes
}

func (s *scope) readMessage(n node) (message playback.Message) {
	addressee, value := n.get("addressee"), n.get("value")
	if addressee.present() || value.present() {
		n.need("emit", "alert")
	}
	message.Value, _ = s.value(value)
	to, holds := s.value(addressee)
	if id := addressee.text(); to.Of == playback.Literal || s.bodies[id] != nil { // a scene's trainee is often called "me"
		s.body(addressee, id)
		to = playback.Operand{Of: playback.Literal, Value: scene.Value{Word: id}}
	} else if holds == aNumber {
		addressee.fail(fmt.Sprintf("%.40q holds a number, and an addressee is a body", id), "Use a variable that holds a body.")
	}
	message.To = to
	return message
}
