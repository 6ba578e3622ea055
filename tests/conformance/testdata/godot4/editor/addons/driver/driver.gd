@tool
# Runs the script that is named on the command line in the editor, and then quits.
extends EditorPlugin

const PATIENCE = 240 # seconds

func _ready():
	if OS.get_cmdline_user_args().is_empty():
		return
	get_tree().create_timer(PATIENCE).timeout.connect(give_up)
	var files = EditorInterface.get_resource_filesystem()
	await get_tree().process_frame
	while files.is_scanning() or not ResourceLoader.exists("res://understudy/enemy.tres"):
		await get_tree().process_frame
	var session = load(OS.get_cmdline_user_args()[0]).new()
	add_child(session)
	await session.frames(10)
	await session.run()
	get_tree().quit()

# A game would outlive an editor that is killed.
func give_up():
	print("> it has waited in vain")
	EditorInterface.stop_playing_scene()
	get_tree().quit()
