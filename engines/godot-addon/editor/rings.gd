@tool
## The outlines of an agent's rings and senses, in the world's axes. A gap is measured from the body's box, so each is that box, grown.
extends RefCounted

const Inventory = UnderstudyBody.Editing.Inventory
const Needs = Inventory.Needs
const Space = UnderstudyBody.Space
const Flip = UnderstudyBody.Mover.Facing.Flip
const SEGMENTS: int = 72
const RING: Color = Color("e8a832")
const SIGHT: Color = Color("6ec6ff")
const HEARING: Color = Color("b79cff")
const TOUCH: Color = Color("ff8a80")

class Outline:
	var label: String
	var colour: Color
	var points: Array = [] # each a Vector2 or a Vector3, as suits the host; the last joins the first
	var label_at: Variant
	var is_filled: bool = false

var host: Node
var outlines: Array[Outline] = []

var _space: Space = Space.new()
var _centre: Vector3 # these are in the behaviour's axes
var _ahead: Vector3
var _across: Vector3 # to the left, or upward in a side-on game
var _half: Vector2 # of the box, along those two

func _init(agent: UnderstudyAgent) -> void:
	host = Inventory.Godot.host_of(agent)
	var needs: Needs = Needs.of(agent)
	if host == null or needs == null or not host.is_visible_in_tree():
		return
	_space.scale_as(agent.pixels_per_metre, agent.units_per_metre)
	_measure()
	for ring: Dictionary in needs.rings:
		var threshold: Dictionary = needs.thresholds[int(ring.get("row", 0))] if ring.op == "threshold" else {}
		_add(threshold.get("name", ""), _tuned(agent, threshold) if ring.op == "threshold" else ring.get("number", 0.0), RING, 360.0, 90.0)
	if needs.senses >= 0:
		var amounts: Array = needs.thresholds.slice(needs.senses).map(func(row: Dictionary) -> float: return _tuned(agent, row))
		_add("sight", amounts[0], SIGHT, _field(amounts[1]), 0.0)
		_add("hearing", amounts[2], HEARING, 360.0, -90.0)
		_add("touch", amounts[3], TOUCH, 360.0, -90.0)

# A threshold that each agent draws is shown at its least.
static func _tuned(agent: UnderstudyAgent, threshold: Dictionary) -> float:
	var own: Variant = agent.get(threshold.get("field", ""))
	return own if own is float and own >= 0.0 else threshold.get("value", 0.0)

# The field of vision is an angle on the ground, so from the side it takes in all that is ahead.
func _field(degrees: float) -> float:
	if degrees <= 0.0 or degrees >= 360.0:
		return 360.0
	return 180.0 if _space.side_on else degrees

func _measure() -> void:
	var bodies: Array = Inventory.parts_of(host).filter(func(part: Node) -> bool: return part is UnderstudyBody)
	var front: int = bodies[0].front if not bodies.is_empty() else UnderstudyBody.Front.USUAL
	var box: AABB = _space.box(host)
	var size: Vector3 = _space.extent(host, box, front)
	if not bodies.is_empty() and bodies[0].size != Vector3():
		size = bodies[0].size.abs()
	_centre = _space.place(host, box.get_center())
	var chosen: Node = bodies[0].get_node_or_null(bodies[0].figure) if not bodies.is_empty() else null
	var figure: Node = chosen if Inventory.Godot.is_placed(chosen) else host
	var way: Vector3 = _space.direction(figure, _space.front(figure, front))
	var sprite: Node = Flip.sprite_of(host) if figure == host else figure
	if _space.side_on and Flip.is_sprite(sprite):
		way = Vector3.LEFT if Flip.new(host, sprite).is_flipped() != (front == UnderstudyBody.Front.BACK) else Vector3.RIGHT
	if _space.side_on:
		_ahead = Vector3.LEFT if way.x < -1e-6 else Vector3.RIGHT
		_across = Vector3(0, 0, 1)
		_half = Vector2(size.x, size.z) / 2.0
	else:
		_ahead = Vector3(way.x, way.y, 0).normalized()
		_across = Vector3(-_ahead.y, _ahead.x, 0)
		_half = Vector2(size.x, size.y) / 2.0

# The label stands at an angle from the world's X, except that of sight, which is straight ahead.
func _add(name: String, metres: float, colour: Color, degrees: float, label_degrees: float) -> void:
	if metres <= 0.0 or not is_finite(metres):
		return
	var outline: Outline = Outline.new()
	outline.label = ("%s %s m" % [name, String.num(metres, 2).trim_suffix(".0")]).strip_edges()
	outline.colour = colour
	outline.is_filled = colour == SIGHT
	if degrees < 360.0:
		outline.points.append(_space.theirs(_centre, host is Node2D))
	for i: int in SEGMENTS + int(degrees < 360.0):
		outline.points.append(_point(deg_to_rad(degrees * (float(i) / SEGMENTS - 0.5)), metres))
	var turned: float = 0.0 if outline.is_filled or _space.side_on else atan2(_ahead.y, _ahead.x)
	outline.label_at = _point(deg_to_rad(label_degrees) - turned, metres)
	outlines.append(outline)

# The point in some direction from the centre that has a gap from the box.
func _point(radians: float, gap: float) -> Variant:
	var way: Vector2 = Vector2.from_angle(radians)
	var reach: float = gap + _half.length()
	for _step: int in 8: # Newton's method, from outside
		var beyond: Vector2 = (way.abs() * reach - _half).max(Vector2.ZERO)
		reach -= (beyond.length() - gap) / maxf(beyond.normalized().dot(way.abs()), 1e-3)
	return _space.theirs(_centre + (_ahead * way.x + _across * way.y) * reach, host is Node2D)
