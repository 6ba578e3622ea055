package playback_test

import (
	"fmt"
	"log"

	"github.com/golang/geo/r3"

	"understudy/condnet"
	"understudy/playback"
	"understudy/scene"
)

func Example() {
	car := &playback.Kind{Name: "car", Size: r3.Vector{X: 4, Y: 2, Z: 1.5}, Actions: []playback.Action{
		{Name: "go", Channel: "motion", Key: "W", Latch: true, Effect: playback.Effect{Verb: playback.Reach, Amount: 10}},
		{Name: "stop", Channel: "motion", Key: "S", Latch: true, Effect: playback.Effect{Verb: playback.Reach}},
	}}
	street := &playback.Scene{Duration: 10 * scene.Second, Cast: []playback.Role{
		{ID: "me", Kind: car},
		{ID: "p1", Kind: &playback.Kind{Name: "pedestrian"}, Position: r3.Vector{X: 50}},
	}}
	comb, err := condnet.Parse("car.comb", []byte("tooth \"give way\"\n  when a pedestrian is within 8 m\n  do stop\notherwise go"))
	if err != nil {
		log.Fatal(err)
	}
	net, err := condnet.Compile(comb)
	if err != nil {
		log.Fatal(err)
	}
	world, err := playback.New(street, map[string]*condnet.Net{"car": net}, 1)
	for err == nil && !world.Done() {
		err = world.Step()
	}
	if err != nil {
		log.Fatal(err)
	}
	me := world.Frame().Body("me")
	fmt.Printf("%s at %.0f m\n", me.Action, me.Position.X)
	// Output: stop at 40 m
}
