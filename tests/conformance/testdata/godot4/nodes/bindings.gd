extends "rig.gd"

const Scripts = preload("scripts.gd")
const NAVIGATING = {"motion": Motion.TO_TARGET, "speed": 6.0, "navigation": ^"../Navigation"}

# A floor 40 m square, with a hole from x = -3 to 3 between z = -4 and -8.
func mesh_3d():
	var mesh = NavigationMesh.new()
	var corners = PackedVector3Array()
	for z in [20, -4, -8, -20]:
		for x in [-20, -3, 3, 20]:
			corners.append(Vector3(x, 0, z))
	mesh.vertices = corners
	for cell in [0, 1, 2, 4, 6, 8, 9, 10]:
		mesh.add_polygon([cell, cell + 4, cell + 5, cell + 1])
	put(level, NavigationRegion3D.new(), {"navigation_mesh": mesh})
	floor_3d()

func navigator(at, source = "", properties = {}):
	var body = character(at, source)
	put(body, NavigationAgent2D.new() if at is Vector2 else NavigationAgent3D.new(), properties.merged({"name": "Navigation"}))
	return body

func test_it_goes_round_a_hole_in_a_mesh_that_loads_with_it_or_later():
	for delay in [0, 30]:
		var body = navigator(Vector3.ZERO, Scripts.TEMPLATE_3D)
		floor_3d()
		thing("job", Vector3(0.5, 0, -12))
		worker(body, NAVIGATING)
		await ticks(delay)
		mesh_3d()
		for frame in 180:
			await ticks(1)
			expect(absf(body.position.z + 6) > 1.5 or absf(body.position.x) > 2.6, "it is in the hole at %s" % body.position)
		expect_equal(begun, ["work", "cheer"], "what it did")
		expect_near(body.position, Vector3(0.5, 0, -12), 1.1, "the place")
		expect_equal(body.get_node("Navigation").target_position, Vector3(0.5, 0, -12), "the navigation's target")
		await fresh_level()

func test_a_place_off_the_mesh_fails():
	mesh_3d()
	var body = navigator(Vector3(15, 0, 0))
	thing("job", Vector3(30, 0, 0))
	worker(body, NAVIGATING)
	await ticks(260)
	expect_equal(begun, ["work", "sulk"], "what it did")
	expect_near(body.position.x, 20.0, 0.3, "the place")

func test_no_mesh_is_reported():
	thing("job", Vector3(30, 0, 0))
	worker(navigator(Vector3.ZERO), NAVIGATING)
	await ticks(200)
	expect_equal(begun, ["work", "sulk"], "what it did")
	expect_warning("has no map")

func test_it_goes_round_a_wall_in_2d():
	var mesh = NavigationPolygon.new()
	mesh.agent_radius = 26
	var geometry = NavigationMeshSourceGeometryData2D.new()
	geometry.add_traversable_outline([Vector2(-400, -400), Vector2(400, -400), Vector2(400, 400), Vector2(-400, 400)])
	geometry.add_obstruction_outline([Vector2(90, -80), Vector2(110, -80), Vector2(110, 80), Vector2(90, 80)])
	NavigationServer2D.bake_from_source_geometry_data(mesh, geometry)
	put(level, NavigationRegion2D.new(), {"navigation_polygon": mesh})
	block(Vector2(100, 0), Vector2(20, 160))
	thing("job", Vector2(250, 0))
	worker(navigator(Vector2.ZERO, Scripts.FROM_ABOVE), NAVIGATING)
	await ticks(150)
	expect_equal(begun, ["work", "cheer"], "what it did")

func test_one_that_avoids_goes_round_an_obstacle():
	var listens = "func _ready():\n\t$Navigation.velocity_computed.connect(go)\nfunc go(safe):\n\tvelocity = safe\n\tmove_and_slide()"
	var sources = {"no script": "", "template": Scripts.TEMPLATE_3D, "one that listens": listens}
	for controller in sources:
		for by_movement in [false, true]:
			mesh_3d()
			var post = put(level, NavigationObstacle3D.new(), {"position": Vector3(4, 0, 5.2), "radius": 0.5})
			var body = CharacterBody3D.new()
			put(body, NavigationAgent3D.new(), {"name": "Navigation", "avoidance_enabled": true})
			solid(body, Vector3(0, 0, 5), sources[controller])
			thing("prey", Vector3(18, 0, 5))
			hunter(body, by_movement, {"navigation": ^"../Navigation"})
			var least = INF
			for frame in 180:
				await ticks(1)
				least = minf(least, body.position.distance_to(post.position))
			expect(least > 0.9, "%s: it came within %s m" % [controller, least])
			expect_near(body.position.x, 8.3, 0.7, controller + ": the place")
			await fresh_level()

