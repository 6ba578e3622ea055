extends "at_the_keys.gd"

const LATE = 15 # frames
const RUN = 2100

func gap():
	return node("Goblin").position.distance_to(node("Hero").position)

func chase():
	return node("Goblin").position.direction_to(node("Hero").position) if gap() < 200.0 and gap() > 34.0 else Vector2.ZERO

func teach():
	await state("BEFORE_RUN")
	await picture("1-before-the-run")
	await tap(KEY_ENTER)
	for leg in [[KEY_D, 70], [KEY_A, 170], [KEY_D, 80], [KEY_W, 170], [KEY_S, 80], [KEY_D, 170], [KEY_A, 80], [KEY_W, 20]]:
		await frames(130)
		await hold(leg[0], leg[1])
		await tap(KEY_SPACE)
	await frames(60)
	var end = node("Hero").position
	note("run: %d shots, %d heard" % [node("Hero").shots, node("Hero").heard])
	await tap(KEY_ENTER)

	await state("BEFORE_TAKE")
	await picture("2-ready")
	await tap(KEY_ENTER)
	await frames(60)
	note("left alone: moved %d, its script ran %s" % [node("Goblin").position.distance_to(Vector2(400, 0)), node("Goblin").age > 0.9])
	var wishes = []
	for frame in RUN:
		wishes.append(chase())
		stick(wishes[maxi(0, frame - LATE)])
		await frames(1)
		if frame == 230:
			await picture("3-possessed")
			note("camera: on the goblin %s" % (get_viewport().get_camera_2d().get_screen_center_position().distance_to(node("Goblin").position) < 8.0))
	await hold(KEY_A, 2) # a key of the player's too
	note("ghost: %d shots, %d heard, %d from its end" % [node("Hero").shots, node("Hero").heard, node("Hero").position.distance_to(end)])
	await tap(KEY_ENTER)

	await editor_says("missing")
	await picture("4-no-trainer")
	note("told")
	await state("TRIAL")
	await watch("trial")
	await picture("5-trial")
	note("tried")
	await editor_says("kept")

	await state("BEFORE_TAKE")
	await tap(KEY_ENTER)
	await watch("kept")
	await picture("6-watching")
	await correct()
	await state("TRIAL")
	await watch("corrected", 65.0) # it may stop where it was shown to roar
	note("corrected: roars %s" % (node("Goblin").roars > 0))
	await tap(KEY_BACKSPACE)

	await state("BEFORE_TAKE")
	await tap(KEY_ENTER)
	await watch("discarded")
	note("discarded: roars %s" % (node("Goblin").roars > 0))
	await tap(KEY_ENTER)
	await state("BEFORE_TAKE")
	note("watched")

func watch(title, within = 45.0):
	await frames(60)
	var waited = node("Goblin").position.distance_to(Vector2(400, 0)) < 2.0
	var least = INF
	for frame in 270:
		await frames(1)
		least = minf(least, gap())
	note("%s: waits %s, comes %s" % [title, waited, least < within])

# Wherever it has caught up with the player, it should roar. It gets the controls back once the player has got away.
func correct():
	var is_taken = false
	for frame in RUN - 400:
		is_taken = is_taken or gap() < 60.0
		key(KEY_SPACE, gap() < 60.0)
		stick(chase() if is_taken else Vector2.ZERO)
		if is_taken and gap() > 220.0:
			is_taken = false
			await tap(KEY_BACKSPACE)
		await frames(1)
	key(KEY_SPACE, false)
	stick(Vector2.ZERO)
	await tap(KEY_ENTER)

func play():
	await frames(60)
	var waited = node("Goblin").position.distance_to(Vector2(400, 0)) < 2.0
	node("Hero").position = Vector2(400, -130)
	await frames(120)
	print("> waits %s, comes %s" % [waited, gap() < 45.0])
