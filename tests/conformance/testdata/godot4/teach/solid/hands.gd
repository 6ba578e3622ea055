extends "at_the_keys.gd"

func teach():
	await state("BEFORE_RUN")
	await tap(KEY_ENTER)
	await hold(KEY_D, 30)
	await tap(KEY_F)
	await frames(60)
	await tap(KEY_ENTER)
	await state("BEFORE_TAKE")
	await tap(KEY_ENTER)
	await frames(150)
	var mob = node("Mob")
	print("> ghost: z %d, %d raw presses" % [roundi(node("Hero").position.z), node("Hero").raw_presses])
	print("> possessed late: ", mob.position.snapped(Vector3.ONE * 0.5).abs())
	for code in [KEY_W, KEY_D]:
		var from = mob.position
		await hold(code, 60)
		await frames(5)
		print("> %s: %s" % [OS.get_keycode_string(code), Vector3i((mob.position - from).round())])
	await tap(KEY_F)
	var camera = get_viewport().get_camera_3d()
	print("> camera: %s, %d raw presses" % [Vector3i((camera.global_position - mob.position).round()), node("Hero").raw_presses])
	mob.queue_free()
	await state("LEARNING")
	get_tree().quit()

# Each of these has a script that would take it along X, and a behaviour that stands still.
func play():
	var level = get_tree().current_scene
	var all = [level.Walker.new(), level.Drifter.new(), level.Roller.new()]
	var walker = all[0]
	var moves = AnimationPlayer.new()
	moves.name = "Moves"
	moves.add_animation_library("", AnimationLibrary.new())
	for title in ["idle", "walk"]:
		moves.get_animation_library("").add_animation(title, Animation.new())
	walker.add_child(moves)
	for i in all.size():
		level.add_child(level.equipped(level.solid(all[i], "Held", Vector3(0, 2, -10 * (i + 1))), load("res://understudy/mob.tres")))
	await frames(120)
	for held in all:
		print("> held: x %d, height %.1f" % [roundi(held.position.x * 4.0), held.position.y])
	print("> turned %.1f, plays %s" % [walker.rotation.y, moves.current_animation])

	var timer = Timer.new()
	timer.timeout.connect(func(): walker.velocity.z = 5.0)
	walker.add_child(timer)
	walker.move_child(timer, 0)
	timer.start(0.2)
	await frames(60)
	timer.stop()
	print("> by a timer: z %d" % roundi(walker.position.z))

	var blade = Area3D.new()
	blade.add_child(walker.find_children("*", "CollisionShape3D", false, false)[0].duplicate())
	blade.position = walker.position + Vector3(0, 0.3, 0)
	level.add_child(blade)
	await blade.body_entered
	walker.is_reeling = true
	walker.velocity.x = -10.0
	await frames(15)
	walker.is_reeling = false
	await frames(60)
	print("> knocked back: ", walker.position.x < -2.0)

	var from = walker.position.x
	walker.collision_layer = 0
	all[1].get_child(2).enabled = false
	await frames(60)
	print("> let go: %s, %s" % [walker.position.x > from + 1.0, all[1].position.x > 1.0])
