@tool
# Makes each set-up mistake in the editor, and says what the tools show.
extends "session.gd"

const Rings = preload("res://addons/understudy/editor/rings.gd")

var root
var enemy
var agent

func run():
	var built = level()
	var body = character(built, "Enemy", "res://enemy.gd", Vector2())
	put(body, UnderstudyAgent.new(), "Agent", {"behaviour": load("res://understudy/enemy.tres")})
	put(body, AnimationPlayer.new(), "Animator").add_animation_library("", AnimationLibrary.new())
	body.get_node("Animator").get_animation_library("").add_animation("Flee", Animation.new())
	character(built, "Hero", "", Vector2(100, 0)).add_to_group("player", true)
	root = await open(built, "res://level.tscn")
	enemy = root.get_node("Enemy")
	agent = enemy.get_node("Agent")
	await bindings()
	await groups()
	await mistakes()
	await fields()
	await rings()
	await select(enemy)
	say("dock", outline(plugin().dock.teeth.get_root()))
	for enabled in [false, true]:
		EditorInterface.set_plugin_enabled("understudy", enabled)
		await frames()
		say("docks", EditorInterface.get_base_control().find_children("Understudy", "VBoxContainer", true, false).size())

func bindings():
	say("unbound", warnings(agent))
	await select(agent)
	var history = plugin().get_undo_redo().get_history_undo_redo(plugin().get_undo_redo().get_object_history_id(root))
	var buttons = EditorInterface.get_inspector().find_children("*", "Button", true, false)
	var button = buttons.filter(func(found): return found.text == "Add Missing Bindings")[0]
	button.pressed.emit()
	await frames()
	var names = func(): return enemy.get_children().filter(func(child): return child.owner == root).map(func(child): return str(child.name))
	say("added", names.call())
	say("wired", [enemy.get_node("health").property, enemy.get_node("shoot").begin_method, enemy.get_node("flee").animation])
	say("bound", [warnings(agent), warnings(enemy.get_node("flee")), is_instance_valid(button) and button.visible])
	history.undo()
	say("undone", names.call())
	history.redo()
	say("redone", names.call().size())

func groups():
	var hero = root.get_node("Hero")
	hero.remove_from_group("player")
	for group in ["Player", "palyer", "pickups"]:
		hero.add_to_group(group, true)
		await frames(1)
		say(group, warnings(agent))
		hero.remove_from_group(group)
	var cache = ConfigFile.new() # only an editor with a window writes it
	cache.set_value("res://hero.tscn", "groups", [&"players"])
	cache.save("res://.godot/scene_groups_cache.cfg")
	await frames(1)
	say("elsewhere", warnings(agent))
	hero.add_to_group("player", true)
	cache.set_value("res://twin.tscn", "groups", [&"PLAYER"])
	cache.save("res://.godot/scene_groups_cache.cfg")
	await frames(1)
	say("beside a right one", warnings(agent))
	cache.erase_section("res://twin.tscn")
	cache.save("res://.godot/scene_groups_cache.cfg")

func mistakes():
	var folder = put(root, Node.new(), "Folder")
	var cases = {
		"no behaviour": [root.get_node("Hero"), UnderstudyAgent, {}],
		"below a shape": [enemy.get_node("Shape"), UnderstudyAction, {"action": "chase"}],
		"body in a folder": [folder, UnderstudyBody, {}],
		"action": [enemy, UnderstudyAction, {"action": "chsae"}],
		"new action": [enemy, UnderstudyAction, {"action": "wave", "input": "fire"}],
		"input": [enemy, UnderstudyAction, {"action": "chase", "input": "Fire"}],
		"methods": [enemy, UnderstudyAction, {"action": "chase", "begin_method": "shot", "end_method": "heal"}],
		"signal": [enemy, UnderstudyEvent, {"on_signal": "died"}],
		"animation": [enemy, UnderstudyAction, {"action": "chase", "animator": NodePath("../Animator"), "animation": "flee"}],
		"receiver": [enemy, UnderstudyAction, {"action": "chase", "receiver": NodePath("../Gun"), "begin_method": "fire"}],
		"property": [enemy, UnderstudyVariable, {"property": "helth"}],
		"vector": [enemy, UnderstudyVariable, {"property": "velocity"}],
		"variable": [root.get_node("Hero"), UnderstudyVariable, {"variable": "Health", "property": "position:x"}],
		"kind": [root.get_node("Hero"), UnderstudyBody, {"kind": "Player"}],
		"guard": [root.get_node("Hero"), UnderstudyGuardAgent, {"post_body": NodePath("../../Enemy")}],
	}
	for topic in cases:
		var node = put(cases[topic][0], cases[topic][1].new(), "Part", cases[topic][2])
		await frames(1)
		say(topic, warnings(node))
		node.free()

# The list of a field, or that it is hidden.
func field(node, field_name):
	var property = node.get_property_list().filter(func(row): return row.name == field_name)[0]
	return property.hint_string if property.usage & PROPERTY_USAGE_EDITOR else "hidden"

func fields():
	var flee = enemy.get_node("flee")
	await select(flee)
	for field_name in ["action", "input", "animation", "begin_method", "speed", "route", "value"]:
		say("field " + field_name, field(flee, field_name))
	flee.motion = UnderstudyAction.Motion.FROM_TARGET
	say("moving", [field(flee, "speed") != "hidden", field(flee, "target_group"), field(agent, "units_per_metre")])
	await select(enemy.get_node("health"))
	say("field variable", field(enemy.get_node("health"), "variable"))
	say("field property", field(enemy.get_node("health"), "property"))

# The label of each outline, and the box round it in pixels.
func drawn(of):
	return Rings.new(of).outlines.map(func(ring):
		var box = Rect2(ring.points[0], Vector2())
		for point in ring.points:
			box = box.expand(point)
		return "%s %s %s" % [ring.label, Vector2i(box.position.round()), Vector2i(box.end.round())])

func rings():
	agent.set("near_metres", 1.0)
	say("rings", drawn(agent))
	var guard = put(root.get_node("Hero"), UnderstudyGuardAgent.new(), "Guard", {"sight_metres": 2.0, "field_degrees": 90.0})
	say("sight", drawn(guard)[2])
	ProjectSettings.set_setting("understudy/world/side_on", true)
	say("sight from the side", drawn(guard)[2])
	ProjectSettings.set_setting("understudy/world/side_on", false)
	guard.free()
	await frames()
