package learn_test

import (
	"github.com/golang/geo/r3"

	"understudy/scene"
)

// conditionCourses turn on comparisons, speeds, durations and relations between bodies.
var conditionCourses = []liveCourse{
	// A tractor pulls left round each bale, but waits while a trailer is beside it on that side.
	{name: "tractor", kind: "condition", scale: 1,
		keys: []key{{action: "drive", speed: 4}, {action: "pull left", sideways: 1.5}, {action: "wait"}},
		stage: func(a *arena) func() {
			var bale, trailer *actor
			onLeft, pullsAway, leaving := a.coin(), a.every(2.5, 5), false
			return func() {
				if bale == nil || bale.Position.X < a.me.Position.X-2 {
					a.remove("bale")
					a.remove("trailer")
					bale = a.add("bale", a.me.Position.Add(r3.Vector{X: a.draw(20, 28)}))
					side := -a.draw(2.4, 3.2)
					if onLeft() {
						side = -side
					}
					trailer = a.add("trailer", bale.Position.Add(r3.Vector{X: -a.draw(7, 9), Y: side}))
					trailer.Size.X = 8
					leaving = false
				}
				leaving = leaving || bale.gap < 11 && pullsAway()
				if leaving {
					trailer.travel(r3.Vector{X: 7})
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			way, trailer := a.nearest("bale").Position.Sub(a.me.Position), a.nearest("trailer")
			switch {
			case !t.below(way.X, 9) || !t.below(-way.Y, 2):
				return "drive"
			case trailer.Position.Y > a.me.Position.Y && t.below(trailer.gap, 4):
				return "wait"
			}
			return "pull left"
		},
		reference: `agent robot
tooth wait
  when a bale is in front and within 8 m and a trailer is left and within 4 m
  do wait
tooth pass
  when a bale is in front and within 8 m
  do "pull left"
  hold while it is in front
otherwise drive`},

	// A tram brakes three seconds short of a cart on the line, whatever its speed, and waits until that has gone.
	{name: "tram", kind: "condition", scale: 1,
		keys: []key{{action: "drive"}, {action: "brake"}},
		stage: func(a *arena) func() {
			limit := 0.0
			appears, clears, fast := a.every(1, 1.5), a.every(1, 3), a.coin()
			return func() {
				switch {
				case a.doing("brake"):
					a.speed = max(0, a.speed-5*step.Seconds())
				case a.doing("drive"):
					a.speed += max(-4*step.Seconds(), min(4*step.Seconds(), limit-a.speed))
				}
				a.me.travel(r3.Vector{X: a.speed})
				cart := a.nearest("cart")
				if cart == nil && appears() {
					limit = a.draw(4, 8)
					if fast() {
						limit = a.draw(11, 17)
					}
					a.add("cart", r3.Vector{X: a.me.Position.X + limit*a.draw(6, 9)})
				} else if cart != nil && (cart.Position.X < a.me.Position.X || a.speed == 0 && a.doing("brake") && clears()) {
					a.remove("cart")
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			return t.follow(until("drive", t.below(a.gap("cart"), 3*a.speed)), until("brake", a.nearest("cart") == nil))
		},
		reference: `agent robot
tooth brake
  when a cart is reached within 3 s
  do brake
  hold until no cart is present
otherwise drive`},

	// The lie of the road sets a cyclist's speed. It tucks in when that is high, and stands on the pedals when it is low.
	{name: "cyclist", kind: "motion", scale: 1,
		keys: []key{{action: "pedal"}, {action: "tuck"}, {action: "stand"}},
		stage: func(a *arena) func() {
			road := a.swing(span{1.2, 2.4}, span{13, 16}, span{5, 9}, span{1, 4})
			return func() {
				wanted := road()
				if a.doing("tuck") {
					wanted *= 1.08
				}
				if a.doing("stand") {
					wanted *= 0.95
				}
				a.speed += (wanted - a.speed) * step.Seconds()
				a.me.travel(r3.Vector{X: a.speed})
			}
		},
		script: func(a *arena, t *teacher) string {
			switch {
			case t.above(a.speed, 10):
				return "tuck"
			case t.below(a.speed, 4.5):
				return "stand"
			}
			return "pedal"
		},
		reference: `agent robot
tooth tuck
  when I am faster than 10 m/s
  do tuck
tooth stand
  when I am slower than 4.5 m/s
  do stand
otherwise pedal`},

	// A stag butts a challenger that is weaker than itself, and yields to one that is stronger. Its own strength comes and goes.
	{name: "stag", kind: "condition", scale: 1,
		keys: []key{{action: "graze"}, {action: "butt"}, {action: "yield"}},
		stage: func(a *arena) func() {
			challenger := a.roamer("challenger", span{2, 4}, span{11, 16}, span{0.8, 2})
			strength := a.swing(span{15, 25}, span{60, 75}, span{12, 20}, span{2, 6})
			weaker, trips := a.coin(), -1
			return func() {
				a.me.set("strength", strength())
				if challenger.trips != trips {
					trips = challenger.trips
					ratio := a.draw(1.25, 1.6)
					if weaker() {
						ratio = 1 / ratio
					}
					challenger.set("strength", a.me.get("strength")*ratio)
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			challenger := a.nearest("challenger")
			switch {
			case !t.below(challenger.gap, 6):
				return "graze"
			case t.above(challenger.get("strength"), a.me.get("strength")):
				return "yield"
			}
			return "butt"
		},
		reference: `agent robot
tooth yield
  when a challenger is within 6 m and its strength > my strength
  do yield
tooth butt
  when a challenger is within 6 m
  do butt
otherwise graze`},

	// A merchant sells while the market's price is above what its own stock cost. Both rise and fall.
	{name: "merchant", kind: "condition", scale: 1,
		keys: []key{{action: "hoard"}, {action: "sell"}},
		stage: func(a *arena) func() {
			price := a.swing(span{5, 20}, span{80, 100}, span{4, 8}, span{0, 2})
			cost := a.swing(span{22, 32}, span{62, 75}, span{9, 16}, span{3, 8})
			return func() {
				a.world["price"] = scene.Value{Number: price()}
				a.me.set("cost", cost())
			}
		},
		script: func(a *arena, t *teacher) string {
			if t.above(a.world["price"].Number, a.me.get("cost")) {
				return "sell"
			}
			return "hoard"
		},
		reference: `agent robot
tooth sell
  when world's price > my cost
  do sell
otherwise hoard`},

	// A lorry brakes for a barrier at a distance that grows with the square of its speed, and waits until that is lifted.
	{name: "lorry", kind: "condition", scale: 1,
		keys: []key{{action: "drive"}, {action: "brake"}},
		stage: func(a *arena) func() {
			limit := 0.0
			appears, lifts, fast := a.every(0.5, 1), a.every(0.8, 2), a.coin()
			return func() {
				switch {
				case a.doing("brake"):
					a.speed = max(0, a.speed-7*step.Seconds())
				case a.doing("drive"):
					a.speed = min(limit, a.speed+6*step.Seconds())
				}
				a.me.travel(r3.Vector{X: a.speed})
				barrier := a.nearest("barrier")
				if barrier == nil && appears() {
					limit = a.draw(7, 11)
					if fast() {
						limit = a.draw(13, 18)
					}
					a.add("barrier", r3.Vector{X: a.me.Position.X + limit*limit/5 + limit*a.draw(3.5, 6)})
				} else if barrier != nil && (barrier.Position.X < a.me.Position.X || a.speed == 0 && a.doing("brake") && lifts()) {
					a.remove("barrier")
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			return t.follow(until("drive", t.below(a.gap("barrier"), a.speed*a.speed/5)), until("brake", a.nearest("barrier") == nil))
		},
		reference: `agent robot
tooth brake
  when a barrier is within (speed(me) * speed(me) * 1 s / 5 m/s)
  do brake
  hold until no barrier is present
otherwise drive`},

	// A lander burns when it falls too fast, until it has nearly stopped falling. The pull on it and its thrust vary.
	{name: "lander", kind: "motion", scale: 3,
		keys: []key{{action: "burn"}},
		stage: func(a *arena) func() {
			a.me.Position.Z = a.draw(560, 700)
			pull, thrust := a.draw(1, 3), a.draw(1.2, 3)
			return func() {
				if a.tapped("burn") {
					pull, thrust = a.draw(1, 3), a.draw(1.2, 3)
				}
				if a.doing("burn") {
					a.speed -= thrust * step.Seconds()
				} else {
					a.speed += pull * step.Seconds()
				}
				a.me.travel(r3.Vector{Z: -a.speed})
			}
		},
		script: func(a *arena, t *teacher) string {
			return t.follow(until("", t.above(a.speed, 9)), until("burn", t.below(a.speed, 3)))
		},
		reference: `agent robot
tooth burn
  when rise(me) <= -9 m/s
  do burn
  hold until rise(me) >= -3 m/s
otherwise halt`},

	// A warden whistles at a car that has been by a hydrant for three seconds. A shorter stop, or one elsewhere, is let be.
	{name: "warden", kind: "condition", scale: 1,
		keys: []key{{action: "watch"}, {action: "whistle"}},
		stage: func(a *arena) func() {
			hydrant := a.add("hydrant", a.around(6, 10))
			elsewhere := func() r3.Vector { return hydrant.Position.Mul(-0.5).Add(a.around(0, 3)) }
			car := a.add("car", elsewhere())
			spot, stay, long, parking := car.Position, a.draw(2, 4), a.coin(), false
			return func() {
				if car.walk(spot, 7) {
					stay -= step.Seconds()
				}
				if stay > 0 {
					return
				}
				parking = !parking
				switch {
				case !parking:
					spot, stay = elsewhere(), a.draw(0.5, 5)
				case long():
					spot, stay = hydrant.Position.Add(a.around(1.5, 3.5)), a.draw(4, 7)
				default:
					spot, stay = hydrant.Position.Add(a.around(1.5, 3.5)), a.draw(0.3, 1)
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			car, hydrant := a.nearest("car").Box(), a.nearest("hydrant").Box()
			blocking := t.below(car.Gap(&hydrant), 3.5)
			if !blocking {
				t.skipTo(0)
			}
			return t.follow(until("watch", blocking), lasting("watch", 3), until("whistle", !blocking))
		},
		reference: `agent robot
tooth whistle
  when a car is (within 3.5 m of a hydrant for at least 3 s)
  do whistle
otherwise watch`},

	// A pickpocket steals from a tourist, but only with neither of two constables about.
	{name: "pickpocket", kind: "condition", scale: 1,
		keys: []key{{action: "loiter"}, {action: "steal"}},
		stage: func(a *arena) func() {
			a.roamer("tourist", span{1.5, 3}, span{7, 12}, span{1, 3})
			a.visitors("constable", span{4, 8}, span{24, 30}, span{2, 6}, func() bool { return a.added["constable"] < 2 })
			return noRules
		},
		script: func(a *arena, t *teacher) string {
			if t.below(a.gap("tourist"), 4) && !t.below(a.gap("constable"), 10) {
				return "steal"
			}
			return "loiter"
		},
		reference: `agent robot
tooth steal
  when a tourist is within 4 m and no constable is within 10 m
  do steal
otherwise loiter`},

	// A crab hides from a rival that is stronger than itself, and pinches one that is weaker.
	{name: "crab", kind: "condition", scale: 0.1,
		keys: []key{{action: "hide"}, {action: "pinch"}},
		stage: func(a *arena) func() {
			rival := a.roamer("rival", span{0.2, 0.4}, span{1.4, 2}, span{0.8, 2})
			goal, stronger, trips := a.draw(15, 60), a.coin(), 0
			a.me.set("strength", goal)
			rival.set("strength", 40)
			return func() {
				if rival.trips > trips {
					trips = rival.trips
					goal = a.draw(10, 25) + 35*float64(trips/2%2)
					rival.set("strength", goal*a.draw(0.5, 0.7))
					if stronger() {
						rival.set("strength", goal*a.draw(1.4, 1.65))
					}
				}
				a.me.change("strength", 5*(goal-a.me.get("strength")))
				rival.emitIf(a.tapped("pinch") && rival.gap < 1, "squeak")
				a.me.State = ""
				if a.doing("hide") {
					a.me.State = "buried"
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			rival := a.nearest("rival")
			switch {
			case !t.below(rival.gap, 0.7):
				return ""
			case t.above(rival.get("strength"), a.me.get("strength")):
				return "hide"
			}
			return "pinch"
		},
		reference: `agent robot
tooth hide
  when a rival is within 0.7 m and its strength > my strength
  do hide
tooth pinch
  when a rival is within 0.7 m
  do pinch
otherwise halt`},

	// One switch turns a ranger's lamp on and off. It is pressed at dusk if the lamp is out, and at dawn if it is lit.
	{name: "ranger", kind: "condition", scale: 1,
		keys: []key{{action: "walk", speed: 0.5}, {action: "switch", tap: true}},
		stage: func(a *arena) func() {
			daylight := a.swing(span{2, 18}, span{80, 100}, span{3, 7}, span{1, 5})
			return func() {
				a.world["daylight"] = scene.Value{Number: daylight()}
				if a.tapped("switch") {
					a.me.State = map[string]string{"": "lit"}[a.me.State]
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			daylight, lit := a.world["daylight"].Number, a.me.State == "lit"
			if lit && t.above(daylight, 55) || !lit && t.below(daylight, 35) {
				return "switch"
			}
			return "walk"
		},
		reference: `agent robot
tooth dusk
  when world's daylight <= 35 and not I am "lit"
  do switch
tooth dawn
  when world's daylight >= 55 and I am "lit"
  do switch
otherwise walk`},

	// A probe burns when it falls too fast, until it falls gently. Gusts make each fall and each burn take another time.
	{name: "probe", kind: "motion", scale: 3,
		keys: []key{{action: "burn"}},
		stage: func(a *arena) func() {
			pull := a.swing(span{0.7, 1.1}, span{1.8, 2.6}, span{1, 3}, span{3, 9})
			a.me.Position.Z = a.draw(550, 800)
			a.me.set("fuel", 100)
			return func() {
				a.speed += pull() * step.Seconds()
				if a.doing("burn") {
					a.speed -= 4.2 * step.Seconds()
					a.me.change("fuel", -2)
				}
				a.me.travel(r3.Vector{Z: -a.speed})
			}
		},
		script: func(a *arena, t *teacher) string {
			return t.follow(until("", t.above(a.speed, 9)), until("burn", t.below(a.speed, 3)))
		},
		reference: `agent robot
tooth burn
  when rise(me) <= -9 m/s
  do burn
  hold until rise(me) >= -3 m/s
otherwise halt`},
}
