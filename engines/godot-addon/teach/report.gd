@tool
# A few paragraphs in the dock. Nothing in them is read as markup.
extends RichTextLabel

func _init() -> void:
	fit_content = true
	selection_enabled = true
	visible = false
	auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	add_theme_constant_override("paragraph_separation", int(4 * EditorInterface.get_editor_scale()))

func wipe() -> void:
	clear()
	visible = false

# The tone is "success", "warning" or "error", or nothing for plain text.
func say(lines: Array, tone: String = "") -> void:
	for line: String in lines:
		if visible:
			newline()
		visible = true
		push_color(EditorInterface.get_editor_theme().get_color((tone if tone != "" else "font") + "_color", "Editor"))
		add_text(line)
		pop()
