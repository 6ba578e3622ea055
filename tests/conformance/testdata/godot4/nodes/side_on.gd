extends "rig.gd"

const Scripts = preload("scripts.gd")
const HEAVY = "func _physics_process(d):\n\tvelocity.y = 0.0 if is_on_floor() else velocity.y + 2500 * d\n\tmove_and_slide()"
const IN_2D = {"template": Scripts.TEMPLATE_2D, "gravity": Scripts.GRAVITY, "heavy": HEAVY, "no script": "", "rigid": ""}

func configure():
	ProjectSettings.set_setting("understudy/world/side_on", true)

func figure(controller, at):
	var body = solid(RigidBody2D.new(), at) if controller == "rigid" else character(at, IN_2D[controller])
	if controller == "rigid":
		body.lock_rotation = true
	put(body, Sprite2D.new(), {"name": "Look"})
	return body

func test_each_body_lands_flips_and_stays_below_its_prey():
	for by_movement in [false, true]:
		for controller in IN_2D:
			var what = "%s, by movement %s:" % [controller, by_movement]
			floor_2d()
			var body = figure(controller, Vector2(0, -2) * METRE)
			var prey = thing("prey", Vector2(-30, 0) * METRE)
			hunter(body, by_movement)
			await ticks(60)
			expect_near(body.position / METRE, Vector2(-3, 0), 0.3, what + " the place")
			expect(body.get_node("Look").flip_h and body.rotation == 0, what + " it is not simply flipped")
			prey.position = Vector2(0, -5) * METRE
			await ticks(240)
			expect_near(body.position / METRE, Vector2.ZERO, 0.6, what + " the place under its prey")
			await fresh_level()

func test_it_is_flipped_as_the_game_flips_it():
	var flips = {"$Pivot/Look.flip_h = velocity.x < 0": "flip_h", "$Pivot.scale.x = signf(velocity.x)": "pivot",
		"transform.x.x = signf(velocity.x)": "host"}
	for flip in flips:
		floor_2d()
		var body = character(Vector2.ZERO, Scripts.GRAVITY + "\tif velocity.x != 0: " + flip)
		var look = put(put(body, Node2D.new(), {"name": "Pivot"}), Sprite2D.new(), {"name": "Look"})
		var prey = thing("prey", Vector2.ZERO)
		hunter(body)
		for side in [-1, 1, -1]:
			prey.position.x = side * 30 * METRE
			await ticks(20)
			expect_equal(signf(look.global_transform.x.x) * (-1 if look.flip_h else 1), side, "its side by " + flips[flip])
			expect_equal(look.flip_h, side < 0 and flips[flip] == "flip_h", "flip_h by " + flips[flip])
		await fresh_level()

func test_a_flip_is_seen():
	for flip in ["flip_h", "sprite", "host", "drawn facing left"]:
		var body = character(Vector2.ZERO)
		var look = put(body, AnimatedSprite2D.new(), {"flip_h": flip == "flip_h", "scale": Vector2(-1 if flip == "sprite" else 1, 1)})
		put(body, UnderstudyBody.new(), {"front": UnderstudyBody.Front.BACK if flip == "drawn facing left" else UnderstudyBody.Front.USUAL})
		body.scale.x = -1 if flip == "host" else 1
		thing("prey", Vector2(-5, 0) * METRE)
		agent(body, "sentry")
		await ticks(10)
		look.flip_h = not look.flip_h
		await ticks(10)
		expect_equal(begun, ["hunt", "search"], "what it did by " + flip)
		await fresh_level()

func test_a_jump_reaches_its_height_under_any_gravity():
	for controller in IN_2D.keys() + ["plain"]:
		floor_2d()
		var body = thing("worker", Vector2.ZERO) if controller == "plain" else figure(controller, Vector2.ZERO)
		worker(body, {"jump": 2.5})
		await ticks(20)
		thing("job", Vector2(10, 0) * METRE)
		var highest = 0.0
		for frame in 100:
			await ticks(1)
			highest = maxf(highest, -body.position.y / METRE)
			expect(not "cheer" in begun or body.position.y > -2, controller + ": it is in the air after its jump")
		expect_near(highest, 2.5, 0.15, controller + ": the height")
		expect_equal(begun, ["rest", "work", "cheer"], controller + ": what it did")
		await fresh_level()

func test_it_jumps_again_while_the_action_lasts():
	floor_2d()
	block(Vector2(3, 0) * METRE, Vector2.ONE * METRE)
	block(Vector2(8, 0) * METRE, Vector2.ONE * METRE)
	var body = figure("template", Vector2.ZERO)
	thing("prey", Vector2(60, 0) * METRE)
	hunter(body, false, {"jump": 2.0})
	await ticks(300)
	expect(body.position.x > 10 * METRE, "it got to %s" % (body.position / METRE))

func test_a_target_overhead_is_not_reached():
	floor_2d()
	thing("job", Vector2(2, -3) * METRE)
	worker(figure("gravity", Vector2.ZERO), {"motion": Motion.TO_TARGET})
	await ticks(300)
	expect_equal(begun, ["work", "sulk"], "what it did")

func test_a_slope_is_walked_up_and_down():
	for controller in ["template", "gravity", "no script"]:
		floor_2d()
		var corners = [Vector2(1, 0.5), Vector2(4, -1), Vector2(7, 0.5)].map(func(point): return point * METRE)
		put(put(level, StaticBody2D.new()), CollisionPolygon2D.new(), {"polygon": corners})
		var body = figure(controller, Vector2.ZERO)
		thing("prey", Vector2(60, 0) * METRE)
		hunter(body)
		await ticks(200)
		expect_near(body.position / METRE, Vector2(9.5, 0), 0.7, controller + ": the place")
		await fresh_level()

