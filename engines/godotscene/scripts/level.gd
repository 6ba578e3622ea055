## A scene of the studio, with a camera that follows one body. This file is yours to change or replace.
extends Node3D

const FALL: float = 8.0 # metres below its start at which a body is put back

@export var followed: Node3D
## From the followed body to the camera.
@export var view: Vector3 = Vector3(0, 13, 9)
@export var side_on: bool = false
## The part in which characters find their way round walls.
@export var mapped: AABB = AABB()

var _starts: Dictionary[CharacterBody3D, Vector3] = {}

@onready var _camera: Camera3D = $Camera

# Your own game sets this once, in the project's settings.
func _enter_tree() -> void:
	ProjectSettings.set_setting("understudy/world/side_on", side_on)

func _ready() -> void:
	for child: Node in get_children():
		if child is CharacterBody3D:
			_starts[child as CharacterBody3D] = child.position
	if not side_on:
		_map_the_floor()

# It is done as the level begins, so that walls can be moved with no more ado.
func _map_the_floor() -> void:
	var mesh: NavigationMesh = NavigationMesh.new()
	mesh.geometry_parsed_geometry_type = NavigationMesh.PARSED_GEOMETRY_STATIC_COLLIDERS
	mesh.filter_baking_aabb = mapped
	var walls: NavigationMeshSourceGeometryData3D = NavigationMeshSourceGeometryData3D.new()
	NavigationServer3D.parse_source_geometry_data(mesh, walls, self)
	NavigationServer3D.bake_from_source_geometry_data(mesh, walls)
	var region: NavigationRegion3D = NavigationRegion3D.new()
	region.navigation_mesh = mesh
	add_child(region)

func _physics_process(_delta: float) -> void:
	for body: CharacterBody3D in _starts:
		if body.position.y < _starts[body].y - FALL:
			body.position = _starts[body]
			body.velocity = Vector3.ZERO
			(body.get_node("Body") as UnderstudyBody).teleport()

func _process(_delta: float) -> void:
	_camera.look_at_from_position(followed.global_position + view, followed.global_position)
