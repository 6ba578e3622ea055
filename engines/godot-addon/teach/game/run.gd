# A run of the player through one level: where it was in each physics frame, and what the designer pressed.
extends RefCounted

const FOLDER: String = "res://behaviours/.runs" # Godot neither imports nor ships a hidden folder
const FORMAT: int = 1
const EVENTS: Array[String] = ["InputEventKey", "InputEventMouseButton", "InputEventMouseMotion"] # that a script may read directly

var level: String
var random_seed: int = 0
var rate: int = Engine.physics_ticks_per_second
var frames: Array = [] # each has a "pose", a "velocity" or null, the strengths of the "actions" that are down, and "events"

func _init(of_level: String) -> void:
	level = of_level

static func velocity_property(body: Node) -> String:
	if body is RigidBody2D or body is RigidBody3D:
		return "linear_velocity"
	return "velocity"

# Events are stored as plain values, since a file that holds objects can hold code.
static func pack(event: InputEvent) -> Dictionary:
	var packed: Dictionary = {"class": event.get_class()}
	for property: Dictionary in event.get_property_list():
		if property.usage & PROPERTY_USAGE_STORAGE and property.type != TYPE_OBJECT:
			packed[property.name] = event.get(property.name)
	return packed

static func unpack(packed: Dictionary) -> InputEvent:
	if not EVENTS.has(packed.get("class")):
		return null
	var event: InputEvent = ClassDB.instantiate(packed["class"])
	for property: String in packed:
		event.set(property, packed[property])
	return event

func file() -> String:
	return FOLDER.path_join(level.trim_prefix("res://").get_basename().validate_filename() + ".run")

func seconds() -> float:
	return frames.size() / float(rate)

# It is false if there is no run that can be played.
func read() -> bool:
	if not FileAccess.file_exists(file()):
		return false
	var reader := FileAccess.open_compressed(file(), FileAccess.READ, FileAccess.COMPRESSION_ZSTD)
	var stored: Variant = reader.get_var() if reader != null else null
	if not stored is Dictionary or stored.get("format") != FORMAT or stored.get("rate") != rate:
		return false
	random_seed = stored.seed
	frames = stored.frames
	return not frames.is_empty()

func write() -> Error:
	DirAccess.make_dir_recursive_absolute(FOLDER)
	var writer := FileAccess.open_compressed(file() + ".new", FileAccess.WRITE, FileAccess.COMPRESSION_ZSTD)
	if writer == null:
		return FileAccess.get_open_error()
	var is_whole: bool = writer.store_var({"format": FORMAT, "seed": random_seed, "rate": rate, "frames": frames})
	writer.close()
	return DirAccess.rename_absolute(file() + ".new", file()) if is_whole else ERR_FILE_CANT_WRITE

# How fast the player usually goes, in Godot's units. It is zero if it never moved.
func pace(side_on: bool) -> float:
	var speeds: Array[float] = []
	for i: int in range(1, frames.size()):
		var step: Variant = frames[i].pose.origin - frames[i - 1].pose.origin
		if side_on or step is Vector3:
			step.y = 0.0
		if not step.is_zero_approx():
			speeds.append(step.length() * rate)
	speeds.sort()
	return 0.0 if speeds.is_empty() else speeds[int(speeds.size() * 0.75)]

# How near the player comes to a place.
func least_distance(place: Variant) -> float:
	var least: float = INF
	for frame: Dictionary in frames:
		least = minf(least, frame.pose.origin.distance_to(place))
	return least
