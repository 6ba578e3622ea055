@tool
extends EditorPlugin

const Diary = preload("diary.gd")

var dock

func _enter_tree():
	if DisplayServer.get_name() == "headless":
		return
	RenderingServer.render_loop_enabled = false
	await until(func(): return not EditorInterface.get_resource_filesystem().is_scanning() and EditorInterface.get_edited_scene_root() != null)
	dock = EditorInterface.get_base_control().find_child("Teaching", true, false)
	var inner = dock
	while inner != null: # bring its tab to the front
		if inner.get_parent() is TabContainer:
			inner.show()
		inner = inner.get_parent()
	EditorInterface.set_main_screen_editor("2D")
	await work()
	note("finished")
	EditorInterface.stop_playing_scene()
	get_tree().quit()

func work():
	pass

func until(condition):
	await get_tree().process_frame
	while not condition.call():
		await get_tree().process_frame

func note(line):
	Diary.note("editor", line)

func game_says(start):
	await until(func(): return Diary.has("game", start))

func select(path):
	EditorInterface.get_selection().clear()
	EditorInterface.get_selection().add_node(EditorInterface.get_edited_scene_root().get_node(path))
	await get_tree().process_frame

func button(title):
	for found in dock.find_children("*", "Button", true, false):
		if found.text == title and found.is_visible_in_tree() and not found.disabled:
			return found
	return null

func press(title):
	await until(func(): return button(title) != null)
	button(title).pressed.emit()

func unfold(title, is_open = true):
	for fold in dock.find_children("*", "FoldableContainer", true, false):
		if fold.title == title:
			fold.folded = not is_open

func text():
	var shown = ""
	for label in dock.find_children("*", "RichTextLabel", true, false):
		shown += label.get_parsed_text().replace("\n", " | ") if label.is_visible_in_tree() else ""
	return shown

func dock_says(words, title):
	await until(func(): return words in text() and not dock._is_working)
	note("%s: %s" % [title, text()])
	await Diary.picture(self, "editor-" + title)
