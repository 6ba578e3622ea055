package godotscene

import (
	"maps"
	"slices"
	"strings"

	"github.com/golang/geo/r3"

	"understudy/engines/export"
	"understudy/playback"
	"understudy/scene"
)

// The physics layers. Only walls hide and stop things.
const walls, characters = 1, 2

// The values of UnderstudyAction.Motion.
const forward, toTarget, fromTarget, faceTarget, alongRoute, roundRoute = 1, 2, 3, 4, 5, 6

var (
	motions = map[playback.Verb]int{playback.Reach: forward, playback.Approach: toTarget, playback.GoTo: toTarget,
		playback.Flee: fromTarget, playback.Face: faceTarget, playback.Follow: alongRoute}
	// The values of Effect in stand_in.gd.
	effects = map[playback.Verb]int{playback.Attack: 1, playback.Get: 2, playback.Put: 3, playback.Throw: 4, playback.Alter: 5}
	owners  = map[playback.Owner]string{playback.OfSelf: "my", playback.OfTarget: "its", playback.OfWorld: "world's"}
	hows    = map[playback.Alteration]string{playback.Set: "set", playback.Add: "add", playback.Rate: "rate"}
	// Godot's numbers for the keys that are no letter or digit.
	keyCodes = map[string]int{"Space": ' ', "Left": 4194319, "Up": 4194320, "Right": 4194321, "Down": 4194322}
)

// A character is the scene of a kind of agent.
type character struct {
	file      string
	variables map[string]string // the names of their nodes
	actions   []string          // the same, in the kind's order
	hasAgent  bool
}

func (l *Level) character(kind *playback.Kind, file string) (character, export.File) {
	d, c := new(document), character{file: file, hasAgent: l.Behaviours[kind.Name] != ""}
	stoppedBy := walls | characters
	if kind.SideOn {
		stoppedBy = walls
	}
	root := d.add(nil, kind.Name, "CharacterBody3D").set("collision_layer", characters, "collision_mask", stoppedBy)
	if kind.Flies || slices.ContainsFunc(kind.Actions, func(a playback.Action) bool { return a.Effect.Verb == playback.Climb }) {
		root.set("motion_mode", 1)
	}
	root.groups = []string{kind.Name}
	size := standing(kind.Size)
	d.makeSolid(root, l.Looks[kind.Name], size)
	d.draw(root, l.Looks[kind.Name], size, true)
	l.addBody(d, root, kind, size)
	if c.hasAgent {
		l.addNode(d, root, "Agent", "agent.gd").set("behaviour", d.use("Resource", l.Behaviours[kind.Name]))
	}
	var way *node
	if c.hasAgent && !kind.SideOn {
		way = d.add(root, "Navigation", "NavigationAgent3D")
	}
	if _, has := kind.Variables.Start[scene.Health]; has {
		d.add(root, "Health", "Label3D").set("position", r3.Vector{Y: size.Z/2 + 0.4}, "billboard", 1, "font_size", 96, "outline_size", 24)
	}
	for i := range kind.Actions {
		action := l.addAction(d, root, kind, &kind.Actions[i])
		if way != nil && kind.Actions[i].Effect.Verb == playback.GoTo {
			action.set("navigation", action.pathTo(way))
		}
		c.actions = append(c.actions, action.name)
	}
	c.variables = l.addVariables(d, root, kind.Variables, l.variablesOf(kind))
	return c, d.file(Folder + file)
}

// standing gives a flat agent the height that it needs to stand on a floor.
func standing(size r3.Vector) r3.Vector {
	if size.Z == 0 {
		size.Z = max(size.X, size.Y)
	}
	return size
}

// addNode adds one of Understudy's own.
func (l *Level) addNode(d *document, parent *node, name, script string) *node {
	return d.add(parent, name, "Node").set("script", d.use("Script", l.Nodes+"/"+script))
}

