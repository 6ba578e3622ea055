package recorder_test

import (
	"fmt"
	"log"

	"github.com/golang/geo/r3"

	"understudy/playback"
	"understudy/recorder"
	"understudy/scene"
)

func Example() {
	car := &playback.Kind{Name: "car", Size: r3.Vector{X: 4, Y: 2, Z: 1.5}, Actions: []playback.Action{
		{Name: "go", Channel: "motion", Key: "W", Latch: true, Effect: playback.Effect{Verb: playback.Reach, Amount: 10}},
		{Name: "stop", Channel: "motion", Key: "S", Latch: true, Effect: playback.Effect{Verb: playback.Reach}},
	}}
	world, err := playback.New(&playback.Scene{Duration: 2 * scene.Second, Trainee: "me", Cast: []playback.Role{{ID: "me", Kind: car}}},
		nil, 1)
	if err != nil {
		log.Fatal(err)
	}
	keys, recording := recorder.NewKeyboard(car.Actions, "go"), recorder.New(world)
	for !world.Done() {
		if world.Frame().Time == scene.Second {
			keys.Down("S")
		}
		if err := world.Control("me", keys.Tick()); err != nil {
			log.Fatal(err)
		}
		recording.Capture()
		if err := world.Step(); err != nil {
			log.Fatal(err)
		}
	}
	take := recording.Take()
	for _, time := range []scene.Time{0, scene.Second} {
		fmt.Println(time, take.Frames[take.FrameAt(time)].Body("me").Action)
	}
	// Output:
	// 0 go
	// 1 stop
}
