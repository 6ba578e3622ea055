extends "enemy.gd"

func _process(_delta):
	position = Vector2(0, 200)
