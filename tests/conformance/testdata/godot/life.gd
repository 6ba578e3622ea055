# Does what each beat says, and notes what began in it. It is written for Godot 3 and 4 alike.
extends Node2D

const FRAMES_A_BEAT = 12
const DISABLED = 4 # a process mode of Godot 4

var settings
var result = {"Log": []}
var frame = 0
var begun = []
var saved
var me
var cart
var grenade
var agents = {}
var place = Vector2()

func attach(host, script, called):
	var node = load("res://understudy/godot%d/%s.gd" % [Engine.get_version_info().major, script]).new()
	node.name = called
	host.add_child(node)
	return node

func thing(called, kind, metres):
	var node = Node2D.new()
	node.name = called
	node.position.x = metres * 32
	node.add_to_group(kind)
	add_child(node)
	return node

func guard(called):
	var node = thing(called, "guard", 0)
	agents[called] = attach(node, "guard_agent", "Agent")
	agents[called].Godot.listen(agents[called], "began", self, called + "_began")
	attach(node, "body", "Body")
	attach(node, "action", "walk").motion = 1
	if called == "me":
		attach(node, "recorder", "Recorder").folder = "res://takes"
	return node

func me_began(deed):
	if deed.channel != "dice":
		begun.append(deed.action)

func you_began(deed):
	if deed.channel != "dice":
		begun.append("you:" + deed.action)

func _ready():
	me = guard("me")
	cart = thing("cart", "cart", 20)
	attach(cart, "body", "Body")
	grenade = thing("grenade", "grenade", 9)
	attach(grenade, "body", "Body")

func _physics_process(_delta):
	var beat = int(frame / FRAMES_A_BEAT)
	if frame % FRAMES_A_BEAT == 0 and beat <= settings.beats.size():
		if beat > 0:
			result.Log.append(begun)
		begun = []
		if beat < settings.beats.size():
			perform(settings.beats[beat])
	frame += 1

func perform(verb):
	match verb:
		"teleport", "nudge":
			cart.position.x += 6
			if verb == "teleport":
				cart.get_node("Body").teleport()
		"spawn":
			me.get_node("Body").spawn()
		"bang":
			grenade.get_node("Body").emit("bang")
			grenade.free()
			var brief = thing("brief", "grenade", 8)
			attach(brief, "event", "bang").emit()
			brief.free()
		"leave":
			remove_child(me)
		"return":
			add_child(me)
		"recycle":
			remove_child(me)
			add_child(me)
		"reparent":
			remove_child(me)
			thing("boat", "boat", 0).add_child(me)
		"replace":
			me.free()
			me = guard("me")
		"save":
			saved = agents.me.save()
		"load":
			perform("replace")
			agents.me.restore(saved)
		"pause", "resume":
			me.set("process_mode", DISABLED if verb == "pause" else 0)
		"shelve", "unshelve":
			perform("pause" if verb == "shelve" else "resume")
			me.visible = verb == "unshelve"
		"spend":
			grenade.get_node("Body").emit("bang")
			attach(grenade, "event", "bang").emit()
			grenade.hide()
			grenade.set("process_mode", DISABLED)
		"freeze", "thaw":
			agents.me.frozen = verb == "freeze"
		"off", "on":
			agents.me.active = verb == "on"
		"reset":
			agents.me.reset()
		"slow":
			agents.me.decisions_per_second = 0.001
		"quick":
			agents.me.decisions_per_second = -1.0
		"mark":
			place = me.position
		"compare":
			begun.append("stood" if me.position == place else "moved")
		"cover":
			thing("cover", "cover", me.position.x / 32)
		"join":
			guard("you")
