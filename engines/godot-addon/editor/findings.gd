@tool
## The set-up mistakes that the game has found in its last run.
extends RefCounted

signal changed

const Debugger = preload("debugger.gd")
const MOST: int = 50

## The "node", "place", "problem" and "is_observed" of each.
var mistakes: Array[Dictionary] = []

func _init(debugger: Debugger) -> void:
	debugger.game_started.connect(clear)
	debugger.mistake_received.connect(_add)

func clear() -> void:
	mistakes = []
	changed.emit()

func _add(mistake: Dictionary) -> void:
	var is_known: Callable = func(known: Dictionary) -> bool: return known.place == mistake.place and known.problem == mistake.problem
	if mistakes.size() < MOST and not mistakes.any(is_known):
		mistakes.append(mistake)
		changed.emit()

## Those about a node that only a run can show. The editor finds the others itself, and knows when they are mended.
func observed_of(node: Node) -> PackedStringArray:
	var place: String = UnderstudyAgent.Stage.Checker.place_of(node)
	var problems: PackedStringArray = []
	for mistake: Dictionary in mistakes:
		if mistake.is_observed and place != "" and mistake.place == place:
			problems.append("In the last run: " + mistake.problem)
	return problems
