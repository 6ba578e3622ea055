extends "rig.gd"

const Scripts = preload("scripts.gd")

func chase():
	floor_3d()
	var body = character(Vector3.ZERO, Scripts.GRAVITY)
	thing("prey", Vector3(50, 0, 0))
	hunter(body)
	return body

func pet():
	var body = thing("pet", Vector3.ZERO)
	put(body, UnderstudyBody.new(), {"variables": {"health": 100}}).emit("hit")
	agent(body, "pet")
	return body

func set_aside(node, how, is_aside):
	if how.begins_with("hidden"):
		node.visible = not is_aside
	if how.ends_with("disabled"):
		node.process_mode = Node.PROCESS_MODE_DISABLED if is_aside else Node.PROCESS_MODE_INHERIT

func test_what_is_hidden_or_disabled_is_not_perceived():
	for how in ["hidden", "disabled", "hidden and disabled"]:
		for above in [false, true]:
			var holder = put(level, Node3D.new())
			var prey = thing("prey", Vector3(50, 0, 0))
			prey.reparent(holder)
			set_aside(holder if above else prey, how, true)
			hunter(thing("hunter", Vector3.ZERO))
			for is_aside in [false, true, false]:
				await ticks(20)
				set_aside(holder if above else prey, how, is_aside)
			await ticks(20)
			expect_equal(begun, ["rest", "hunt", "rest", "hunt"], "what it did with prey that is " + how)
			await fresh_level()

func test_a_blink_does_not_count():
	var body = chase()
	for blink in 10:
		await ticks(6)
		body.visible = not body.visible
		level.get_node("prey").visible = body.visible
	expect_equal(begun, ["hunt"], "what it did")
	expect_near(body.position.x, 3.0, 0.15, "the place")

func test_an_agent_that_is_hidden_or_disabled_waits_as_it_was():
	for how in ["hidden", "disabled"]:
		var body = pet()
		var runner = chase()
		await ticks(20)
		set_aside(body, how, true)
		set_aside(runner, how, true)
		await ticks(120)
		expect_near(runner.position.x, 1.3, 0.4, "the place while " + how)
		set_aside(body, how, false)
		set_aside(runner, how, false)
		await ticks(60)
		expect_near(frames.get("shake", 0), 182, 10, "the end of a second's step, with two spent " + how)
		expect_equal(begun.count("hunt"), 1, "the number of its hunts")
		expect_near(runner.position.x, 4.3, 0.4, "the place afterwards")
		await fresh_level()

func test_one_that_is_hidden_and_later_disabled_begins_anew():
	var body = pet()
	for how in ["hidden", "disabled"]:
		await ticks(20)
		set_aside(body, how, true)
	await ticks(20)
	set_aside(body, "hidden and disabled", false)
	await ticks(5)
	expect_equal(begun, ["wince", "rest"], "what it did")

func test_an_agent_that_hides_itself_goes_on():
	var body = pet()
	action(body, "wince", {"property": "visible", "value": "false"})
	await ticks(80)
	expect_equal(begun, ["wince", "shake"], "what it did")

func test_a_target_group_has_only_those_in_play():
	var body = thing("hunter", Vector3.ZERO)
	thing("bone", Vector3(2, 0, 0)).hide()
	thing("bone", Vector3(3, 0, 0)).process_mode = Node.PROCESS_MODE_DISABLED
	thing("bone", Vector3(4, 0, 0)).reparent(put(level, SubViewport.new(), {"own_world_3d": true}))
	thing("bone", Vector3(-9, 0, 0))
	action(body, "rest", {"motion": Motion.TO_TARGET, "target_group": "bone"})
	agent(body, "hunter")
	await ticks(30)
	expect_near(body.position.x, -1.0, 0.1, "the place")

func test_each_world_has_its_own_bodies():
	for at in [Vector3(50, 0, 0), Vector2(999, 0)]:
		var other = put(level, SubViewport.new(), {"own_world_3d": true})
		var outside = thing("hunter", at * 0)
		var inside = thing("hunter", at * 0)
		inside.reparent(other)
		thing("prey", at).reparent(other)
		var minds = [hunter(outside), hunter(inside)]
		await ticks(10)
		expect_equal(minds.map(func(mind): return mind.doing("hunt")), [false, true], "who hunts")
		await fresh_level()

func test_a_pause_stops_motion_timers_and_the_take():
	var runner = chase()
	pet()
	var take = recorder(runner, "pause")
	await ticks(30)
	paused = true
	await ticks(60)
	paused = false
	await ticks(40)
	take.stop()
	expect_near(runner.position.x, 3.5, 0.15, "the place")
	expect_near(frames.get("shake", 0), 124, 5, "the end of a second's step")

