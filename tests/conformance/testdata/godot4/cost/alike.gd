# Runs each program of the folder in a world that a seed stirs, and prints every change of what its agents do.
# The argument says how: plain reads everything in every frame, and native has the library.
extends SceneTree

const FRAMES = 100
const ROOM = 36.0
const NAMES = ["b1", "b2", "b3", "7"]

class Creature extends Node3D:
	var health = 50
	var mood = "calm"
	var friend = "b1"
	var colour = ""
	var post = "b3"
	var lucky = 7
	var pace = Vector3()
	var body
	var agent
	var shown = ""
	var saved = {}

class Weather extends Node:
	var noise = 0.0
	var weather = "wet"

var random = RandomNumberGenerator.new()
var level
var cast = []

func _initialize():
	var how = OS.get_cmdline_user_args()[0]
	ProjectSettings.set_setting("understudy/cost/read_everything", how == "plain")
	ProjectSettings.set_setting("understudy/cost/use_native_library", how == "native")
	await process_frame
	for file in DirAccess.get_files_at("res://programs"):
		await play(file)
	print("native ", ClassDB.class_exists("UnderstudyNativeAgent"))
	quit()

func put(holder, node, settings):
	for key in settings:
		node.set(key, settings[key])
	holder.add_child(node)
	return node

func one(choices):
	return choices[random.randi() % choices.size()]

func somewhere():
	return Vector3(random.randf() * ROOM, random.randf(), random.randf() * ROOM)

func create(id, program):
	var made = Creature.new()
	made.name = id
	made.position = somewhere()
	made.add_to_group("cat" if program != "" else one(["cat", "cat", "tall dog"]))
	made.body = put(made, UnderstudyBody.new(), {"size": Vector3.ONE * one([0, 1, 2]), "front": one([0, 0, 0, 0, 4])})
	for variable in ["health", "mood", "friend", "post", "lucky"]:
		put(made, UnderstudyVariable.new(), {"variable": variable, "property": variable})
	put(made, UnderstudyState.new(), {"property": "colour"})
	if program != "":
		made.position = made.position / 2.0
		made.agent = put(made, UnderstudyAgent.new(), {"more_groups": ["cat", "tall dog"], "applies_movement": false})
		assert(made.agent.load_program(program) == "")
	level.add_child(made)
	return made

func play(file):
	random.seed = file.hash()
	level = put(root, Node3D.new(), {})
	var sky = put(level, Weather.new(), {})
	for variable in ["noise", "weather"]:
		put(sky, UnderstudyVariable.new(), {"variable": variable, "property": variable, "source": NodePath(".."), "of_the_world": true})
	var program = FileAccess.get_file_as_string("res://programs/" + file)
	cast = []
	for i in 18:
		cast.append(create(NAMES[i] if i < NAMES.size() else "c%d" % i, program if i in [5, 6, 7] else ""))
	for frame in FRAMES:
		await physics_frame
		sky.noise = int(frame / 15.0) % 4 * 0.25
		for i in cast.size():
			if cast[i].agent != null:
				show(file, frame, cast[i])
			stir(i)
	level.free()

func show(file, frame, each):
	var now = [each.agent.phase, each.agent.velocity]
	for deed in each.agent.deeds:
		now.append([deed.action, deed.tooth, deed.target_id, deed.unseen_id, deed.target_ids, deed.has_place and deed.place.x, deed.values])
		now.append(deed.place if deed.has_place else Vector3())
		if deed.external and random.randi() % 12 == 0:
			deed.call(one(["done", "done", "failed"]))
	if str(now) != each.shown:
		each.shown = str(now)
		print(">", file, " ", frame, " ", each.name, " ", now)

func stir(i):
	var each = cast[i]
	each.position += each.pace / 60.0
	match random.randi() % 400:
		0, 1, 2, 3, 4, 5, 6, 7, 8, 9:
			each.pace = (somewhere() / 2.0 - each.position) * one([0.0, 0.3, 1.0])
			each.rotation.y = random.randf() * TAU
		10, 11, 12, 13, 14, 15:
			each.health = one([10, 30, 40, 90])
			each.mood = one(["calm", "cross"])
			each.friend = one(NAMES + ["gone"])
			each.colour = one(["", "red"])
		16, 17, 18:
			each.body.emit(one(["ring", "ring", "hit", "knock", "purr"]), one(["", "", "c5", "b2"]), one([null, 1, 3]))
		19:
			each.position = somewhere()
			each.body.teleport()
		20:
			if each.agent != null:
				each.agent.frozen = not each.agent.frozen
			else:
				each.visible = not each.visible
				each.process_mode = Node.PROCESS_MODE_INHERIT if each.visible else Node.PROCESS_MODE_DISABLED
		21:
			if each.agent == null:
				var id = one([str(each.name), "n%d" % random.randi()])
				each.body.emit("hit", "", 2)
				each.free()
				cast[i] = create(id, "")
			elif each.saved.is_empty():
				each.saved = each.agent.save()
			else:
				each.agent.restore(each.saved)
		22:
			if each.agent != null:
				each.agent.active = false
		23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34:
			if each.agent != null and not each.agent.active:
				each.agent.active = true
