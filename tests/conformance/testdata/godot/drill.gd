# The first soldier knows the second and the third, and the last is only within earshot.
extends Spatial

var settings
var result = {"Log": []}
var frame = 0
var agents = []

func _ready():
	for x in [0, 2, 4, 20]:
		var soldier = Spatial.new()
		soldier.name = "At%d" % x
		soldier.translation.x = x
		add_child(soldier)
		var action = load("res://understudy/godot3/action.gd").new()
		action.name = "tell"
		action.emits = "orders"
		action.emits_to_target = true
		soldier.add_child(action)
		agents.append(load("res://understudy/godot3/drill_agent.gd").new())
		soldier.add_child(agents.back())
	var recorder = load("res://understudy/godot3/recorder.gd").new()
	recorder.folder = "res://takes"
	$At0.add_child(recorder)

func _physics_process(_delta):
	frame += 1
	if frame == 5:
		$At4.translation.x = 40
	if frame == 10:
		agents[0].believe("orders", 7)
	if frame == 20:
		result.Log.append(str(agents[0].belief("orders")))
		for i in range(1, 4):
			result.Log.append(str(agents[i].belief("orders", $At0)))
