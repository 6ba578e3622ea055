@tool
# Leaves the tools for editing and teaching out of an exported game, and puts the C runtime beside it.
extends EditorExportPlugin

const TOOLS: PackedStringArray = ["plugin.gd", "plugin.cfg", "editor/", "teach/"]

var _addon: String = (get_script() as Script).resource_path.get_base_dir().get_base_dir()

# Godot asks its plugins in the order of their names, and its own, "GDScript", packs each script that it is asked about.
func _get_name() -> String:
	return "Addon: Understudy"

func _export_begin(features: PackedStringArray, _is_debug: bool, _path: String, _flags: int) -> void:
	var processors: PackedStringArray = UnderstudyAgent.Native.Library.PROCESSORS if features.has("universal") else PackedStringArray()
	var all: PackedStringArray = features + processors
	for library: String in UnderstudyAgent.Native.Library.paths_for(func(feature: String) -> bool: return all.has(feature)):
		if FileAccess.file_exists(library):
			add_shared_object(library, [], "")

func _export_file(path: String, _type: String, _features: PackedStringArray) -> void:
	for part: String in TOOLS:
		if path.begins_with(_addon.path_join(part)):
			skip()
