@tool
# Leaves the tools for editing and teaching out of an exported game.
extends EditorExportPlugin

const TOOLS: PackedStringArray = ["plugin.gd", "plugin.cfg", "editor/", "teach/"]

var _addon: String = (get_script() as Script).resource_path.get_base_dir().get_base_dir()

# Godot asks its plugins in the order of their names, and its own, "GDScript", packs each script that it is asked about.
func _get_name() -> String:
	return "Addon: Understudy"

func _export_file(path: String, _type: String, _features: PackedStringArray) -> void:
	for part: String in TOOLS:
		if path.begins_with(_addon.path_join(part)):
			skip()