func test_an_agent_that_always_processes_goes_on_in_a_pause():
	var runner = chase()
	runner.process_mode = Node.PROCESS_MODE_ALWAYS
	pet()
	var lively = thing("hunter", Vector3(0, 0, 5))
	lively.process_mode = Node.PROCESS_MODE_ALWAYS
	hunter(lively)
	await ticks(30)
	paused = true
	await ticks(60)
	paused = false
	expect_near(lively.position.x, 4.5, 0.15, "the place")
	await ticks(40)
	expect_equal(begun.count("rest"), 0, "how often they lost the prey, which is paused")
	expect_near(frames.get("shake", 0), 124, 5, "the end of a paused agent's step")

func test_hit_stop_spoils_neither_timers_nor_the_take():
	var runner = chase()
	var body = pet()
	var take = recorder(runner, "hit-stop")
	for scale in [1.0, 0.0, 0.00001, 0.002, 0.25, 1.0]:
		Engine.time_scale = scale
		await ticks(10)
		if scale == 0.0:
			runner.get_node("Agent").body.emit("ouch")
		await ticks(10)
	expect_near(runner.position.x, 2.25, 0.15, "the place")
	await ticks(30)
	take.stop()
	expect_near(frames.get("shake", 0), 138, 5, "the end of a second's step")
	expect(body.position.is_finite() and runner.velocity.is_finite(), "a place or a velocity is no number")

func test_nodes_can_be_freed_at_any_time():
	for what in ["target", "self", "self at once", "binding"]:
		var body = chase()
		var prey = level.get_node("prey")
		var ends = {"target": prey.free, "self": body.queue_free, "self at once": level.remove_child.bind(body),
			"binding": body.get_node("hunt").queue_free}
		body.get_node("hunt").began.connect(ends[what])
		await ticks(20)
		if is_instance_valid(body):
			expect(body.position.x < 0.5, "with %s freed it got to %s" % [what, body.position])
			body.free()
		await fresh_level()

func test_a_recorded_target_can_be_freed():
	var body = thing("hunter", Vector3.ZERO)
	var prey = thing("prey", Vector3(50, 0, 0))
	action(body, "hunt", {"motion": Motion.TO_TARGET, "target_group": "prey"})
	recorder(body, "freed", {"kinds": ["prey"], "otherwise": "hunt"})
	await ticks(30)
	prey.queue_free()
	await ticks(30)
	expect_near(body.position.x, 1.1, 0.15, "the place")

func test_another_parent_keeps_its_deed_and_its_take():
	var body = chase()
	var take = recorder(body, "reparent")
	await ticks(30)
	body.reparent(put(level, Node3D.new()))
	await ticks(30)
	take.stop()
	expect_equal(begun, ["hunt"], "what it did")
	expect_near(body.position.x, 3.0, 0.15, "the place")
	expect(take.path.ends_with("reparent-1.csv"), "the take is " + take.path)

func test_a_duplicate_is_an_agent_of_its_own():
	var body = thing("hunter", Vector3.ZERO)
	thing("prey", Vector3(90, 0, 0))
	hunter(body)
	await ticks(20)
	var copy = put(level, body.duplicate(), {"position": Vector3(0, 0, 3)})
	await ticks(60)
	expect_near(Vector2(body.position.x, copy.position.x), Vector2(4, 3), 0.15, "their places")

func test_a_body_gains_no_child_that_the_game_meets():
	chase()
	await ticks(5)
	expect_equal(level.get_node("prey").get_children(), [], "the children of the prey")

func test_agents_outlast_a_change_of_scene_and_a_cleared_root():
	for clears in [false, true]:
		chase()
		await ticks(5)
		if clears:
			for child in root.get_children():
				child.queue_free()
		else:
			current_scene = level
			unload_current_scene()
		await ticks(2)
		await fresh_level()
		var body = chase()
		await ticks(30)
		expect_near(body.position.x, 1.45, 0.1, "the place")
		await fresh_level()

func test_a_restored_agent_goes_on():
	var body = chase()
	await ticks(30)
	var saved = bytes_to_var(var_to_bytes(body.get_node("Agent").save()))
	await ticks(10)
	body.get_node("Agent").restore(saved)
	await ticks(20)
	expect_near(body.position.x, 3.0, 0.15, "the place")

func test_waves_leave_nothing_behind():
	thing("prey", Vector3(0, 0, -5))
	var counts = []
	for wave in 4:
		var bodies = range(10).map(func(i): return character(Vector3(i * 2, 0, 0)))
		for body in bodies:
			action(body, "hunt", {"motion": Motion.TO_TARGET})
			agent(body, "sentry")
		await ticks(10)
		for body in bodies:
			body.queue_free()
		await ticks(10)
		counts.append(Performance.get_monitor(Performance.OBJECT_COUNT))
	expect_equal(counts[3], counts[1], "the number of objects")
