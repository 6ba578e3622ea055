# Runs the game for teaching. The editor plays this scene, which loads the game's own and stays beside it, so a game needs no autoload
# and a shipped one never reaches this folder.
#
# Each round loads the level afresh, and waits for the player. With no run of the player yet, the designer plays one. Otherwise that
# is a ghost, and the designer has the character. The editor learns from the take, and the next round tries what it proposes.
extends Node

const Order = preload("../order.gd")
const Run = preload("run.gd")
const RunRecorder = preload("run_recorder.gd")
const Ghost = preload("ghost.gd")
const Controls = preload("controls.gd")
const Camera = preload("camera.gd")
const Overlay = preload("overlay.gd")
const Possession = preload("possession.gd")
const CHANNEL: String = "understudy_teach" # of the editor's messages
const USUAL_SPEED: float = 4.0 # metres a second, if the player never moved
const LEAST_RUN: float = 1.0 # seconds

enum State { LOADING, BEFORE_RUN, RUN, BEFORE_TAKE, TAKE, LEARNING, TRIAL }

var state: State = State.LOADING
var character: Node = null
var player: Node = null

var _order := Order.new()
var _overlay := Overlay.new()
var _controls := Controls.new()
var _level: String
var _seed: int = randi()
var _run: Run = null
var _wants_run: bool = false
var _run_recorder: RunRecorder = null
var _camera: Camera = null
var _possession: Possession = null
var _has_character: bool = false # it may have been freed since
var _was_shown: bool = false # the designer has had the controls in this take
var _agents: Array = [] # of the kind
var _agent: UnderstudyAgent = null # the character's
var _kept: UnderstudyBehaviour = null # since the game began
var _proposed: UnderstudyBehaviour = null
var _verdict: String = ""

func _ready() -> void:
	if not OS.has_feature("editor") or _order.read() != OK:
		push_error("Understudy: this scene is only for the Teach button. Select a character in the editor, and press that.")
		get_tree().quit(1)
		return
	process_mode = Node.PROCESS_MODE_ALWAYS
	process_physics_priority = -(1 << 20) # so that it can pause a level before its first frame
	add_child(_overlay)
	get_tree().node_added.connect(_on_node_added)
	if EngineDebugger.is_active():
		EngineDebugger.register_message_capture(CHANNEL, _on_message)
	_level = _order.scene
	_seed = _seed_of(_level)
	_take_the_stage.call_deferred()

func _exit_tree() -> void:
	if EngineDebugger.has_capture(CHANNEL):
		EngineDebugger.unregister_message_capture(CHANNEL)

func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_FOCUS_OUT:
		_controls.let_go()
	elif what == NOTIFICATION_WM_CLOSE_REQUEST and state == State.RUN and _run.seconds() >= LEAST_RUN:
		_run.write()

# As the current scene it would be freed when the level is loaded.
func _take_the_stage() -> void:
	if get_tree().current_scene == self:
		get_tree().current_scene = null
	_load_level()

# A game's random choices are those of the run, as far as it asks Godot's own generator in the same order.
func _seed_of(level: String) -> int:
	var run := Run.new(level)
	return run.random_seed if run.read() else _seed

func _load_level() -> void:
	if is_instance_valid(_camera):
		_camera.queue_free()
	if is_instance_valid(_possession):
		_possession.stop()
	character = null
	player = null
	_has_character = false
	_was_shown = false
	_agents = []
	_controls.let_go()
	_enter(State.LOADING)
	seed(_seed)
	if get_tree().change_scene_to_file(_level) != OK:
		_overlay.say("%s cannot be played" % _level, "Open it in the editor, and mend what that reports.", [])

func _on_node_added(node: Node) -> void:
	if node.get_parent() == get_tree().root:
		get_tree().root.move_child.call_deferred(self, -1) # the last node hears of input first
	if node is UnderstudyAgent and Order.kind_of(node) == _order.kind:
		_agents.append(node)
		if _proposed != null or _kept != null:
			node.behaviour = _proposed if _proposed != null else _kept

