@tool
# The Teach part of the dock. It starts the game, has trainer learn from each take, and offers Keep and Discard.
extends VBoxContainer

const Cast = preload("cast.gd")
const Launch = preload("launch.gd")
const Options = preload("options.gd")
const Pupil = preload("pupil.gd")
const Report = preload("report.gd")
const Requirements = preload("requirements.gd")
const SceneEdits = preload("scene_edits.gd")
const Trainer = preload("trainer.gd")
const Debugger = preload("../editor/debugger.gd")
const CHANNEL: String = "understudy_teach:"
const LEAST_WIDTH: float = 250.0

var _undo: EditorUndoRedoManager
var _debugger: Debugger
var _pupil: Pupil = null
var _readings: Array = [] # that trainer proposes for the pupil's new takes
var _is_working: bool = false
var _is_playing: bool = false # the game that Teach has started
var _can_stop: bool = false # that game is recording
var _has_failed: bool = false # trainer, on the new takes

var _trainer := Trainer.new()
var _teach := Button.new()
var _status := Label.new()
var _choice := OptionButton.new()
var _report := Report.new()
var _keep := Button.new()
var _discard := Button.new()
var _learn := Button.new()
var _find := Button.new()
var _options := Options.new()
var _requirements := Requirements.new()
var _folds := VBoxContainer.new()

func setup(plugin: EditorPlugin, debugger: Debugger) -> void:
	name = "Teaching"
	custom_minimum_size.x = LEAST_WIDTH * EditorInterface.get_editor_scale()
	_undo = plugin.get_undo_redo()
	_debugger = debugger
	debugger.teach_message.connect(_on_message)
	debugger.game_stopped.connect(_on_game_stopped)
	EditorInterface.get_selection().selection_changed.connect(_follow_selection)
	_options.player_chosen.connect(_choose_player)
	_options.method_chosen.connect(_add_action)
	_choice.item_selected.connect(func(_index: int) -> void: _propose())
	_status.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	_teach.clip_text = true
	_teach.pressed.connect(_on_teach)
	var verdicts := HFlowContainer.new()
	_add_button(verdicts, _keep, "Keep", _on_keep)
	_add_button(verdicts, _learn, "Learn", _on_learn)
	_add_button(verdicts, _discard, "Discard", _on_discard)
	_add_button(verdicts, _find, "Find trainer…", _on_find)
	_add_fold("Teaching options", _options)
	_add_fold("Requirements", _requirements)
	for child: Node in [_trainer, _teach, _status, verdicts, _choice, _report, _folds]:
		add_child(child)
	_follow_selection()

func _add_button(row: Container, button: Button, title: String, pressed: Callable) -> void:
	button.text = title
	button.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	button.pressed.connect(pressed)
	row.add_child(button)

func _add_fold(title: String, content: Control) -> void:
	var fold := FoldableContainer.new()
	fold.title = title
	fold.folded = true
	fold.add_child(content)
	_folds.add_child(fold)

# The pupil stays while there is anything to settle, whatever is selected meanwhile.
func _follow_selection() -> void:
	var selected: Array[Node] = EditorInterface.get_selection().get_selected_nodes()
	var root: Node = EditorInterface.get_edited_scene_root()
	var character: Node = Cast.character_of(selected[0], root) if selected.size() == 1 and root != null else null
	if not _is_working and not _is_playing and _readings.is_empty():
		var former: Pupil = _pupil
		_pupil = Pupil.new(character) if character != null else null
		if _pupil != null:
			_options.show_for(character)
			_requirements.show_for(_pupil)
		if _pupil != null and former != null and former.kind != _pupil.kind:
			_has_failed = false
			_report.wipe()
	_refresh()

func _refresh() -> void:
	var has_takes: bool = _pupil != null and not _can_stop and _pupil.has_new_takes()
	_teach.text = "Stop" if _can_stop else ("Teach %s" % _pupil.kind if _pupil != null else "Teach")
	_teach.icon = EditorInterface.get_editor_theme().get_icon("Stop" if _can_stop else "Play", "EditorIcons")
	_teach.disabled = _pupil == null or _is_working or not _can_stop and (_is_playing or not _readings.is_empty())
	if _trainer.is_busy():
		_status.text = "Learning…" if _readings.is_empty() else ""
	elif _pupil == null:
		_status.text = "Select a character to teach."
	elif not _is_playing:
		_status.text = "A take waits to be learned." if has_takes and _readings.is_empty() else ""
	_status.visible = _status.text != ""
	_choice.visible = _readings.size() > 1
	_keep.visible = not _readings.is_empty()
	_learn.visible = has_takes and (_readings.is_empty() or _has_failed)
	_discard.visible = has_takes
	_find.visible = _has_failed
	for button: BaseButton in [_keep, _learn, _discard, _choice]:
		button.disabled = _is_working
	_folds.visible = _pupil != null
	_options.set_enabled(not _is_working and not _is_playing and _readings.is_empty())

# Does one job at a time, and tells what it has changed in the game's scenes.
func _work(job: Callable) -> void:
	if _is_working or _pupil == null:
		return
	_is_working = true
	_refresh()
	var edits := SceneEdits.new(_undo)
	await job.call(edits)
	_report.say(edits.notes)
	_is_working = false
	_refresh()

