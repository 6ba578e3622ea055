@tool
## Finds Understudy's nodes in the scene that is being edited.
extends RefCounted

const Inventory = UnderstudyBody.Editing.Inventory

static func parts_in_scene() -> Array[Node]:
	var root: Node = EditorInterface.get_edited_scene_root()
	return root.find_children("*", "", true, false).filter(Inventory.is_ours) if root != null else ([] as Array[Node])

## Those of the selected characters. Any node below a character stands for it, and so does its own scene.
static func agents() -> Array[Node]:
	var root: Node = EditorInterface.get_edited_scene_root()
	var found: Array[Node] = []
	for selected: Node in EditorInterface.get_selection().get_selected_nodes():
		var node: Node = selected
		while node != null and node != root and (not Inventory.Godot.is_placed(node) or Inventory.agents_of(node).is_empty()):
			node = node.get_parent()
		for agent: Node in [selected] if selected is UnderstudyAgent else Inventory.agents_of(node):
			if not found.has(agent):
				found.append(agent)
	return found if not found.is_empty() else Inventory.agents_of(root)
