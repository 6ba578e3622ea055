extends CharacterBody2D

func _physics_process(delta):
	velocity += get_gravity() * delta
	velocity.x = Input.get_axis("left", "right") * 180.0
	move_and_slide()
