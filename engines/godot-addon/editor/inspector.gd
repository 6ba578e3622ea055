@tool
## Puts a node's first warning at the top of its inspector, and for an agent the button that adds the missing bindings.
extends EditorInspectorPlugin

const Bindings = preload("bindings.gd")
const Editing = UnderstudyBody.Editing

var _history: EditorUndoRedoManager
var _node: Node = null # the rest belong to the inspector, which frees them
var _warnings: Label = null
var _button: Button = null

func _init(history: EditorUndoRedoManager) -> void:
	_history = history

func _can_handle(object: Object) -> bool:
	return Editing.Inventory.is_ours(object)

func _parse_begin(object: Object) -> void:
	_node = object
	_warnings = Label.new()
	_warnings.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	_warnings.auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	_warnings.add_theme_color_override("font_color", EditorInterface.get_editor_theme().get_color("warning_color", "Editor"))
	add_custom_control(_warnings)
	_button = Button.new()
	_button.text = "Add Missing Bindings"
	_button.icon = EditorInterface.get_editor_theme().get_icon("Add", "EditorIcons")
	_button.size_flags_horizontal = Control.SIZE_SHRINK_CENTER
	_button.theme_type_variation = &"InspectorActionButton"
	_button.pressed.connect(func() -> void: Bindings.add_missing(object, _history))
	add_custom_control(_button)
	refresh()

func refresh() -> void:
	if not is_instance_valid(_node) or not is_instance_valid(_warnings):
		return
	var warnings: PackedStringArray = Editing.warnings(_node)
	_warnings.visible = not warnings.is_empty()
	_warnings.text = "".join(warnings.slice(0, 1)) # all of them would push the fields out of view
	if warnings.size() > 1:
		_warnings.text += "\nClick the node's warning sign for %d more." % (warnings.size() - 1)
	var names: Array = Bindings.missing(_node).map(func(need: Array) -> String: return need[1]) if _node is UnderstudyAgent else []
	_button.visible = not names.is_empty()
	_button.tooltip_text = "Adds a node for %s." % Editing.Inventory.Spelling.quoted(names)
