@tool
# Tells from a game's scenes who is who: the character that a selection means, its kind, and the player.
extends RefCounted

const Order = preload("order.gd")
const PLAYER: String = "player"

# Where a node is written down, which is where to change it so that all its instances change.
class Home:
	var file: String
	var path: NodePath

	func _init(of_file: String, at: NodePath) -> void:
		file = of_file
		path = at

# A sprite, a shape or one of our nodes stands for the character that it is part of.
static func character_of(selected: Node, root: Node) -> Node:
	var node: Node = selected
	while node != null and node != root.get_parent():
		if is_placed(node) and (_moves_by_physics(node) or agent_of(node) != null or node != root and _is_own_scene(node)):
			return node
		if node == selected and is_placed(node) and node.get_script() != null:
			return node
		node = node.get_parent()
	return selected if is_placed(selected) else null

static func is_placed(node: Node) -> bool:
	return node is Node2D or node is Node3D

static func _moves_by_physics(node: Node) -> bool:
	return node is CharacterBody2D or node is CharacterBody3D or node is RigidBody2D or node is RigidBody3D

# An imported model is a scene too, but cannot be changed.
static func _is_own_scene(node: Node) -> bool:
	return node.scene_file_path.get_extension() in ["tscn", "scn"]

static func agent_of(character: Node) -> UnderstudyAgent:
	for child: Node in character.get_children():
		if child is UnderstudyAgent:
			return child
	return null

static func kind_of(character: Node) -> String:
	var agent: UnderstudyAgent = agent_of(character)
	if agent != null and Order.kind_of(agent) != "":
		return Order.kind_of(agent)
	for child: Node in character.get_children():
		if child is UnderstudyBody and child.kind != "":
			return child.kind
	var named: String = character.scene_file_path.get_file().get_basename() if _is_own_scene(character) else str(character.name)
	var kind: String = named.to_snake_case().rstrip("0123456789_").validate_filename()
	return kind if kind != "" else "character"

static func home_of(node: Node) -> Home:
	var agent: UnderstudyAgent = agent_of(node)
	var holder: Node = agent.owner if agent != null else (node if _is_own_scene(node) or node.owner == null else node.owner)
	return Home.new(holder.scene_file_path, holder.get_path_to(node))

# As the game spells it, if the node is in it.
static func player_group_of(node: Node) -> String:
	for group: String in node.get_groups():
		if group.to_lower() == PLAYER:
			return group
	return ""

# The likeliest in a scene, or null.
static func find_player(root: Node, character: Node) -> Node:
	var found: Node = null
	var best: int = 1
	for node: Node in [root] + root.find_children("*", "Node2D" if character is Node2D else "Node3D", true, false):
		var is_other: bool = node != character and (node.scene_file_path == "" or node.scene_file_path != character.scene_file_path)
		var score: int = _likeness_to_player(node) if is_placed(node) and is_other else 0
		if score > best:
			best = score
			found = node
	return found

static func _likeness_to_player(node: Node) -> int:
	if player_group_of(node) != "":
		return 8
	if node.get_script() == null:
		return 0
	var is_named: bool = (str(node.name) + node.scene_file_path.get_file()).containsn(PLAYER)
	var is_body: bool = _moves_by_physics(node) or node is Area2D or node is Area3D
	var reads_input: bool = _source_of(node).contains("Input.")
	return int(is_named) + int(is_body) + int(reads_input) + int(is_body and (is_named or reads_input))

static func _source_of(node: Node) -> String:
	var source: String = ""
	var script: Script = node.get_script()
	while script != null:
		source += script.source_code
		script = script.get_base_script()
	return source

# Whether any script of the game's might move a character.
static func is_scripted(character: Node) -> bool:
	for node: Node in [character] + character.find_children("*", "", true, false):
		if node.get_script() != null and not node.get_script().get_global_name().begins_with("Understudy"):
			return true
	return false

# A 2D character that falls is seen from the side, and so is a 3D one that keeps to a plane.
static func seems_side_on(character: Node) -> bool:
	if character is Node3D:
		return character.get("axis_lock_linear_z") == true
	if character is RigidBody2D:
		return character.gravity_scale > 0.0 and ProjectSettings.get_setting("physics/2d/default_gravity") > 0.0
	return _source_of(character).containsn("gravity") or _source_of(character).contains("is_on_floor")

# A character's own scene shows it facing right. So a sprite that is flipped there was drawn facing left.
static func is_drawn_backwards(character: Node) -> bool:
	var sprites: Array[Node] = character.find_children("*", "", true, false).filter(func(node: Node) -> bool: return "flip_h" in node)
	return character.owner == null and not sprites.is_empty() and sprites[0].flip_h

# Those of its own script that could be an action.
static func methods_of(character: Node) -> Array[String]:
	var names: Array[String] = []
	for method: Dictionary in character.get_script().get_script_method_list() if character.get_script() != null else []:
		var is_plain: bool = method.args.size() == method.default_args.size() and method["return"].type == TYPE_NIL
		if is_plain and not method.name.begins_with("_") and not method.name.begins_with("@") and not names.has(method.name):
			names.append(method.name)
	return names
