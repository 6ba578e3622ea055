## The game's end of the link to the editor. It is a child of the checker, and is there only while a debugger is attached.
## It describes the agents when the dock asks, passes on set-up mistakes, and reloads a behaviour whose file has changed.
extends Node

const Snapshot = preload("snapshot.gd")
const Checker = UnderstudyAgent.Stage.Checker
const CAPTURE: StringName = &"understudy_probe"
const MOST_LISTED: int = 500 # agents
const MILLISECONDS_BETWEEN: int = 400 # two looks at the files, by the clock, as the game's time may stand still

var _question: Array = [] # the id of the picked agent and the names of the open teeth, until it is answered
var _woken: Variant = null # the agent that has been, for that
var _digests: Dictionary = {} # by the path of each behaviour's file
var _looked: int = -MILLISECONDS_BETWEEN

func _enter_tree() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS
	process_physics_priority = get_parent().get_parent().process_physics_priority
	get_parent().found.connect(_pass_on)
	if not EngineDebugger.has_capture(CAPTURE):
		EngineDebugger.register_message_capture(CAPTURE, _hear)
	EngineDebugger.send_message("understudy:probing", [true])

func _exit_tree() -> void:
	get_parent().found.disconnect(_pass_on)
	if EngineDebugger.has_capture(CAPTURE):
		EngineDebugger.unregister_message_capture(CAPTURE)
	EngineDebugger.send_message("understudy:probing", [false])

# A message may come in the middle of a step, so the answer waits.
func _hear(message: String, data: Array) -> bool:
	if message == "ask":
		_question = data
	return message == "ask"

func _process(_delta: float) -> void:
	if Time.get_ticks_msec() - _looked >= MILLISECONDS_BETWEEN:
		_looked = Time.get_ticks_msec()
		_reload_changed()

# This comes after the stage. An agent sleeps between its decisions, so the picked one is woken, which changes nothing that it does.
func _physics_process(_delta: float) -> void:
	if _question.is_empty():
		return
	var agents: Array[Node] = _agents()
	var named: Array[Node] = agents.filter(func(agent: Node) -> bool: return agent.get_instance_id() == _question[0])
	var picked: UnderstudyAgent = (named + agents)[0] if not agents.is_empty() else null
	if picked != null and picked != _woken and not Snapshot.has_just_stepped(picked):
		_woken = picked
		picked.stir()
		return
	var snapshot: Dictionary = {
		"count": agents.size(), "agents": agents.slice(0, MOST_LISTED).map(Snapshot.summary),
		"picked": Snapshot.detail(picked, _question[1]) if picked != null else {}}
	EngineDebugger.send_message("understudy:snapshot", [snapshot])
	_question = []
	_woken = null

func _agents() -> Array[Node]:
	return get_tree().get_nodes_in_group(UnderstudyAgent.Stage.AGENTS)

func _pass_on(node: Node, problem: String, is_observed: bool) -> void:
	var name_in_game: String = "%s/%s" % [node.get_parent().name, node.name]
	var mistake: Dictionary = {"node": name_in_game, "place": Checker.place_of(node), "problem": problem, "is_observed": is_observed}
	EngineDebugger.send_message("understudy:mistake", [mistake])

# A file's time tells nothing of two saves in one second, so its text is compared.
# One that is new here may have changed since the game loaded it, unless it is older than the run.
func _reload_changed() -> void:
	var users: Dictionary = {}
	for agent: UnderstudyAgent in _agents():
		users[agent.behaviour] = agent
	users.erase(null)
	for behaviour: UnderstudyBehaviour in users:
		var path: String = behaviour.resource_path
		var digest: String = FileAccess.get_md5(path) if FileAccess.file_exists(path) else ""
		if digest == "" or digest == _digests.get(path):
			continue
		var is_new: bool = not _digests.has(path)
		_digests[path] = digest
		if is_new and FileAccess.get_modified_time(path) < _start_time():
			continue
		var problem: String = behaviour.reload()
		if problem != "":
			_pass_on(users[behaviour], "%s was not reloaded. %s" % [path, problem], true)

static func _start_time() -> int:
	return int(Time.get_unix_time_from_system() - Time.get_ticks_msec() / 1000.0)
