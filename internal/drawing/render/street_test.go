package render

import (
	"fmt"
	"image/color"

	"github.com/golang/geo/r2"

	"understudy/scene"
)

func standing(id, kind string, x, y, heading, length, width, height float64) scene.Body {
	return scene.Body{ID: id, Kind: kind, Position: vec(x, y, height/2), Heading: heading, Size: vec(length, width, height)}
}

// street has every shape. Its first body is the highlighted car.
func street() *Snapshot {
	s := &Snapshot{
		Bodies: []scene.Body{
			standing("learner", "car", -25, -2, 0, 4.4, 1.8, 1.5),
			standing("other", "car", 2, -9, 90, 4.4, 1.8, 1.5),
			standing("oncoming", "car", -7, 2, 180, 4.4, 1.8, 1.5),
			standing("walker", "person", -14, -3.5, 90, 0.5, 0.5, 1.75),
			standing("zebra", "zebra", -14, 0, 0, 4, 8, 0),
			standing("crossroad", "zone", 0, 0, 0, 8, 8, 0),
			standing("light", "light", -5.5, -5, 180, 0.4, 0.4, 3.4),
			standing("sign", "sign", -18, 5, 180, 0.3, 0.7, 2.5),
			standing("crate", "crate", -20, 8, 20, 1, 1, 1),
			{ID: "point", Kind: "waypoint", Position: vec(-22, 5, 1)},
		},
		Looks:   map[string]Look{},
		Colours: map[string]color.RGBA{"learner": rgb(0x2f7df6).rgba(), "other": rgb(0xe8b93a).rgba()},
		Roads: []Road{
			{Points: []r2.Point{{X: -300}, {X: 45}, {X: 70, Y: 12}, {X: 300, Y: 200}}, Width: 8},
			{Points: []r2.Point{{Y: -300}, {Y: 300}}, Width: 8},
		},
		Overlay: Overlay{Agent: "learner", Near: 10, Medium: 25, Far: 60, Causes: []Cause{{Agent: "learner", Body: "walker"}},
			Labels: map[string]string{"learner": "stop", "other": "go"}, Braking: map[string]bool{"learner": true},
			Caption: "give way: when a pedestrian is ahead and near → stop"},
	}
	s.Bodies[6].State = "red"
	for _, name := range Shapes() {
		s.Looks[name] = Look{Shape: name}
	}
	for i, x := range []float64{-34, -14, 15, 33} {
		s.Bodies = append(s.Bodies,
			standing(fmt.Sprint("house", i), "house", x, 16, -90, 9, 10, 6.5),
			standing(fmt.Sprint("tree", i), "tree", x+3, -10, 40*x, 4, 4, 6))
	}
	return s
}
