@tool
## Draws the rings and senses of the selected agents over the 2D view.
extends RefCounted

const Rings = preload("rings.gd")
const Selection = preload("selection.gd")

static func draw(overlay: Control) -> void:
	for agent: UnderstudyAgent in Selection.agents():
		var rings: Rings = Rings.new(agent)
		for outline: Rings.Outline in rings.outlines if rings.host is Node2D else []:
			_draw_outline(overlay, outline, rings.host.get_viewport_transform())

static func _draw_outline(overlay: Control, outline: Rings.Outline, to_screen: Transform2D) -> void:
	var points: PackedVector2Array = to_screen * PackedVector2Array(outline.points)
	if outline.is_filled and not Geometry2D.triangulate_polygon(points).is_empty():
		overlay.draw_colored_polygon(points, Color(outline.colour, 0.1))
	points.append(points[0])
	overlay.draw_polyline(points, outline.colour, EditorInterface.get_editor_scale(), true)
	var font: Font = overlay.get_theme_font("main", "EditorFonts")
	var size: int = overlay.get_theme_font_size("main_size", "EditorFonts")
	var width: float = font.get_string_size(outline.label, HORIZONTAL_ALIGNMENT_LEFT, -1, size).x
	var at: Vector2 = to_screen * outline.label_at + Vector2(-width / 2.0, -size / 3.0)
	overlay.draw_string_outline(font, at, outline.label, HORIZONTAL_ALIGNMENT_LEFT, -1, size, 4, Color(0, 0, 0, 0.8))
	overlay.draw_string(font, at, outline.label, HORIZONTAL_ALIGNMENT_LEFT, -1, size, outline.colour)
