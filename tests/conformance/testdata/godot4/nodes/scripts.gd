# The controllers that games usually have.

# As Godot's templates for a character: gravity, a jump, and a velocity that is the input's or else dies away.
const TEMPLATE_2D = """
func _physics_process(delta):
	if not is_on_floor():
		velocity += get_gravity() * delta
	if Input.is_action_just_pressed("ui_accept") and is_on_floor():
		velocity.y = -400.0
	var direction = Input.get_axis("ui_left", "ui_right")
	velocity.x = direction * 300.0 if direction else move_toward(velocity.x, 0, 300.0)
	move_and_slide()
"""
const TEMPLATE_3D = """
func _physics_process(delta):
	if not is_on_floor():
		velocity += get_gravity() * delta
	var input = Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	var direction = (transform.basis * Vector3(input.x, 0, input.y)).normalized()
	velocity.x = direction.x * 5.0 if direction else move_toward(velocity.x, 0, 5.0)
	velocity.z = direction.z * 5.0 if direction else move_toward(velocity.z, 0, 5.0)
	move_and_slide()
"""
const GRAVITY = """
func _physics_process(delta):
	velocity += get_gravity() * delta
	move_and_slide()
"""
const GRAVITY_WITH_NO_SLIDE = """
func _physics_process(delta):
	velocity += get_gravity() * delta
"""
const FRICTION = """
func _physics_process(delta):
	velocity.x *= 0.9
	velocity += get_gravity() * delta
	move_and_slide()
"""
const NO_MOVEMENT = """
var age = 0.0
func _physics_process(delta):
	age += delta
"""
const FROM_ABOVE = """
func _physics_process(_delta):
	velocity = Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down") * 300.0
	move_and_slide()
"""
