package learn_test

import (
	"fmt"
	"math"
	"math/rand/v2"

	"understudy/scene"
)

// forklifts cross the aisle, and the robot waits for them.
var aisle = course{
	teacher: `agent robot
  near 6 m
  path 2 m
tooth wait
  when a forklift is in front and near
  do wait
otherwise roll`,
	speeds: map[string]float64{"roll": 3}, seconds: 40,
	cast: func(r *rand.Rand) staging {
		var xs, stays [3]float64
		var began [3]float64
		for i := range xs {
			xs[i], stays[i], began[i] = 20+28*float64(i)+between(r, 0, 8), between(r, 6, 9), math.Inf(1)
		}
		parked := body("parked", "forklift", between(r, 8, 70), between(r, 3.5, 5))
		return func(t float64, me *scene.Body) []scene.Body {
			bodies := []scene.Body{parked}
			for i, x := range xs {
				if x-me.Position.X < 20 {
					began[i] = min(began[i], t)
				}
				since := max(0, t-began[i])
				bodies = append(bodies, body(fmt.Sprint("f", i), "forklift", x, -5+2.5*min(since, 2)+2.5*min(4, max(0, since-stays[i]))))
			}
			return bodies
		}
	},
}

// gates open and close, and only a closed one stops the robot.
var gates = course{
	teacher: `agent robot
  near 5 m
tooth wait
  when a gate is "closed" and ahead and near
  do wait
otherwise roll`,
	speeds: map[string]float64{"roll": 3}, seconds: 45,
	cast: func(r *rand.Rand) staging {
		offset, first := between(r, 12, 18), r.IntN(2)
		delays := []float64{between(r, 2, 6), between(r, 2, 6), between(r, 2, 6), between(r, 2, 6)}
		reached := map[int]float64{}
		return func(t float64, me *scene.Body) (bodies []scene.Body) {
			for i, delay := range delays {
				gate := body(fmt.Sprint("gate", i), "gate", offset+27*float64(i), 0)
				if gate.Position.X-me.Position.X > 7 {
					reached[i] = t
				}
				if gate.State = "open"; i%2 == first && t < reached[i]+delay {
					gate.State = "closed"
				}
				bodies = append(bodies, gate)
			}
			return bodies
		}
	},
}

// battery runs down and is charged again, at another pace each time.
var battery = course{
	teacher: `agent robot
tooth save
  when my charge <= 30
  do crawl
otherwise roll`,
	speeds: map[string]float64{"roll": 3, "crawl": 1}, seconds: 30,
	cast: func(r *rand.Rand) staging {
		pace, phase := between(r, 0.3, 0.5), between(r, 0, 2)
		return func(t float64, me *scene.Body) []scene.Body {
			me.Vars = map[string]scene.Value{"charge": {Number: 50 + 45*math.Sin(pace*t+phase)}, "load": {Number: math.Mod(t*7, 40)}}
			return nil
		}
	},
}

// horn is an event of one frame, which stops the robot for a time.
var horn = course{
	teacher: `agent robot
tooth freeze
  when a foreman is emitting "whistle"
  do freeze
  hold for 3 s
otherwise roll`,
	speeds: map[string]float64{"roll": 3}, seconds: 30,
	cast: func(r *rand.Rand) staging {
		next := between(r, 2, 6)
		return func(t float64, _ *scene.Body) []scene.Body {
			foreman := body("foreman", "foreman", 30, 9)
			if t >= next {
				foreman.Events, next = []scene.Event{{Name: "whistle"}}, t+between(r, 6, 11)
			} else if r.IntN(150) == 0 {
				foreman.Events = []scene.Event{{Name: "cough"}}
			}
			return []scene.Body{foreman}
		}
	},
}

// beacon is aisle, with a light that flashes on a channel of its own.
var beacon = course{
	teacher: `agent robot
  near 6 m
  medium 14 m
  path 2 m
  channel lamp: flash
tooth wait
  when a forklift is in front and near
  do wait
tooth warn
  when a forklift is in front and within medium
  do flash
otherwise roll`,
	speeds: aisle.speeds, seconds: aisle.seconds, cast: aisle.cast,
}
