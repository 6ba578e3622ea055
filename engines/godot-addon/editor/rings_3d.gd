@tool
## Draws the rings and senses of the selected agents in the 3D view, as a gizmo of the character.
extends EditorNode3DGizmoPlugin

const Rings = preload("rings.gd")
const Selection = preload("selection.gd")
const Inventory = Selection.Inventory
const LABEL_PIXEL: float = 0.002 # the size of one of the font's, at a distance of 1

var _drawn: Array = [] # the hosts

func _get_gizmo_name() -> String:
	return "Understudy Rings"

func _has_gizmo(node: Node3D) -> bool:
	return not Inventory.agents_of(node).is_empty()

func refresh() -> void:
	var hosts: Array = Selection.agents().map(Inventory.Godot.host_of).filter(func(host: Node) -> bool: return host is Node3D)
	for host: Variant in hosts + _drawn:
		if not is_instance_valid(host) or not host.is_inside_tree():
			continue
		if hosts.has(host) and not host.get_gizmos().any(_is_ours):
			host.clear_gizmos() # the editor then asks each plugin again, now that the node has an agent
		host.update_gizmos()
	_drawn = hosts

func _is_ours(gizmo: Node3DGizmo) -> bool:
	return gizmo is EditorNode3DGizmo and gizmo.get_plugin() == self

func _redraw(gizmo: EditorNode3DGizmo) -> void:
	gizmo.clear()
	var host: Node3D = gizmo.get_node_3d()
	if is_zero_approx(host.global_basis.determinant()):
		return
	for agent: UnderstudyAgent in Selection.agents():
		for outline: Rings.Outline in Rings.new(agent).outlines if Inventory.Godot.host_of(agent) == host else []:
			_draw_outline(gizmo, outline, host.global_transform.affine_inverse())

func _draw_outline(gizmo: EditorNode3DGizmo, outline: Rings.Outline, to_local: Transform3D) -> void:
	var points: PackedVector3Array = to_local * PackedVector3Array(outline.points)
	var lines: PackedVector3Array = []
	var fan: PackedVector3Array = []
	for i: int in points.size():
		lines.append_array([points[i - 1], points[i]])
		fan.append_array([points[0], points[i - 1], points[i]])
	gizmo.add_lines(lines, _material(outline.colour))
	if outline.is_filled:
		var arrays: Array = []
		arrays.resize(Mesh.ARRAY_MAX)
		arrays[Mesh.ARRAY_VERTEX] = fan
		var fill: ArrayMesh = ArrayMesh.new()
		fill.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
		gizmo.add_mesh(fill, _material(Color(outline.colour, 0.12)))
	var text: TextMesh = TextMesh.new()
	text.text = outline.label
	text.depth = 0.0
	text.pixel_size = LABEL_PIXEL
	text.vertical_alignment = VERTICAL_ALIGNMENT_BOTTOM
	var facing: StandardMaterial3D = _material(outline.colour)
	facing.billboard_mode = BaseMaterial3D.BILLBOARD_ENABLED
	facing.fixed_size = true
	facing.no_depth_test = true
	gizmo.add_mesh(text, facing, Transform3D(Basis(), to_local * outline.label_at))

static func _material(colour: Color) -> StandardMaterial3D:
	var material: StandardMaterial3D = StandardMaterial3D.new()
	material.albedo_color = colour
	material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	material.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
	material.cull_mode = BaseMaterial3D.CULL_DISABLED
	material.disable_fog = true
	return material
