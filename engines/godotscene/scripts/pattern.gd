## Takes one of the supporting cast through its moves, as a pattern does in the studio. This file is yours to change or replace.
extends Node

const Actor = preload("actor.gd")
const StandIn = preload("stand_in.gd")

enum Part { CUE, WAIT, DEED, WAY }

## The parts of each happen in this order: "time", "event", and "body" with "within" or "beyond"; "wait"; "state"; "emit";
## "do" with "for"; and "to" with "speed".
@export var moves: Array[Dictionary] = []
@export var loop: bool = false

var _next: int = 0
var _part: Part = Part.CUE
var _seconds: float = 0.0
var _until: float = 0.0 # when the wait or the deed ends
var _deed: StandIn = null
var _heard: Array[Array] = [] # each event and its sender, since the move began

@onready var _me: Actor = Actor.of(get_parent())

func _ready() -> void:
	_listen.call_deferred()

func _listen() -> void:
	for other: Actor in _me.others(""):
		other.emitted.connect(func(event: String) -> void: _heard.append([event, other]))

func _physics_process(delta: float) -> void:
	_seconds += delta
	if _next >= moves.size():
		return
	var move: Dictionary = moves[_next]
	if _part == Part.CUE and _is_cued(move):
		_part = Part.WAIT
		_until = _seconds + move.get("wait", 0.0)
	if _part == Part.WAIT and _seconds >= _until:
		_part = Part.DEED
		_until = _seconds + move.get("for", 0.0)
		_act(move)
	if _part == Part.DEED and _seconds >= _until:
		_part = Part.WAY
		if _deed != null:
			_deed.stop()
	if _part == Part.WAY and (not move.has("to") or _arrives(move.to, move.speed * delta)):
		_part = Part.CUE
		_next = (_next + 1) % moves.size() if loop else _next + 1
		_heard.clear()

func _is_cued(move: Dictionary) -> bool:
	var other: Actor = Actor.of(get_node(move.body)) if move.has("body") else null
	var gap: float = _me.gap_to(other) if other != null else 0.0
	if move.has("event") and not _heard.any(func(heard: Array) -> bool: return heard[0] == move.event and other in [null, heard[1]]):
		return false
	return _seconds >= move.get("time", 0.0) and gap <= move.get("within", INF) and gap >= move.get("beyond", 0.0)

func _act(move: Dictionary) -> void:
	if move.has("state"):
		_me.body.states = move.state.split("+")
	if move.has("emit"):
		_me.body.emit(move.emit)
		_me.announce(move.emit)
	_deed = null
	for action: StandIn in StandIn.all_of(_me.host):
		if action.binding.action == move.get("do"):
			_deed = action
			action.perform_by_hand()

func _arrives(goal: Vector3, stride: float) -> bool:
	var way: Vector3 = goal - _me.host.position
	if not Vector2(way.x, way.z).is_zero_approx():
		_me.host.rotation.y = atan2(-way.x, -way.z)
	_me.host.position = _me.host.position.move_toward(goal, stride)
	return way.length() <= stride