func test_arrival_heeds_height():
	for height in [0.0, 2.5, 6.0, -4.0]:
		thing("job", Vector3(2, height, 0))
		worker(character(Vector3.ZERO), {"motion": Motion.TO_TARGET})
		await ticks(270)
		expect_equal(begun, ["work", "cheer" if height in [0.0, 2.5] else "sulk"], "what it did for a height of %s" % height)
		await fresh_level()

func test_routes():
	var curve = Curve3D.new()
	for point in [Vector3.ZERO, Vector3(4, 0, 0), Vector3(4, 0, 4)]:
		curve.add_point(point)
	var path = put(level, Path3D.new(), {"curve": curve})
	var walker = thing("worker", Vector3.ZERO)
	thing("job", Vector3(50, 0, 0))
	worker(walker, {"motion": Motion.ALONG_ROUTE, "speed": 8.0, "route": path.get_path()})
	var line = put(level, Line2D.new(), {"points": [Vector2.ZERO, Vector2(128, 0)]})
	var runner = thing("hunter", Vector2.ZERO)
	hunter(runner)
	action(runner, "rest", {"motion": Motion.ROUND_ROUTE, "speed": 4.0, "route": line.get_path()})
	await ticks(90)
	expect_near(walker.position, Vector3(4, 0, 4), 0.3, "the end of the path")
	expect_near(frames.get("cheer", 0), 58, 4, "the frame of its arrival")
	expect_near(runner.position.x / METRE, 1.5, 0.3, "the place on the way back")

func test_fleeing_accelerating_and_turning():
	var prey = thing("prey", Vector3(-5, 0, 0))
	var fleeing = thing("hunter", Vector3.ZERO)
	hunter(fleeing, false, {"motion": Motion.FROM_TARGET, "acceleration": 3.0})
	var circling = thing("hunter", prey.position)
	hunter(circling, false, {"motion": Motion.FORWARD, "speed": PI, "turning": 180.0})
	await ticks(61)
	expect_near(fleeing.position.x, 1.5, 0.1, "the place of one that flees")
	expect_near(circling.position - prey.position, Vector3(-2, 0, 0), 0.15, "the place after half a circle")

# Each is half a second long, and all but "swing" loop.
func player_of(host):
	var library = AnimationLibrary.new()
	for called in ["idle", "swing", "wave"]:
		var animation = Animation.new()
		animation.length = 0.5
		animation.loop_mode = Animation.LOOP_NONE if called == "swing" else Animation.LOOP_LINEAR
		animation.track_set_path(animation.add_track(Animation.TYPE_VALUE), ".:process_priority")
		animation.track_insert_key(0, 0, 0)
		library.add_animation(called, animation)
	var player = put(host, AnimationPlayer.new(), {"name": "Player"})
	player.add_animation_library("", library)
	return player

func clip(called):
	var node = AnimationNodeAnimation.new()
	node.animation = called
	return node

func machine(comes_back):
	var states = AnimationNodeStateMachine.new()
	for called in ["idle", "swing"]:
		states.add_node(called, clip(called))
	for ends in [["Start", "idle"], ["idle", "swing"], ["swing", "idle"]]:
		var transition = AnimationNodeStateMachineTransition.new()
		if ends[0] == "Start" or ends[0] == "swing" and comes_back:
			transition.advance_mode = transition.ADVANCE_MODE_AUTO
		if ends[0] == "swing" and comes_back:
			transition.switch_mode = transition.SWITCH_MODE_AT_END
		states.add_transition(ends[0], ends[1], transition)
	return states

func blend_of(node, called):
	var blend = AnimationNodeBlendTree.new()
	blend.add_node(called, node)
	blend.connect_node("output", 0, called)
	for i in node.get_input_count():
		blend.add_node("clip %d" % i, clip(["idle", "swing"][i]))
		blend.connect_node(called, i, "clip %d" % i)
	return blend

