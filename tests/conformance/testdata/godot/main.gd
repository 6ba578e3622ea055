# Plays the scene or the script that settings.json names, and writes what it leaves in its "result".
extends SceneTree

var game
var settings
var frames = 0

func _initialize():
	var file = File.new()
	file.open("res://settings.json", File.READ)
	settings = parse_json(file.get_as_text())
	var loaded = load(settings.game)
	game = loaded.instance() if loaded is PackedScene else loaded.new()
	game.settings = settings
	root.add_child(game)

func _iteration(_delta):
	frames += 1
	if frames != int(settings.seconds * 60):
		return
	var file = File.new()
	file.open("res://result.json", File.WRITE)
	file.store_string(to_json(game.result))
	file.close()
	quit()
