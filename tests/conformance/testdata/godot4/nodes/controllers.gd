extends "rig.gd"

const Scripts = preload("scripts.gd")
const READS_THE_AGENT = """
func _physics_process(delta):
	velocity = Vector3($Agent.velocity.x, velocity.y - 9.8 * delta, $Agent.velocity.z)
	move_and_slide()
"""
const IN_3D = {"template": Scripts.TEMPLATE_3D, "gravity": Scripts.GRAVITY, "no slide": Scripts.GRAVITY_WITH_NO_SLIDE,
	"friction": Scripts.FRICTION, "no movement": Scripts.NO_MOVEMENT, "no script": "", "reads the agent": READS_THE_AGENT}

func test_each_character_falls_and_runs_at_its_speed():
	for by_movement in [false, true]:
		for controller in IN_3D:
			var what = "%s, by movement %s:" % [controller, by_movement]
			floor_3d()
			var body = character(Vector3(0, 10, 0), IN_3D[controller])
			var prey = thing("prey", Vector3(30, 0, 0))
			hunter(body, by_movement)
			await ticks(60)
			expect_near(10 - body.position.y, 4.9, 0.4, what + " the fall")
			await ticks(60)
			expect_near(body.position, Vector3(6, 0, 0), 0.2, what + " the place")
			expect_near(body.velocity.x, 3.0, 0.01, what + " the velocity that its animations see")
			prey.free()
			await ticks(10)
			var stopped = body.position
			await ticks(20)
			expect_near(body.position, stopped, 0.01, what + " the place at rest")
			await fresh_level()

func test_the_keys_of_a_template_do_not_add_to_its_speed():
	floor_3d()
	var body = character(Vector3.ZERO, Scripts.TEMPLATE_3D)
	thing("prey", Vector3(60, 0, 0))
	hunter(body)
	Input.action_press("ui_up")
	await ticks(60)
	var before = body.position
	await ticks(60)
	Input.action_release("ui_up")
	expect_near(body.position - before, Vector3(3, 0, 0), 0.1, "its way in a second")

func test_a_controller_that_runs_after_the_stage_is_heeded_too():
	for source in [Scripts.TEMPLATE_3D, Scripts.GRAVITY]:
		floor_3d()
		var body = character(Vector3(0, 2, 0), source)
		body.process_physics_priority = 1 << 20
		thing("prey", Vector3(60, 0, 0))
		hunter(body)
		await ticks(120)
		expect_near(body.position, Vector3(6, 0, 0), 0.2, "the place")
		await fresh_level()

func test_a_controller_can_be_a_child():
	floor_3d()
	var body = character(Vector3(0, 10, 0))
	put(body, scripted(Node.new(), "func _physics_process(d):\n\tget_parent().velocity.y -= 2 * d\n\tget_parent().move_and_slide()"))
	thing("prey", Vector3(30, 0, 0))
	hunter(body)
	await ticks(120)
	expect_near(body.position, Vector3(6, 6, 0), 0.2, "the place")

func test_a_controller_that_is_turned_off_is_replaced():
	floor_3d()
	var body = character(Vector3.ZERO, Scripts.TEMPLATE_3D)
	thing("prey", Vector3(30, 0, 0))
	hunter(body)
	await ticks(60)
	body.set_physics_process(false)
	body.position.y = 1
	await ticks(60)
	expect_near(body.position, Vector3(6, 0, 0), 0.25, "the place")

func test_seen_from_above_nothing_falls():
	for by_movement in [false, true]:
		for source in ["", Scripts.FROM_ABOVE, "func _physics_process(_d):\n\tmove_and_slide()"]:
			var body = character(Vector2.ZERO, source)
			thing("prey", Vector2(18, 24) * METRE)
			hunter(body, by_movement)
			await ticks(120)
			expect_near(body.position / METRE, Vector2(3.6, 4.8), 0.25, "the place with " + source)
			expect_near(body.rotation, atan2(4, 3), 0.02, "the rotation with " + source)
			await fresh_level()

func test_with_no_ground_at_all_it_keeps_its_height():
	var body = character(Vector3.ZERO)
	thing("prey", Vector3(30, 0, 0))
	hunter(body)
	await ticks(60)
	expect_near(body.position, Vector3(3, 0, 0), 0.1, "the place")

func test_it_falls_off_the_end_of_the_ground():
	block(Vector3(0, -0.5, 0), Vector3(2, 1, 2))
	var body = character(Vector3.ZERO)
	thing("prey", Vector3(30, 0, 0))
	hunter(body)
	await ticks(90)
	expect(body.position.y < -3, "it is at %s" % body.position)

