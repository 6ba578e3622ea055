# It is seen from +X. Its mob is created after a second, in the air.
extends Node3D

class Hero extends CharacterBody3D:
	var raw_presses = 0

	func _physics_process(_delta):
		velocity = Vector3(0, 0, -Input.get_axis("left", "right") * 8.0)
		move_and_slide()

	func _unhandled_key_input(event):
		raw_presses += 1 if event.pressed and event.keycode == KEY_F else 0

class Walker extends CharacterBody3D:
	var is_reeling = false

	func _physics_process(delta):
		velocity += get_gravity() * delta
		if not is_reeling:
			velocity.x = 3.0
			rotation.y = 1.0
		move_and_slide()
		if has_node("Moves"):
			$Moves.play("walk")

class Drifter extends Node3D:
	func _process(delta):
		position.x += 3.0 * delta

class Roller extends RigidBody3D:
	func _integrate_forces(state):
		state.linear_velocity.x = 3.0

func _ready():
	add_child(solid(StaticBody3D.new(), "Floor", Vector3(0, -0.5, 0), Vector3(200, 1, 200)))
	var hero = solid(Hero.new(), "Hero", Vector3(0, 0.6, 20))
	hero.add_to_group("player")
	add_child(hero)
	var camera = Camera3D.new()
	add_child(camera)
	camera.look_at_from_position(hero.position + Vector3(8, 6, 0), hero.position)
	get_tree().create_timer(1.0, false, true).timeout.connect(add_mob)

func add_mob():
	add_child(equipped(solid(Walker.new(), "Mob", Vector3(0, 2, 0)), null))

func solid(body, title, place, size = Vector3.ONE):
	var shape = CollisionShape3D.new()
	shape.shape = BoxShape3D.new()
	shape.shape.size = size
	if body is PhysicsBody3D:
		body.add_child(shape)
	else:
		shape.free()
	body.name = title
	body.position = place
	return body

func equipped(character, behaviour):
	var body = UnderstudyBody.new()
	var agent = UnderstudyAgent.new()
	body.kind = "mob"
	agent.behaviour = behaviour
	for child in [body, agent, UnderstudyMotionOverride.new()]:
		character.add_child(child)
	return character
