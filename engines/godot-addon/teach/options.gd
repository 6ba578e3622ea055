@tool
# What the designer may want to change before teaching. Each has a guess that usually holds.
extends VBoxContainer

const Cast = preload("cast.gd")
const Order = preload("order.gd")

signal player_chosen
signal method_chosen(method: String)

var _side_on := CheckBox.new()
var _pace := SpinBox.new()
var _actions := MenuButton.new()
var _player := Button.new()
var _is_settled: bool = false # the designer has said whether it is side-on

func _init() -> void:
	_side_on.text = "Seen from the side"
	_side_on.tooltip_text = "Up is height, and a character can jump. This holds for the whole game."
	_side_on.pressed.connect(func() -> void:
		_is_settled = true
		apply())
	_pace.prefix = "Speed"
	_pace.suffix = "% of the player's"
	_pace.tooltip_text = "How fast the character goes while you steer it."
	_pace.min_value = 5
	_pace.max_value = 400
	_pace.step = 5
	_pace.value = 75
	_actions.text = "Add an action"
	_actions.tooltip_text = "Makes a method of its script an action, which has a key while you teach."
	_actions.flat = false
	_actions.get_popup().index_pressed.connect(func(at: int) -> void: method_chosen.emit(_actions.get_popup().get_item_text(at)))
	_player.text = "This is the player"
	_player.tooltip_text = "Makes the selected character the player, if Teach finds none or the wrong one."
	_player.pressed.connect(player_chosen.emit)
	for child: Node in [_side_on, _pace, _actions, _player]:
		add_child(child)

func show_for(character: Node) -> void:
	var may_guess: bool = not _is_settled and Cast.agent_of(character) == null and not DirAccess.dir_exists_absolute(Order.BEHAVIOURS)
	_side_on.button_pressed = Order.is_side_on() or may_guess and Cast.seems_side_on(character)
	var bound: Array = character.get_children().map(func(child: Node) -> Variant: return child.get("begin_method"))
	_actions.get_popup().clear()
	for method: String in Cast.methods_of(character):
		if not bound.has(method):
			_actions.get_popup().add_item(method)
	_actions.visible = _actions.item_count > 0

func set_enabled(is_enabled: bool) -> void:
	for button: BaseButton in [_side_on, _actions, _player]:
		button.disabled = not is_enabled
	_pace.editable = is_enabled

func pace() -> float:
	return _pace.value / 100.0

# Writes what is shown into the project's settings, and returns whether that changed them.
func apply() -> bool:
	if _side_on.button_pressed == Order.is_side_on():
		return false
	ProjectSettings.set_setting(Order.SIDE_ON, _side_on.button_pressed)
	ProjectSettings.save()
	return true