func test_a_flyer_goes_up_to_its_target():
	for floats in [false, true]:
		floor_3d()
		var body = character(Vector3(0, 1, 0))
		body.motion_mode = CharacterBody3D.MOTION_MODE_FLOATING if floats else CharacterBody3D.MOTION_MODE_GROUNDED
		put(body, UnderstudyBody.new(), {"flies": not floats})
		thing("job", Vector3(4, 8, 0))
		worker(body, {"motion": Motion.TO_TARGET, "speed": 5.0})
		await ticks(120)
		expect_equal(begun, ["work", "cheer"], "what it did")
		expect_near(body.position.y, 6.0, 1.0, "its height")
		await fresh_level()

func test_climbing_ends_with_its_action():
	floor_3d()
	var body = character(Vector3.ZERO, Scripts.GRAVITY)
	var prey = thing("prey", Vector3(30, 0, 0))
	hunter(body, false, {"motion": Motion.NONE, "climbing": 2.0})
	await ticks(60)
	expect_near(body.position.y, 2.0, 0.25, "its height")
	prey.free()
	await ticks(60)
	expect_near(body.position.y, 0.0, 0.01, "its height afterwards")

func test_a_rigid_body_falls_runs_and_stops():
	for by_movement in [false, true]:
		floor_3d()
		var body = solid(RigidBody3D.new(), Vector3(0, 10, 0))
		body.lock_rotation = true
		var prey = thing("prey", Vector3(30, 0, 0))
		hunter(body, by_movement)
		await ticks(60)
		expect_near(body.position, Vector3(3, 5.2, 0), 0.3, "the place")
		expect_near(-body.basis.z, Vector3.RIGHT, 0.02, "its front")
		prey.free()
		await ticks(60)
		expect_near(body.position, Vector3(3.1, 0, 0), 0.3, "the place at rest")
		await fresh_level()

func test_a_rigid_body_seen_from_above():
	var body = solid(RigidBody2D.new(), Vector2.ZERO)
	body.gravity_scale = 0
	var prey = thing("prey", Vector2(0, 30) * METRE)
	hunter(body)
	await ticks(60)
	prey.free()
	await ticks(60)
	expect_near(body.position / METRE, Vector2(0, 3.1), 0.3, "the place at rest")

func test_a_knock_has_its_way():
	floor_3d()
	var body = character(Vector3.ZERO, Scripts.FRICTION)
	thing("prey", Vector3(30, 0, 0))
	hunter(body)
	for knock in 2:
		await ticks(60)
		var before = body.position.x
		body.velocity.x = -12
		await ticks(20)
		expect_near(body.position.x - before, -1.58, 0.1, "how far it is thrown")
	await ticks(30)
	expect_near(body.velocity.x, 3.0, 0.01, "its speed afterwards")

func test_a_walk_of_its_own_is_replaced():
	for own in [2.0, -2.0, 5.0]:
		floor_3d()
		var bodies = [character(Vector3(0, 0, 3), "func _physics_process(_d):\n\tvelocity.x = %s\n\tmove_and_slide()" % own),
			put(level, scripted(Node3D.new(), "func _physics_process(d):\n\tposition.x += %s * d" % own))]
		thing("prey", Vector3(90, 0, 0))
		for body in bodies:
			hunter(body)
		await ticks(60)
		var before = bodies.map(func(body): return body.position.x)
		await ticks(60)
		for i in 2:
			expect_near(bodies[i].position.x - before[i], 3.0, 0.1, "the speed of a %s that walks at %s" % [bodies[i].get_class(), own])
		await fresh_level()

func test_a_movement_and_a_motion_do_not_add_up():
	var body = thing("walker", Vector3.ZERO)
	thing("prey", Vector3(0, 0, -30))
	hunter(body, true)
	action(body, "stride", {"motion": Motion.FORWARD, "speed": 3.0})
	await ticks(60)
	expect_near(body.position.z, -3.0, 0.1, "the place")

func test_a_wall_stops_it_and_a_ramp_does_not():
	for source in [Scripts.TEMPLATE_3D, Scripts.GRAVITY, ""]:
		floor_3d()
		block(Vector3(3, 0, 0), Vector3(8, 0.1, 4)).rotation.z = 0.3
		block(Vector3(6, 4, 0), Vector3(1, 8, 4))
		var body = character(Vector3.ZERO, source)
		thing("prey", Vector3(30, 0, 0))
		hunter(body)
		await ticks(170)
		expect_near(body.position, Vector3(5, 0.7, 0), 0.1, "the place with " + source)
		await fresh_level()

