# A runner in 2D, with the bindings that the yard lacks, among things of every shape.
extends Node2D

var settings
var result = {"Log": []}
var runner = RigidBody2D.new()

signal opened

func attach(host, script, properties):
	var node = load("res://understudy/godot3/%s.gd" % script).new()
	for property in properties:
		node.set(property, properties[property])
	host.add_child(node)
	return node

func put(parent, node, called, properties = {}):
	node.name = called
	for property in properties:
		node.set(property, properties[property])
	parent.add_child(node)
	return node

func _ready():
	var curve = Curve2D.new()
	for point in [Vector2(0, 0), Vector2(64, 0), Vector2(64, -64)]:
		curve.add_point(point)
	put(self, Path2D.new(), "Lane", {"curve": curve})
	var floor_plan = NavigationPolygon.new()
	floor_plan.add_outline(PoolVector2Array([Vector2(-300, -300), Vector2(300, -300), Vector2(300, 300), Vector2(-300, 300)]))
	floor_plan.make_polygons_from_outlines()
	put(self, Navigation2D.new(), "Floor", {"position": Vector2(10, 10)}).navpoly_add(floor_plan, Transform2D())

	var door = put(self, Polygon2D.new(), "Door", {"position": Vector2(-96, -64), "polygon": PoolVector2Array([Vector2(-8, -16), Vector2(8, -16), Vector2(8, 16)])})
	door.add_to_group("door")
	attach(door, "body", {"front": 1, "path_source": "../../Lane"})
	attach(door, "state", {"state": "shut", "property": "z_index", "equals": "0"})
	attach(self, "variable", {"variable": "depth", "source": "../Door", "property": "position:y", "of_the_world": true})

	put(self, runner, "Runner", {"gravity_scale": 0, "linear_damp": 0, "mode": RigidBody2D.MODE_CHARACTER})
	put(runner, CollisionShape2D.new(), "Shape", {"shape": CapsuleShape2D.new()})
	put(put(runner, Area2D.new(), "Sight"), CollisionShape2D.new(), "Shape", {"shape": CircleShape2D.new(), "scale": Vector2(9, 9)})
	var frames = SpriteFrames.new()
	frames.add_frame("default", ImageTexture.new())
	put(runner, AnimatedSprite.new(), "Look", {"frames": frames})
	attach(runner, "action", {"action": "run", "motion": 5, "speed": 8, "route": "../../Lane"})
	attach(runner, "action", {"action": "seek", "motion": 2, "speed": 8, "target_group": "door", "navigation": "../../Floor"})
	attach(runner, "action", {"action": "wave", "animator": "../Look", "animation": "default", "state": "waving", "emits": "hello"})
	attach(runner, "action", {"action": "open", "receiver": "../..", "begin_method": "open", "done_signal": "opened"})
	attach(runner, "recorder", {"folder": "res://takes"})
	attach(runner, "runner_agent", {}).connect("began", self, "began")

func open(deed):
	call_deferred("emit_signal", "opened" if deed.values.force == 3 else "wrong")

func began(deed):
	result.Log.append("%s %d %d" % [deed.action, round(runner.position.x / 32), round(runner.position.y / 32)])
