# Plays moving.gd in Godot 4, in the plane that follows "--", and prints its result.
extends SceneTree

func _initialize():
	var game = load("res://moving.gd").new()
	game.settings = {"plane": OS.get_cmdline_user_args()[0]}
	root.add_child(game)
	while game.frame < 270:
		await physics_frame
	print("> ", JSON.stringify(game.result))
	quit()
