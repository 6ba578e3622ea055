# A guard at the origin faces along our +X, towards a wall. It is built in 2D or in 3D, and all that the guards do is bound.
extends Node

var settings
var result = {"Log": [], "Searched": []}
var frame = 0
var smoke = false
var guard
var intruder

class Smoker extends KinematicBody:
	func sees(_other):
		return not get_parent().smoke

func attach(host, script, properties):
	var node = load("res://understudy/godot3/%s.gd" % script).new()
	for property in properties:
		node.set(property, properties[property])
	host.add_child(node)
	return node

func move(node, x, y):
	if settings.flat:
		node.position = Vector2(x, -y) * 32
	else:
		node.translation = Vector3(x, 0, -y)

func put(called, group, x, y, width = 0.6, height = 1.8):
	var node = KinematicBody2D.new() if settings.flat else Smoker.new()
	var shape = CollisionShape2D.new() if settings.flat else CollisionShape.new()
	shape.shape = RectangleShape2D.new() if settings.flat else BoxShape.new()
	shape.shape.extents = Vector2(0.3, width / 2) * 32 if settings.flat else Vector3(width / 2, height / 2, 0.3)
	if not settings.flat:
		shape.translation.y = height / 2
		node.rotation_degrees.y = -90
	node.name = called
	node.add_child(shape)
	node.add_to_group(group)
	move(node, x, y)
	add_child(node)
	return node

func post(called, x, y):
	var node = put(called, "guard", x, y)
	attach(node, "body", {"sight_method": "sees" if settings.smoke else ""})
	attach(node, "action", {"action": "chase", "motion": 4})
	attach(node, "action", {"action": "search", "motion": 2, "speed": 8, "target_group": "intruder"})
	attach(node, "action", {"action": "join", "motion": 2})
	attach(node, "action", {"action": "alert", "emits": "alert"})
	attach(node, "guard_agent", {"name": "Agent", "post_body": "../../Gate", "beat_route": "../../Gate", "sight_metres": 11}).connect("began", self, "began", [called])
	return node

func _ready():
	put("Gate", "area", -30, 0)
	put("Wall", "wall", 4, 0, 4, 3)
	if not settings.flat:
		# It sees over this, and walks through it.
		var kerb = put("Kerb", "wall", 3.5, 2.6, 1, 0.3)
		kerb.collision_layer = 2
		kerb.collision_mask = 0
	intruder = put("Intruder", "intruder", 8, 0)
	guard = post("Guard", 0, 0)
	post("Watchman", -20, 0)
	attach(guard, "recorder", {"folder": "res://takes"})

func began(deed, who):
	result.Log.append("%s: %s%s%s" % [who, deed.action, " at " + deed.target.name if deed.target != null else "", " for " + deed.unseen_id if deed.unseen_id != "" else ""])

func _physics_process(_delta):
	frame += 1
	smoke = frame < 30 or frame >= 60
	if frame in [29, 59, 69]:
		result.Log.append("senses %s, remembers %s" % [guard.get_node("Agent").senses(intruder), guard.get_node("Agent").remembers("Intruder")])
	if frame == 30:
		move(intruder, 8, 6)
	if frame == 60:
		move(intruder, 4.7, 0)
	if frame == 75:
		move(intruder, -60, 0)
	result.Searched = [guard.position.x / 32, -guard.position.y / 32] if settings.flat else [guard.translation.x, -guard.translation.z]
