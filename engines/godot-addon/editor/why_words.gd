## Says in words what the evaluator finds of one term, and what the stimulus needs of it.
extends RefCounted

const Runtime = UnderstudyAgent.Runtime
const Term = Runtime._Term
const RELATIONS: Dictionary = {"<": "under", "<=": "at most", "=": "exactly", "!=": "other than", ">=": "at least", ">": "over"}
const OPPOSITES: Dictionary = {"<": ">=", "<=": ">", "=": "!=", "!=": "=", ">=": "<", ">": "<="}
const WAYS: Array[Array] = [["ahead", "behind"], ["left", "right"], ["above", "below"]] # by axis
## The words and the unit of each. A and B stand for its bodies.
const MEASURES: Dictionary = {
	"gap": ["the gap from {A} to {B}", "m"], "closing": ["the closing speed of {A} and {B}", "m/s"],
	"contact": ["the time until {A} meets {B}", "s"], "approach": ["the speed of {A} towards {B}", "m/s"],
	"advance": ["the speed of {A} along the heading of {B}", "m/s"], "drift": ["the speed of {A} to the left of {B}", "m/s"],
	"alignment": ["the alignment of {A} with {B}", ""], "aside": ["the gap from {A} to the path of {B}", "m"],
	"along": ["the way to {A} along the path of {B}", "m"], "crossing": ["the time until {A} crosses the path of {B}", "s"],
	"speed": ["the speed of {A}", "m/s"], "rise": ["the upward speed of {A}", "m/s"], "length": ["the length of {A}", "m"],
	"width": ["the width of {A}", "m"], "height": ["the height of {A}", "m"]}

var _evaluator: Runtime._Evaluator

func _init(evaluator: Runtime._Evaluator) -> void:
	_evaluator = evaluator

static func amount(number: float, unit: String) -> String:
	if is_nan(number):
		return "not known"
	if is_inf(number):
		return "endless"
	return ("%s %s" % [String.num(snappedf(number, 0.01) + 0.0, 2).trim_suffix(".0"), unit]).strip_edges()

## It is empty for a term that tells nothing.
func fact(term: Term, wanted: bool) -> String:
	var holds: bool = _evaluator.holds(term)
	if RELATIONS.has(term.op):
		return _comparison(term, wanted)
	match term.op:
		"present", "exists":
			return "%s is %s" % [_name(term._first), "there" if holds else "not there"]
		"state":
			return "%s is %s\"%s\"" % [_name(term._first), "" if holds else "not ", term.text]
		"doing", "emitting":
			return "%s is %s%s \"%s\"" % [_name(term._first), "" if holds else "not ", term.op, term.text]
		"same", "different":
			return _sameness(term, wanted) if term._first != term._second else ""
		"beyond":
			var side: String = WAYS[term.slot][int(term.number < 0.0)]
			return "%s; needs %s%s" % [_bearing(term, [term.slot]), "" if wanted else "not ", side]
		"reaches", "covers":
			return "%s, %s the region asked for" % [_bearing(term, [0, 1, 2]), "in" if holds else "outside"]
	return ""

func absence(kind: String) -> String:
	if kind.begins_with(Runtime.LAST_SEEN):
		return "it remembers no unseen " + kind.trim_prefix(Runtime.LAST_SEEN)
	var other: String = "other " if kind == "" or kind == _evaluator.me._kind else ""
	return "%s no %s%s" % ["it senses" if _evaluator.program.senses >= 0 else "there is", other, kind if kind != "" else "body"]

func span(cell: Runtime._Cell, wanted: bool) -> String:
	var least: float = _evaluator.number(_evaluator.program.terms[cell.least])
	var most: float = _evaluator.number(_evaluator.program.terms[cell.most])
	var when_needed: String = "at some time"
	if cell.hold == cell.start:
		when_needed = "for at least " + amount(least, "s")
	elif least > 0.0:
		when_needed = "at least %s ago" % amount(least, "s")
	elif is_finite(most):
		when_needed = "within the last " + amount(most, "s")
	return ("" if wanted else "not ") + when_needed

func _comparison(term: Term, wanted: bool) -> String:
	var unit: String = _unit(term._first) if _unit(term._first) != "" else _unit(term._second)
	var limit: String = amount(_evaluator.number(term._second), unit)
	if _name(term._second) != "":
		limit += " (%s)" % _name(term._second)
	var measured: String = amount(_evaluator.number(term._first), unit)
	if _name(term._first) != "":
		measured = "%s is %s" % [_name(term._first), measured]
	return "%s; needs %s %s" % [measured, RELATIONS[term.op if wanted else OPPOSITES[term.op]], limit]

func _sameness(term: Term, wanted: bool) -> String:
	var negation: String = "" if (term.op == "same") == wanted else "other than "
	return "%s is %s; needs %s%s" % [_name(term._first), _value(term._first), negation, _value(term._second)]

func _value(term: Term) -> String:
	var held: Runtime._Value = Runtime._Value.new()
	_evaluator.evaluate(term, held)
	if not held.has:
		return "not set"
	return "\"%s\"" % held.text if held.text != "" else amount(held.number, "")

# Where the second body's centre lies along some of the first one's axes.
func _bearing(term: Term, axes: Array[int]) -> String:
	var from: Runtime.Body = _evaluator.body(term._first)
	var to: Runtime.Body = _evaluator.body(term._second)
	if from == null or to == null:
		return "%s is not there" % _name(term._first if from == null else term._second)
	var parts: PackedStringArray = []
	for axis: int in axes:
		var metres: float = Runtime.Calc.offset(to._pose.box, from._pose.box, axis)
		if absf(metres) >= 0.005 or axis == axes[0]:
			parts.append("%s %s" % [amount(absf(metres), "m"), WAYS[axis][int(metres < 0.0)]])
	return "%s is %s%s" % [to._id, ", ".join(parts), "" if from == _evaluator.me else ", as seen from " + from._id]

# It is empty for a plain number.
func _name(term: Term) -> String:
	match term.op:
		"me", "bound":
			return _evaluator.body(term)._id if _evaluator.body(term) != null else "it"
		"id", "word":
			return term.text
		"variable":
			return "%s's %s" % [_name(term._first), term.text]
		"world":
			return "the world's " + term.text
		"threshold":
			return _evaluator.program.thresholds[term.row].name
		"measure":
			var is_own_gap: bool = term.text == "gap" and term._first.op == "me"
			return ("the gap to {B}" if is_own_gap else MEASURES[term.text][0]).format({"A": _name(term._first), "B": _name(term._second)})
		"abs":
			return "the size of " + _name(term._first) if _name(term._first) != "" else ""
		"+", "-", "*", "/":
			return _calculation(term)
	return ""

func _calculation(term: Term) -> String:
	if term._parts.all(func(part: Term) -> bool: return _name(part) == ""):
		return ""
	var parts: Array = term._parts.map(func(part: Term) -> String:
		if _name(part) == "":
			return amount(_evaluator.number(part), "")
		return "(%s)" % _name(part) if part.op in ["+", "-"] else _name(part))
	return "%s %s %s" % [parts[0], term.op, parts[1]]

func _unit(term: Term) -> String:
	match term.op:
		"measure":
			return MEASURES[term.text][1]
		"threshold":
			return _evaluator.program.thresholds[term.row].unit
		"abs", "+", "-":
			return _unit(term._first) if _unit(term._first) != "" else _unit(term._second)
	return ""
