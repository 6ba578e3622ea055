# Plays the game's main scene as a person would, and prints what comes about.
extends SceneTree

var level

func _initialize():
	level = load(ProjectSettings.get_setting("application/run/main_scene")).instantiate()
	root.add_child(level)
	await physics_frame
	await call(OS.get_cmdline_user_args()[0])
	quit()

func yard():
	var me = level.get_node("me")
	var ogre = level.get_node("ogre")
	Input.action_press("move_right")
	say("the keys move the player", await comes(2, func(): return me.position.x > 0))
	Input.action_release("move_right")
	var is_struck = await comes(10, func(): return health(me) <= 90)
	say("the ogre comes round the wall and strikes", is_struck and level.get_node("alarm/Value").number == 1)
	Input.action_press("attack")
	await physics_frame
	await physics_frame
	Input.action_release("attack")
	say("the player's key strikes back", await comes(1, func(): return health(ogre) == 40))
	say("the ogre heals at its own shrine", await comes(8, func(): return health(ogre) >= 99) and ogre.position.z > 6)
	var ball = level.get_node("ball")
	var is_back = func(): return ball.position.distance_to(level.get_node("child").position) < 2 and ball.get_node("Body").states.is_empty()
	say("the dog brings the ball to the child", await comes(8, is_back) and ball.position.distance_to(Vector3(18, 0.15, -21)) > 0.2)
	say("the cart has kept to its route", await comes(8, func(): return level.get_node("cart").position.distance_to(Vector3(-10, 0.5, -30)) < 1))

func cliff():
	var crawler = level.get_node("crawler")
	var paces = true
	for end in [2, -2, 2]:
		paces = paces and await comes(4, func(): return crawler.position.x * sign(end) > 2) and absf(crawler.position.y - 0.5) < 0.1
	say("the crawler paces its platform", paces)
	Input.action_press("jump")
	say("the player jumps", await comes(1, func(): return level.get_node("me").position.y > 3.5))

func health(host):
	return host.get_node("health/Value").number

func comes(seconds, holds):
	for frame in seconds * 60:
		await physics_frame
		if holds.call():
			return true
	return false

func say(what, holds):
	print("> ", what, ": ", holds)
