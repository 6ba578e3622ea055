@tool
# Runs one "trainer teach" at a time. It is a process of its own whose pipes are polled, so the editor never waits for it.
extends Node

const PROGRAM: String = "trainer"
const MISSING: String = "Understudy's program, trainer, was not found. Press Find trainer…, and choose it."
const CHUNK: int = 1 << 16
const BAD_INPUT: int = 2 # the exit status with which it has no answer

signal _ended

# What it has printed, or else why it has not.
class Answer:
	var value: Dictionary = {}
	var problem: String = ""

var _process_of: Dictionary = {} # as execute_with_pipe gives it
var _printed := PackedByteArray()
var _complaints := PackedByteArray()

func _ready() -> void:
	set_process(false)

func _exit_tree() -> void:
	if is_busy():
		OS.kill(_process_of.pid)

func is_busy() -> bool:
	return not _process_of.is_empty()

# "trainer addon" writes its own path there.
static func _note_file() -> String:
	return OS.get_config_dir().path_join("understudy/trainer-path")

static func note(program: String) -> void:
	DirAccess.make_dir_recursive_absolute(_note_file().get_base_dir())
	var file := FileAccess.open(_note_file(), FileAccess.WRITE)
	if file != null:
		file.store_line(program)

static func find() -> String:
	var noted: String = FileAccess.get_file_as_string(_note_file()).strip_edges() if FileAccess.file_exists(_note_file()) else ""
	if noted != "" and FileAccess.file_exists(noted):
		return noted
	var is_windows: bool = OS.get_name() == "Windows"
	for folder: String in OS.get_environment("PATH").split(";" if is_windows else ":", false):
		var file: String = folder.path_join(PROGRAM + (".exe" if is_windows else ""))
		if FileAccess.file_exists(file):
			return file
	return ""

# Await it. The folder is one of the game's.
func ask(step: String, folder: String, flags: Array[String] = []) -> Answer:
	var answer := Answer.new()
	var program: String = find()
	if program == "":
		answer.problem = MISSING
		return answer
	_process_of = OS.execute_with_pipe(program, ["teach", step, "--json", ProjectSettings.globalize_path(folder)] + flags, false)
	if not is_busy():
		answer.problem = "%s cannot be started. Press Find trainer…, and choose it." % program
		return answer
	_printed.clear()
	_complaints.clear()
	set_process(true)
	await _ended
	var status: int = OS.get_process_exit_code(_process_of.pid)
	_process_of = {}
	var json := JSON.new()
	if status != BAD_INPUT and json.parse(_printed.get_string_from_utf8()) == OK and json.data is Dictionary:
		answer.value = json.data
	elif _complaints.is_empty():
		answer.problem = "%s ended with status %d, and gave no answer. Press Find trainer…, and choose Understudy's." % [program, status]
	else:
		answer.problem = _complaints.get_string_from_utf8().strip_edges().replace(ProjectSettings.globalize_path("res://"), "res://")
	return answer

func _process(_delta: float) -> void:
	var is_running: bool = OS.is_process_running(_process_of.pid)
	_printed.append_array(_drain(_process_of.stdio))
	_complaints.append_array(_drain(_process_of.stderr))
	if not is_running:
		set_process(false)
		_ended.emit()

func _drain(pipe: FileAccess) -> PackedByteArray:
	var all := PackedByteArray()
	var chunk: PackedByteArray = pipe.get_buffer(CHUNK)
	while not chunk.is_empty():
		all.append_array(chunk)
		chunk = pipe.get_buffer(CHUNK)
	return all