func test_a_bat_flies():
	floor_2d()
	var body = character(Vector2(0, -2) * METRE, Scripts.FROM_ABOVE)
	body.motion_mode = CharacterBody2D.MOTION_MODE_FLOATING
	thing("prey", Vector2(-40, -32) * METRE)
	hunter(body)
	await ticks(100)
	expect_near(body.position / METRE, Vector2(-4, -5), 0.2, "the place")
	expect_near(body.transform.y, Vector2.DOWN, 0.001, "its down")

func crawl(body):
	action(body, "walk", {"motion": Motion.FORWARD, "speed": 3.0})
	action(body, "turn round", {"turning": 180.0})
	agent(body, "crawler")

# It returns the least and the most x, in metres.
func range_of(body, count):
	var span = Vector2(INF, -INF)
	for frame in count:
		await ticks(1)
		span = Vector2(minf(span.x, body.position.x), maxf(span.y, body.position.x))
	return span / (METRE if body is Node2D else 1.0)

func test_it_turns_at_a_ledge_and_at_a_wall():
	floor_2d(-6, 12)
	block(Vector2(10.5, -1) * METRE, Vector2(1, 3) * METRE)
	var body = figure("template", Vector2.ZERO)
	crawl(body)
	recorder(body, "crawl")
	expect_near(await range_of(body, 600), Vector2(-5, 9), 0.3, "its range")
	expect_near(body.position.y, 0.0, 1.0, "its height")

func test_it_does_so_in_3d():
	block(Vector3(0, -0.5, 0), Vector3(12, 1, 4))
	block(Vector3(4.5, 1, 0), Vector3(1, 2, 4))
	var body = character(Vector3.ZERO, Scripts.TEMPLATE_3D)
	crawl(body)
	expect_near(await range_of(body, 400), Vector2(-5, 3), 0.5, "its range")
	expect_near(body.position.z, 0.0, 0.001, "its depth")

func test_slopes_seams_others_and_one_way_platforms_are_neither():
	floor_2d(-3, 2)
	floor_2d(2, 4)
	var hill = put(level, StaticBody2D.new())
	put(hill, CollisionPolygon2D.new(), {"polygon": [Vector2(4, 0.5), Vector2(7, -1), Vector2(10, 0.5)].map(func(p): return p * METRE)})
	floor_2d(10, 14)
	block(Vector2(2, -0.4) * METRE, Vector2(1, 0.3) * METRE).get_child(0).one_way_collision = true
	character(Vector2(12, 0) * METRE).collision_layer = 1
	var body = figure("gravity", Vector2.ZERO)
	body.add_collision_exception_with(level.get_child(-2))
	crawl(body)
	expect_near((await range_of(body, 420)).y, 13.0, 0.5, "how far it went")

func test_ledges_move_with_their_platform():
	var platform = block(Vector2(0, 1) * METRE, Vector2(6, 1) * METRE, scripted(AnimatableBody2D.new(), "func _physics_process(_d):\n\tposition.x -= 1"))
	var body = figure("gravity", Vector2.ZERO)
	crawl(body)
	await ticks(400)
	expect(absf(body.position.x - platform.position.x) < 3 * METRE and absf(body.position.y) < 2, "it is at %s" % body.position)

func test_a_tile_map_is_ground():
	var tiles = TileSet.new()
	tiles.tile_size = Vector2i(32, 32)
	tiles.add_physics_layer()
	var source = TileSetAtlasSource.new()
	source.texture = ImageTexture.create_from_image(Image.create(32, 32, false, Image.FORMAT_L8))
	source.texture_region_size = tiles.tile_size
	tiles.add_source(source, 0)
	source.create_tile(Vector2i.ZERO)
	source.get_tile_data(Vector2i.ZERO, 0).add_collision_polygon(0)
	source.get_tile_data(Vector2i.ZERO, 0).set_collision_polygon_points(0, 0, [Vector2(-16, -16), Vector2(16, -16), Vector2(16, 16), Vector2(-16, 16)])
	var map = put(level, TileMapLayer.new(), {"tile_set": tiles, "position": Vector2(0, 16)})
	for cell in range(-4, 6).map(func(x): return Vector2i(x, 0)) + [Vector2i(5, -1), Vector2i(5, -2)]:
		map.set_cell(cell, 0, Vector2i.ZERO)
	var body = figure("gravity", Vector2.ZERO)
	crawl(body)
	var watcher = character(Vector2(-2, 0) * METRE)
	watcher.collision_layer = 0
	body.collision_layer = 0
	agent(watcher, "sentry")
	var take = recorder(watcher, "tiles")
	expect_near(await range_of(body, 300), Vector2(-3, 4), 0.5, "its range")
	take.stop()

# It turns by scale.x, and its driver jumps a moment after a visitor comes overhead.
func test_a_take_of_jumping_at_what_is_overhead():
	var slime = thing("slime", Vector2.ZERO)
	var visitor = thing("visitor", Vector2.ZERO)
	var take = recorder(slime, "jump", {"kinds": ["visitor", "slime"], "otherwise": "walk", "scripted": true})
	var side = 1
	var crossings = 0
	var overhead = []
	for frame in 3000:
		await ticks(1)
		if slime.position.x * side > 200:
			side = -side
			crossings += 1
		slime.transform.x = Vector2(side, 0)
		slime.position.x += side * 2
		visitor.position.y = move_toward(visitor.position.y, [-90, -90, 90, 90, 0, -90, 90, -90, -90, -90, 0, 90][crossings % 12], 10)
		overhead.append(visitor.position.y < -32 and absf(slime.position.x) < 90)
		take.held = ["jump"] if overhead[maxi(0, frame - 12)] else []
