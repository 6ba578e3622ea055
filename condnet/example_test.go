package condnet_test

import (
	"fmt"
	"log"

	"github.com/golang/geo/r3"

	"understudy/condnet"
	"understudy/scene"
)

func Example() {
	comb, err := condnet.Parse("car.comb", []byte(`
tooth "give way"
  when a pedestrian is in front and near
  do stop
otherwise go`))
	if err != nil {
		log.Fatal(err)
	}
	net, err := condnet.Compile(comb)
	if err != nil {
		log.Fatal(err)
	}
	var observer scene.Observer
	car := net.NewAutomaton("me", 0)
	for second := range 3 {
		decision, err := car.Step(observer.Observe(&scene.Frame{Time: scene.Time(second) * scene.Second, Bodies: []scene.Body{
			{ID: "me", Kind: "car", Position: r3.Vector{X: 8 * float64(second)}},
			{ID: "p1", Kind: "pedestrian", Position: r3.Vector{X: 24}},
		}}))
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(decision.Action())
	}
	// Output:
	// go
	// go
	// stop
}
