@tool
# The character that is being taught. It is known by its files and paths, since the editor makes its nodes anew when a scene changes.
extends RefCounted

const Cast = preload("cast.gd")
const Order = preload("order.gd")
const SceneEdits = preload("scene_edits.gd")

var kind: String
var folder: String
var home: Cast.Home
var scene: String # in which it was selected
var path: NodePath # there
var comb: String # of the behaviour that it had then, or nothing

func _init(character: Node) -> void:
	var root: Node = EditorInterface.get_edited_scene_root()
	kind = Cast.kind_of(character)
	folder = Order.folder_of(kind)
	home = Cast.home_of(character)
	scene = root.scene_file_path
	path = root.get_path_to(character)
	comb = _comb_of(character)

# Opens its scene again, and selects it. Await it.
func node() -> Node:
	var root: Node = await SceneEdits.open(scene)
	var character: Node = root.get_node_or_null(path) if root != null else null
	if character != null and not EditorInterface.get_selection().get_selected_nodes().has(character):
		EditorInterface.get_selection().clear()
		EditorInterface.get_selection().add_node(character)
	return character

func has_new_takes() -> bool:
	var new_takes: String = folder.path_join("takes/new")
	if not DirAccess.dir_exists_absolute(new_takes):
		return false
	return Array(DirAccess.get_files_at(new_takes)).any(func(file: String) -> bool: return file.ends_with(".csv"))

func _comb_of(character: Node) -> String:
	var agent: UnderstudyAgent = Cast.agent_of(character)
	if agent == null or agent.behaviour == null:
		return ""
	var beside: String = ProjectSettings.globalize_path(agent.behaviour.resource_path.get_base_dir())
	var written: String = agent.behaviour.comb_path
	return written if written.is_absolute_path() else beside.path_join(written).simplify_path()
