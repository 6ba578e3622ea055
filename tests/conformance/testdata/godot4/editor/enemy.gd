extends CharacterBody2D

signal hit

var health = 80
var mood = "calm"

func shoot():
	hit.emit()

func heal(amount: int, limit: int) -> void:
	health = mini(health + amount, limit)
