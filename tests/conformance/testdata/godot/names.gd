# Gives a body each awkward name in turn, as its id, kind, state, event and variable.
extends Node2D

var settings
var result = {"Log": []}
var me = Node2D.new()
var other
var frame = 0

func attach(host, script):
	var node = load("res://understudy/godot3/%s.gd" % script).new()
	host.add_child(node)
	return node

func _ready():
	add_child(me)
	attach(me, "body").id = settings.me
	attach(me, "recorder").folder = "res://takes"
	attach(me, "odd_agent").connect("began", self, "began")

func began(deed):
	result.Log.append(settings.names.find(deed.action))

func _physics_process(_delta):
	frame += 1
	if frame % 3 != 0 or frame / 3 > settings.names.size():
		return
	if other != null:
		other.free()
	other = Node2D.new()
	add_child(other)
	var text = settings.names[frame / 3 - 1]
	var body = attach(other, "body")
	body.id = text
	body.kind = text
	body.states = [text]
	body.variables[text] = text
	body.emit(text, me, text)
	body.emit("and", "", -1.5)
