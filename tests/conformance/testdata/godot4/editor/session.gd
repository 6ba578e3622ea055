@tool
# What the tests of the editor share.
extends Node

const MARKS = {"Play": "* ", "ImportCheck": "yes ", "ImportFail": "no "}

func frames(count = 3):
	for i in count:
		await get_tree().process_frame

# The driver ends a wait that is in vain.
func until(condition):
	while not condition.call():
		await get_tree().process_frame

func say(topic, value):
	if value is Array:
		value = " | ".join(value.map(str))
	print("> %s: %s" % [topic, value])

func plugin():
	return Engine.get_meta("understudy_tools")

func put(parent, node, node_name, properties = {}):
	node.name = node_name
	for property in properties:
		node.set(property, properties[property])
	parent.add_child(node)
	node.owner = parent.owner if parent.owner != null else parent
	return node

func character(level, node_name, script, at):
	var body = put(level, CharacterBody2D.new(), node_name, {"position": at, "motion_mode": CharacterBody2D.MOTION_MODE_FLOATING})
	put(body, CollisionShape2D.new(), "Shape", {"shape": RectangleShape2D.new()}).shape.size = Vector2(32, 32)
	if script != "":
		body.set_script(load(script))
	return body

func level():
	var root = Node2D.new()
	root.name = "Level"
	return root

func save(root, path):
	var scene = PackedScene.new()
	scene.pack(root)
	ResourceSaver.save(scene, path)
	root.free()
	EditorInterface.get_resource_filesystem().update_file(path)

func open(root, path):
	save(root, path)
	EditorInterface.open_scene_from_path(path)
	await frames()
	return EditorInterface.get_edited_scene_root()

func select(node):
	EditorInterface.get_selection().clear()
	EditorInterface.get_selection().add_node(node)
	EditorInterface.edit_node(node)
	await frames()

func warnings(node):
	return " | ".join(node._get_configuration_warnings())

# The text of each item below one, with a mark for those that have a tick or a cross.
func outline(item, indent = ""):
	var lines = []
	for child in item.get_children():
		var mark = ""
		for icon in MARKS:
			if child.get_icon(0) == EditorInterface.get_editor_theme().get_icon(icon, "EditorIcons"):
				mark = MARKS[icon]
		lines.append(indent + mark + child.get_text(0))
		lines.append_array(outline(child, indent + "- "))
	return lines
