# The designer's keys and stick. They are read from events, as Input's own state also holds the presses of the ghost.
extends RefCounted

const WAYS: Dictionary[Key, Vector2] = {
	KEY_A: Vector2.LEFT, KEY_LEFT: Vector2.LEFT, KEY_D: Vector2.RIGHT, KEY_RIGHT: Vector2.RIGHT,
	KEY_W: Vector2.UP, KEY_UP: Vector2.UP, KEY_S: Vector2.DOWN, KEY_DOWN: Vector2.DOWN,
}
const KEYS: Array[Key] = [KEY_SPACE, KEY_F, KEY_E, KEY_Q, KEY_1, KEY_2, KEY_3, KEY_4, KEY_5, KEY_6, KEY_7, KEY_8, KEY_9, KEY_0]
const BUTTONS: Dictionary[JoyButton, String] = {
	JOY_BUTTON_A: "A", JOY_BUTTON_X: "X", JOY_BUTTON_Y: "Y", JOY_BUTTON_B: "B",
	JOY_BUTTON_RIGHT_SHOULDER: "RB", JOY_BUTTON_LEFT_SHOULDER: "LB",
}
const DEAD_ZONE: float = 0.2
const WALK: float = 0.4 # of the top speed

var actions: Array[String] = [] # in the order of their keys

var _keys: Array[Key] = []
var _buttons: Array[JoyButton] = []
var _stick: Vector2 = Vector2.ZERO
var _tapped: Array[int] = [] # actions that were pressed since held() was last asked

static func key_of(event: InputEventKey) -> Key:
	return event.physical_keycode if event.physical_keycode != KEY_NONE else event.keycode

func note(event: InputEvent) -> void:
	if event is InputEventKey and not event.is_echo():
		_keys.erase(key_of(event))
		if event.pressed:
			_keys.append(key_of(event))
			_tapped.append(KEYS.find(key_of(event)))
	elif event is InputEventJoypadButton:
		_buttons.erase(event.button_index)
		if event.pressed:
			_buttons.append(event.button_index)
			_tapped.append(BUTTONS.keys().find(event.button_index))
	elif event is InputEventJoypadMotion and event.axis in [JOY_AXIS_LEFT_X, JOY_AXIS_LEFT_Y]:
		_stick[event.axis] = event.axis_value

func let_go() -> void:
	_keys = []
	_buttons = []
	_tapped = []
	_stick = Vector2.ZERO

# On the screen, and at most 1 long.
func way() -> Vector2:
	var sum: Vector2 = Vector2.ZERO
	for key: Key in _keys:
		sum += WAYS.get(key, Vector2.ZERO)
	if sum == Vector2.ZERO:
		return _stick.normalized() * clampf(inverse_lerp(DEAD_ZONE, 1.0, _stick.length()), 0.0, 1.0)
	return sum.normalized() * (WALK if _keys.has(KEY_SHIFT) else 1.0)

func is_touched() -> bool:
	return way() != Vector2.ZERO or range(actions.size()).any(_is_down)

# A tap between two frames counts in the second.
func held() -> Array[String]:
	var down: Array[String] = []
	for i: int in actions.size():
		if _is_down(i):
			down.append(actions[i])
	_tapped = []
	return down

func _is_down(action: int) -> bool:
	var by_key: bool = action < KEYS.size() and _keys.has(KEYS[action])
	var by_button: bool = action < BUTTONS.size() and _buttons.has(BUTTONS.keys()[action])
	return by_key or by_button or _tapped.has(action)

# Pairs of a key and what it does.
func legend(flies: bool) -> Array[Array]:
	var has_stick: bool = not Input.get_connected_joypads().is_empty()
	var pairs: Array[Array] = [[("WASD" if flies else "A D") + (" or stick" if has_stick else ""), "move"], ["Shift", "walk"]]
	for i: int in mini(actions.size(), KEYS.size()):
		var button: String = " or (%s)" % BUTTONS.values()[i] if has_stick and i < BUTTONS.size() else ""
		pairs.append([OS.get_keycode_string(KEYS[i]) + button, actions[i]])
	return pairs
