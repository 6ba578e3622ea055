@tool
# Makes the changes that teaching needs in the game's scenes. Each is one step that can be undone in the scene that it changes,
# which is opened for it and saved. Await them all.
extends RefCounted

const Cast = preload("cast.gd")
const Order = preload("order.gd")
const OPENING_FRAMES: int = 120

# What has been done, in sentences for the designer.
var notes: Array[String] = []

var _undo: EditorUndoRedoManager

func _init(undo: EditorUndoRedoManager) -> void:
	_undo = undo

# Returns its root, or null.
static func open(file: String) -> Node:
	for _frame: int in OPENING_FRAMES:
		var root: Node = EditorInterface.get_edited_scene_root()
		if root != null and root.scene_file_path == file:
			return root
		EditorInterface.open_scene_from_path(file)
		await Engine.get_main_loop().process_frame
	return null

func _node_at(home: Cast.Home) -> Node:
	var root: Node = await open(home.file)
	var node: Node = root.get_node_or_null(home.path) if root != null else null
	if node == null:
		notes.append("%s could not be changed, as it does not open or has no node %s." % [home.file, home.path])
	return node

# Gives a character what it lacks. One that has an agent already has been set up by hand, and its script is left alone.
func equip(home: Cast.Home, kind: String) -> bool:
	var character: Node = await _node_at(home)
	if character == null:
		return false
	var nodes: Array[Node] = []
	var bodies: Array[Node] = character.get_children().filter(func(child: Node) -> bool: return child is UnderstudyBody)
	var is_new: bool = Cast.agent_of(character) == null
	var is_overridden: bool = is_new and Cast.is_scripted(character)
	if bodies.is_empty():
		nodes.append(_node_of(UnderstudyBody, "UnderstudyBody"))
	if is_new:
		nodes.append(_node_of(UnderstudyAgent, "UnderstudyAgent"))
	if is_overridden:
		nodes.append(_node_of(UnderstudyMotionOverride, "UnderstudyMotionOverride"))
	_begin("Prepare %s for teaching" % character.name, character, nodes)
	if bodies.is_empty():
		nodes[0].set("kind", kind)
		if Order.is_side_on() and Cast.is_drawn_backwards(character):
			nodes[0].set("front", UnderstudyBody.Front.BACK)
	else:
		_undo.add_do_property(bodies[0], "kind", kind)
		_undo.add_undo_property(bodies[0], "kind", bodies[0].kind)
	var names := PackedStringArray(nodes.map(func(node: Node) -> String: return node.name))
	notes.append("%s is of the kind “%s” now%s." % [home.file.get_file(), kind, ", and has " + ", ".join(names) if names else ""])
	if is_overridden:
		notes.append("Its own script still runs, with its gravity, animation and attacks, but no longer decides where it goes.")
	return _commit()

# The settings are those of an UnderstudyAction.
func add_action(home: Cast.Home, title: String, settings: Dictionary) -> bool:
	var character: Node = await _node_at(home)
	if character == null:
		return false
	var action: Node = _node_of(UnderstudyAction, title.to_pascal_case())
	var all: Dictionary = settings.merged({"action": title, "optional": true})
	for setting: String in all:
		action.set(setting, all[setting])
	_begin("Add the action %s" % title, character, [action])
	notes.append("%s has the action “%s” now." % [home.file.get_file(), title])
	return _commit()

func set_player(home: Cast.Home, group: String, is_player: bool) -> bool:
	var player: Node = await _node_at(home)
	if player == null or player.is_in_group(group) == is_player:
		return player != null
	_begin("Choose the player", player, [])
	if is_player:
		_undo.add_do_method(player, "add_to_group", group, true)
		_undo.add_undo_method(player, "remove_from_group", group)
		notes.append("%s of %s is the player, and is in the group “%s” now." % [player.name, home.file.get_file(), group])
	else:
		_undo.add_do_method(player, "remove_from_group", group)
		_undo.add_undo_method(player, "add_to_group", group, true)
	return _commit()

func give_behaviour(home: Cast.Home, behaviour: UnderstudyBehaviour) -> bool:
	var character: Node = await _node_at(home)
	var agent: UnderstudyAgent = Cast.agent_of(character) if character != null else null
	if agent == null:
		notes.append("Set the Behaviour of the character's UnderstudyAgent to %s." % behaviour.resource_path)
		return false
	_begin("Keep the behaviour", character, [])
	_undo.add_do_property(agent, "behaviour", behaviour)
	_undo.add_undo_property(agent, "behaviour", agent.behaviour)
	return _commit()

# With new(), a script that is no tool would run in the editor.
func _node_of(type: Script, title: String) -> Node:
	var node := Node.new()
	node.set_script(type)
	node.name = title
	return node

func _begin(title: String, parent: Node, children: Array[Node]) -> void:
	_undo.create_action(title, UndoRedo.MERGE_DISABLE, parent)
	for child: Node in children:
		_undo.add_do_method(parent, "add_child", child, true)
		_undo.add_do_method(child, "set_owner", EditorInterface.get_edited_scene_root())
		_undo.add_do_reference(child)
		_undo.add_undo_method(parent, "remove_child", child)

func _commit() -> bool:
	_undo.commit_action()
	var saved: Error = EditorInterface.save_scene()
	if saved != OK:
		notes.append("%s cannot be saved: %s." % [EditorInterface.get_edited_scene_root().scene_file_path, error_string(saved)])
	return saved == OK
