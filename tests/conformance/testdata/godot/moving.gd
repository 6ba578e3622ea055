# Dogs with each sort of body go to the left of a shepherd who faces +X. It is written for Godot 3 and 4 alike.
# A wall keeps the character a metre short of its place. In 3D that has a controller of its own, with gravity, and begins in the air.
extends Node

const CONTROLLER_3 = "extends KinematicBody\nvar own = Vector3()\nfunc _physics_process(delta):\n\town = move_and_slide(own + Vector3.DOWN * 9.8 * delta, Vector3.UP)"
const CONTROLLER_4 = "extends CharacterBody3D\nfunc _physics_process(delta):\n\tvelocity.y -= 9.8 * delta\n\tmove_and_slide()"

var settings
var result = {"Log": []}
var four = Engine.get_version_info().major == 4
var frame = 0
var flat
var dogs = {}
var agents = {}
var recorder

func make(class_in_3, class_in_4):
	return ClassDB.call("instantiate" if four else "instance", class_in_4 if four else class_in_3)

func attach(host, script):
	var node = load("res://understudy/godot%d/%s.gd" % [4 if four else 3, script]).new()
	host.add_child(node)
	return node

func plain():
	return Node2D.new() if flat else make("Spatial", "Node3D")

func solid(body, size, layer):
	var holder = CollisionShape2D.new() if flat else make("CollisionShape", "CollisionShape3D")
	holder.shape = RectangleShape2D.new() if flat else make("BoxShape", "BoxShape3D")
	holder.shape.set("size" if four else "extents", (Vector2(size.x, size.z) * 32 if flat else size) * (1.0 if four else 0.5))
	body.add_child(holder)
	body.collision_layer = layer
	body.collision_mask = 1
	return body

func character():
	if flat:
		return make("KinematicBody2D", "CharacterBody2D")
	var script = GDScript.new()
	script.source_code = CONTROLLER_4 if four else CONTROLLER_3
	script.reload()
	var body = script.new()
	body.transform.origin.y = 1.0
	return body

func rigid():
	var body = RigidBody2D.new()
	body.gravity_scale = 0.0
	return body

func _ready():
	flat = settings.plane == "2D"
	var shepherd = plain()
	shepherd.add_to_group("shepherd")
	add_child(shepherd)
	if flat:
		shepherd.position.x = 4 * 32
	else:
		shepherd.transform.origin.x = 4
		shepherd.rotation.y = -PI / 2
		var ground = solid(make("StaticBody", "StaticBody3D"), Vector3(40, 1, 40), 1)
		ground.transform.origin.y = -1
		add_child(ground)
	dogs = {"plain": plain(), "by hand": plain(), "character": solid(character(), Vector3.ONE, 2)}
	var wall = solid(StaticBody2D.new() if flat else make("StaticBody", "StaticBody3D"), Vector3(40, 9, 1), 4)
	wall.transform.origin = Vector2(0, -3 * 32) if flat else Vector3(0, 0, -3)
	wall.collision_mask = 0
	add_child(wall)
	dogs["character"].collision_mask = 1 + 4
	if flat:
		dogs["rigid"] = solid(rigid(), Vector3.ONE, 2)
	for called in dogs:
		dogs[called].name = called
		add_child(dogs[called])
		agents[called] = attach(dogs[called], "dog_agent")
	agents["by hand"].applies_movement = false
	recorder = attach(dogs["plain"], "recorder")
	recorder.folder = "res://takes"

func note(what, vector):
	var three = Vector3(vector.x, vector.y, 0) if flat else vector
	result.Log.append({"What": what, "At": [three.x, three.y, three.z]})

func note_places(when):
	for called in dogs:
		note(called + " " + when, dogs[called].position / 32 if flat else dogs[called].transform.origin)

func _physics_process(_delta):
	frame += 1
	if frame == 61:
		recorder.stop()
		for agent in agents.values():
			agent.frozen = true
	elif frame == 70:
		agents["plain"].frozen = false
		recorder.moved_freely = true
		recorder.start()
	elif frame == 90:
		recorder.stop()
		note_places("after a second")
		for agent in agents.values():
			agent.frozen = false
	elif frame == 260:
		note_places("at last")
		note("wants", agents["by hand"].velocity_2d / 32 if flat else agents["by hand"].velocity)
		note("to face", agents["by hand"].facing_2d if flat else agents["by hand"].facing)
		note("faces", dogs["character"].transform.x if flat else -dogs["character"].transform.basis.z)
