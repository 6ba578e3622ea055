@tool
## Adds Understudy's tools to the editor: the dock, the inspector's lists and button, the rings, and the link to the running game.
extends EditorPlugin

const Debugger = preload("editor/debugger.gd")
const Dock = preload("editor/dock.gd")
const Fields = preload("editor/fields.gd")
const Findings = preload("editor/findings.gd")
const Inspector = preload("editor/inspector.gd")
const Rings2D = preload("editor/rings_2d.gd")
const Rings3D = preload("editor/rings_3d.gd")
const Shipping = preload("editor/shipping.gd")
const Selection = preload("editor/selection.gd")
const Editing = UnderstudyBody.Editing
const TEACHING: String = "teach/teaching.gd"

var debugger: Debugger
var dock: Dock

var _findings: Findings
var _fields: Fields
var _inspector: Inspector
var _rings_3d: Rings3D
var _shipping: Shipping = Shipping.new()
var _is_stale: bool = false

func _enter_tree() -> void:
	_declare_settings()
	add_export_plugin(_shipping)
	debugger = Debugger.new()
	add_debugger_plugin(debugger)
	_findings = Findings.new(debugger)
	_fields = Fields.new()
	_inspector = Inspector.new(get_undo_redo())
	add_inspector_plugin(_inspector)
	_rings_3d = Rings3D.new()
	add_node_3d_gizmo_plugin(_rings_3d)
	set_force_draw_over_forwarding_enabled()
	dock = Dock.new(debugger, _findings)
	add_control_to_dock(DOCK_SLOT_RIGHT_UR, dock)
	_add_teaching()
	Engine.set_meta(Editing.TOOLS, self)
	for change: Signal in _changes():
		change.connect(_refresh_soon)
	_refresh_soon()

func _exit_tree() -> void:
	for change: Signal in _changes():
		change.disconnect(_refresh_soon)
	Engine.remove_meta(Editing.TOOLS)
	remove_control_from_docks(dock)
	dock.free()
	remove_node_3d_gizmo_plugin(_rings_3d)
	remove_inspector_plugin(_inspector)
	remove_debugger_plugin(debugger)
	remove_export_plugin(_shipping)
	update_overlays()

func _declare_settings() -> void:
	var defaults: Dictionary = UnderstudyBody.Space.SETTINGS.merged(UnderstudyAgent.Stage.SETTINGS)
	for key: String in defaults:
		if not ProjectSettings.has_setting(key):
			ProjectSettings.set_setting(key, defaults[key])
		ProjectSettings.set_initial_value(key, defaults[key])
		ProjectSettings.set_as_basic(key, true)

func _add_teaching() -> void:
	var path: String = get_script().resource_path.get_base_dir().path_join(TEACHING)
	if ResourceLoader.exists(path):
		var teaching: Control = load(path).new()
		dock.add_at_top(teaching)
		teaching.setup(self, debugger)

# All that can bear on a warning, a list or a ring.
func _changes() -> Array[Signal]:
	var files: EditorFileSystem = EditorInterface.get_resource_filesystem()
	return [
		get_undo_redo().history_changed, get_undo_redo().version_changed, EditorInterface.get_inspector().property_edited,
		EditorInterface.get_inspector().edited_object_changed, EditorInterface.get_selection().selection_changed, scene_changed,
		scene_saved, resource_saved, project_settings_changed, files.filesystem_changed, files.resources_reload, _findings.changed]

func _refresh_soon(_about: Variant = null) -> void:
	if not _is_stale:
		_is_stale = true
		_refresh.call_deferred()

func _refresh() -> void:
	_is_stale = false
	if not is_inside_tree():
		return
	Editing.forget_scene()
	for part: Node in Selection.parts_in_scene():
		part.update_configuration_warnings()
	_fields.refresh(EditorInterface.get_inspector().get_edited_object())
	_inspector.refresh()
	_rings_3d.refresh()
	update_overlays()
	dock.show_selection()

func _forward_canvas_force_draw_over_viewport(overlay: Control) -> void:
	Rings2D.draw(overlay)

## The nodes call this for each of their properties.
func adapt(node: Node, property: Dictionary) -> void:
	_fields.adapt(node, property)

## And this, for their warnings.
func found_in_game(node: Node) -> PackedStringArray:
	return _findings.observed_of(node)
