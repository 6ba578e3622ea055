## Tells why a stimulus holds for a running agent, or does not: which body it is about, and each measured value against its limit.
## The runtime's own evaluator gives every truth and number.
extends RefCounted

const Runtime = UnderstudyAgent.Runtime
const Term = Runtime._Term
const Words = preload("why_words.gd")
const MOST_LINES: int = 40

## The "text" and "depth" of each, and whether it "helps" the stimulus to hold.
var _lines: Array[Dictionary] = []
var _core: Runtime.Agent
var _evaluator: Runtime._Evaluator
var _words: Words
var _preferred: String = "" # the id of the body that the tooth has bound

func _init(evaluator: Runtime._Evaluator) -> void:
	_core = evaluator.agent
	_evaluator = evaluator
	_words = Words.new(_evaluator)

func is_in_scene() -> bool:
	return _evaluator.me != null

func holds(row: int) -> bool:
	return row >= 0 and _evaluator.holds_row(row)

func lines(row: int, bound_id: String) -> Array[Dictionary]:
	_lines = []
	_preferred = bound_id
	_tell(_core._program.terms[row], true, 0, "and")
	return _lines

# Under a "not" the term is wanted to be false. The parts of a junction need no heading if the one above is of the same sort.
func _tell(term: Term, wanted: bool, depth: int, above: String) -> void:
	if _lines.size() >= MOST_LINES:
		return
	match term.op:
		"not":
			_tell(term._first, not wanted, depth, above)
		"and", "or":
			var junction: String = "and" if (term.op == "and") == wanted else "or"
			if junction != above:
				_add("all of these" if junction == "and" else "any of these", term, wanted, depth)
			for part: Term in term._parts:
				_tell(part, wanted, depth + int(junction != above), junction)
		"some", "tracked":
			_tell_of_body(term, wanted, depth)
		"recall":
			_tell_of_past(term, wanted, depth)
		_:
			var text: String = _words.fact(term, wanted)
			if text != "":
				_add(text, term, wanted, depth)

func _add(text: String, term: Term, wanted: bool, depth: int) -> void:
	_lines.append({"text": text, "depth": depth, "helps": _evaluator.holds(term) == wanted})

# It is about the bound body or the nearest that qualifies, or else the nearest of the kind.
func _tell_of_body(term: Term, wanted: bool, depth: int) -> void:
	var kind: String = term.text if term.op == "some" else _core._program.trackers[term.row]
	var bodies: Array = _evaluator.cast.of_kind(kind).all.bodies.filter(func(body: Runtime.Body) -> bool: return body != _evaluator.me)
	if bodies.is_empty():
		_add(_words.absence(kind), term, wanted, depth)
		return
	var chosen: Runtime.Body = null
	var best: Array = []
	for body: Runtime.Body in bodies:
		_bind(term, body)
		var fails: bool = not _evaluator.holds(term._first)
		var rank: Array = [int(fails), int(fails or body._id != _preferred), _evaluator.gap_to(body)]
		if chosen == null or rank < best:
			chosen = body
			best = rank
	var others: String = ", the nearest of %d" % bodies.size() if best[0] == 1 and bodies.size() > 1 else ""
	_add("%s (%s%s)" % [chosen._id, chosen._kind if chosen._kind != "" else "a body", others], term, wanted, depth)
	_bind(term, chosen)
	_tell(term._first, wanted, depth + 1, "and" if wanted else "or")

func _bind(term: Term, body: Runtime.Body) -> void:
	_evaluator.bound[term.slot] = body
	if term.op == "tracked":
		var pasts: Array = _core._memory.trackers[term.row].histories.filter(func(past: Object) -> bool: return past.id == body._id)
		_evaluator.pasts[term.row] = pasts[0] if not pasts.is_empty() else null

# The lines below say how things are now. A cell of a tracker has its body in the first slot.
func _tell_of_past(term: Term, wanted: bool, depth: int) -> void:
	var cell: Runtime._Cell = _core._program.cells[term.row]
	_add(_words.span(cell, wanted), term, wanted, depth)
	var past: Object = _evaluator.pasts[cell.tracker] if cell.tracker >= 0 else null
	if cell.tracker >= 0 and past == null:
		return
	var before: Array = _evaluator.bound.duplicate()
	if past != null:
		_evaluator.bound[0] = past.body
	for row: int in [cell.start] if cell.hold == cell.start else [cell.start, cell.hold]:
		_tell(_core._program.terms[row], wanted, depth + 1, "and" if wanted else "or")
	_evaluator.bound = before
