@tool
## The editor's end of the link to the running game. It takes the messages "understudy:*".
extends EditorDebuggerPlugin

signal game_started
signal game_stopped
## A message "understudy:teach_*", under its whole name.
signal teach_message(message: String, data: Array)
signal snapshot_received(snapshot: Dictionary)
## A set-up mistake that the game has found.
signal mistake_received(mistake: Dictionary)

var _probed: Dictionary = {} # the ids of the sessions whose games have a probe, as a set

func _has_capture(capture: String) -> bool:
	return capture == "understudy"

func _setup_session(session_id: int) -> void:
	get_session(session_id).started.connect(game_started.emit)
	get_session(session_id).stopped.connect(_on_stopped.bind(session_id))

func _on_stopped(session_id: int) -> void:
	_probed.erase(session_id)
	game_stopped.emit()

func _capture(message: String, data: Array, session_id: int) -> bool:
	if message.begins_with("understudy:teach_"):
		teach_message.emit(message, data)
	elif message == "understudy:probing":
		if data[0]:
			_probed[session_id] = true
		else:
			_probed.erase(session_id)
	elif message == "understudy:snapshot":
		snapshot_received.emit(data[0])
	elif message == "understudy:mistake":
		mistake_received.emit(data[0])
	else:
		return false
	return true

## The session of the first game that runs, or null.
func running_session() -> EditorDebuggerSession:
	for session: EditorDebuggerSession in get_sessions():
		if session.is_active():
			return session
	return null

## The session of the first game that can describe its agents, or null.
func probed_session() -> EditorDebuggerSession:
	return get_session(_probed.keys()[0]) if not _probed.is_empty() else null

## Sends a message to the first game that runs. Its name begins with the capture that the game has registered for it.
func send(message: String, data: Array = []) -> void:
	if running_session() != null:
		running_session().send_message(message, data)
