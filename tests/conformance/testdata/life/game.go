package main

import (
	"fmt"
	"log"

	"game/guard"
)

func main() {
	scenes, agents := []*guard.Scene{guard.NewScene(), guard.NewScene()}, []*guard.Agent{guard.NewAgent("me", 0), guard.NewAgent("you", 0)}
	you, seconds := agents[1], 0.0
	scenes[1].ShareClaims(scenes[0])
	step := func(title string) {
		for i, scene := range scenes {
			scene.Begin(seconds)
			scene.Add("me", "guard")
			body, cover := scene.Add("you", "guard"), scene.Add("rock", "cover")
			cover.Place(1+min(seconds, 1), 0, 0)
			switch title {
			case "teleported":
				cover.Teleport()
			case "spawned":
				body.Spawn()
			}
			if !agents[i].Step(scene) {
				log.Fatal(agents[i].Problem)
			}
		}
		seconds++
		fmt.Println(title, agents[0].Action(), you.Action())
	}
	step("shared")
	step("teleported")
	you.Freeze(true)
	step("frozen")
	you.Freeze(false)
	step("thawed")
	you.SetRate(0.0001)
	step("slow")
	you.SetRate(0)
	step("quick")
	you.Reset()
	step("reset")
	step("spawned")
	fmt.Printf("seeds %.0f %.0f\n", agents[0].Seed(), you.Seed())
}
