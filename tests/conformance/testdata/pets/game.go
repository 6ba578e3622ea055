package main

import (
	"fmt"
	"os"

	cats "game/cat"
	dogs "game/dog"
)

func main() {
	scene, cat, dog, crowd := cats.NewScene(), cats.NewAgent("tom", 0), dogs.NewAgent("rex", 0), cats.NewCrowd()
	crowd.Add(cat)
	crowd.Add(dog)
	step := func(seconds float64) {
		scene.Begin(seconds)
		scene.Add("tom", "cat")
		scene.Add("rex", "dog").Place(5, 0, 0)
		crowd.Step(scene)
		fmt.Println(cat.Action(), dog.Action())
	}
	step(0)
	cat.Tuning.NearMetres = 6
	if cat.Load(cats.NewProgram("{")) {
		return
	}
	step(1)
	text, _ := os.ReadFile("later.json")
	cat.Load(cats.NewProgram(string(text)))
	step(2)
	fmt.Println(cat.Cancelled[0].Action)
}
