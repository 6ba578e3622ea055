@tool
# What the editor tells the game that it starts for teaching, and where both keep their files.
extends RefCounted

const FILE: String = "res://.godot/understudy_teach.cfg"
const BEHAVIOURS: String = "res://behaviours"
const SIDE_ON: String = "understudy/world/side_on"
const FIELDS: Array[String] = ["scene", "kind", "player", "character", "pace"]

var scene: String = "" # to play
var kind: String = ""
var player: String = "" # its group
var character: String = "" # the end of its path, if one of several was selected
var pace: float = 0.75 # its top speed, as a share of the player's

static func folder_of(of_kind: String) -> String:
	return BEHAVIOURS.path_join(of_kind.validate_filename())

# The kind of the character that an agent runs, or nothing.
static func kind_of(agent: UnderstudyAgent) -> String:
	for sibling: Node in agent.get_parent().get_children():
		if sibling is UnderstudyBody and sibling.kind != "":
			return sibling.kind
	return agent.behaviour.kind if agent.behaviour != null else ""

static func is_side_on() -> bool:
	return ProjectSettings.get_setting(SIDE_ON, false)

# Whether a character can be steered up and down the screen, since it does not fall that way.
static func roams(body: Node) -> bool:
	if not is_side_on() or body.get_children().any(func(child: Node) -> bool: return child is UnderstudyBody and child.flies):
		return true
	return body.get("motion_mode") == CharacterBody2D.MOTION_MODE_FLOATING or body.get("gravity_scale") == 0.0

# Godot would import a take as a table of translations, and ship it.
static func make_takes_folder(of_kind: String) -> Error:
	var takes: String = folder_of(of_kind).path_join("takes")
	var made: Error = DirAccess.make_dir_recursive_absolute(takes)
	if made == OK and FileAccess.open(takes.path_join(".gdignore"), FileAccess.WRITE) == null:
		return FileAccess.get_open_error()
	return made

func write() -> Error:
	var config := ConfigFile.new()
	for field: String in FIELDS:
		config.set_value("teach", field, get(field))
	return config.save(FILE)

func read() -> Error:
	var config := ConfigFile.new()
	var loaded: Error = config.load(FILE)
	for field: String in FIELDS:
		set(field, config.get_value("teach", field, get(field)))
	return loaded
