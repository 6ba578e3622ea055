# A guard whose bindings are all wrong.
extends Spatial

var settings
var result = {}

func _ready():
	for wrong in [["guard_agent", {}], ["variable", {"property": "helth"}], ["variable", {"property": "transform"}], ["event", {"on_signal": "bang"}],
			["action", {"action": "dance"}], ["action", {"action": "flee", "input": "nokey"}], ["recorder", {"folder": "res://main.gd/takes"}]]:
		var node = load("res://understudy/godot3/%s.gd" % wrong[0]).new()
		for property in wrong[1]:
			node.set(property, wrong[1][property])
		add_child(node)
