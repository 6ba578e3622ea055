# Puts the designer's controls and a recorder on the character above it. One that has a behaviour goes by that until it is taken over.
extends Node

const Order = preload("../order.gd")
const Controls = preload("controls.gd")
const Camera = preload("camera.gd")
const LESSON: String = "in the game"
const MOST_OF_A_KIND: int = 200 # a larger group is scenery, and would slow the game down

signal changed_hands

var is_taken: bool = false
var was_taken: bool = false # so the take teaches something

var _kind: String
var _controls: Controls
var _camera: Camera
var _top_speed: float
var _recorder := UnderstudyRecorder.new()

func _init(kind: String, controls: Controls, camera: Camera, top_speed: float) -> void:
	_kind = kind
	_controls = controls
	_camera = camera
	_top_speed = top_speed

# The names of the actions that a character has bound. A jump comes first, and so gets Space.
static func actions_of(character: Node) -> Array[String]:
	var names: Array[String] = []
	for node: Node in character.find_children("*", "", true, false):
		if node is UnderstudyAction and not names.has(node.bound_action()):
			names.insert(0 if node.jump > 0.0 else names.size(), node.bound_action())
	return names

func begin(agent: UnderstudyAgent, player_group: String) -> void:
	Order.make_takes_folder(_kind)
	_recorder.lesson = LESSON
	_recorder.moved_freely = true
	_recorder.reads_input = false
	_recorder.taken_over = false
	_recorder.kinds = _kinds(player_group)
	_recorder.pixels_per_metre = agent.pixels_per_metre
	_recorder.units_per_metre = agent.units_per_metre
	_recorder.file = Order.folder_of(_kind).path_join("takes/watched.csv")
	get_parent().add_child(_recorder)
	for sibling: Node in get_parent().get_children():
		if sibling is UnderstudyMotionOverride:
			sibling.is_possessed = true
	if agent.behaviour == null or _controls.is_touched():
		_take_over()

# Each group of the game's that holds 2D or 3D nodes is a kind. A node in several is of the first.
func _kinds(player_group: String) -> PackedStringArray:
	var kinds := PackedStringArray([player_group, _kind])
	for node: Node in get_tree().root.find_children("*", "Node2D" if get_parent() is Node2D else "Node3D", true, false):
		for group: String in node.get_groups():
			var is_games: bool = not group.begins_with("_") and not group.begins_with("understudy")
			if is_games and not kinds.has(group) and get_tree().get_node_count_in_group(group) <= MOST_OF_A_KIND:
				kinds.append(group)
	return kinds

func _take_over() -> void:
	if not was_taken:
		_recorder.file = _new_file()
	was_taken = true
	is_taken = true
	_recorder.taken_over = true
	changed_hands.emit()

func hand_back() -> void:
	is_taken = false
	_recorder.taken_over = false
	_controls.let_go()
	changed_hands.emit()

func stop() -> void:
	_recorder.stop()

# A comb speaks of its takes by their files, so the name must hold when the take is kept.
func _new_file() -> String:
	var takes: String = Order.folder_of(_kind).path_join("takes")
	var stem: String = Time.get_datetime_string_from_system().replace(":", "").replace("T", "-")
	var file: String = stem + ".csv"
	var count: int = 1
	while FileAccess.file_exists(takes.path_join(file)) or FileAccess.file_exists(takes.path_join("new").path_join(file)):
		count += 1
		file = "%s-%d.csv" % [stem, count]
	return takes.path_join("new").path_join(file)

func _physics_process(_delta: float) -> void:
	if not is_taken and _controls.is_touched():
		_take_over()
	_recorder.held = _controls.held()
	_recorder.steering = _direction() * _top_speed

func _direction() -> Variant:
	var way: Vector2 = _controls.way()
	if not Order.roams(get_parent()):
		way = Vector2(signf(way.x) * way.length() if absf(way.x) > absf(way.y) / 2.0 else 0.0, 0.0)
	if Order.is_side_on() and get_parent() is Node3D:
		return Vector3(way.x * signf(_camera.in_world(Vector2.RIGHT).x), -way.y, 0.0)
	return _camera.in_world(way)
