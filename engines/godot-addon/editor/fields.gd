@tool
## Adapts the inspector's fields of a node to its scene: it hides those that do not apply, and gives the others lists of real names.
extends RefCounted

const Names = preload("names.gd")
const Inventory = UnderstudyBody.Editing.Inventory
const Needs = Inventory.Needs
const Motion = UnderstudyAction.Motion
const NODE_TYPES: Dictionary = {
	"animator": "AnimationPlayer,AnimationTree,AnimatedSprite2D,AnimatedSprite3D", "navigation": "NavigationAgent2D,NavigationAgent3D",
	"route": "Node2D,Node3D", "to": "Node2D,Node3D", "figure": "Node2D,Node3D"}
const UNITS: Dictionary = {
	"speed": "m/s", "acceleration": "m/s²", "turning": "°/s", "climbing": "m/s", "jump": "m", "arrives_within": "m", "time_limit": "s",
	"size": "m", "turn_speed": "°/s", "sinking": "m/s"}

var _shown: int = 0 # a hash of the fields of the inspected node

func adapt(node: Node, property: Dictionary) -> void:
	if not property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE or not property.usage & PROPERTY_USAGE_EDITOR:
		return
	var host: Node = Inventory.Godot.host_of(node)
	if host != null and not _applies(node, host, property.name):
		property.usage &= ~PROPERTY_USAGE_EDITOR
	elif NODE_TYPES.has(property.name):
		property.merge({"hint": PROPERTY_HINT_NODE_PATH_VALID_TYPES, "hint_string": NODE_TYPES[property.name]}, true)
	elif UNITS.has(property.name):
		property.hint_string = "suffix:" + UNITS[property.name]
	elif property.name == "sight_mask" and host is Node2D:
		property.hint = PROPERTY_HINT_LAYERS_2D_PHYSICS
	elif property.type in [TYPE_STRING, TYPE_PACKED_STRING_ARRAY] and _is_inspected(node):
		_offer(property, Names.for_field(node, property.name))

## Builds the inspector again, but only if a field has changed, as that ends a drag or the typing in it.
func refresh(inspected: Object) -> void:
	if Inventory.is_ours(inspected) and hash(inspected.get_property_list()) != _shown:
		_shown = hash(inspected.get_property_list())
		inspected.notify_property_list_changed()

# Saving a scene also asks every node for its properties, and needs no lists.
static func _is_inspected(node: Node) -> bool:
	return EditorInterface.get_inspector().get_edited_object() == node or EditorInterface.get_selection().get_selected_nodes().has(node)

# Any other name can still be typed. A comma would split a name in two, so such a one must be.
static func _offer(property: Dictionary, names: Array) -> void:
	var listed: String = ",".join(names.filter(func(name: String) -> bool: return not name.contains(",")))
	if listed == "":
		return
	if property.type == TYPE_STRING:
		property.merge({"hint": PROPERTY_HINT_ENUM_SUGGESTION, "hint_string": listed}, true)
	else:
		var of_each: String = "%d/%d:%s" % [TYPE_STRING, PROPERTY_HINT_ENUM_SUGGESTION, listed]
		property.merge({"hint": PROPERTY_HINT_TYPE_STRING, "hint_string": of_each}, true)

static func _applies(node: Node, host: Node, field: String) -> bool:
	match field:
		"pixels_per_metre":
			return host is Node2D
		"units_per_metre", "sinking":
			return host is Node3D
		"turn_speed":
			return not _is_side_on() and node.front != UnderstudyBody.Front.WHERE_IT_MOVES
		"flies":
			return _is_side_on() or host is Node3D
	if node is UnderstudyAction:
		return _applies_to_action(node, host, field)
	if node is UnderstudyBody and field in ["sight_mask", "sight_method"]:
		return _has_senses(host) and (field == "sight_method" or node.sight_method == "")
	if node is UnderstudyState and field == "state":
		return not Inventory.gives_words(node) or node.state != ""
	if node is UnderstudyRecorder and field == "otherwise":
		return Inventory.agents_of(host).is_empty()
	if node is UnderstudyRecorder and field == "senses":
		return not Inventory.agents_of(host).any(_senses)
	return true

static func _applies_to_action(action: UnderstudyAction, host: Node, field: String) -> bool:
	match field:
		"speed", "acceleration":
			return action.motion != Motion.NONE and action.motion != Motion.FACE_TARGET
		"navigation", "arrives_within":
			return action.motion == Motion.TO_TARGET
		"target_group":
			return action.motion in [Motion.TO_TARGET, Motion.FROM_TARGET, Motion.FACE_TARGET] or action.input != ""
		"route":
			return action.motion in [Motion.ALONG_ROUTE, Motion.ROUND_ROUTE]
		"climbing", "jump":
			return _is_side_on() or host is Node3D or action.get(field) != 0.0
		"animation":
			return not action.animator.is_empty() or action.animation != "" or Inventory.Members.is_animator(host)
		"done_signal", "failed_signal", "time_limit":
			return _may_be_external(action, host) or action.get(field)
		"value":
			return action.property != ""
		"emits_to_target":
			return action.emits != ""
	return true

static func _may_be_external(action: UnderstudyAction, host: Node) -> bool:
	var agents: Array[Node] = Inventory.agents_of(host)
	return agents.is_empty() or agents.any(func(agent: Node) -> bool:
		return agent.behaviour == null or agent.behaviour.external_actions.has(action.bound_action()))

static func _is_side_on() -> bool:
	return UnderstudyBody.Space.setting(UnderstudyBody.Space.SIDE_ON)

static func _has_senses(host: Node) -> bool:
	return Inventory.parts_of(host).any(func(part: Node) -> bool:
		return part is UnderstudyAgent and _senses(part) or part is UnderstudyRecorder and part.senses != "")

static func _senses(agent: Node) -> bool:
	return Needs.of(agent) != null and Needs.of(agent).senses >= 0