func animator(host, sort):
	if sort == "sprite":
		var frames_of = SpriteFrames.new()
		frames_of.add_animation("swing")
		frames_of.set_animation_speed("swing", 2)
		frames_of.set_animation_loop("swing", false)
		frames_of.add_frame("swing", null)
		return put(host, AnimatedSprite3D.new(), {"sprite_frames": frames_of})
	var player = player_of(host)
	if sort == "player":
		return player
	var choice = AnimationNodeTransition.new()
	choice.add_input("idle")
	choice.add_input("swing")
	var roots = {"machine": machine(true), "machine that stays": machine(false), "nested machine": blend_of(machine(true), "Moves"),
		"one-shot": blend_of(AnimationNodeOneShot.new(), "swing"), "transition": blend_of(choice, "Choice")}
	return put(host, AnimationTree.new(), {"tree_root": roots[sort], "anim_player": ^"../Player"})

func test_an_action_ends_with_its_animation_each_time():
	for sort in ["player", "sprite", "machine", "machine that stays", "nested machine", "one-shot", "transition"]:
		var body = thing("worker", Vector3.ZERO)
		thing("job", Vector3.ONE)
		var mind = worker(body, {"animator": animator(body, sort).get_path(), "animation": "swing"})
		for time in 2:
			await ticks(45)
			expect_equal(begun.slice(-2), ["work", "cheer"], "what it did with a " + sort)
			expect_near(frames.get("cheer", 0) - frames.work, 33, 4, "the frames of a %s, time %d" % [sort, time])
			mind.reset()
		await fresh_level()

func test_an_animation_that_loops_is_played_once():
	var body = thing("worker", Vector3.ZERO)
	thing("job", Vector3.ONE)
	worker(body, {"animator": player_of(body).get_path(), "animation": "wave"})
	await ticks(45)
	expect_near(frames.get("cheer", 0), 33, 4, "the frame of its end")

func test_an_animation_that_is_cut_short_fails_and_one_that_is_paused_does_not():
	for how in ["replaced", "stopped", "freed", "paused", "queued behind"]:
		var body = thing("worker", Vector3.ZERO)
		thing("job", Vector3.ONE)
		var player = player_of(body)
		worker(body, {"animator": player.get_path(), "animation": "swing"})
		await ticks(10)
		match how:
			"replaced": player.play("idle")
			"stopped": player.stop()
			"freed": player.free()
			"paused": player.pause()
			"queued behind": player.queue("idle")
		await ticks(10)
		if how == "paused":
			player.play()
		await ticks(40)
		expect_equal(begun, ["work", "cheer" if how in ["paused", "queued behind"] else "sulk"], "what it did when " + how)
		await fresh_level()

func test_a_binding_that_cannot_work_fails_and_says_why():
	var wrong = {"no animation": {"animator": ^"../Player", "animation": "dance"}, "Tree has no animation": {"animator": ^"../Tree", "animation": "dance"},
		"not active": {"animator": ^"../Tree", "animation": "swing"}, "no method": {"begin_method": "dance"},
		"no signal": {"done_signal": "danced"}, "no route": {"motion": Motion.ALONG_ROUTE},
		"Choose a NavigationAgent": {"motion": Motion.TO_TARGET, "navigation": ^"../Player"},
		"Animator is not in the scene": {"animator": ^"../Gone", "animation": "swing"},
		"Receiver is not in the scene": {"receiver": ^"../Gone", "done_signal": "danced"}}
	for words in wrong:
		var body = thing("worker", Vector3.ZERO)
		thing("job", Vector3(5, 0, 0))
		var tree = animator(body, "machine")
		tree.name = "Tree"
		tree.active = false
		worker(body, wrong[words])
		await ticks(5)
		expect_equal(begun, ["work", "sulk"], "what it did with " + words)
		expect_warning(words)
		await fresh_level()

func test_a_tree_that_is_still_inactive_when_it_is_needed_is_reported():
	var body = thing("worker", Vector3.ZERO)
	var tree = animator(body, "machine")
	tree.active = false
	worker(body, {"animator": tree.get_path(), "animation": "swing"})
	await ticks(70)
	thing("job", Vector3.ONE)
	await ticks(10)
	expect_warning("not active")

func test_a_jump_seen_from_above_is_reported():
	thing("job", Vector2(99, 0))
	worker(character(Vector2.ZERO), {"jump": 1.0})
	await ticks(20)
	expect_warning("no height to jump to")

