package playback

import (
	"cmp"
	"maps"
	"slices"

	"github.com/golang/geo/r1"

	"understudy/scene"
)

// Variables are those of a kind's bodies or of the world.
type Variables struct {
	Start  map[string]scene.Value
	Limits map[string]r1.Interval // changes keep a number within these
}

// An Operand is a value that may depend on who acts, and on whom. The zero Operand has no value.
type Operand struct {
	Of       Owner
	Variable string      // empty for the owner's id
	Value    scene.Value // of a Literal; for OfBody, its Word is the body's id
}

// An Owner is whose variable an Operand means.
type Owner int

// The owners.
const (
	Literal Owner = iota + 1
	OfSelf
	OfTarget
	OfBody
	OfWorld
)

// A Change alters a variable. It does nothing if there is no such body, or if it would add to a word.
type Change struct {
	Variable Operand
	How      Alteration
	Value    Operand
}

// An Alteration is what a Change does with its value.
type Alteration int

// The alterations.
const (
	Set  Alteration = iota // as the action begins
	Add                    // as the action begins
	Rate                   // so much a second, while it lasts
)

// An edit is a change that waits for the end of the step, so that every body acts on the same values.
type edit struct {
	by     string
	owner  *actor // nil for the world
	name   string
	add    bool
	wounds bool // it leaves no less than nothing
	value  scene.Value
}

// A ledger reads the variables of the bodies and of the world, and collects a step's edits to them.
type ledger struct {
	byID   map[string]*actor
	world  *map[string]scene.Value
	limits map[string]r1.Interval // of the world's
	edits  []edit
}

func startingVars(role *Role) map[string]scene.Value {
	if len(role.Kind.Variables.Start)+len(role.Vars) == 0 {
		return nil
	}
	vars := map[string]scene.Value{}
	maps.Copy(vars, role.Kind.Variables.Start)
	maps.Copy(vars, role.Vars)
	return vars
}

func put(vars *map[string]scene.Value, name string, value scene.Value) {
	if *vars == nil {
		*vars = map[string]scene.Value{}
	}
	(*vars)[name] = value
}

// owner returns the body that an operand is about, or nil.
func (l *ledger) owner(o Operand, self *actor, target string) *actor {
	switch o.Of {
	case OfSelf:
		return self
	case OfTarget:
		return l.byID[target]
	case OfBody:
		return l.byID[o.Value.Word]
	}
	return nil
}

func (l *ledger) valueOf(o Operand, self *actor, target string) (value scene.Value, has bool) {
	switch owner := l.owner(o, self, target); {
	case o.Of == Literal:
		return o.Value, true
	case o.Of == OfWorld:
		value, has = (*l.world)[o.Variable]
	case owner != nil && o.Variable == "":
		return scene.Value{Word: owner.body.ID}, true
	case owner != nil:
		value, has = owner.body.Vars[o.Variable]
	}
	return value, has
}

// change queues either the changes that happen at a rate, or those that happen once.
func (l *ledger) change(changes []Change, rates bool, self *actor, target string) {
	for _, c := range changes {
		if (c.How == Rate) != rates {
			continue
		}
		e := edit{by: self.body.ID, name: c.Variable.Variable, add: c.How != Set}
		e.owner = l.owner(c.Variable, self, target)
		var has bool
		e.value, has = l.valueOf(c.Value, self, target)
		if rates {
			e.value.Number = perTick(e.value.Number)
		}
		if has && (e.owner != nil || c.Variable.Of == OfWorld) {
			l.edits = append(l.edits, e)
		}
	}
}

// apply goes by the ids of those who made them, so that the order of the cast does not matter.
func (l *ledger) apply() {
	slices.SortStableFunc(l.edits, func(a, b edit) int { return cmp.Compare(a.by, b.by) })
	for _, e := range l.edits {
		vars, limits := l.world, l.limits
		if e.owner != nil {
			vars, limits = &e.owner.body.Vars, e.owner.role.Kind.Variables.Limits
			e.owner.image.sameVars = false
		}
		if old, has := (*vars)[e.name]; e.add {
			if !has || old.Word != "" || e.value.Word != "" {
				continue
			}
			e.value.Number += old.Number
			if e.wounds {
				e.value.Number = max(e.value.Number, min(0, old.Number))
			}
		}
		if limit, has := limits[e.name]; has && e.value.Word == "" {
			e.value.Number = limit.ClampPoint(e.value.Number)
		}
		put(vars, e.name, e.value)
	}
	l.edits = l.edits[:0]
}

// emit sends an event. One whose addressee cannot be found goes to nobody, and not to all.
func (l *ledger) emit(name string, message Message, self *actor, target string) {
	to, found := l.valueOf(message.To, self, target)
	if message.To.Of != 0 && !found {
		return
	}
	event := scene.Event{Name: name}
	event.Value, event.HasValue = l.valueOf(message.Value, self, target)
	if found {
		event.To = to.String()
	}
	self.body.Events = append(self.body.Events, event)
}
