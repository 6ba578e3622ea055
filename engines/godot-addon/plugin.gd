@tool
## Adds Understudy's tools to the editor.
extends EditorPlugin

const Debugger = preload("editor/debugger.gd")
const Shipping = preload("editor/shipping.gd")
const TEACHING: String = "teach/teaching.gd"

var _debugger: Debugger
var _dock: VBoxContainer

var _shipping: Shipping = Shipping.new()

func _enter_tree() -> void:
	add_export_plugin(_shipping)
	_debugger = Debugger.new()
	add_debugger_plugin(_debugger)
	_dock = VBoxContainer.new()
	_dock.name = "Understudy"
	add_control_to_dock(DOCK_SLOT_RIGHT_UR, _dock)
	var path: String = get_script().resource_path.get_base_dir().path_join(TEACHING)
	if ResourceLoader.exists(path):
		var teaching: Control = load(path).new()
		_dock.add_child(teaching)
		teaching.setup(self, _debugger)

func _exit_tree() -> void:
	remove_export_plugin(_shipping)
	remove_control_from_docks(_dock)
	_dock.free()
	remove_debugger_plugin(_debugger)
