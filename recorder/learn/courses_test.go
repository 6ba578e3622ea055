package learn_test

import (
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/golang/geo/r3"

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
				gate.State = "open"
				if i%2 == first && t < reached[i]+delay {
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

// visiting makes a body come from far off to near a place, stay a while, and go, again and again.
func visiting(r *rand.Rand, kind string, nearest, farthest float64) func(t float64, place r3.Vector) scene.Body {
	const away = 22
	var start, bearing, reach, pace, stay float64
	next := func(now float64) {
		start, bearing, reach, pace, stay = now+between(r, 0, 3), between(r, 0, 2*math.Pi), between(r, nearest, farthest),
			between(r, 2.5, 6), between(r, 2, 7)
	}
	next(0)
	return func(t float64, place r3.Vector) scene.Body {
		journey := (away - reach) / pace
		if t > start+2*journey+stay {
			next(t)
		}
		since := max(0, t-start)
		distance := away - pace*min(since, journey) + pace*max(0, since-journey-stay)
		id := fmt.Sprintf("%s-%.1f", kind, start)
		return body(id, kind, place.X+distance*math.Cos(bearing), place.Y+distance*math.Sin(bearing))
	}
}

// stall is a robot that stands still, and is visited by guests and by a cat.
func stall(teacher string) course {
	return course{teacher: teacher, seconds: 60, cast: func(r *rand.Rand) staging {
		guest, cat := visiting(r, "guest", 1.5, 5), visiting(r, "cat", 1, 9)
		return func(t float64, me *scene.Body) []scene.Body {
			return []scene.Body{guest(t, me.Position), cat(t, me.Position)}
		}
	}}
}

func oneTooth(thresholds, when, does string) string {
	return fmt.Sprintf("agent robot\n%s\ntooth t\n when %s\n do %s\notherwise idle", thresholds, when, does)
}

var (
	greeter = stall(oneTooth("near 10 m", "a guest is near", "wave for 1.5 s then bow for 1 s then chat"))
	juggler = stall(oneTooth("near 14 m", "a guest is near", "repeat (toss for 1 s then spin for 1.5 s)"))
	fickle  = stall(oneTooth("near 9 m", "a guest is near", "either 50% wave or nod"))
	patient = stall(oneTooth("near 9 m", "a guest is (near for at least 2.5 s)", "offer"))
	shy     = stall(oneTooth("near 8 m\nmedium 11 m", "a guest is near and no cat is within medium", "chat"))
	wary    = stall(oneTooth("near 16 m\nfast 4.2 m/s", "a guest is fast and near", "duck"))
	host    = stall("agent robot\n near 6 m\n medium 14 m\ntooth a\n when a guest is near\n do serve\ntooth b\n" +
		" when a guest is within medium\n do smile\notherwise idle")
	sticky = stall(oneTooth("near 6 m\nmedium 15 m", "a guest is near", "follow\n hold while it is within medium"))
)

// vault is a relation between two other bodies: a guest by the safe, wherever that stands.
var vault = course{teacher: oneTooth("near 4 m", "a guest is near a safe", "alarm"), seconds: 60, cast: func(r *rand.Rand) staging {
	safe, guest := body("safe", "safe", between(r, -12, 12), between(r, 6, 12)), visiting(r, "guest", 0.5, 7)
	return func(t float64, _ *scene.Body) []scene.Body { return []scene.Body{safe, guest(t, safe.Position)} }
}}

// night is a variable of the world.
var night = func() course {
	c := stall(oneTooth("", "world's light <= 30", "glow"))
	c.world = func(t float64) map[string]scene.Value {
		return map[string]scene.Value{"light": {Number: 50 + 45*math.Sin(t/3)}, "wind": {Number: 5 + 5*math.Sin(t/1.3)}}
	}
	return c
}()

// shifts heeds guests in one phase only.
var shifts = course{teacher: "agent robot\n near 9 m\n phases open, shut\ntooth t\n in open\n when a guest is near\n do serve\n" +
	"otherwise idle", seconds: 70,
	cast: func(r *rand.Rand) staging {
		others, period := stall("").cast(r), between(r, 14, 22)
		return func(t float64, me *scene.Body) []scene.Body {
			me.Phase = []string{"open", "shut"}[int(t/period)%2]
			return others(t, me)
		}
	}}

// bends has a path ahead that curves, with crates on it and straight on.
var bends = course{teacher: oneTooth("near 12 m\npath 1.5 m", "a crate is on my path and near", "hoot"), seconds: 50,
	cast: func(r *rand.Rand) staging {
		var crates [12]r3.Vector
		for i := range crates {
			crates[i] = []r3.Vector{{X: 9, Y: 5}, {X: 9, Y: -5}, {X: 10}, {X: 3}, {X: 30}, {X: 9, Y: 25}}[r.IntN(6)]
		}
		turn := r.IntN(2)
		return func(t float64, me *scene.Body) []scene.Body {
			side := float64(1 - 2*((turn+int(t/12.5))%2))
			me.Path = []r3.Vector{{X: 4}, {X: 9, Y: 5 * side}, {X: 9, Y: 40 * side}}
			crate := crates[int(t/4.2)]
			return []scene.Body{body(fmt.Sprint("crate", int(t/4.2)), "crate", crate.X, crate.Y)}
		}
	}}

// errands are external actions, which take as long as the game needs.
var errands = course{seconds: 60,
	teacher: "agent robot\n external fetch, deliver\ntooth t\n when a cook is emitting \"order\"\n do fetch then deliver\n" +
		" hold until done\notherwise idle",
	cast: func(r *rand.Rand) staging {
		order, action, due := between(r, 2, 5), "", 0.0
		return func(t float64, me *scene.Body) []scene.Body {
			cook := body("cook", "cook", 8, 3)
			if t >= order {
				cook.Events, order = []scene.Event{{Name: "order"}}, t+between(r, 13, 17)
			}
			if me.Action != action {
				action, due = me.Action, t+between(r, 1, 5)
			}
			if t >= due && action != "idle" && action != "" {
				me.Outcomes, due = []scene.Outcome{{Action: action}}, math.Inf(1)
			}
			return []scene.Body{cook}
		}
	}}