func _on_teach() -> void:
	if _can_stop:
		_tell_game("stop")
	else:
		_work(_start_game)

func _start_game(edits: SceneEdits) -> void:
	_report.wipe()
	if _options.apply():
		edits.notes.append("The game is taken to be seen from the side. If it is not, untick that in Teaching options.")
	if EditorInterface.is_playing_scene():
		EditorInterface.stop_playing_scene()
	var problem: String = await Launch.new(edits).start(_pupil, _options.pace())
	_is_playing = problem == "" and EditorInterface.is_playing_scene()
	_status.text = "Starting the game…"
	_has_failed = Trainer.find() == ""
	if problem != "":
		_report.say([problem], "error")
	elif _has_failed:
		_report.say([Trainer.MISSING + " You can record meanwhile."], "warning")

func _choose_player() -> void:
	_report.wipe()
	_work(func(edits: SceneEdits) -> void: await Launch.new(edits).choose_player(await _pupil.node()))

func _add_action(method: String) -> void:
	_report.wipe()
	_work(func(edits: SceneEdits) -> void:
		await edits.add_action(_pupil.home, method.replace("_", " "), {"begin_method": method})
		await _pupil.node())

func _on_message(message: String, data: Array) -> void:
	if not _is_playing:
		return
	match message.trim_prefix("understudy:teach_"):
		"state":
			_status.text = data[0]
			_can_stop = data[1]
			_refresh()
		"take":
			_on_learn()
		"keep":
			_on_keep()
		"discard":
			_on_discard()
		"problem":
			_report.say(data, "error")

# A take is written as it is recorded, so closing the game is one more way to stop.
func _on_game_stopped() -> void:
	var was_recording: bool = _is_playing and _can_stop
	_is_playing = false
	_can_stop = false
	if was_recording and _pupil.has_new_takes():
		_on_learn()
	_refresh()

func _tell_game(what: String, data: Array = []) -> void:
	if _is_playing:
		_debugger.send(CHANNEL + what, data)

func _ask(step: String, flags: Array[String]) -> Dictionary:
	_refresh.call_deferred()
	var answer: Trainer.Answer = await _trainer.ask(step, _pupil.folder, flags)
	_has_failed = answer.problem != ""
	_report.wipe()
	if _has_failed:
		_report.say([answer.problem], "error")
		_report.say(["The take is safe in %s." % _pupil.folder.path_join("takes/new")])
		_tell_game("failed", [answer.problem])
	return answer.value

func _on_learn() -> void:
	_work(func(_edits: SceneEdits) -> void:
		var flags: Array[String] = []
		if _pupil.comb != "":
			flags = ["--from", _pupil.comb]
		var proposal: Dictionary = await _ask("learn", flags)
		_readings = proposal.get("readings", [])
		_choice.clear()
		for i: int in _readings.size():
			_choice.add_item("Reading %d of %d" % [i + 1, _readings.size()])
		if not _readings.is_empty():
			_propose()
			_report.say(proposal.warnings, "warning"))

func _propose() -> void:
	var reading: Dictionary = _readings[_choice.selected]
	var changes: Array = reading.changes if not reading.changes.is_empty() else ["This changes nothing in the behaviour."]
	_report.wipe()
	_report.say(reading.rehearsal, "success" if reading.can else "warning")
	_report.say(changes)
	_report.say(reading.doubts, "warning")
	_tell_game("try", [_pupil.folder.path_join(reading.resource), "\n".join(reading.rehearsal.slice(0, 1) + changes)])

func _on_keep() -> void:
	if not _readings.is_empty():
		_work(_keep_reading)

func _keep_reading(edits: SceneEdits) -> void:
	var kept: Dictionary = await _ask("keep", ["--reading", str(_choice.selected + 1)])
	if _has_failed:
		return
	_readings = []
	var file: String = _pupil.folder.path_join(kept.resource)
	EditorInterface.get_resource_filesystem().update_file(file)
	var behaviour: UnderstudyBehaviour = load(file)
	behaviour.reload()
	_report.say(["Kept. The %s goes by %s." % [_pupil.kind, file]], "success")
	_report.say(kept.notes)
	var character: Node = await _pupil.node()
	if character != null and (Cast.agent_of(character) == null or Cast.agent_of(character).behaviour != behaviour):
		await edits.give_behaviour(_pupil.home, behaviour)
		await _pupil.node()
	_tell_game("settled", [file])

func _on_discard() -> void:
	_work(func(_edits: SceneEdits) -> void:
		await _ask("discard", [])
		if not _has_failed:
			_readings = []
			_report.say(["Discarded. The take is in %s." % _pupil.folder.path_join("takes/discarded")])
			_tell_game("settled", [""]))

func _on_find() -> void:
	var dialog := EditorFileDialog.new()
	dialog.title = "Choose Understudy's program, trainer"
	dialog.access = EditorFileDialog.ACCESS_FILESYSTEM
	dialog.file_mode = EditorFileDialog.FILE_MODE_OPEN_FILE
	dialog.canceled.connect(dialog.queue_free)
	dialog.file_selected.connect(func(file: String) -> void:
		dialog.queue_free()
		Trainer.note(file)
		_has_failed = false
		_report.wipe()
		if _pupil != null and not _can_stop and _pupil.has_new_takes():
			_on_learn()
		_refresh())
	add_child(dialog)
	dialog.popup_file_dialog()
