@tool
# A character's requirements, one in each line, and how they fare on its takes.
extends VBoxContainer

const Order = preload("order.gd")
const Pupil = preload("pupil.gd")
const Report = preload("report.gd")
const Trainer = preload("trainer.gd")
const TONES: Dictionary[String, String] = {"passed": "success", "failed": "error", "not checked": "warning"}
const EXAMPLES: String = "never touches player\nreaches player within 20 s\nwhen a player is near then I am still within 1 s"

var _pupil: Pupil = null
var _is_edited: bool = false
var _trainer := Trainer.new()
var _text := TextEdit.new()
var _check := Button.new()
var _report := Report.new()

func _init() -> void:
	_text.name = "Requirements"
	_text.placeholder_text = EXAMPLES
	_text.wrap_mode = TextEdit.LINE_WRAPPING_BOUNDARY
	_text.custom_minimum_size.y = 110.0 * EditorInterface.get_editor_scale()
	_text.text_changed.connect(func() -> void: _is_edited = true)
	_text.focus_exited.connect(_save)
	_check.text = "Check on the takes"
	_check.pressed.connect(_on_check)
	for child: Node in [_trainer, _text, _check, _report]:
		add_child(child)

func show_for(pupil: Pupil) -> void:
	if _pupil != null and _pupil.folder == pupil.folder:
		return
	_save()
	_pupil = pupil
	_text.text = _stored()
	_report.wipe()

func _file() -> String:
	return _pupil.folder.path_join("requirements.txt")

func _stored() -> String:
	return FileAccess.get_file_as_string(_file()) if FileAccess.file_exists(_file()) else ""

func _save() -> bool:
	if not _is_edited:
		return true
	Order.make_takes_folder(_pupil.kind)
	var file := FileAccess.open(_file(), FileAccess.WRITE)
	_is_edited = file == null or not file.store_string(_text.text.strip_edges() + "\n")
	if _is_edited:
		_report.say(["%s cannot be written." % _file()], "error")
	return not _is_edited

func _on_check() -> void:
	_report.wipe()
	if not _save():
		return
	_text.text = _stored() # which may have been changed elsewhere
	Order.make_takes_folder(_pupil.kind)
	_check.disabled = true
	var asked: Pupil = _pupil
	var answer: Trainer.Answer = await _trainer.ask("check", asked.folder)
	_check.disabled = false
	if asked != _pupil:
		return
	if answer.problem != "":
		_report.say([answer.problem], "error")
	for finding: Dictionary in answer.value.get("findings", []):
		_report.say(["%s: %s" % [finding.status.left(1).to_upper() + finding.status.substr(1), finding.requirement]], TONES[finding.status])
		_report.say(finding.lines)
