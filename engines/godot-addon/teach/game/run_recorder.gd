# Adds to a run in each physics frame. It is a child of the player, so it comes after the player's own script.
extends Node

const Run = preload("run.gd")

var run: Run

var _events: Array[Dictionary] = []
var _stale: Array[StringName] = [] # actions that have been down since a pause, which the ghost must not bring about

func _init(to_fill: Run) -> void:
	run = to_fill

func _ready() -> void:
	_forget_input()

func _notification(what: int) -> void:
	if what == NOTIFICATION_UNPAUSED:
		_forget_input()

func _forget_input() -> void:
	_events = []
	_stale = InputMap.get_actions().filter(Input.is_action_pressed)

func note(event: InputEvent) -> void:
	if can_process() and Run.EVENTS.has(event.get_class()):
		_events.append(Run.pack(event))

func _physics_process(_delta: float) -> void:
	var player: Node = get_parent()
	var actions: Dictionary = {}
	for action: StringName in InputMap.get_actions():
		if _stale.has(action):
			if not Input.is_action_pressed(action):
				_stale.erase(action)
		elif Input.is_action_pressed(action):
			actions[action] = Input.get_action_strength(action)
		elif Input.is_action_just_pressed(action): # and let go within the frame
			actions[action] = 1.0
	var velocity: Variant = player.get(Run.velocity_property(player))
	run.frames.append({"pose": player.global_transform, "velocity": velocity, "actions": actions, "events": _events})
	_events = []
