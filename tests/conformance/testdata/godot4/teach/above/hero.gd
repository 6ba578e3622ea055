extends CharacterBody2D

var shots = 0
var heard = 0 # the same presses, as events

func _physics_process(_delta):
	velocity = Input.get_vector("left", "right", "up", "down") * 200.0
	move_and_slide()
	if Input.is_action_just_pressed("fire"):
		shots += 1

func _unhandled_input(event):
	if event.is_action_pressed("fire"):
		heard += 1
