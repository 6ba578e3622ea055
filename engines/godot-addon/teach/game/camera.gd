# Follows a character with a camera that is like the game's own.
extends Node

const LEAST_DISTANCE: float = 3.0 # from the player, within which a 3D camera is taken to be its eyes
const CHASE_DISTANCE: float = 8.0
const CHASE_PITCH: float = -0.6
const STILL_SHARE: float = 0.7 # of a screen that never scrolls, within which the character does not move the view

var _camera: Node

# Call it once this is in the character's viewport.
func follow(character: Node, player: Node) -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS
	var is_flat: bool = character is Node2D
	var moved: Node
	if is_flat:
		moved = _make_2d()
	else:
		moved = _make_3d(character, player)
	var remote: Node = ClassDB.instantiate("RemoteTransform2D" if is_flat else "RemoteTransform3D")
	remote.update_rotation = false
	remote.update_scale = false
	remote.remote_path = moved.get_path()
	character.add_child(remote)
	moved.global_position = character.global_position
	moved.reset_physics_interpolation()
	if is_flat:
		_camera.force_update_scroll()

# A game may make its own camera the current one in every frame.
func _process(_delta: float) -> void:
	if _camera != null and not _camera.is_current():
		_camera.make_current()

# The direction in the world of one on the screen, on the level.
func in_world(way: Vector2) -> Variant:
	if _camera is Camera2D:
		return way
	var right: Vector3 = Vector3(_camera.global_basis.x.x, 0.0, _camera.global_basis.x.z).normalized()
	return right * way.x + right.cross(Vector3.UP) * way.y

func _make_2d() -> Camera2D:
	var theirs: Camera2D = get_viewport().get_camera_2d()
	var camera := Camera2D.new()
	camera.process_callback = Camera2D.CAMERA2D_PROCESS_PHYSICS
	if theirs != null:
		camera.zoom = theirs.zoom
		for side: Side in [SIDE_LEFT, SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM]:
			camera.set_limit(side, theirs.get_limit(side))
	else:
		camera.position = get_viewport().get_visible_rect().get_center()
		camera.drag_horizontal_enabled = true
		camera.drag_vertical_enabled = true
		for side: Side in [SIDE_LEFT, SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM]:
			camera.set_drag_margin(side, STILL_SHARE)
	_camera = camera
	add_child(camera)
	camera.make_current()
	camera.force_update_scroll()
	return camera

func _make_3d(character: Node3D, player: Node3D) -> Node3D:
	var theirs: Camera3D = get_viewport().get_camera_3d()
	var camera := Camera3D.new()
	var distance: float = 0.0
	if theirs != null:
		for property: String in ["projection", "fov", "size", "near", "far", "keep_aspect", "cull_mask", "environment", "attributes"]:
			camera.set(property, theirs.get(property))
		camera.basis = theirs.global_basis.orthonormalized()
		distance = theirs.global_position.distance_to((player if player != null else character).global_position)
	if distance < LEAST_DISTANCE:
		distance = CHASE_DISTANCE
		camera.rotation = Vector3(CHASE_PITCH, camera.rotation.y, 0.0)
	camera.position = camera.basis.z * distance
	var pivot := Node3D.new()
	pivot.add_child(camera)
	add_child(pivot)
	_camera = camera
	camera.make_current()
	return pivot
