extends CharacterBody2D

func _physics_process(delta):
	position.x += 64 * delta