// addScript adds a node with one of the level's scripts.
func (d *document) addScript(parent *node, name, script string) *node {
	return d.add(parent, name, "Node").set("script", d.use("Script", script))
}

func (l *Level) addBody(d *document, host *node, kind *playback.Kind, size r3.Vector) *node {
	d.addScript(host, "Actor", "actor.gd")
	return l.addNode(d, host, "Body", "body.gd").set("kind", kind.Name, "size", size, "sight_mask", walls)
}

// variablesOf lists those that a kind starts with, and those that only some of its bodies set.
func (l *Level) variablesOf(kind *playback.Kind) []string {
	names := slices.Collect(maps.Keys(kind.Variables.Start))
	for _, role := range l.Scene.Cast {
		if role.Kind.Name == kind.Name {
			names = slices.AppendSeq(names, maps.Keys(role.Vars))
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// addVariables returns the names of their nodes.
func (l *Level) addVariables(d *document, host *node, declared playback.Variables, names []string) map[string]string {
	nodes := map[string]string{}
	for _, name := range names {
		variable := l.addNode(d, host, name, "variable.gd").set("variable", name, "source", literal(`NodePath("Value")`), "property", "current")
		n := d.addScript(variable, "Value", "value.gd").set("number", declared.Start[name].Number, "word", declared.Start[name].Word)
		if limits, has := declared.Limits[name]; has {
			const unlimited = 1e15
			n.set("least", max(limits.Lo, -unlimited), "most", min(limits.Hi, unlimited))
		}
		nodes[name] = variable.name
	}
	return nodes
}

func (l *Level) addAction(d *document, host *node, kind *playback.Kind, a *playback.Action) *node {
	n := l.addNode(d, host, a.Name, "action.gd").set("action", a.Name, "target_group", a.Target, "optional", true)
	standIn := d.addScript(n, "StandIn", "stand_in.gd")
	switch e := &a.Effect; e.Verb {
	case playback.Turn:
		n.set("turning", e.Amount)
	case playback.Climb:
		n.set("climbing", e.Amount)
	case playback.Jump:
		n.set("jump", e.Amount)
	case playback.SetState:
		n.set("state", e.Word)
	case playback.Emit:
		n.set("emits", e.Word, "emits_to_target", e.Message.To.Of == playback.OfTarget)
	case playback.Attack:
		standIn.set("reach", e.Blow.Reach, "arc", e.Blow.Arc, "wind_up", e.Blow.WindUp.Seconds(), "recovery", e.Blow.Recovery.Seconds(),
			"damage", e.Blow.Damage)
	case playback.Throw:
		standIn.set("reach", e.Amount)
	case playback.Alter:
		standIn.set("from_state", e.From, "to_state", e.Word)
	default:
		if motion, moves := motions[e.Verb]; moves {
			n.set("motion", motion, "speed", e.Amount, "acceleration", max(kind.Acceleration, kind.Braking))
		}
	}
	standIn.set("effect", effects[a.Effect.Verb], "within", a.Within, "lasts", a.Lasts.Seconds(), "fails", a.Fails)
	if code, isNamed := keyCodes[a.Key]; isNamed {
		standIn.set("key", code)
	} else if len(a.Key) == 1 {
		standIn.set("key", int(strings.ToUpper(a.Key)[0]))
	}
	standIn.set("changes", changesOf(a))
	return n
}

func changesOf(a *playback.Action) (changes []dictionary) {
	for _, c := range a.Changes {
		change := dictionary{"owner", owners[c.Variable.Of], "variable", c.Variable.Variable, "how", hows[c.How]}
		switch {
		case c.Value.Of != playback.Literal:
			change = append(change, "source", owners[c.Value.Of], "value", c.Value.Variable)
		case c.Value.Value.Word != "":
			change = append(change, "value", c.Value.Value.Word)
		default:
			change = append(change, "value", c.Value.Value.Number)
		}
		changes = append(changes, change)
	}
	return changes
}