func _physics_process(_delta: float) -> void:
	match state:
		State.LOADING:
			player = get_tree().get_first_node_in_group(_order.player)
			if player != null and get_tree().current_scene != null:
				_begin_round()
		State.RUN:
			if not _is_in_play(player):
				_end_run()
		State.TAKE, State.TRIAL:
			if not _has_character:
				_find_character()
			elif state == State.TAKE and not _is_in_play(character):
				_end_take()

func _is_in_play(node: Variant) -> bool:
	return is_instance_valid(node) and node.is_inside_tree()

func _begin_round() -> void:
	if get_tree().current_scene.scene_file_path != "": # the menus before it need not be gone through again
		_level = get_tree().current_scene.scene_file_path
	_run = Run.new(_level)
	if _wants_run or not _run.read():
		_run.random_seed = _seed
		_enter(State.BEFORE_RUN)
		return
	_seed = _run.random_seed
	player.add_child(Ghost.new(_run))
	_enter(State.TRIAL if _proposed != null else State.BEFORE_TAKE)
	_find_character()

func _begin_run() -> void:
	_run_recorder = RunRecorder.new(_run)
	player.add_child(_run_recorder)
	_enter(State.RUN)

func _end_run() -> void:
	var written: Error = _run.write() if _run.seconds() >= LEAST_RUN else ERR_SKIP
	if written != OK and written != ERR_SKIP:
		_tell_editor("problem", ["The player's run cannot be written to %s: %s." % [_run.file(), error_string(written)]])
	_wants_run = written != OK
	_load_level()

# It is the one that was selected, or else the one that the ghost comes nearest to. A game may create it later.
func _find_character() -> void:
	var least: float = INF
	for agent: Variant in _agents.filter(_is_in_play):
		var host: Node = agent.get_parent()
		var is_selected: bool = _order.character != "" and str(host.get_path()).ends_with("/" + _order.character)
		var distance: float = -1.0 if is_selected else _run.least_distance(host.global_position)
		if distance < least:
			least = distance
			character = host
			_agent = agent
	if character == null:
		return
	_has_character = true
	_controls.actions = Possession.actions_of(character)
	_camera = Camera.new()
	character.get_viewport().add_child(_camera)
	_camera.follow(character, player if _is_in_play(player) else null)
	if state == State.TAKE:
		_possess()
	_show()

func _begin_take() -> void:
	if _has_character:
		_possess()
	_enter(State.TAKE)

func _possess() -> void:
	var top_speed: float = _run.pace(Order.is_side_on()) * _order.pace
	if top_speed == 0.0:
		top_speed = USUAL_SPEED * (_agent.pixels_per_metre if character is Node2D else _agent.units_per_metre)
	_possession = Possession.new(_order.kind, _controls, _camera, top_speed)
	_possession.changed_hands.connect(_on_changed_hands)
	character.add_child(_possession)
	_possession.begin(_agent, _order.player)

func _on_changed_hands() -> void:
	_was_shown = true
	_show()

func _end_take() -> void:
	if is_instance_valid(_possession):
		_possession.stop()
	if _was_shown:
		_verdict = ""
		_enter(State.LEARNING)
		_tell_editor("take")
	else:
		_load_level()

func _input(event: InputEvent) -> void:
	if state == State.LOADING or Ghost.has_sent(event):
		return
	var is_command: bool = _obey(event)
	if state == State.RUN and not is_command:
		if is_instance_valid(_run_recorder):
			_run_recorder.note(event)
		return
	get_viewport().set_input_as_handled()
	_controls.note(event)
	if state == State.BEFORE_TAKE and _controls.is_touched():
		_begin_take()

func _obey(event: InputEvent) -> bool:
	if not event.is_pressed() or event.is_echo():
		return false
	var key: Key = Controls.key_of(event) if event is InputEventKey else KEY_NONE
	var button: JoyButton = event.button_index if event is InputEventJoypadButton else JOY_BUTTON_INVALID
	if key in [KEY_ENTER, KEY_KP_ENTER] or button == JOY_BUTTON_START:
		_go_on()
		return true
	if state != State.RUN and (key == KEY_BACKSPACE or button == JOY_BUTTON_BACK):
		_go_back()
		return true
	return false

