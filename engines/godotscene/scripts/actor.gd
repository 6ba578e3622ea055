## A body as the studio has it: it can be hit, defeated and carried. This file is yours to change or replace.
extends Node

signal emitted(event: String)

const Value = preload("value.gd")
const Self = preload("actor.gd")
const ACTORS: StringName = &"understudy_actors"
const HIT_SECONDS: float = 0.24
const THROW_SECONDS: float = 0.6

## What it has picked up, the latest last.
var carried: Array[Self] = []
var carrier: Self = null

@onready var host: Node3D = get_parent()
@onready var body: UnderstudyBody = host.get_node("Body")
@onready var kind: String = body.kind
@onready var size: Vector3 = body.size

static func of(node: Node) -> Self:
	return node.get_node_or_null("Actor") as Self if is_instance_valid(node) else null

func _ready() -> void:
	add_to_group(ACTORS)

func _physics_process(_delta: float) -> void:
	if carrier != null:
		host.global_position = carrier.host.global_position + carrier.forward() * carrier.size.x
	var label: Label3D = host.get_node_or_null("Health")
	var health: Value = value("health")
	if label != null and health != null:
		label.text = str(roundi(health.number))
		if health.number > 0.0 and has_state("defeated"):
			_set_defeated(false)

## The variable of that name, or null.
func value(variable: String) -> Value:
	return Value.below(host, variable)

func has_state(state: String) -> bool:
	return body.states.has(state)

func set_state(state: String, on: bool) -> void:
	var changed: PackedStringArray = body.states.duplicate()
	changed.erase(state)
	if on:
		changed.append(state)
	body.states = changed

## Lets the supporting cast hear an event. Agents hear it from the body.
func announce(event: String) -> void:
	emitted.emit(event)

func forward() -> Vector3:
	return -host.global_basis.z.normalized()

## The gap between the two, as if both were round.
func gap_to(other: Self) -> float:
	var apart: Vector3 = other.host.global_position - host.global_position
	var level: float = Vector2(apart.x, apart.z).length() - (size.y + other.size.y) / 2.0
	return Vector2(maxf(level, 0.0), maxf(absf(apart.y) - (size.z + other.size.z) / 2.0, 0.0)).length()

## The others of a kind, or of any if that is empty, the nearest first.
func others(of_kind: String) -> Array[Self]:
	var found: Array[Self] = []
	for other: Self in get_tree().get_nodes_in_group(ACTORS):
		if other != self and (of_kind == "" or other.kind == of_kind):
			found.append(other)
	found.sort_custom(func(a: Self, b: Self) -> bool: return gap_to(a) < gap_to(b))
	return found

func wait(seconds: float) -> Signal:
	return create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS).tween_interval(seconds).finished

func take_hit(damage: float) -> void:
	var health: Value = value("health")
	health.assign(maxf(health.number - damage, 0.0))
	if health.number <= 0.0:
		_set_defeated(true)
	set_state("hit", true)
	await wait(HIT_SECONDS)
	set_state("hit", false)

func _set_defeated(defeated: bool) -> void:
	set_state("defeated", defeated)
	(host.get_node("Look") as Node3D).rotation.x = PI / 2.0 if defeated else 0.0
	while defeated and not carried.is_empty():
		put_down(0.0)
	if host.has_node("Agent"):
		(host.get_node("Agent") as UnderstudyAgent).active = not defeated

func pick_up(thing: Self) -> void:
	carried.append(thing)
	thing.carrier = self
	thing.set_state("thrown", false)
	thing.set_state("carried", true)
	set_state("carrying", true)

## Lets go of what it picked up last, and throws that so many metres.
func put_down(metres: float) -> void:
	var thing: Self = carried.pop_back()
	thing.carrier = null
	thing.set_state("carried", false)
	set_state("carrying", not carried.is_empty())
	var from: Vector3 = thing.host.global_position
	var wall: Dictionary = ray(from, from + forward() * metres)
	var landing: Vector3 = from + forward() * metres if wall.is_empty() else wall.position + wall.normal * thing.size.x
	landing.y = host.global_position.y + (thing.size.z - size.z) / 2.0
	var flight: Tween = thing.create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	flight.tween_property(thing.host, "global_position", landing, THROW_SECONDS if metres > 0.0 else 0.0)
	flight.tween_callback(thing.set_state.bind("thrown", metres > 0.0))

## The first wall between two places, as a physics ray gives it.
func ray(from: Vector3, to: Vector3) -> Dictionary:
	const WALLS: int = 1
	return host.get_world_3d().direct_space_state.intersect_ray(PhysicsRayQueryParameters3D.create(from, to, WALLS))
