# Has the player above it repeat a run. Its own script gets the presses of that run, so its shots, blows and animations happen again.
# It is also put where it was, as the same presses need not lead to the same place.
# Meanwhile the Input Map has no keys, so that the designer's own do not reach it.
extends Node

const Run = preload("run.gd")
const DEVICE: int = 7707 # of the events that it sends
const OPACITY: float = 0.65

var _run: Run
var _frame: int = 0
var _down: Dictionary = {} # strengths, by action
var _keys: Dictionary = {} # the events of the keys and buttons that are down, by their text
var _mapped: Dictionary = {} # the Input Map's events, by action

func _init(run: Run) -> void:
	_run = run

static func has_sent(event: InputEvent) -> bool:
	return event.device == DEVICE

func is_over() -> bool:
	return _frame >= _run.frames.size()

func _ready() -> void:
	for action: StringName in InputMap.get_actions():
		_mapped[action] = InputMap.action_get_events(action).duplicate()
		InputMap.action_erase_events(action)
		Input.action_release(action)
	var player: Node = get_parent()
	if player is CanvasItem:
		player.modulate.a *= OPACITY
	for mesh: GeometryInstance3D in player.find_children("*", "GeometryInstance3D", true, false):
		mesh.transparency = 1.0 - OPACITY

func _exit_tree() -> void:
	_let_go()
	for action: StringName in _mapped:
		for event: InputEvent in _mapped[action]:
			InputMap.action_add_event(action, event)
	_mapped = {}

func _physics_process(_delta: float) -> void:
	if is_over():
		return
	var player: Node = get_parent()
	var frame: Dictionary = _run.frames[_frame]
	player.global_transform = frame.pose
	if frame.velocity != null:
		player.set(Run.velocity_property(player), frame.velocity)
	_frame += 1
	if is_over():
		_let_go()
	else:
		_press(_run.frames[_frame]) # a press counts from the next frame on
	Input.flush_buffered_events()

func _press(frame: Dictionary) -> void:
	_hold(frame.actions)
	for packed: Dictionary in frame.events:
		var event: InputEvent = Run.unpack(packed)
		if event != null:
			_send(event)
			if event.is_pressed():
				_keys[event.as_text()] = event

func _hold(actions: Dictionary) -> void:
	for action: StringName in _down.merged(actions):
		if actions.get(action) != _down.get(action) and InputMap.has_action(action):
			var event := InputEventAction.new()
			event.action = action
			event.pressed = actions.has(action)
			event.strength = actions.get(action, 0.0)
			_send(event)
	_down = actions

func _let_go() -> void:
	_hold({})
	for pressed: InputEvent in _keys.values():
		var released: InputEvent = pressed.duplicate()
		released.pressed = false
		_send(released)
	_keys = {}

func _send(event: InputEvent) -> void:
	event.device = DEVICE
	Input.parse_input_event(event)
