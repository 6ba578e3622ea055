extends SceneTree

const Cats = preload("cat.gd")
const Dogs = preload("dog.gd")

var scene: Cats.Scene = Cats.Scene.new()
var cat: Cats.Agent = Cats.Agent.new("tom", 0.0)
var dog: Dogs.Agent = Dogs.Agent.new("rex", 0.0)

func step(seconds):
	scene.begin(seconds)
	scene.add("tom", "cat")
	var rex: Cats.Body = scene.add("rex", "dog")
	rex.place(5.0, 0.0, 0.0)
	if cat.step(scene) and dog.step(scene):
		print("> ", cat.action(), " ", dog.action())

func _init():
	quit()
	step(0.0)
	cat.tuning.near_metres = 6.0
	if cat.load_program(Cats.Program.new("{")):
		return
	step(1.0)
	var file = File.new()
	file.open("res://later.json", File.READ)
	cat.load_program(Cats.Program.new(file.get_as_text()))
	step(2.0)
	print("> ", cat.cancelled[0].action)
