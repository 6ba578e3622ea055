@tool
# Starts a game from the editor, and says what the dock shows of it.
extends "session.gd"

func enemy(parent, node_name, script, at):
	var body = character(parent, node_name, script, at)
	put(body, UnderstudyAgent.new(), "Agent", {"behaviour": load("res://understudy/enemy.tres")})
	put(body, UnderstudyVariable.new(), "health", {"property": "health"})
	for action in ["flee", "shoot", "chase", "hover"]:
		put(body, UnderstudyAction.new(), action)
	return body

func use_a_free_port():
	var server = TCPServer.new()
	server.listen(0, "127.0.0.1")
	EditorInterface.get_editor_settings().set_setting("network/debug/remote_port", server.get_local_port())
	server.stop()

func run():
	var built = level()
	enemy(built, "Watcher", "res://enemy.gd", Vector2(-128, 0))
	enemy(built, "Stubborn", "res://stubborn.gd", Vector2(0, 200)).get_node("chase").motion = UnderstudyAction.Motion.TO_TARGET
	enemy(built, "Remote", "res://enemy.gd", Vector2(3232, 0)).get_node("health").property = "helth"
	character(built, "Hero", "", Vector2()).add_to_group("player", true)
	character(built, "Runner", "res://runner.gd", Vector2(0, -300)).add_to_group("runner", true)
	var root = await open(built, "res://level.tscn")
	var dock = plugin().dock
	var teeth = func(): return outline(dock.teeth.get_root())
	use_a_free_port()
	EditorInterface.play_current_scene()
	await until(func(): return dock.agents.item_count == 3 and dock.agents.get_item_text(2) == "Remote: hover" and teeth.call().size() > 4)
	say("agents", range(3).map(dock.agents.get_item_text))
	say("why", teeth.call())

	dock.teeth.get_root().get_child(1).select(0)
	await until(func(): return teeth.call().size() > 8 and not "Runner is 0 m/s" in str(teeth.call()))
	say("sides and speeds", outline(dock.teeth.get_root().get_child(1)))
	dock.teeth.get_root().get_child(1).select(0)
	await frames()

	dock.agents.item_selected.emit(2)
	dock.teeth.get_root().get_child(0).select(0)
	await until(func(): return "Remote" in str(teeth.call()) and dock.teeth.get_root().get_child(1).get_child_count() == 0)
	say("why not", teeth.call())

	await until(func(): return warnings(root.get_node("Stubborn/Agent")) != "")
	say("on the node", warnings(root.get_node("Stubborn/Agent")))
	say("found", dock.find_children("*", "RichTextLabel", false, false)[0].get_parsed_text().strip_edges().replace("\n", " | "))

	var text = FileAccess.get_file_as_string("res://later.txt")
	FileAccess.open("res://understudy/enemy.tres", FileAccess.WRITE).store_string(text)
	await until(func(): return dock.agents.get_item_text(0) == "Watcher: flee")
	say("reloaded", range(3).map(dock.agents.get_item_text))

	EditorInterface.stop_playing_scene()
	await until(func(): return not dock.agents.visible)