func _go_on() -> void:
	match state:
		State.BEFORE_RUN:
			_begin_run()
		State.RUN:
			_end_run()
		State.BEFORE_TAKE:
			_begin_take()
		State.TAKE:
			_end_take()
		State.TRIAL:
			_tell_editor("keep")

func _go_back() -> void:
	match state:
		State.BEFORE_TAKE:
			_wants_run = true
			_load_level()
		State.TAKE:
			if _can_hand_back():
				_possession.hand_back()
		State.LEARNING, State.TRIAL:
			_tell_editor("discard")

func _is_taught() -> bool:
	return _has_character and is_instance_valid(_agent) and _agent.behaviour != null

func _can_hand_back() -> bool:
	return _is_taught() and is_instance_valid(_possession) and _possession.is_taken

# Godot hands over the editor's messages between any two lines of any script, which is no time to unload a level.
func _on_message(message: String, data: Array) -> bool:
	_hear.call_deferred(message, data)
	return true

func _hear(message: String, data: Array) -> void:
	match message:
		"stop":
			if state == State.RUN or state == State.TAKE:
				_go_on()
		"try": # a resource, and the verdict of its rehearsal
			_proposed = ResourceLoader.load(data[0], "", ResourceLoader.CACHE_MODE_IGNORE)
			_verdict = data[1]
			_load_level()
		"failed":
			_verdict = data[0]
			_show()
		"settled": # the resource that was kept, if one was
			if data[0] != "":
				_kept = ResourceLoader.load(data[0], "", ResourceLoader.CACHE_MODE_REPLACE)
			_proposed = null
			_load_level()

func _tell_editor(what: String, data: Array = []) -> void:
	if EngineDebugger.is_active():
		EngineDebugger.send_message("understudy:teach_" + what, data)

func _enter(next: State) -> void:
	state = next
	get_tree().paused = state in [State.BEFORE_RUN, State.BEFORE_TAKE, State.LEARNING]
	_show()

func _show() -> void:
	var kind: String = _order.kind
	var steering: Array[Array] = _controls.legend(not _is_in_play(character) or Order.roams(character))
	match state:
		State.LOADING:
			_overlay.say("Waiting for the player", "Go on to the level in which to teach the %s." % kind, [])
		State.BEFORE_RUN:
			_overlay.say("First play the player", "Do what the %s should react to. A ghost will repeat it." % kind, [["Enter", "begin"]])
		State.RUN:
			_overlay.say("Playing the player", "", [["Enter", "finish"]])
		State.BEFORE_TAKE:
			var keys: Array[Array] = [["Enter", "watch it" if _is_taught() else "begin"], ["Backspace", "play the player again"]]
			var words: String = "Watch it, and take over where it goes wrong. Or steer it now, to teach it more." if _is_taught() else ""
			_overlay.say("Ready to teach the %s" % kind, words, steering + keys)
		State.TAKE:
			_show_take(steering)
		State.LEARNING when _verdict == "":
			_overlay.say("Learning…", "", [])
		State.LEARNING:
			_overlay.say("Nothing was learned", _verdict, [["Backspace", "discard the take"]])
		State.TRIAL:
			_overlay.say("This is what the %s has learned" % kind, _verdict, [["Enter", "keep"], ["Backspace", "discard"]])
	_tell_editor("state", [_overlay.title, state == State.RUN or state == State.TAKE])

func _show_take(steering: Array[Array]) -> void:
	var keys: Array[Array] = [["Enter", "stop and learn" if _was_shown else "stop"]]
	if not _has_character:
		_overlay.say("Waiting for a %s to appear" % _order.kind, "", keys)
	elif _can_hand_back():
		keys.append(["Backspace", "hand back"])
		_overlay.say("You are correcting the %s" % _order.kind, "", steering + keys)
	elif _is_taught():
		_overlay.say("Watching the %s: any of these keys takes over" % _order.kind, "", steering + keys)
	else:
		_overlay.say("You are the %s" % _order.kind, "", steering + keys)
