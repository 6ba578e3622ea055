@tool
extends "at_the_editor.gd"

func work():
	await select("Slime")
	await press("Teach slime")
	await dock_says("is the player", "started")
	await dock_says("lesson", "learned")
	await dock_says("Kept", "kept")
	await game_says("watched")
	EditorInterface.stop_playing_scene() # in the middle of a take
	await dock_says("lesson", "closed")