func test_the_game_can_apply_all_of_it():
	var body = thing("hunter", Vector3.ZERO)
	thing("prey", Vector3(30, 0, 0))
	var mind = hunter(body)
	mind.applies_movement = false
	await ticks(10)
	expect_equal(body.transform, Transform3D.IDENTITY, "its transform")
	expect(mind.moves, "it does not say that it moves")
	expect_near(mind.velocity, Vector3(3, 0, 0), 0.001, "the wanted velocity")
	expect_near(mind.facing, Vector3.RIGHT, 0.001, "the wanted facing")

func test_it_stops_when_its_agent_is_frozen_off_or_gone():
	for how in ["frozen", "off", "gone", "all gone"]:
		floor_3d()
		var body = character(Vector3.ZERO, Scripts.GRAVITY)
		thing("prey", Vector3(30, 0, 0))
		var mind = hunter(body)
		await ticks(30)
		mind.frozen = how == "frozen"
		mind.active = how != "off"
		if how == "all gone":
			body.get_node("hunt").free()
		if how.ends_with("gone"):
			mind.free()
		await ticks(60)
		expect_near(body.position.x, 1.5, 0.2, "the place when " + how)
		await fresh_level()

func test_it_turns_at_its_rate():
	var body = character(Vector3.ZERO)
	thing("prey", Vector3(0, 0, 30))
	hunter(body)
	await ticks(3)
	expect_near(absf(body.rotation_degrees.y), 30.0, 13.0, "its rotation at first")
	await ticks(15)
	expect_near(-body.basis.z, Vector3.BACK, 0.01, "its front")
	expect_near(body.position.x, 0.0, 0.001, "how far it swerved")

func test_facing_ends_when_it_faces():
	var body = character(Vector3.ZERO)
	put(body, UnderstudyBody.new(), {"turn_speed": 90.0})
	thing("job", Vector3(5, 0, 0))
	worker(body, {"motion": Motion.FACE_TARGET})
	await ticks(80)
	expect_near(frames.get("cheer", 0), 62, 6, "the frame in which it had turned")

func test_a_script_that_turns_it_is_left_to():
	floor_3d()
	var body = character(Vector3.ZERO, Scripts.GRAVITY + "\tif velocity.x != 0: rotation.y = lerp_angle(rotation.y, atan2(velocity.x, velocity.z), 0.2)")
	thing("prey", Vector3(30, 0, 0))
	hunter(body)
	await ticks(60)
	expect_near(body.basis.z, Vector3.RIGHT, 0.01, "the front that its script gives")

func test_a_script_that_turns_its_model_is_left_to():
	floor_3d()
	var body = character(Vector3.ZERO, Scripts.GRAVITY + "\tif velocity.x != 0: $Model.basis = Basis.looking_at(velocity * Vector3(1, 0, 1))")
	var model = put(body, Node3D.new(), {"name": "Model"})
	thing("prey", Vector3(30, 0, 0))
	hunter(body)
	await ticks(60)
	expect_near(-model.global_basis.z, Vector3.RIGHT, 0.01, "the model's front")

func test_a_script_that_flips_it_is_left_to():
	var body = character(Vector2.ZERO, "func _physics_process(_d):\n\tmove_and_slide()\n\tif velocity.x != 0: $Look.flip_h = velocity.x < 0")
	var look = put(body, Sprite2D.new(), {"name": "Look"})
	thing("prey", Vector2(-20, 10) * METRE)
	hunter(body)
	await ticks(60)
	expect(look.flip_h and body.rotation == 0, "it is flipped %s and rotated %s" % [look.flip_h, body.rotation])

func test_a_script_that_puts_it_back_is_reported():
	for body in [CharacterBody3D.new(), Node3D.new()]:
		put(level, scripted(body, "func _process(_d):\n\tposition = Vector3()"))
		thing("prey", Vector3(30, 0, 0))
		hunter(body)
		await ticks(90)
		expect_warning("keeps putting it back")
		await fresh_level()

func test_a_misspelt_group_and_an_unbound_variable_are_reported():
	agent(put(level, scripted(Node3D.new(), "var health = 5")), "pet")
	agent(thing("hunter", Vector3.ZERO), "hunter")
	thing("Prey", Vector3.ONE)
	await ticks(70)
	expect_warning("is in the group \"Prey\"")
	expect_warning("Nothing gives the variable")

func test_a_2d_body_that_falls_is_side_on_even_if_the_project_does_not_say_so():
	for height in [0, 2]:
		for by_movement in [false, true]:
			floor_2d()
			var body = character(Vector2(0, -height * METRE), Scripts.TEMPLATE_2D if by_movement else Scripts.GRAVITY)
			thing("prey", Vector2(-60, -10) * METRE)
			hunter(body, by_movement)
			await ticks(120)
			expect_near(body.position / METRE, Vector2(-6, 0), 0.3, "the place")
			expect_near(body.transform.y, Vector2.DOWN, 0.001, "its down")
			expect_warning("Side On")
			await fresh_level()
