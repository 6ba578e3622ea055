## Holds the value of the variable above it. This file is yours to change or replace.
## To use a property of your own script, delete this node, and give the variable that Source and Property.
extends Node

const Self = preload("value.gd")

@export var number: float = 0.0
## If this is not empty, it is the value.
@export var word: String = ""
## If this is set, the value is that body or route.
@export var node: Node = null
@export var least: float = -INF
@export var most: float = INF

static func below(holder: Node, called: String) -> Self:
	for child: Node in holder.get_children():
		if child is UnderstudyVariable and child.variable == called:
			return child.get_node_or_null("Value")
	return null

func current() -> Variant:
	if is_instance_valid(node):
		return node
	if word != "":
		return word
	return number

func assign(given: Variant) -> void:
	node = given if given is Node else null
	word = given if given is String else ""
	number = clampf(given, least, most) if given is float else 0.0
