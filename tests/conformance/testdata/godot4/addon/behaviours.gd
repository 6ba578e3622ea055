# A thief stands 7 m from each sentry. The first sentry.tres has near at 4 m, and later/sentry.tres at 8 m.
extends SceneTree

const FILE = "res://understudy/sentry.tres"

var heard = []

func _initialize():
	await physics_frame
	var thief = Node3D.new()
	thief.position.x = 7.0
	thief.add_to_group("thief")
	root.add_child(thief)
	fields()
	await reloading()
	await swapping()
	quit()

func say(words):
	print("> ", " ".join(words.map(str)))

func wait():
	for i in 30:
		await physics_frame

func doing(agent):
	return "+".join(agent.deeds.map(func(deed): return deed.action)) if agent.deeds else "nothing"

func sentry(agent):
	var node = Node3D.new()
	node.add_child(agent)
	agent.name = "Agent"
	agent.owner = node
	return node

func general(near = null):
	var agent = UnderstudyAgent.new()
	agent.behaviour = load(FILE)
	agent.set("post_body", ^"..")
	if near != null:
		agent.set("near_metres", near)
	return agent

func stored(agent):
	var scene = PackedScene.new()
	scene.pack(sentry(agent))
	agent.owner.free()
	var state = scene.get_state()
	var names = range(state.get_node_property_count(1)).map(func(i): return str(state.get_node_property_name(1, i)))
	var copy = scene.instantiate()
	var near = copy.get_node("Agent").get("near_metres")
	copy.free()
	return "%s, near %s" % [" ".join(names), near]

func fields():
	var typed = UnderstudySentryAgent.new()
	var shown = typed.get_property_list().filter(func(p): return p.usage & (PROPERTY_USAGE_EDITOR | PROPERTY_USAGE_GROUP))
	var names = shown.map(func(p): return p.name)
	say(["fields:"] + names.slice(names.find("Thresholds")))
	say(["teeth:"] + typed.behaviour.teeth.map(func(tooth): return tooth.name))
	typed.medium_metres = 20.0
	typed.medium_metres = typed.property_get_revert("medium_metres")
	typed.near_metres = 5.0
	say(["typed stores", stored(typed)])
	say(["general stores", stored(general(6))])

func reloading():
	var usual = general()
	var tuned = general(2.0)
	var wide = general(9.0)
	var typed = UnderstudySentryAgent.new()
	typed.post_body = ^".."
	var agents = [usual, tuned, wide, typed]
	for agent in agents:
		root.add_child(sentry(agent))
	wide.connect("shout_began", func(_deed): heard.append("began"))
	wide.connect("shout_ended", func(_deed): heard.append("ended"))
	usual.enter("wary")
	await wait()
	say(["at first"] + agents.map(doing) + [usual.phase])

	var good = FileAccess.get_file_as_string("res://later/sentry.tres")
	FileAccess.open(FILE, FileAccess.WRITE).store_string(good.replace("\\\"version\\\":1", "\\\"version\\\":99"))
	say(["refused:", usual.behaviour.reload().left(35), usual.get("near_metres")])
	FileAccess.open(FILE, FileAccess.WRITE).store_string(good)
	usual.behaviour.reload()
	await wait()
	say(["reloaded"] + agents.map(doing) + [usual.phase, typed.near_metres, tuned.get("near_metres"), "shout"] + heard)
	say(["new signal", usual.has_signal("doze_began"), typed.has_signal("doze_began")])

	tuned.reset()
	await wait()
	say(["after a reset", doing(tuned)])
	tuned.set("near_metres", 8.0)
	await wait()
	say(["put back", doing(tuned)])

func swapping():
	var agent = UnderstudyAgent.new()
	root.add_child(sentry(agent))
	heard = []
	agent.began.connect(func(deed): heard.append("+" + deed.action))
	agent.ended.connect(func(deed): heard.append("-" + deed.action))
	for behaviour in [null, load("res://later/cat.tres"), null, load("res://later/cat.tres")]:
		agent.behaviour = behaviour
		await wait()
	say(["swapped"] + heard)
