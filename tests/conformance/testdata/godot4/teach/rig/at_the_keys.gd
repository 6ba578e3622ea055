# Presses the keys of the game that Teach starts, by its physics frames.
extends Node

const Diary = preload("diary.gd")

var session
var down = {}

func _ready():
	process_mode = Node.PROCESS_MODE_ALWAYS
	RenderingServer.render_loop_enabled = false
	await get_tree().process_frame
	session = get_tree().root.get_node_or_null("UnderstudyTeaching")
	if session != null:
		await teach()
		get_tree().paused = true
	else:
		await play()
		get_tree().quit()

func _process(_delta):
	if get_tree().paused:
		OS.delay_msec(20)

func teach():
	pass

# The game as it is shipped.
func play():
	pass

func note(line):
	Diary.note("game", line)

func frames(count):
	for i in count:
		await get_tree().physics_frame

func state(title):
	await frames(1)
	while session.state != session.State[title]:
		await frames(1)

func editor_says(start):
	var was_paused = get_tree().paused
	get_tree().paused = true
	while not Diary.has("editor", start):
		await frames(1)
	get_tree().paused = was_paused

func picture(title):
	var was_paused = get_tree().paused
	get_tree().paused = true
	await Diary.picture(self, "game-" + title)
	get_tree().paused = was_paused

func key(code, pressed):
	if down.get(code, false) == pressed:
		return
	down[code] = pressed
	var event = InputEventKey.new()
	event.physical_keycode = code
	event.keycode = code
	event.pressed = pressed
	Input.parse_input_event(event)

func hold(code, count):
	key(code, true)
	await frames(count)
	key(code, false)
	await frames(1)

func tap(code):
	await hold(code, 4)

func stick(way):
	for axis in [JOY_AXIS_LEFT_X, JOY_AXIS_LEFT_Y]:
		var event = InputEventJoypadMotion.new()
		event.axis = axis
		event.axis_value = way[axis]
		Input.parse_input_event(event)

func node(path):
	return get_tree().current_scene.get_node(path)
