@tool
## The dock: the teeth of the selected behaviour, and while the game runs its agents, what the picked one does, and why.
extends VBoxContainer

const Debugger = preload("debugger.gd")
const Findings = preload("findings.gd")
const Selection = preload("selection.gd")
const Snapshot = preload("snapshot.gd")
const Teeth = preload("teeth.gd")
const SECONDS_BETWEEN: float = 0.2 # two questions to the game
const MOST_ROWS: int = 6 # of the list of agents, before it scrolls
const NO_BEHAVIOUR: String = "Select a character that has an UnderstudyAgent with a behaviour, and its teeth are shown here."

var agents: ItemList = ItemList.new()
var teeth: Teeth = Teeth.new()

var _debugger: Debugger
var _findings: Findings
var _agents_title: Label = _label("HeaderSmall")
var _title: Label = _label("HeaderSmall")
var _hint: Label = _label("")
var _mistakes: RichTextLabel = RichTextLabel.new()
var _mistakes_bar: HBoxContainer = HBoxContainer.new()
var _timer: Timer = Timer.new()
var _picked: int = 0 # the instance id in the game
var _is_live: bool = false

func _init(debugger: Debugger, findings: Findings) -> void:
	name = "Understudy"
	custom_minimum_size.x = 260 * EditorInterface.get_editor_scale()
	_debugger = debugger
	_findings = findings
	_build()
	debugger.game_started.connect(_timer.start)
	debugger.game_stopped.connect(_on_game_stopped)
	debugger.snapshot_received.connect(_show_snapshot)
	findings.changed.connect(_show_mistakes)
	_show_mistakes()

func _build() -> void:
	_timer.wait_time = SECONDS_BETWEEN
	_timer.timeout.connect(_ask)
	agents.auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	agents.item_selected.connect(_pick)
	_hint.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	_mistakes.selection_enabled = true
	_mistakes.custom_minimum_size.y = 130 * EditorInterface.get_editor_scale()
	var heading: Label = _label("HeaderSmall")
	heading.text = "Found in the last run"
	heading.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	var clear: Button = Button.new()
	clear.text = "Clear"
	clear.pressed.connect(_findings.clear)
	_mistakes_bar.add_child(heading)
	_mistakes_bar.add_child(clear)
	for child: Node in [_agents_title, agents, _title, _hint, teeth, _mistakes_bar, _mistakes, _timer]:
		add_child(child)

static func _label(variation: StringName) -> Label:
	var label: Label = Label.new()
	label.theme_type_variation = variation
	label.auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	if variation != &"":
		label.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	return label

func add_at_top(control: Control) -> void:
	add_child(control)
	move_child(control, 0)

## Shows the behaviour that is selected in the editor, unless a game's agents are shown.
func show_selection() -> void:
	if _is_live:
		return
	var behaviour: UnderstudyBehaviour = EditorInterface.get_inspector().get_edited_object() as UnderstudyBehaviour
	for agent: UnderstudyAgent in Selection.agents():
		behaviour = agent.behaviour if behaviour == null else behaviour
	agents.hide()
	_agents_title.hide()
	var hint: String = NO_BEHAVIOUR if behaviour == null else "The most urgent tooth is first."
	_show_teeth(Snapshot.title(behaviour), hint, Snapshot.at_rest(behaviour))

func _show_teeth(title: String, hint: String, rows: Array) -> void:
	_title.text = title
	_title.visible = title != ""
	_hint.text = hint
	teeth.show_teeth(rows, _is_live)

# The game makes a snapshot only when it is asked, and only a game that has agents can answer.
func _ask() -> void:
	var session: EditorDebuggerSession = _debugger.probed_session()
	if is_visible_in_tree() and session != null and not session.is_breaked():
		session.send_message("understudy_probe:ask", [_picked, teeth.opened])

func _pick(index: int) -> void:
	_picked = agents.get_item_metadata(index)
	_ask()

func _show_snapshot(snapshot: Dictionary) -> void:
	_is_live = not snapshot.picked.is_empty()
	if not _is_live:
		show_selection()
		return
	var picked: Dictionary = snapshot.picked
	if not snapshot.agents.any(func(agent: Dictionary) -> bool: return agent.id == _picked):
		_picked = picked.id
	_show_agents(snapshot.agents, snapshot.count)
	var phase: String = ", in the phase %s" % picked.phase if picked.phase != "" else ""
	_show_teeth("%s (%s)" % [picked.name, picked.behaviour], "Now: %s%s" % [picked.doing, phase], picked.teeth)

func _show_agents(rows: Array, count: int) -> void:
	_agents_title.text = "Agents (%s)" % (str(count) if count == rows.size() else "the first %d of %d" % [rows.size(), count])
	_agents_title.show()
	agents.show()
	agents.item_count = rows.size()
	for i: int in rows.size():
		agents.set_item_text(i, "%s: %s" % [rows[i].name, rows[i].doing])
		agents.set_item_metadata(i, rows[i].id)
		if rows[i].id == _picked:
			agents.select(i)
	var row_height: float = agents.get_theme_font("font").get_height(agents.get_theme_font_size("font_size"))
	row_height += agents.get_theme_constant("v_separation")
	agents.custom_minimum_size.y = mini(rows.size(), MOST_ROWS) * row_height + agents.get_theme_stylebox("panel").get_minimum_size().y

func _on_game_stopped() -> void:
	if _debugger.running_session() == null:
		_timer.stop()
	_is_live = false
	show_selection()

func _show_mistakes() -> void:
	_mistakes_bar.visible = not _findings.mistakes.is_empty()
	_mistakes.visible = _mistakes_bar.visible
	_mistakes.clear()
	for mistake: Dictionary in _findings.mistakes:
		_mistakes.push_color(EditorInterface.get_editor_theme().get_color("warning_color", "Editor"))
		_mistakes.add_text(mistake.node + ": ")
		_mistakes.pop()
		_mistakes.add_text(mistake.problem + "\n")
