package project

import (
	"fmt"
	"regexp"

	"understudy/internal/base/prose"
	"understudy/internal/project/schema"
	"understudy/internal/project/store"
	"understudy/internal/project/yamlfile"
	"understudy/playback"
	"understudy/scene"
)

var ownedPattern = regexp.MustCompile(`^(?:(my|its)|#?(.+?)['’]s) +(.+)$`)

// A scope is the variables that an action or a move can speak of.
type scope struct {
	*yamlfile.Document
	self   *Kind
	world  declared
	target declared         // nil in a move, which has no target
	bodies map[string]*Kind // by id; nil in an action, which serves every scene
}

func failUndeclared(n yamlfile.Node, owner, name string, known declared) {
	if n.Failed() {
		return
	}
	n.Fail(fmt.Sprintf("%s has no variable %q", owner, name),
		prose.Suggest(name, known.names(), fmt.Sprintf(`Declare it in %s, as in "variables: {%s: 0}".`, store.ProjectFile, name)))
}

// variable reads "health", "my health", "its health", "door's key" or "world's alarm".
func (s *scope) variable(n yamlfile.Node) (o playback.Operand, holds string) {
	o = playback.Operand{Of: playback.OfSelf, Variable: n.Text()}
	owner, known := fmt.Sprintf("the kind %q", s.self.Name), s.self.holds
	if parts := ownedPattern.FindStringSubmatch(o.Variable); parts != nil {
		o.Variable = parts[3]
		switch {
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
		failUndeclared(n, owner, o.Variable, known)
	}
	return o, known[o.Variable]
}

func (s *scope) it(n yamlfile.Node) playback.Owner {
	if s.target == nil {
		n.Fail("a move has no target", `Name the body, as in "guard" or "guard's health".`)
	}
	return playback.OfTarget
}

func (s *scope) body(n yamlfile.Node, id string) declared {
	switch kind := s.bodies[id]; {
	case kind != nil:
		return kind.holds
	case n.Failed():
	case s.bodies == nil:
		n.Fail("an action serves every scene, so it cannot name a body", `Write "it" for its target, or keep the body in a variable.`)
	default:
		n.FailUnknown("body", id, sortedKeys(s.bodies))
	}
	return nil
}

// value reads "me", "it", a variable with its owner, a number or a word.
func (s *scope) value(n yamlfile.Node) (o playback.Operand, holds string) {
	switch text := n.Text(); {
	case !n.Present():
		return o, ""
	case text == "me":
		return playback.Operand{Of: playback.OfSelf}, HoldsBody
	case text == "it":
		return playback.Operand{Of: s.it(n)}, HoldsBody
	case ownedPattern.MatchString(text):
		return s.variable(n)
	default:
		return playback.Operand{Of: playback.Literal, Value: valueAt(n, n.Name(), sortOf(text), nil)}, sortOf(text)
	}
}

func (s *scope) changes(c *schema.Changes) (changes []playback.Change) {
	for how, list := range [...][]*schema.Change{playback.Set: c.Set, playback.Add: c.Add, playback.Rate: c.Rate} {
		for _, change := range list {
			entry := s.At(change)
			variable, holds := s.variable(entry.Key())
			value, sort := s.value(entry)
			switch {
			case playback.Alteration(how) != playback.Set && holds != HoldsNumber:
				entry.Key().Fail(fmt.Sprintf("the variable %q holds a %s, so nothing can be added to it", variable.Variable, holds), `Use "set".`)
			case (holds == HoldsNumber) != (sort == HoldsNumber):
				entry.Fail(fmt.Sprintf("the variable %q holds a %s, and %.40q is a %s", variable.Variable, holds, entry.Text(), sort),
					fmt.Sprintf("Write a %s, with no unit.", holds))
			}
			changes = append(changes, playback.Change{Variable: variable, How: playback.Alteration(how), Value: value})
		}
	}
	return changes
}

// message is given the action or the move, and its field for the event.
func (s *scope) message(owner any, emit *string, c *schema.Changes) (message playback.Message) {
	addressee, value := s.At(&c.Addressee), s.At(&c.Value)
	if addressee.Present() || value.Present() {
		s.Need(owner, emit, "alert")
	}
	message.Value, _ = s.value(value)
	to, holds := s.value(addressee)
	if id := addressee.Text(); to.Of == playback.Literal || s.bodies[id] != nil { // a scene's trainee is often called "me"
		s.body(addressee, id)
		to = playback.Operand{Of: playback.Literal, Value: scene.Value{Word: id}}
	} else if holds == HoldsNumber {
		addressee.Fail(fmt.Sprintf("%.40q holds a number, and an addressee is a body", id), "Use a variable that holds a body.")
	}
	message.To = to
	return message
}
