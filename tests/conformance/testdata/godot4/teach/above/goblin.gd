extends CharacterBody2D

var age = 0.0
var roars = 0

func _physics_process(delta):
	age += delta
	velocity = Vector2(0, 80.0 if int(age) % 2 == 0 else -80.0)
	move_and_slide()

func roar() -> void:
	roars += 1
