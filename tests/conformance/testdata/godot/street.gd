# A car on a street that is turned away from every axis. It meets a pedestrian, or a car from one side.
extends Node

const PIXELS = 20.0

var settings
var result = {"Stops": [], "Bumped": false, "Travelled": 0.0}
var street
var car
var other
var time = 0.0

# In the street's own axes, as Godot means them: the car's right is +X in 3D, and +Y in 2D.
func at(ahead, right):
	return Vector2(ahead, right) * PIXELS if settings.flat else Vector3(right, 0, -ahead)

func put(kind, length, width, place, solid = true):
	var body
	var collider
	if settings.flat:
		body = KinematicBody2D.new() if solid else Area2D.new()
		collider = CollisionShape2D.new()
		collider.shape = RectangleShape2D.new()
		collider.shape.extents = Vector2(length, width) * PIXELS / 2
		body.position = place
	else:
		body = KinematicBody.new() if solid else Area.new()
		collider = CollisionShape.new()
		collider.shape = BoxShape.new()
		collider.shape.extents = Vector3(width, 1.5, length) / 2
		collider.translation.y = 0.75
		body.translation = place
	body.name = kind
	body.add_to_group(kind)
	body.add_child(collider)
	street.add_child(body, true)
	return body

func attach(script, properties):
	var node = load("res://understudy/godot3/%s.gd" % script).new()
	for property in properties:
		node.set(property, properties[property])
	car.add_child(node)
	return node

func _ready():
	street = Node2D.new() if settings.flat else Spatial.new()
	street.rotation = 2.0 if settings.flat else Vector3(0, 2.0, 0)
	add_child(street)
	car = put("car", 4.2, 1.8, at(0, 0))
	if settings.side == 0:
		other = put("pedestrian", 0.5, 0.5, at(settings.ahead, 0))
	else:
		put("crossroad", 7, 7, at(settings.ahead, 0), false)
		other = put("car", 4.2, 1.8, at(settings.ahead, 14 * settings.side))
		other.rotation = -settings.side * PI / 2 if settings.flat else Vector3(0, settings.side * PI / 2, 0)
	for action in [["go", 9, ""], ["slow", 4, "shout"], ["stop", 0, "brake"]]:
		attach("action", {"action": action[0], "motion": 1, "speed": action[1], "acceleration": 9, "input": action[2]})
	attach("recorder", {"folder": "res://takes", "kinds": ["car", "pedestrian", "crossroad"], "otherwise": "go", "scripted": true, "pixels_per_metre": PIXELS})
	if not settings.scripted:
		attach("car_agent", {"pixels_per_metre": PIXELS}).connect("stop_began", self, "stopped")

func stopped(deed):
	result.Stops.append(str(deed.target.name))

func _physics_process(delta):
	time += delta
	var step = at(0, -settings.side * delta) if settings.side != 0 else at(0, 2 * delta if time > settings.waits else 0)
	other.set("position" if settings.flat else "translation", step + (other.position if settings.flat else other.translation))
	result.Travelled = car.position.x / PIXELS if settings.flat else -car.translation.z
	result.Bumped = result.Bumped or car.get_slide_count() > 0
	if settings.scripted:
		var gap = settings.ahead - result.Travelled
		if gap > 0 and gap < 12 and time < settings.waits + 1:
			Input.action_press("brake")
		else:
			Input.action_release("brake")
