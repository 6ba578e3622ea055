extends "at_the_keys.gd"

const LATE = 15 # frames
const LEGS = [[KEY_D, 205], [KEY_A, 200], [KEY_D, 195], [KEY_A, 190], [KEY_D, 235], [KEY_A, 215], [KEY_D, 190], [KEY_A, 190]]
const RUN = 2150

func apart():
	return node("Hero").position - node("Slime").position

func is_overhead(width):
	return apart().y < -100.0 and absf(apart().x) < width

# The player crosses the bridge five times, drops from its end, and passes the slime three times on its level.
func teach():
	await state("BEFORE_RUN")
	await tap(KEY_ENTER)
	for leg in LEGS:
		await frames(60)
		await hold(leg[0], leg[1])
	await frames(60)
	await tap(KEY_ENTER)

	await state("BEFORE_TAKE")
	await tap(KEY_ENTER)
	var wishes = []
	var highest = 0.0
	var is_pictured = false
	for frame in RUN:
		wishes.append(is_overhead(90.0))
		key(KEY_SPACE, wishes[maxi(0, frame - LATE)])
		await frames(1)
		highest = maxf(highest, 388.0 - node("Slime").position.y)
		if frame == 120:
			note("left alone: moved %d, rose %d" % [absf(node("Slime").position.x - 400.0), highest])
		if highest > 40.0 and not is_pictured:
			is_pictured = true
			await picture("1-jumping")
	note("possessed: jumped %s, landed %s" % [highest > 40.0, node("Slime").is_on_floor()])
	await tap(KEY_ENTER)

	await state("TRIAL")
	await watch("trial")
	await picture("2-trial")
	await editor_says("learned")
	await tap(KEY_ENTER)
	await state("BEFORE_TAKE")
	await tap(KEY_ENTER)
	await watch("kept")
	for way in [[KEY_A, -1.0], [KEY_D, 1.0]]:
		var from = node("Slime").position.x
		await hold(way[0], 30)
		note("steered: %d, looks %d" % [signf(node("Slime").position.x - from), -signf(node("Slime/Look").global_transform.x.x)])
	note("watched")

func watch(title):
	var passes = 0
	var stray = 0
	var has_jumped = false
	for frame in RUN:
		var was_down = node("Slime").position.y > 386.0
		await frames(1)
		if was_down and node("Slime").position.y <= 386.0:
			passes += 1 if is_overhead(160.0) and not has_jumped else 0
			stray += 0 if is_overhead(160.0) else 1
			has_jumped = true
		has_jumped = has_jumped and is_overhead(160.0)
	note("%s: jumped in %d passes, and %d times besides" % [title, passes, stray])

func play():
	for place in [Vector2(60, 208), Vector2(440, 388), Vector2(420, 208)]:
		node("Hero").position = place
		var highest = 0.0
		for frame in 120:
			await frames(1)
			highest = maxf(highest, 388.0 - node("Slime").position.y)
		print("> jumps %s" % (highest > 10.0))
