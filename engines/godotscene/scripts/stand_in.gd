## Gives the action above it the effect that it has in the studio. This file is yours to change or replace.
## To let your game do the action, delete this node, and give the action a method or an animation.
extends Node

const Actor = preload("actor.gd")
const Value = preload("value.gd")
const Self = preload("stand_in.gd")
const ARMS_REACH: float = 1.5
const STRIKE_SECONDS: float = 0.16

enum Effect { NONE, ATTACK, GET, PUT, THROW, ALTER }

## That the player presses for it.
@export var key: Key = KEY_NONE
@export var effect: Effect = Effect.NONE
## The widest gap to its target at which it does anything, or 0 for any.
@export var within: float = 0.0
## If it is external and goes nowhere, it is done after so many seconds.
@export var lasts: float = 0.0
@export var fails: bool = false
## Each has an "owner" (my, its or world's), a "variable", a "how" (set, add or rate) and a "value".
## With a "source", which is such an owner, the value names a variable of that one, or is empty for the body itself.
@export var changes: Array[Dictionary] = []
@export_group("Attack and throw")
## In metres.
@export var reach: float = 0.0
@export var arc: float = 0.0
@export var wind_up: float = 0.0
@export var recovery: float = 0.0
@export var damage: float = 0.0
@export_group("Alter")
@export var from_state: String = ""
@export var to_state: String = ""

var _target: Actor = null
var _lasting: bool = false
var _swinging: bool = false

@onready var binding: UnderstudyAction = get_parent()
@onready var _me: Actor = Actor.of(binding.get_parent())

static func all_of(host: Node) -> Array[Self]:
	var found: Array[Self] = []
	for child: Node in host.get_children():
		if child is UnderstudyAction and child.has_node("StandIn"):
			found.append(child.get_node("StandIn"))
	return found

func _ready() -> void:
	binding.began.connect(func() -> void: start(Actor.of(binding.deed.target)))
	binding.ended.connect(stop)

## Performs it for the player or the supporting cast, which have no agent.
func perform_by_hand() -> void:
	if binding.state != "":
		_me.set_state(binding.state, true)
	if binding.emits != "":
		_me.body.emit(binding.emits)
	start(null)

func start(aimed_at: Actor) -> void:
	if binding.emits != "":
		_me.announce(binding.emits)
	_lasting = true
	_target = aimed_at
	if _target == null or binding.target_group != "" and _target.kind != binding.target_group:
		_target = _me.others(binding.target_group).pop_front()
	var works: bool = _is_in_reach() and _take_effect()
	if works:
		_change("set", 1.0)
		_change("add", 1.0)
	var own: Object = binding.deed
	var arrives: bool = binding.motion in [UnderstudyAction.Motion.TO_TARGET, UnderstudyAction.Motion.ALONG_ROUTE]
	if own != null and own.external and not arrives:
		await _me.wait(maxf(lasts, wind_up + recovery))
		own.call("done" if works and not fails else "failed")

func stop() -> void:
	_lasting = false
	if binding.deed == null and binding.state != "":
		_me.set_state(binding.state, false)

func _physics_process(delta: float) -> void:
	if _lasting and _is_in_reach():
		_change("rate", delta)
		if effect == Effect.ATTACK or effect == Effect.GET:
			_take_effect()

func _is_in_reach() -> bool:
	return not _me.has_state("defeated") and (within <= 0.0 or is_instance_valid(_target) and _me.gap_to(_target) <= within)

func _take_effect() -> bool:
	var is_at_hand: bool = is_instance_valid(_target) and _me.gap_to(_target) <= ARMS_REACH
	match effect:
		Effect.ATTACK:
			_swing()
		Effect.GET:
			if not is_at_hand or _target.carrier != null:
				return false
			_me.pick_up(_target)
		Effect.PUT, Effect.THROW:
			if effect == Effect.THROW and _me.carried.is_empty() and binding.target_group != "" and is_at_hand and _target.carrier == null:
				_me.pick_up(_target)
			if _me.carried.is_empty():
				return false
			_me.put_down(reach)
		Effect.ALTER:
			if not is_at_hand or not _target.has_state(from_state):
				return false
			_target.set_state(from_state, false)
			_target.set_state(to_state, true)
	return true

func _swing() -> void:
	if _swinging:
		return
	_swinging = true
	_me.set_state("winding up", true)
	await _me.wait(wind_up)
	_me.set_state("winding up", false)
	_me.set_state("striking", true)
	for other: Actor in _me.others(binding.target_group):
		if _hits(other):
			other.take_hit(damage)
	await _me.wait(minf(STRIKE_SECONDS, recovery))
	_me.set_state("striking", false)
	await _me.wait(maxf(recovery - STRIKE_SECONDS, 0.0))
	_swinging = false

# It is taken to have turned to its own target as it wound up.
func _hits(other: Actor) -> bool:
	if other.value("health") == null or other.has_state("defeated") or other.kind == _me.kind and binding.target_group == "":
		return false
	var way: Vector3 = (other.host.global_position - _me.host.global_position) * Vector3(1, 0, 1)
	var is_in_arc: bool = other == _target or rad_to_deg(_me.forward().angle_to(way)) <= arc / 2.0
	return _me.gap_to(other) <= reach and is_in_arc and _me.ray(_me.host.global_position, other.host.global_position).is_empty()

func _change(how: String, share: float) -> void:
	for change: Dictionary in changes:
		var changed: Value = _variable(change.owner, change.variable) if change.how == how else null
		var given: Variant = change.value
		if change.has("source"):
			var read_from: Value = _variable(change.source, given)
			given = _holder(change.source) if given == "" else read_from.current() if read_from != null else null
		if changed != null and given != null and how == "set":
			changed.assign(given)
		elif changed != null and given is float and changed.current() is float:
			changed.assign(changed.number + given * share)

func _holder(whose: String) -> Node:
	if whose == "its":
		return _target.host if is_instance_valid(_target) else null
	return _me.host if whose == "my" else _me.host.get_parent()

func _variable(whose: String, called: String) -> Value:
	return Value.below(_holder(whose), called) if _holder(whose) != null else null
