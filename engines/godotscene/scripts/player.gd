## Moves the character above it by W, A, S and D or the arrows, and gives it the keys of its actions. This file is yours to change or replace.
extends Node

const Actor = preload("actor.gd")
const StandIn = preload("stand_in.gd")
const GRAVITY: float = 30.0
const WAYS: Dictionary[StringName, Array] = {
	&"move_left": [KEY_A, KEY_LEFT], &"move_right": [KEY_D, KEY_RIGHT], &"move_up": [KEY_W, KEY_UP], &"move_down": [KEY_S, KEY_DOWN],
}

## In metres a second.
@export var speed: float = 4.0
## In metres a second squared. At 0 it reaches its speed at once.
@export var acceleration: float = 0.0
@export var side_on: bool = false

var _actions: Array[StandIn] = []

@onready var _host: CharacterBody3D = get_parent()

func _ready() -> void:
	for action: StandIn in StandIn.all_of(_host):
		if action.key != KEY_NONE and action.binding.motion == UnderstudyAction.Motion.NONE and action.binding.turning == 0.0:
			_actions.append(action)
			_map(action.binding.action, [action.key])
	for way: StringName in WAYS:
		_map(way, WAYS[way])

# The game's own Input Map comes first.
func _map(action: StringName, keys: Array) -> void:
	if InputMap.has_action(action):
		return
	InputMap.add_action(action)
	for key: Key in keys:
		var press: InputEventKey = InputEventKey.new()
		press.physical_keycode = key
		InputMap.action_add_event(action, press)

func _physics_process(delta: float) -> void:
	var is_up: bool = not Actor.of(_host).has_state("defeated")
	var stick: Vector2 = Input.get_vector(&"move_left", &"move_right", &"move_up", &"move_down") if is_up else Vector2.ZERO
	var wanted: Vector3 = Vector3(stick.x, 0, 0.0 if side_on else stick.y) * speed
	var level: Vector3 = _host.velocity * Vector3(1, 0, 1)
	level = level.move_toward(wanted, acceleration * delta) if acceleration > 0.0 else wanted
	_host.velocity = Vector3(level.x, _host.velocity.y - GRAVITY * delta, level.z)
	if not wanted.is_zero_approx():
		_host.rotation.y = atan2(-wanted.x, -wanted.z)
	for action: StandIn in _actions:
		if is_up and Input.is_action_just_pressed(action.binding.action):
			action.perform_by_hand()
			if action.binding.jump > 0.0 and _host.is_on_floor():
				_host.velocity.y = sqrt(2.0 * GRAVITY * action.binding.jump)
		elif Input.is_action_just_released(action.binding.action):
			action.stop()
	_host.move_and_slide()
