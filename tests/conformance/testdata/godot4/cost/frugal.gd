# Counts what the nodes read of a game, and when agents decide. It ends with a take.
extends SceneTree

class Counted extends Node3D:
	var reads = {"health": [], "gold": []}
	var health:
		get:
			reads.health.append(Engine.get_physics_frames())
			return 50
	var gold:
		get:
			reads.gold.append(Engine.get_physics_frames())
			return 1

var level

func put(holder, node, settings = {}):
	for key in settings:
		node.set(key, settings[key])
	holder.add_child(node)
	return node

func body(group, x, holder = level):
	var made = put(holder, Counted.new(), {"position": Vector3(x, 0, 0)})
	made.add_to_group(group)
	for variable in made.reads:
		put(made, UnderstudyVariable.new(), {"name": variable, "property": variable})
	return made

func wait(frames):
	for frame in frames:
		await physics_frame

func actions(agent):
	return "+".join(agent.deeds.map(func(deed): return deed.action))

func fresh():
	if level != null:
		level.free()
	level = put(root, Node3D.new())

func _initialize():
	await process_frame
	await count_reads()
	await stagger()
	await news()
	await record()
	quit()

func count_reads():
	fresh()
	var cast = {"own": body("medic", 0), "near": body("patient", 3), "far": body("patient", 50), "other kind": body("medic", 2)}
	var agent = put(cast.own, UnderstudyMedicAgent.new())
	await wait(70) # a debug build checks each binding once
	for each in cast.values():
		each.reads.gold = []
	for rate in [-1, 0, 4]:
		agent.decisions_per_second = rate
		await wait(3)
		for each in cast.values():
			each.reads.health = []
		await wait(60)
		print(">rate ", rate, ": ", ", ".join(cast.keys().map(func(key): return "%s %d" % [key, cast[key].reads.health.size()])))
	print(">untested ", cast.values().reduce(func(sum, each): return sum + each.reads.gold.size(), 0))

func stagger():
	fresh()
	var medics = range(60).map(func(i): return body("medic", i * 100))
	for i in medics.size():
		medics[i].name = "m%d" % i
		put(medics[i], UnderstudyMedicAgent.new())
	await wait(20)
	var busy = {}
	for medic in medics:
		busy[medic.reads.health[-1]] = busy.get(medic.reads.health[-1], 0) + 1
	print(">staggered over ", busy.size(), ", evenly ", busy.values().max() <= 20)

func news():
	fresh()
	var agent = put(body("medic", 0), UnderstudyMedicAgent.new(), {"decisions_per_second": 0.01})
	var far = put(body("patient", 500), UnderstudyEvent.new(), {"event": "help"})
	await wait(5)
	far.emit()
	await wait(1)
	print(">event ", actions(agent))
	await wait(5)
	agent.deeds[0].done()
	await wait(1)
	print(">report ", actions(agent))
	agent.decisions_per_second = -1
	var elsewhere = put(level, SubViewport.new(), {"own_world_3d": true})
	var patient = body("patient", 2, elsewhere)
	await wait(8)
	print(">another world ", actions(agent))
	patient.reparent(level)
	await wait(8)
	print(">this world ", actions(agent))
	var stranger = put(level, Counted.new(), {"position": Vector3(50, 0, 0)})
	patient.remove_from_group("patient")
	stranger.add_to_group("patient")
	await wait(8)
	print(">groups swapped ", actions(agent))

func record():
	fresh()
	await wait(7)
	var medic = body("medic", 0)
	var patient = body("patient", 9)
	body("patient", 500).name = "Far"
	put(medic, UnderstudyMedicAgent.new())
	var recorder = put(medic, UnderstudyRecorder.new(), {"folder": "res://takes"})
	for frame in 70:
		patient.position.x = 5.0 + 4.0 * cos(frame / 5.0)
		await physics_frame
	recorder.stop()
