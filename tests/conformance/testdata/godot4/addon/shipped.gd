# Runs from the pack, and lists what is in it.
extends SceneTree

func _initialize():
	var thief = Node3D.new()
	thief.position.x = 7.0
	thief.add_to_group("thief")
	var sentry = load("res://released.tscn").instantiate()
	root.add_child(thief)
	root.add_child(sentry)
	for i in 30:
		await physics_frame
	print("> shouts ", sentry.get_node("Agent").doing("shout"), ", heard ", not sentry.get_node("Post").visible)
	print("> ", DirAccess.get_directories_at("res://addons/understudy"), " ", DirAccess.get_files_at("res://addons/understudy"))
	quit()
