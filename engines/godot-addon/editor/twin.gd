## A copy of a running agent and of its scene, to be looked into. The agent itself may run in C, and must not be disturbed.
extends RefCounted

const Runtime = UnderstudyAgent.Runtime
const Saving = UnderstudyAgent.Saving
const Sighting = UnderstudyAgent.Sighting

var core: Runtime.Agent
var evaluator: Runtime._Evaluator = Runtime._Evaluator.new()

var _scene: Runtime.Scene = Runtime.Scene.new()

## Make it just after the agent has stepped, while the bodies about it are still read.
func _init(agent: UnderstudyAgent) -> void:
	core = agent.core.twin() if agent.core.has_method("twin") else _copy_of(agent.core)
	var saved: Runtime.Saved = Runtime.Saved.new()
	agent._scene.save(saved)
	_scene.restore(saved)
	_scene.blocked = agent.stage
	_list_bodies(agent)
	evaluator.enter(core, _scene)
	if core._program._has_mind:
		core._mind.sense(evaluator, core._find_in(_scene))
	evaluator.look(core._self(_scene))
	core._memory.update(evaluator)

static func _copy_of(original: Runtime.Agent) -> Runtime.Agent:
	var made: Runtime.Agent = Runtime.Agent.new(original._program, original._id, original.seed_())
	Saving.copy(original, made)
	for row: int in original._program.thresholds.size():
		made._set_threshold(row, original._tuning.defaults[row])
	return made

# The stage has listed only the bodies that matter. The nearest other one of each kind shows how far off those are.
func _list_bodies(agent: UnderstudyAgent) -> void:
	var stage: UnderstudyAgent.Stage = agent.stage
	_scene.begin((stage.microseconds + agent._later) / 1000000.0)
	Sighting.assign(_scene, stage.world.variables)
	var nearest: Dictionary = {} # the distance and the body, by kind
	for body: UnderstudyBody in stage.bodies:
		if not is_instance_valid(body) or body.seen.world_id != agent.body.seen.world_id:
			continue
		if body.chosen_in == stage.frame:
			body.seen.list(_scene, null, Sighting.Arrivals.NONE)
			continue
		var distance: float = stage.space.place(body.host).distance_to(stage.space.place(agent.body.host))
		if distance < nearest.get(body.seen.kind, [INF])[0]:
			nearest[body.seen.kind] = [distance, body]
	for far: Array in nearest.values():
		_list_far(far[1], stage)
	_scene._complete()
	_scene._learn_spellings(core._program)

# Only the stage may read its states and variables, so it is asked to, for the next snapshot.
func _list_far(body: UnderstudyBody, stage: UnderstudyAgent.Stage) -> void:
	stage.nudge(body)
	var seen: Sighting = Sighting.new()
	seen.resemble(body.seen, false)
	var size: Vector3 = body.size.abs()
	seen.size = Sighting.triple(size if size != Vector3() else stage.space.extent(body.host, stage.space.box(body.host), body.front))
	seen.place = Sighting.triple(body.centre(stage.space))
	seen.list(_scene, null, Sighting.Arrivals.NONE)
