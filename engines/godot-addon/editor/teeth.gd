@tool
## The dock's tree of teeth in words. While the game runs it marks those that act, and each can be opened to tell why.
extends Tree

const Status = preload("snapshot.gd").Status
const MARKS: Dictionary = {Status.ACTING: "Play", Status.READY: "Pause"}
const HINTS: Dictionary = {Status.ACTING: "It acts now.", Status.READY: "It is engaged, but does not act.", Status.IDLE: ""}

## The names of the teeth that the designer has opened.
var opened: Array[String] = []

func _init() -> void:
	hide_root = true
	hide_folding = true
	scroll_horizontal_enabled = false
	auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	size_flags_vertical = Control.SIZE_EXPAND_FILL
	add_theme_constant_override("v_separation", roundi(4 * EditorInterface.get_editor_scale()))
	create_item()
	item_selected.connect(_toggle.call_deferred)

## Shows rows as snapshot.gd makes them. The items are used again, so that the tree keeps its place.
func show_teeth(teeth: Array, is_live: bool) -> void:
	_keep_children(get_root(), teeth.size())
	for i: int in teeth.size():
		var item: TreeItem = get_root().get_child(i)
		var tooth: Dictionary = teeth[i]
		_write(item, tooth.words if tooth.words != "" else tooth.name, "font_color")
		item.set_metadata(0, tooth.name)
		item.set_selectable(0, is_live)
		var arrow: String = "GuiTreeArrowDown" if opened.has(tooth.name) else "GuiTreeArrowRight"
		item.set_icon(0, _icon(MARKS.get(tooth.status, arrow)) if is_live else null)
		item.set_tooltip_text(0, ("%s\n%s" % [tooth.name, HINTS[tooth.status]]).strip_edges())
		var stripe: Color = Color(_colour("font_color"), 0.09 if i % 2 == 0 else 0.02)
		item.set_custom_bg_color(0, Color(_colour("success_color"), 0.2) if tooth.status == Status.ACTING else stripe)
		_show_why(item, tooth.lines + ([{"text": tooth.note, "depth": 0}] if tooth.note != "" else []))

# The lines are in the order of a walk, and each takes those after it that lie deeper.
func _show_why(parent: TreeItem, lines: Array) -> void:
	var starts: Array = range(lines.size()).filter(func(i: int) -> bool: return lines[i].depth == lines[0].depth)
	_keep_children(parent, starts.size())
	for i: int in starts.size():
		var item: TreeItem = parent.get_child(i)
		var line: Dictionary = lines[starts[i]]
		_write(item, line.text, "font_color" if line.has("helps") else "readonly_font_color")
		item.set_selectable(0, false)
		item.set_icon(0, _icon("ImportCheck" if line.helps else "ImportFail") if line.has("helps") else null)
		_show_why(item, lines.slice(starts[i] + 1, starts[i + 1] if i + 1 < starts.size() else lines.size()))

func _keep_children(parent: TreeItem, count: int) -> void:
	while parent.get_child_count() > count:
		parent.get_child(-1).free()
	while parent.get_child_count() < count:
		parent.create_child().set_autowrap_mode(0, TextServer.AUTOWRAP_WORD_SMART)

func _write(item: TreeItem, text: String, colour: String) -> void:
	item.set_text(0, text)
	item.set_custom_color(0, _colour(colour))

func _toggle() -> void:
	if get_selected() == null:
		return
	var tooth: String = get_selected().get_metadata(0)
	if opened.has(tooth):
		opened.erase(tooth)
	else:
		opened.append(tooth)
	deselect_all()

static func _icon(icon_name: String) -> Texture2D:
	return EditorInterface.get_editor_theme().get_icon(icon_name, "EditorIcons")

static func _colour(colour_name: String) -> Color:
	return EditorInterface.get_editor_theme().get_color(colour_name, "Editor")
