@tool
## Makes the bindings that an agent's behaviour lacks. Each is wired to what the character has under the same name.
extends RefCounted

const Inventory = UnderstudyBody.Editing.Inventory
const Members = Inventory.Members
const Needs = Inventory.Needs
const Spelling = Inventory.Spelling
const Names = preload("names.gd")

## The sort and the name of each, and whether it is of the world.
static func missing(agent: UnderstudyAgent) -> Array[Array]:
	var lacking: Array[Array] = []
	var root: Node = EditorInterface.get_edited_scene_root()
	if root == null or not root.is_ancestor_of(agent) or Needs.of(agent) == null or Inventory.Godot.host_of(agent) == null:
		return lacking
	var inventory: Inventory = Inventory.new(root)
	for action: String in inventory.unbound_actions(agent):
		lacking.append([Needs.ACTION, action, false])
	for read: Needs.Read in Needs.of(agent).reads:
		if read.of != Needs.Of.OTHERS and inventory.lacks(agent, read):
			lacking.append([read.sort, read.name, read.of == Needs.Of.THE_WORLD])
	return lacking

## Adds them beside the agent, as one action that can be undone.
static func add_missing(agent: UnderstudyAgent, history: EditorUndoRedoManager) -> void:
	var lacking: Array[Array] = missing(agent)
	if lacking.is_empty():
		return
	var root: Node = EditorInterface.get_edited_scene_root()
	var host: Node = Inventory.Godot.host_of(agent)
	history.create_action("Add Missing Bindings", UndoRedo.MERGE_DISABLE, root)
	for need: Array in lacking:
		var binding: Node = _binding(host, need[0], need[1], need[2])
		binding.name = need[1].validate_node_name()
		history.add_do_method(host, "add_child", binding, true)
		history.add_do_property(binding, "owner", root)
		history.add_do_reference(binding)
		history.add_undo_method(host, "remove_child", binding)
	history.commit_action()

static func _binding(host: Node, sort: String, name: String, of_the_world: bool) -> Node:
	match sort:
		Needs.ACTION:
			return _action(host, name)
		Needs.VARIABLE:
			var variable: UnderstudyVariable = UnderstudyVariable.new()
			variable.variable = name
			variable.of_the_world = of_the_world
			variable.property = _namesake([name, "get " + name], Names.readings(host))
			return variable
		Needs.STATE:
			var state: UnderstudyState = UnderstudyState.new()
			state.state = name
			state.property = _namesake([name, "is " + name], Names.readings(host))
			return state
	var event: UnderstudyEvent = UnderstudyEvent.new()
	event.event = name
	event.on_signal = _namesake([name], Members.signals(host))
	return event

static func _action(host: Node, name: String) -> UnderstudyAction:
	var action: UnderstudyAction = UnderstudyAction.new()
	action.action = name
	action.begin_method = _namesake([name], Names.methods(host, 1, []))
	for animator: Node in host.find_children("*", "", true, false).filter(Members.is_animator):
		var animation: String = _namesake([name], Members.animations(animator))
		if animation != "" and (action.animation == "" or animator is AnimationTree): # a tree overrides the player that it uses
			action.animator = NodePath("../%s" % host.get_path_to(animator))
			action.animation = animation
	return action

static func _namesake(wanted: Array[String], names: Array) -> String:
	for form: String in wanted:
		for name: String in names:
			if name == form or Spelling.differ_in_case(name, form):
				return name
	return ""
