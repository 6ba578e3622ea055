# It paces to and fro, and hops as it turns. It is drawn facing left.
extends CharacterBody2D

var way = 1.0
var paced = 0.0

func _physics_process(delta):
	velocity += get_gravity() * delta
	paced += delta
	if paced > 1.5 and is_on_floor():
		paced = 0.0
		way = -way
		velocity.y = -200.0
	velocity.x = way * 60.0
	$Look.scale.x = -way
	move_and_slide()
