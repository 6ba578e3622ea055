@tool
extends "at_the_editor.gd"

func children():
	return EditorInterface.get_edited_scene_root().get_children().map(func(child): return str(child.name))

func work():
	await select("Goblin/Look")
	await Diary.picture(self, "editor-selected")
	unfold("Teaching options")
	await until(func(): return button("Add an action") != null)
	button("Add an action").get_popup().index_pressed.emit(0)
	await dock_says("has the action", "action")
	dock.find_children("*", "SpinBox", true, false)[0].value = 50 # so that the player can get away
	unfold("Teaching options", false)
	await press("Teach goblin")
	await dock_says("is the player", "started")
	await dock_says("The take is safe", "missing")
	await game_says("told")
	await press("Find trainer…")
	var dialog = dock.find_children("*", "EditorFileDialog", false, false)[0]
	dialog.hide()
	dialog.file_selected.emit(OS.get_environment("TRAINER"))
	await game_says("tried")
	await dock_says("lesson", "learned")
	await press("Keep")
	await dock_says("Kept", "kept")
	await dock_says("lesson", "corrected")
	await dock_says("Discarded", "discarded")
	await game_says("watched")

	unfold("Requirements")
	var typed = dock.find_child("Requirements", true, false)
	typed.insert_text_at_caret("reaches player within 10 s\nalways I am still\nnever touches plyer")
	await until(func(): return typed.text != "")
	await press("Check on the takes")
	await dock_says("plyer", "checked")

	EditorInterface.stop_playing_scene()
	EditorInterface.open_scene_from_path("res://goblin.tscn")
	await until(func(): return EditorInterface.get_edited_scene_root().name == "Goblin")
	note("equipped: %s" % [children()])
	var history = get_undo_redo().get_history_undo_redo(get_undo_redo().get_object_history_id(EditorInterface.get_edited_scene_root()))
	while history.has_undo():
		history.undo()
	note("undone: %s" % [children()])
	while history.has_redo():
		history.redo()
