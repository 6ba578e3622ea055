# Prints the processor's time for a frame, in microseconds: speed.gd -- WHO COUNT IDLE FRAMES native|script
extends SceneTree

const SPACING = 5.0

# The rules of the chaser, by hand.
class Chaser extends Node3D:
	var health = 100
	var quarry: Node3D
	var doing = ""

	func _physics_process(delta: float) -> void:
		var way: Vector3 = quarry.global_position - global_position
		var gap: float = way.length()
		doing = "wait"
		if gap < 8.0:
			doing = "flee" if health < 50 else "strike" if gap < 2.0 and way.dot(-global_basis.z) > 0.0 else "chase"
			way = way.normalized() * (-1.0 if doing == "flee" else 1.0)
			rotation.y = atan2(-way.x, -way.z)
			global_position += way * (0.0 if doing == "strike" else 2.0 * delta)

# The heart of the sample's guard, by hand.
class Guard extends Node3D:
	var health = 100
	var beat: Array[Vector3] = []
	var leg = 0
	var caller: Node3D
	var last_seen = Vector3()
	var remembers = 0.0
	var chasing = false

	func hear(from: Node3D) -> void:
		if from != self and global_position.distance_to(from.global_position) < 30.0:
			caller = from

	func sees(other: Node3D) -> bool:
		var way: Vector3 = other.global_position - global_position
		if way.length() > 12.0 or way.angle_to(-global_basis.z) > deg_to_rad(80.0):
			return false
		var ray = PhysicsRayQueryParameters3D.create(global_position, other.global_position)
		return get_world_3d().direct_space_state.intersect_ray(ray).is_empty()

	func walk(goal: Vector3, stride: float) -> bool:
		var way: Vector3 = goal - global_position
		if way.length() > 0.5:
			rotation.y = atan2(-way.x, -way.z)
			global_position += way.normalized() * stride
		return way.length() <= 0.5

	func _physics_process(delta: float) -> void:
		var was_chasing: bool = chasing
		chasing = false
		remembers -= delta
		for other: Node3D in get_tree().get_nodes_in_group("intruder"):
			if sees(other):
				chasing = true
				last_seen = other.global_position
				remembers = 8.0
		if chasing and not was_chasing:
			get_tree().call_group("guard", "hear", self)
		if chasing or remembers > 0.0 and caller == null:
			walk(last_seen, delta * (2.0 if health >= 30 else -2.0))
		elif caller != null:
			caller = null if walk(caller.global_position, 2.0 * delta) else caller
		elif walk(beat[leg], 2.0 * delta):
			leg = (leg + 1) % beat.size()

class Mortal extends Node3D:
	var health = 100

func put(holder, node, settings = {}):
	for key in settings:
		node.set(key, settings[key])
	holder.add_child(node)
	return node

# Other processes do not count in this, where Linux gives it.
func microseconds():
	var counts = FileAccess.open("/proc/thread-self/schedstat", FileAccess.READ)
	return counts.get_line().get_slice(" ", 0).to_int() / 1000.0 if counts != null else Time.get_ticks_usec() * 1.0

func _initialize():
	var args = OS.get_cmdline_user_args()
	ProjectSettings.set_setting("understudy/cost/use_native_library", args[4] == "native")
	await process_frame
	var level = put(root, Node3D.new())
	var columns = ceili(sqrt(int(args[1])))
	var intruder = put(level, Node3D.new(), {"position": Vector3(columns * SPACING / 2.0 + 2.0, 0, columns * SPACING / 2.0)})
	intruder.add_to_group("intruder")
	for i in int(args[1]):
		add(args[0], level, Vector3(i % columns, 0, floorf(i * 1.0 / columns)) * SPACING, intruder)
	for i in int(args[2]):
		put(level, Node3D.new(), {"position": Vector3(1000 + i * SPACING, 0, 0)}).add_to_group("intruder")
	var began = 0.0
	for frame in range(-10, int(args[3])):
		if frame == 0:
			began = microseconds()
		await physics_frame
	print(">", (microseconds() - began) / int(args[3]))
	quit()

func add(who, level, place, intruder):
	var corners: Array[Vector3] = [place, place + Vector3(4, 0, 0), place + Vector3(0, 0, 4)]
	if who == "chaser by hand":
		put(level, Chaser.new(), {"position": place, "quarry": intruder})
		return
	if who == "guard by hand":
		put(level, Guard.new(), {"position": place, "beat": corners}).add_to_group("guard")
		return
	var host = put(level, Mortal.new(), {"position": place})
	var motions = UnderstudyAction.Motion
	put(host, UnderstudyVariable.new(), {"name": "health", "property": "health"})
	put(host, UnderstudyAction.new(), {"name": "chase", "motion": motions.TO_TARGET})
	put(host, UnderstudyAction.new(), {"name": "flee", "motion": motions.FROM_TARGET})
	if who == "chaser":
		put(host, UnderstudyAction.new(), {"name": "strike", "motion": motions.FACE_TARGET})
		put(host, UnderstudyChaserAgent.new())
		return
	var beat = put(level, Node3D.new())
	for corner in corners:
		put(beat, Marker3D.new(), {"position": corner})
	for action in ["search", "join", "go to"]:
		put(host, UnderstudyAction.new(), {"name": action, "motion": motions.TO_TARGET})
	put(host, UnderstudyAction.new(), {"name": "patrol", "motion": motions.ROUND_ROUTE})
	put(host, UnderstudyAction.new(), {"name": "alert", "emits": "alert"})
	put(host, UnderstudyGuardAgent.new(), {"post_body": intruder.get_path(), "beat_route": beat.get_path()})
