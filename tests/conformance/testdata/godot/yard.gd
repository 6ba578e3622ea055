# The story of the yard. All that the guard does is bound in yard.tscn.
extends Spatial

var settings
var result = {"Log": [], "Places": {}, "Widest": 0.0, "Near": 0.0}
var health = 100
var frame = 0
var saved

signal crashed(loudness)

# A mesh with a hole from x = -3 to 3 between z = -4 and -8, which lies between the guard and the crate.
func _ready():
	var mesh = NavigationMesh.new()
	var corners = []
	for z in [20, -4, -8, -20]:
		for x in [-20, -3, 3, 20]:
			corners.append(Vector3(x, 0, z))
	mesh.vertices = PoolVector3Array(corners)
	for cell in [0, 1, 2, 4, 6, 8, 9, 10]:
		mesh.add_polygon(PoolIntArray([cell, cell + 4, cell + 5, cell + 1]))
	$Navigation.navmesh_add(mesh, Transform())
	$Guard/Agent.connect("phase_changed", self, "say")
	result.Near = $Guard/Agent.near_metres

func began(deed):
	var with = " with " + deed.values.route.name if deed.values.has("route") else ""
	say(deed.action + (" at " + deed.target.name if deed.target != null else "") + with)

func ended(deed):
	result.Places[deed.action + " " + str(result.Log.size())] = [$Guard.translation.x, $Guard.translation.z]

func say(text):
	result.Log.append(text)

func hail():
	say("hail")

func _physics_process(_delta):
	frame += 1
	if $Guard.translation.z < -4.5 and $Guard.translation.z > -7.5 and result.Widest == 0.0:
		result.Widest = abs($Guard.translation.x)
	match settings.story.get(str(frame)):
		"noise":
			emit_signal("crashed", 7)
		"far noise":
			$Crate.translation.z = -26
			Input.action_press("shout")
		"intruder":
			$Intruder.translation = $Guard.translation + Vector3(4, 0, 0)
		"gone":
			$Intruder.translation = Vector3(100, 0, 0)
		"hurt":
			health = 40
		"wary":
			$Guard/Agent.enter("wary")
		"done":
			$Guard/Agent.done("go to")
		"take over":
			Input.action_press("brake")
		"let go":
			Input.action_release("brake")
		"save":
			saved = var2bytes($Guard/Agent.save())
		"restore":
			$Guard/Agent.restore(bytes2var(saved))
		"lamp":
			say("lamp " + str($Guard/Lamp.visible))
