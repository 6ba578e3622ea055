# Plays life.gd in Godot 4, with the beats that follow "--", and prints what began in each.
extends SceneTree

func _initialize():
	var game = load("res://life.gd").new()
	game.settings = {"beats": Array(OS.get_cmdline_user_args())}
	root.add_child(game)
	while game.result.Log.size() < game.settings.beats.size():
		await physics_frame
	for begun in game.result.Log:
		print("> ", " ".join(begun))
	quit()
