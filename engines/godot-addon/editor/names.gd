@tool
## The real names that a field of the inspector can hold.
extends RefCounted

const Inventory = UnderstudyBody.Editing.Inventory
const Members = Inventory.Members
const Needs = Inventory.Needs
const SORTS: Dictionary = {
	"action": Needs.ACTION, "otherwise": Needs.ACTION, "variable": Needs.VARIABLE, "state": Needs.STATE, "states": Needs.STATE,
	"event": Needs.EVENT, "emits": Needs.EVENT}
const PARTS: Dictionary = {TYPE_VECTOR2: ["x", "y"], TYPE_VECTOR3: ["x", "y", "z"]}
const POINT_LISTS: Array[int] = [TYPE_ARRAY, TYPE_PACKED_VECTOR2_ARRAY, TYPE_PACKED_VECTOR3_ARRAY]
# Of the hundreds that the engine gives a node, these are worth offering.
const ENGINE_PROPERTIES: Array[String] = [
	"visible", "position", "velocity", "linear_velocity", "rotation_degrees", "modulate", "current_animation", "animation", "frame",
	"flip_h", "disabled", "monitoring", "emitting", "playing", "value", "text", "time_left", "light_energy", "enabled"]
const ENGINE_QUESTIONS: Array[String] = [
	"is_on_floor", "is_on_wall", "is_on_ceiling", "is_colliding", "has_overlapping_bodies", "is_playing", "is_stopped"]
const ENGINE_COMMANDS: Array[String] = ["show", "hide", "queue_free", "play", "start", "stop", "restart"]

static func for_field(node: Node, field: String) -> Array:
	if SORTS.has(field):
		return _of_behaviours(node, SORTS[field])
	match field:
		"kind":
			return _inventory().kinds()
		"kinds", "more_groups", "target_group":
			return _joined([_inventory().kinds(), _inventory().groups()])
		"input", "on_input", "toggle_input":
			return _input_actions()
		"animation":
			return _of_node(node, node.animator, Members.animations)
		"begin_method", "end_method":
			return _of_node(node, node.receiver, methods.bind(1, ENGINE_COMMANDS))
		"sight_method":
			return _of_node(node, NodePath(), methods.bind(1, []))
		"done_signal", "failed_signal":
			return _of_node(node, node.receiver, _signals)
		"on_signal":
			return _of_node(node, node.source, _signals)
		"path_property":
			return _of_node(node, node.path_source, _point_lists)
		"property":
			return _of_node(node, node.receiver, _properties) if node is UnderstudyAction else _of_node(node, node.source, readings)
	return []

static func _inventory() -> Inventory:
	return UnderstudyBody.Editing.inventory_of(EditorInterface.get_edited_scene_root())

# An action is of the node's own behaviours. Any behaviour may read the other sorts.
static func _of_behaviours(node: Node, sort: String) -> Array:
	var lists: Array = []
	for agent: Node in Inventory.agents_of(Inventory.Godot.host_of(node)):
		lists.append(Needs.of(agent).names(sort) if Needs.of(agent) != null else [])
	if sort != Needs.ACTION or lists.is_empty():
		lists.append(_inventory().names_wanted(sort))
	return _joined(lists)

# The game's own come first.
static func _input_actions() -> Array:
	var actions: Array = Members.input_actions()
	var own: Array = actions.filter(func(action: String) -> bool: return not action.begins_with("ui_"))
	return _joined([own, ["ui_accept", "ui_cancel", "ui_left", "ui_right", "ui_up", "ui_down"].filter(actions.has)])

static func _of_node(part: Node, path: NodePath, list: Callable) -> Array:
	var node: Node = Inventory.node_at(part, path)
	return list.call(node) if node != null else []

static func methods(node: Node, most_arguments: int, of_engine: Array) -> Array:
	var needed: Dictionary = Members.methods(node, true)
	var own: Array = needed.keys().filter(func(method: String) -> bool:
		return needed[method] <= most_arguments and not method.begins_with("_") and not method.begins_with("@"))
	return _joined([own, of_engine.filter(node.has_method)])

static func _signals(node: Node) -> Array:
	return Members.signals(node).filter(func(name: String) -> bool: return not ClassDB.class_has_signal("Node", name))

static func _properties(node: Node) -> Array:
	var own: Array = Members.properties(node, true).keys().filter(func(name: String) -> bool: return not name.begins_with("_"))
	return _joined([own, ENGINE_PROPERTIES.filter(func(name: String) -> bool: return name in node)])

# What gives a number, a word, a switch or a node.
static func readings(node: Node) -> Array:
	var types: Dictionary = Members.properties(node)
	var names: Array = []
	for property: String in _properties(node):
		if Members.PLAIN.has(types.get(property, TYPE_NIL)):
			names.append(property)
		for part: String in PARTS.get(types.get(property), []):
			names.append("%s:%s" % [property, part])
	return names + methods(node, 0, ENGINE_QUESTIONS).filter(func(method: String) -> bool: return not _returns_nothing(node, method))

static func _returns_nothing(node: Node, method: String) -> bool:
	for row: Dictionary in node.get_script().get_script_method_list() if node.get_script() != null else []:
		if row.name == method:
			return row.return.type == TYPE_NIL and not row.return.usage & PROPERTY_USAGE_NIL_IS_VARIANT
	return false

static func _point_lists(node: Node) -> Array:
	var types: Dictionary = Members.properties(node)
	return types.keys().filter(func(name: String) -> bool: return POINT_LISTS.has(types[name]) and not name.begins_with("_"))

static func _joined(lists: Array) -> Array:
	var names: Dictionary = {}
	for list: Array in lists:
		for name: String in list:
			names[name] = true
	return names.keys()
