extends SceneTree

var cat
var dog
var ended = ""
var frames = 0

func put(kind, x):
	var host = Spatial.new()
	host.translation.x = x
	host.add_child(load("res://godot3/%s_agent.gd" % kind).new())
	root.add_child(host)
	return host.get_child(0)

func _initialize():
	cat = put("cat", 0)
	dog = put("dog", 5)
	cat.connect("ended", self, "note_end")

func note_end(deed):
	ended = deed.action

func _iteration(_delta):
	frames += 1
	if frames % 5 != 0:
		return
	print("> ", cat.deeds[0].action, " ", dog.deeds[0].action)
	if frames == 5 and cat.load_program("{") != "":
		cat.near_metres = 6.0
	elif frames == 10:
		var file = File.new()
		file.open("res://later.json", File.READ)
		cat.load_program(file.get_as_text())
	else:
		print("> ", ended if cat._scene == dog._scene else "each has a scene of its own")
		quit()
