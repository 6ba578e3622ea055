## Describes running agents in plain values, for the dock.
extends RefCounted

const Runtime = UnderstudyAgent.Runtime
const Twin = preload("twin.gd")
const Why = preload("why.gd")

enum Status { IDLE, READY, ACTING }

## A row of the dock's list: the "id" of the node, a "name", and what it is "doing".
static func summary(agent: UnderstudyAgent) -> Dictionary:
	var host: Node = UnderstudyAgent.Godot.host_of(agent)
	var name: String = agent.body.seen.id if is_instance_valid(agent.body) else str((host if host != null else agent).name)
	var doing: String = hindrance(agent)
	if doing == "":
		doing = agent.core.action() if agent.core.action() != "" else "moving" if agent.core.moves else "nothing"
	return {"id": agent.get_instance_id(), "name": name, "doing": doing}

## Why it does not decide. It is empty if it does.
static func hindrance(agent: UnderstudyAgent) -> String:
	if agent.behaviour == null and agent.core == null:
		return "no behaviour"
	if not agent.active:
		return "not active"
	if agent.core == null or agent.home == null:
		return "out of play"
	if agent.core.problem != "":
		return agent.core.problem
	return "frozen" if agent.frozen else ""

## The summary, with the "phase" and the "teeth". Each of those has a "name", "words", a "status", a "note", and the "lines" of why.
## Only the teeth that act, and those whose names are asked for, get lines.
static func detail(agent: UnderstudyAgent, asked: Array) -> Dictionary:
	var picked: Dictionary = summary(agent)
	picked.merge({"phase": agent.phase, "behaviour": title(agent.behaviour), "teeth": at_rest(agent.behaviour)})
	if not has_just_stepped(agent) or agent.core.problem != "":
		return picked
	var twin: Twin = Twin.new(agent)
	var core: Runtime.Agent = twin.core
	if agent.behaviour == null or core._program != agent.behaviour.compiled(): # a script has loaded another, which has no words
		picked.teeth = core._program.teeth.map(func(tooth: Object) -> Dictionary: return _row(tooth.name, "")) + [_row("otherwise", "")]
	var why: Why = Why.new(twin.evaluator)
	var acting: Array[int] = _acting(core)
	for row: int in core._program.teeth.size() if why.is_in_scene() else 0:
		var told: Dictionary = picked.teeth[row]
		var is_engaged: bool = core._net.marked[core._program.teeth[row].engaged]
		told.status = Status.ACTING if acting.has(row) else Status.READY if is_engaged else Status.IDLE
		if told.status == Status.ACTING or asked.has(told.name):
			told.lines = why.lines(core._program.teeth[row].when_.term, core._teeth[row].id if is_engaged else "")
			told.note = _note(core, why, row, told.status)
	if acting.has(-1) or acting.is_empty():
		picked.teeth[-1].merge({"status": Status.ACTING, "note": "No tooth above takes its place."}, true)
	return picked

static func has_just_stepped(agent: UnderstudyAgent) -> bool:
	return is_instance_valid(agent.body) and agent.core != null and agent.stepped == agent.stage.frame

static func title(behaviour: UnderstudyBehaviour) -> String:
	return "" if behaviour == null else behaviour.resource_name if behaviour.resource_name != "" else behaviour.kind

## The teeth of a behaviour that is not running.
static func at_rest(behaviour: UnderstudyBehaviour) -> Array:
	var teeth: Array = []
	for tooth: Dictionary in behaviour.teeth if behaviour != null else []:
		teeth.append(_row(tooth.name, tooth.words if tooth.id != "" else "otherwise " + tooth.words))
	return teeth

static func _row(name: String, words: String) -> Dictionary:
	return {"name": name, "words": words, "status": Status.IDLE, "note": "", "lines": []}

# The rows of the teeth, and -1 for the default. That has a mode on each channel, most of which do nothing.
static func _acting(core: Runtime.Agent) -> Array[int]:
	var rows: Array[int] = []
	for row: int in core._program.modes.size():
		var mode: Runtime._Mode = core._program.modes[row]
		var cursor: Runtime._Cursor = core._modes.cursors[row]
		var step: Runtime._Step = core._program.steps[cursor.at] if cursor.active and cursor.at >= 0 else null
		if cursor.active and (mode.tooth >= 0 or step != null and step.actions.size() + step.moves.size() > 0):
			rows.append(mode.tooth)
	return rows

# What the lines do not tell: why a tooth acts though its stimulus is over, or does not though that holds.
static func _note(core: Runtime.Agent, why: Why, row: int, status: Status) -> String:
	var tooth: Runtime._Tooth = core._program.teeth[row]
	var holds: bool = why.holds(tooth.when_.term)
	if status == Status.READY:
		return "It is at an impasse." if tooth.is_stalled(core._net) else "It gives way to a more urgent tooth."
	if status == Status.ACTING and not holds:
		return "It goes on within its margin." if why.holds(tooth.lingers) else "Its stimulus is over, and it has not let go yet."
	if status == Status.ACTING:
		return ""
	var phases: Array = core._program.phases.filter(func(phase: Object) -> bool: return tooth.in_.has(phase.condition))
	if not phases.is_empty() and not phases.any(func(phase: Object) -> bool: return phase.name == core.phase):
		return "It acts only in the phase %s." % " or ".join(phases.map(func(phase: Object) -> String: return phase.name))
	if tooth.within >= 0 and not core._net.marked[core._program.activities[tooth.within].inside]:
		return "It acts only within \"%s\"." % core._program.activities[tooth.within].name
	if not holds:
		return ""
	if tooth.rests and not core._net.marked[core._program.timers[tooth.timers[-1]].condition]:
		return "It is cooling down."
	return "Its stimulus holds, but it has had its turn, or waits for it."
