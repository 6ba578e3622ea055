# Runs each function of a script whose name begins with "test_" in a level of its own, and prints its name and its faults.
extends SceneTree

class Listener extends Logger:
	var heard = []
	func _log_error(_function, _file, _line, code, rationale, _editor_notify, _type, _traces):
		heard.append(code + rationale)

const Motion = UnderstudyAction.Motion
const METRE = 32.0

var level
var begun # the actions of all agents, and the frame in which each began
var frames
var _faults
var _listener = Listener.new()
var _first_frame

func configure():
	pass

func _initialize():
	OS.add_logger(_listener)
	configure()
	await process_frame
	var chosen = OS.get_cmdline_user_args()
	for method in get_script().get_script_method_list():
		if method.name.begins_with("test_") and (chosen.is_empty() or method.name.substr(5) in chosen):
			await _run(method.name)
	print("> end")
	OS.remove_logger(_listener)
	quit()

func _run(test):
	_faults = []
	await fresh_level()
	await call(test)
	await fresh_level()
	_faults += _listener.heard
	_listener.heard = []
	print("> ", test.substr(5), " ", "; ".join(_faults).replace("\n", " "))

func fresh_level():
	if is_instance_valid(level):
		level.free()
	await ticks(2)
	level = Node.new()
	root.add_child(level)
	begun = []
	frames = {}
	_first_frame = Engine.get_physics_frames()

func ticks(count):
	for i in count:
		await physics_frame

func expect(holds, what):
	if not holds:
		_faults.append(what)

func expect_equal(got, want, what):
	expect(got == want, "%s is %s, and not %s" % [what, got, want])

func expect_near(got, want, within, what):
	expect((absf(got - want) if want is float or want is int else got.distance_to(want)) <= within, "%s is %s, and not %s" % [what, got, want])

# Any warning that is not expected is a fault.
func expect_warning(words):
	var matching = _listener.heard.filter(func(text): return words in text)
	expect_equal(matching.size(), 1, "the number of warnings with \"%s\"" % words)
	_listener.heard = _listener.heard.filter(func(text): return not words in text)

func put(parent, node, properties = {}):
	for property in properties:
		node.set(property, properties[property])
	parent.add_child(node)
	return node

func scripted(node, source):
	if source != "":
		var script = GDScript.new()
		script.source_code = "extends %s\n%s" % [node.get_class(), source]
		script.reload()
		node.set_script(script)
	return node

# It is a metre wide and 2 m tall in 3D, and a metre square in 2D. Its origin is at its foot in 3D, and in its middle in 2D.
func solid(node, at, source = ""):
	if node is Node2D:
		put(node, CollisionShape2D.new(), {"shape": RectangleShape2D.new()}).shape.size = Vector2.ONE * METRE
	else:
		put(node, CollisionShape3D.new(), {"shape": CapsuleShape3D.new(), "position": Vector3.UP})
	return put(level, scripted(node, source), {"position": at})

func character(at, source = ""):
	return solid(CharacterBody2D.new() if at is Vector2 else CharacterBody3D.new(), at, source)

func thing(kind, at):
	var node = Node2D.new() if at is Vector2 else Node3D.new()
	node.add_to_group(kind)
	return put(level, node, {"name": kind, "position": at})

func block(at, size, body = null):
	if body == null:
		body = StaticBody2D.new() if at is Vector2 else StaticBody3D.new()
	var holder = put(body, CollisionShape2D.new() if at is Vector2 else CollisionShape3D.new())
	holder.shape = RectangleShape2D.new() if at is Vector2 else BoxShape3D.new()
	holder.shape.size = size
	return put(level, body, {"position": at})

func floor_3d():
	return block(Vector3(0, -0.5, 0), Vector3(200, 1, 200))

# A character at y = 0 stands on it.
func floor_2d(left = -100, right = 100):
	return block(Vector2((left + right) / 2.0, 1) * METRE, Vector2(right - left, 1) * METRE)

func agent(host, behaviour, properties = {}):
	var node = put(host, UnderstudyAgent.new(), properties.merged({"name": "Agent", "behaviour": load("res://understudy/%s.tres" % behaviour)}))
	node.began.connect(_note)
	return node

func _note(deed):
	begun.append(deed.action)
	frames[deed.action] = Engine.get_physics_frames() - _first_frame

func action(host, called, properties = {}):
	return put(host, UnderstudyAction.new(), properties.merged({"name": called}))

# It runs at the prey at 3 m/s: by an action's motion, or by a movement.
func hunter(host, by_movement = false, properties = {}):
	if not by_movement:
		action(host, "hunt", properties.merged({"motion": Motion.TO_TARGET, "speed": 3.0}))
	return agent(host, "walker" if by_movement else "hunter")

func worker(host, properties):
	action(host, "work", properties)
	return agent(host, "worker")

func recorder(host, lesson, properties = {}):
	return put(host, UnderstudyRecorder.new(), properties.merged({"folder": "res://takes", "lesson": lesson}))
