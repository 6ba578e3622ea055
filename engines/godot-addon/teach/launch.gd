@tool
# Does all that lies between a press of Teach and the start of the game.
extends RefCounted

const Cast = preload("cast.gd")
const Order = preload("order.gd")
const Pupil = preload("pupil.gd")
const SceneEdits = preload("scene_edits.gd")
const SESSION: String = "game/session.tscn"
const JUMP: float = 2.5 # metres
const NO_PLAYER: String = "The player was not found. Select it in any scene, press This is the player, and then teach again."

var _edits: SceneEdits
var _order := Order.new()
var _player: Cast.Home = null
var _is_marked: bool = false # the player is in its group

func _init(edits: SceneEdits) -> void:
	_edits = edits

# Await it. It returns why the game was not started, or nothing.
func start(pupil: Pupil, pace: float) -> String:
	var character: Node = await pupil.node() if pupil.scene != "" else null
	if character == null:
		return "Save the scene first, and select the character in it."
	if Cast.player_group_of(character) != "":
		return "%s is the player. Select the character that is to be taught." % character.name
	_find_player(character)
	if _player == null:
		return NO_PLAYER
	var made: Error = Order.make_takes_folder(pupil.kind)
	if made != OK:
		return "%s cannot be written: %s." % [pupil.folder, error_string(made)]
	var agent: UnderstudyAgent = Cast.agent_of(character)
	var lacks_jump: bool = _lacks_jump(character)
	var is_ready: bool = (agent != null and Order.kind_of(agent) != "") or await _edits.equip(pupil.home, pupil.kind)
	is_ready = is_ready and (not lacks_jump or await _edits.add_action(pupil.home, "jump", {"jump": JUMP}))
	is_ready = is_ready and (_is_marked or await _edits.set_player(_player, _order.player, true))
	await pupil.node()
	if not is_ready:
		return "The game was not started."
	_order.kind = pupil.kind
	_order.character = "" if pupil.path == ^"." else str(pupil.path)
	_order.pace = pace
	if _order.write() != OK:
		return "%s cannot be written." % Order.FILE
	EditorInterface.play_custom_scene(get_script().resource_path.get_base_dir().path_join(SESSION))
	return ""

func _lacks_jump(character: Node) -> bool:
	for node: Node in character.find_children("*", "", true, false):
		if node is UnderstudyAction and (node.jump > 0.0 or (node.action if node.action != "" else str(node.name)).to_lower() == "jump"):
			return false
	return not Order.roams(character)

# Makes a node the player, in place of any other. Await it.
func choose_player(chosen: Node) -> void:
	var home: Cast.Home = Cast.home_of(chosen)
	var scene: String = EditorInterface.get_edited_scene_root().scene_file_path
	if Cast.player_group_of(chosen) != "":
		_edits.notes.append("%s is the player already." % chosen.name)
		return
	_find_player(chosen)
	if _is_marked:
		await _edits.set_player(_player, _order.player, false)
	await _edits.set_player(home, Cast.PLAYER, true)
	await SceneEdits.open(scene)

# The scene that is open is played if the player is in it, and else the main scene.
func _find_player(character: Node) -> void:
	var edited: Node = EditorInterface.get_edited_scene_root()
	var main: String = ResourceUID.ensure_path(ProjectSettings.get_setting("application/run/main_scene", ""))
	_order.scene = edited.scene_file_path
	if _look_in(edited, character) or not ResourceLoader.exists(main):
		return
	_order.scene = main
	if not _look_in_file(main, character): # a script creates the player, or a menu comes first
		for file: String in _scenes_that_may_be_players(EditorInterface.get_resource_filesystem().get_filesystem()):
			if not _is_marked:
				_look_in_file(file, character)

func _scenes_that_may_be_players(folder: EditorFileSystemDirectory) -> Array[String]:
	var files: Array[String] = []
	for i: int in folder.get_file_count():
		var file: String = folder.get_file_path(i)
		var is_named: bool = file.get_file().containsn(Cast.PLAYER)
		if file.ends_with(".tscn") and (is_named or _has_player_group(file)):
			files.append(file)
	for i: int in folder.get_subdir_count():
		if folder.get_subdir(i).get_name() != "addons":
			files.append_array(_scenes_that_may_be_players(folder.get_subdir(i)))
	return files

# Loading every scene would take long.
func _has_player_group(file: String) -> bool:
	return RegEx.create_from_string('(?i)groups=\\[[^\\]]*"%s"' % Cast.PLAYER).search(FileAccess.get_file_as_string(file)) != null

func _look_in_file(file: String, character: Node) -> bool:
	var packed: PackedScene = load(file)
	var root: Node = packed.instantiate() if packed != null else null
	if root == null:
		return false
	var is_there: bool = _look_in(root, character)
	root.free()
	return is_there

func _look_in(root: Node, character: Node) -> bool:
	var player: Node = Cast.find_player(root, character)
	if player == null:
		return false
	_is_marked = Cast.player_group_of(player) != ""
	if _player == null or _is_marked:
		_player = Cast.home_of(player)
		_order.player = Cast.player_group_of(player) if _is_marked else Cast.PLAYER
	return true
