@tool
# The editor's script and the game's write what they see into files, where the test reads it and each waits for the other.
extends RefCounted

static func note(who, line):
	var file = FileAccess.open("res://.godot/%s.log" % who, FileAccess.READ_WRITE)
	if file == null:
		file = FileAccess.open("res://.godot/%s.log" % who, FileAccess.WRITE)
	file.seek_end()
	file.store_line(line)

static func has(who, start):
	return FileAccess.file_exists("res://.godot/%s.log" % who) and ("\n" + start) in "\n" + FileAccess.get_file_as_string("res://.godot/%s.log" % who)

# Nothing is drawn but for a picture, as drawing in software is slow.
static func picture(node, title):
	if DisplayServer.get_name() == "headless":
		return
	for i in 3:
		await node.get_tree().process_frame
	RenderingServer.force_draw()
	var game = ProjectSettings.get_setting("application/config/name").to_snake_case()
	node.get_viewport().get_texture().get_image().save_png(OS.get_environment("PICTURES").path_join("%s-%s.png" % [game, title]))
