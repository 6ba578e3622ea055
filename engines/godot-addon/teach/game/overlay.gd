# Tells in a corner of the game what is going on, and which keys do what.
extends CanvasLayer

const HEIGHT: float = 640.0 # of a viewport in which it has its natural size
const LEAST_SCALE: float = 0.6
const MOST_WIDTH: float = 620.0
const MARGIN: float = 8.0
const KEY_COLOUR: Color = Color("ffd166")

var title: String = ""

var _panel := PanelContainer.new()
var _text := RichTextLabel.new()

func _init() -> void:
	layer = 128
	var style := StyleBoxFlat.new()
	style.bg_color = Color(0.08, 0.09, 0.12, 0.85)
	style.set_corner_radius_all(6)
	style.set_content_margin_all(MARGIN)
	_panel.theme = ThemeDB.get_default_theme() # and not the game's
	_panel.add_theme_stylebox_override("panel", style)
	_panel.mouse_filter = Control.MOUSE_FILTER_IGNORE
	_panel.texture_filter = CanvasItem.TEXTURE_FILTER_LINEAR
	_text.mouse_filter = Control.MOUSE_FILTER_IGNORE
	_text.auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	_text.fit_content = true
	_panel.add_child(_text)
	add_child(_panel)

func _process(_delta: float) -> void:
	var room: Vector2 = get_viewport().get_visible_rect().size
	scale = Vector2.ONE * maxf(room.y / HEIGHT, LEAST_SCALE)
	room /= scale
	_panel.size = Vector2(minf(MOST_WIDTH, room.x - 2.0 * MARGIN), 0.0)
	_panel.position = Vector2((room.x - _panel.size.x) / 2.0, MARGIN)

# The keys are pairs of a key and what it does. Nothing is read as markup.
func say(heading: String, words: String, keys: Array[Array]) -> void:
	title = heading
	_text.clear()
	_text.push_bold()
	_text.add_text(heading)
	_text.pop()
	if words != "":
		_text.add_text("\n" + words)
	for i: int in keys.size():
		_text.add_text("\n" if i == 0 else "     ")
		_text.push_color(KEY_COLOUR)
		_text.add_text(_unbroken(keys[i][0] + " "))
		_text.pop()
		_text.add_text(_unbroken(keys[i][1]))

func _unbroken(text: String) -> String:
	return text.replace(" ", "\u00a0")