func test_an_action_that_nothing_ends_is_reported():
	thing("job", Vector3(5, 0, 0))
	agent(thing("worker", Vector3.ZERO), "worker")
	worker(thing("worker", Vector3.ZERO), {"done_signal": "renamed"})
	worker(thing("worker", Vector3.ZERO), {"motion": Motion.FORWARD, "speed": 1.0})
	await ticks(620)
	expect_warning("Add an UnderstudyAction")
	expect_warning("Give work a Done Signal")
	await ticks(3000)
	expect_warning("Give work a Done Signal")

func test_a_time_limit_fails_it():
	thing("job", Vector3(5, 0, 0))
	worker(thing("worker", Vector3.ZERO), {"time_limit": 0.5})
	await ticks(40)
	expect_near(frames.get("sulk", 0), 32, 2, "the frame in which it gave up")

func test_methods_signals_properties_states_and_events():
	var body = put(level, scripted(Node3D.new(), "signal over\nvar notes = []\nvar lit = false\n" +
			"func start(deed): notes.append(deed.target.name)\nfunc stop(): notes.append('stop')"))
	thing("job", Vector3(5, 0, 0))
	var take = recorder(body, "bound")
	worker(body, {"begin_method": "start", "end_method": "stop", "done_signal": "over", "property": "lit", "value": "true",
		"state": "busy", "emits": "hello"})
	await ticks(10)
	body.over.emit()
	await ticks(5)
	take.stop()
	expect_equal([body.notes, body.lit, begun], [[&"job", "stop"], true, ["work", "cheer"]], "what happened")

func test_variables_states_and_events_are_read():
	var body = put(level, scripted(Node3D.new(), "signal hit\nvar health = 100"))
	var bowl = thing("bowl", Vector3.ONE)
	bowl.hide()
	put(bowl, UnderstudyState.new(), {"name": "full", "property": "visible"})
	put(body, UnderstudyVariable.new(), {"name": "health", "property": "health"})
	put(body, UnderstudyEvent.new(), {"name": "hit", "on_signal": "hit"})
	agent(body, "pet")
	for change in [bowl.show, body.set.bind("health", 5), body.hit.emit]:
		await ticks(10)
		change.call()
	await ticks(2)
	expect_equal(begun, ["rest", "eat", "limp", "wince"], "what it did")

func test_a_wall_hides_and_a_kerb_does_not():
	for flat in [true, false]:
		var place = func(ahead, aside): return Vector2(ahead, aside) * METRE if flat else Vector3(aside, 0, -ahead)
		var prey = character(place.call(8, 0))
		prey.add_to_group("prey")
		block(place.call(4, 0), Vector2(1, 3) * METRE if flat else Vector3(3, 6, 1))
		if not flat:
			block(place.call(4, 3), Vector3(3, 0.6, 1))
		agent(character(place.call(0, 0)), "sentry")
		await ticks(20)
		prey.position = place.call(8, 6)
		await ticks(20)
		prey.position = place.call(8, 0)
		await ticks(80)
		expect_equal(begun, ["rest", "hunt", "search", "rest"], "what it did")
		await fresh_level()

func test_a_sight_mask_and_a_sight_method():
	block(Vector3(0, 0, -4), Vector3(3, 6, 1)).collision_layer = 2
	thing("prey", Vector3(0, 1, -8))
	var body = character(Vector3.ZERO, "func sees(_other): return false")
	var settings = put(body, UnderstudyBody.new(), {"sight_mask": 1})
	agent(body, "sentry")
	await ticks(10)
	settings.sight_method = "sees"
	await ticks(10)
	expect_equal(begun, ["hunt", "search"], "what it did")

func test_seen_from_above_a_flipped_sprite_faces_left():
	var body = character(Vector2.ZERO)
	put(body, Sprite2D.new(), {"flip_h": true})
	thing("prey", Vector2(-5, 0) * METRE)
	agent(body, "sentry")
	await ticks(5)
	expect_equal(begun, ["hunt"], "what it did")

func test_an_animated_sprite_has_a_size():
	var prey = thing("prey", Vector2(10, 0) * METRE)
	var look = put(prey, AnimatedSprite2D.new(), {"sprite_frames": SpriteFrames.new()})
	look.sprite_frames.add_frame("default", ImageTexture.create_from_image(Image.create(96, 128, false, Image.FORMAT_L8)))
	var body = thing("hunter", Vector2.ZERO)
	hunter(body)
	await ticks(200)
	expect_near(body.position.x / METRE, 7.0, 0.1, "where it stops")
