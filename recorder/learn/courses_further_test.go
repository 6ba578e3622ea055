package learn_test

import (
	"slices"

	"github.com/golang/geo/r3"

	"understudy/scene"
)

// furtherCourses are those that the learner may be tuned on. A seeded shuffle within each kind parted them from asideCourses.
var furtherCourses = []liveCourse{
	// A diver harvests until its air is low, breathes at the bell until it is full, and goes back.
	{name: "diver", kind: "errand", scale: 1,
		keys: []key{{action: "harvest"}, {action: "ascend", towards: "bell", speed: 3}, {action: "breathe"},
			{action: "dive", towards: "reef", speed: 3}},
		stage: func(a *arena) func() {
			a.add("reef", r3.Vector{X: 1.2})
			bell := a.add("bell", a.around(7, 12))
			a.me.set("air", a.draw(60, 90))
			effort, flow := a.draw(6, 13), a.draw(14, 30)
			return func() {
				bell.travel(r3.Vector{Y: 0.05})
				if a.tapped("dive") {
					effort, flow = a.draw(6, 13), a.draw(14, 30)
				}
				switch {
				case a.doing("breathe") && a.reaches("bell"):
					a.me.change("air", flow)
				case a.doing("harvest"):
					a.me.change("air", -effort)
				default:
					a.me.change("air", -1.5)
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			air := a.me.get("air")
			return t.follow(until("harvest", t.below(air, 35)), until("ascend", t.at(a, "bell")),
				until("breathe", t.spent(100-air)), until("dive", t.at(a, "reef")))
		},
		reference: `agent robot
tooth refill
  when my air <= 35
  do ascend at #bell until I am there then breathe until my air >= 100 then dive at #reef until I am there
  hold until done
otherwise harvest`},

	// At each call an orderly takes a dose from the cabinet, gives it at the bed, and returns to the desk.
	{name: "orderly", kind: "errand", scale: 1,
		keys: []key{{action: "fetch", towards: "cabinet", speed: 3}, {action: "take", tap: true}, {action: "bring", towards: "bed", speed: 3},
			{action: "give", tap: true}, {action: "return", towards: "desk", speed: 3}},
		stage: func(a *arena) func() {
			a.add("desk", r3.Vector{X: 1.2})
			a.spread(span{5, 9}, "cabinet", "bed", "trolley")
			bed, trolley := a.nearest("bed"), a.nearest("trolley")
			calls, coughs, pushed := a.every(3.5, 8), a.every(5, 12), a.every(6, 12)
			parking := trolley.Position
			return func() {
				bed.emitIf(a.me.Action == "" && a.reaches("desk") && calls(), "call")
				bed.emitIf(coughs(), "cough")
				if pushed() {
					parking = a.around(3, 9)
				}
				trolley.walk(parking, 1)
				if a.tapped("take") && a.reaches("cabinet") {
					a.me.State = "laden"
				}
				if a.tapped("give") && a.reaches("bed") {
					a.me.State = ""
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			return t.follow(until("", a.hears("call")), until("fetch", t.at(a, "cabinet")), tap("take"),
				until("bring", t.at(a, "bed")), tap("give"), until("return", t.at(a, "desk")))
		},
		reference: `agent robot
tooth dose
  when a bed is emitting "call"
  do fetch at #cabinet until I am there then take for 0.2 s then bring at #bed until I am there then give for 0.2 s ` +
			`then return at #desk until I am there
  hold until done
otherwise halt`},

	// A sheepdog goes round three places. It stops to bark a wolf away, and goes on where it was.
	{name: "sheepdog", kind: "round", scale: 1,
		keys: []key{{action: "to pen", towards: "pen", speed: 2.5}, {action: "to trough", towards: "trough", speed: 2.5},
			{action: "to oak", towards: "oak", speed: 2.5}, {action: "bark"}},
		stage: func(a *arena) func() {
			a.spread(span{4, 8}, "pen", "trough", "oak")
			den := a.around(24, 28)
			wolf := a.add("wolf", den)
			hungry, scared := a.every(1, 6), a.every(1, 3)
			hunting := false
			return func() {
				switch {
				case !hunting:
					hunting = wolf.walk(den, 6) && hungry()
				case a.doing("bark") && scared():
					hunting = false
				case wolf.gap > 2:
					wolf.walk(a.me.Position, 4.5)
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			round := t.follow(until("to pen", t.at(a, "pen")), until("to trough", t.at(a, "trough")), until("to oak", t.at(a, "oak")))
			if t.below(a.gap("wolf"), 7) {
				return "bark"
			}
			return round
		},
		reference: `agent robot
tooth bark
  when a wolf is within 7 m
  do bark
tooth round
  when true
  do repeat ("to pen" at #pen until I am there then "to trough" at #trough until I am there then "to oak" at #oak until I am there)
  resume
otherwise halt`},

	// A fencer lunges at an opening but not at a feint, thrusts, and withdraws to its distance.
	{name: "fencer", kind: "pattern", scale: 1,
		keys: []key{{action: "guard"}, {action: "lunge", towards: "rival", speed: 3}, {action: "thrust", tap: true},
			{action: "withdraw", towards: "rival", speed: -2}},
		stage: func(a *arena) func() {
			rival := a.add("rival", a.around(5, 7))
			moves, recovers, opens := a.every(1.5, 4), a.every(0.8, 1.3), a.coin()
			stance := rival.Position
			return func() {
				rival.emitIf(a.tapped("thrust") && a.reaches("rival"), "touched")
				if a.doing("guard") {
					rival.walk(stance, 0.8)
				}
				switch {
				case rival.State != "":
					if recovers() {
						rival.State = ""
					}
				case a.doing("guard") && moves():
					stance = a.me.Position.Add(rival.Position.Sub(a.me.Position).Normalize().Mul(a.draw(4.5, 8)))
					rival.State = "feinting"
					if opens() {
						rival.State = "open"
					}
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			rival := a.nearest("rival")
			return t.follow(until("guard", rival.State == "open"), until("lunge", t.at(a, "rival")), tap("thrust"),
				until("withdraw", t.above(rival.gap, 4)))
		},
		reference: `agent robot
tooth attack
  when a rival is "open"
  do lunge until I am there then thrust for 0.2 s then withdraw until it is beyond 4 m
  hold until done
otherwise guard`},

	// Each clap switches a tin toy on a table between marching and drumming. A laugh does not.
	{name: "toy", kind: "phase", scale: 0.04,
		keys: []key{{action: "march", speed: 0.02}, {action: "drum"}},
		stage: func(a *arena) func() {
			child := a.add("child", a.around(0.4, 0.7))
			claps, laughs, beats := a.every(3.5, 10), a.every(5, 12), a.every(0.5, 0.5)
			return func() {
				child.emitIf(claps(), "clap")
				child.emitIf(laughs(), "laugh")
				a.me.emitIf(a.doing("drum") && beats(), "beat")
			}
		},
		script: func(a *arena, t *teacher) string {
			return t.follow(until("march", a.hears("clap")), until("drum", a.hears("clap")))
		},
		reference: `agent robot
  phases marching, drumming
tooth pause
  in marching
  when a child is emitting "clap"
  enter drumming
tooth start
  in drumming
  when a child is emitting "clap"
  enter marching
tooth drum
  in drumming
  do drum
otherwise march`},

	// An express coasts from each cut-off board to the next resume board, however far apart they stand.
	{name: "express", kind: "phase", scale: 30,
		keys: []key{{action: "power", speed: 85}, {action: "coast", speed: 65}},
		stage: func(a *arena) func() {
			next, boards := 0.0, 0
			return func() {
				if a.me.Position.X+1000 > next {
					next += a.draw(300, 850)
					a.add([]string{"cutoff", "resume"}[boards%2], r3.Vector{X: next, Y: 40})
					boards++
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			return t.follow(until("power", t.below(a.gap("cutoff"), 40)), until("coast", t.below(a.gap("resume"), 40)))
		},
		reference: `agent robot
tooth section
  when a cutoff is within 40 m
  do coast
  hold until a resume is within 40 m
otherwise power`},

	// A grazing horse kicks at a bite, but not again within four seconds.
	{name: "horse", kind: "tally", scale: 1,
		keys: []key{{action: "graze", speed: 0.2}, {action: "kick", tap: true}},
		stage: func(a *arena) func() {
			fly := a.add("fly", a.around(1, 2))
			bites, gathers, lull := a.every(0.6, 2.2), a.every(3, 7), true
			perch := a.around(1, 2)
			swarms := a.every(9, 16)
			return func() {
				if lull && gathers() || !lull && swarms() {
					lull = !lull
				}
				fly.emitIf(!lull && bites(), "bite")
				if a.tapped("kick") {
					perch = a.around(1, 2)
				}
				fly.walk(a.me.Position.Add(perch), 2)
			}
		},
		script: func(a *arena, t *teacher) string {
			return t.follow(until("graze", a.hears("bite")), lasting("kick", 0.9), lasting("graze", 4))
		},
		reference: `agent robot
tooth kick
  when a fly is emitting "bite"
  do kick for 0.9 s
  hold until done
  cooldown 4 s
otherwise graze`},

	// A photographer takes one picture of each deer, the first time that it comes close.
	{name: "photographer", kind: "tally", scale: 1,
		keys: []key{{action: "snap", tap: true}},
		stage: func(a *arena) func() {
			herd := []*actor{a.add("deer", a.around(20, 24))}
			visitor, home, spot := herd[0], herd[0].Position, a.around(2, 4)
			leaves, fresh := a.every(0.8, 2.5), a.coin()
			coming := true
			return func() {
				a.me.emitIf(a.tapped("snap"), "flash")
				switch {
				case a.now < 2*scene.Second:
				case coming:
					coming = !visitor.walk(spot, 6) || !leaves()
				case visitor.walk(home, 7):
					visitor = pick(a.random, herd...)
					if fresh() {
						visitor = a.add("deer", a.around(15, 20))
						herd = append(herd, visitor)
					}
					home, spot, coming = visitor.Position, a.around(2, 4), true
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			deer := a.nearest("deer")
			unseen := t.below(deer.gap, 7) && t.served&(1<<deer.number) == 0
			if unseen {
				t.served |= 1 << deer.number
			}
			return t.follow(until("", unseen), tap("snap"))
		},
		reference: `agent robot
tooth snap
  when a deer is within 7 m
  do snap for 0.2 s
  once each
otherwise halt`},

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

	// A nozzle beside a belt blows burnt biscuits off it, and lets the others by.
	{name: "nozzle", kind: "reaction", scale: 0.02,
		keys: []key{{action: "blow"}},
		stage: func(a *arena) func() {
			baked, burnt, belt := a.every(3.5, 6), a.coin(), a.draw(0.03, 0.045)
			return func() {
				if baked() {
					biscuit := a.add("biscuit", r3.Vector{X: 0.15, Y: 0.03})
					biscuit.State = pick(a.random, "golden", "pale")
					if burnt() {
						biscuit.State = "burnt"
					}
					biscuit.set("weight", a.draw(8, 14))
				}
				for _, b := range a.actors {
					if b.Kind == "biscuit" {
						b.travel(r3.Vector{X: -belt})
					}
					if b.Kind == "biscuit" && a.doing("blow") && b.gap < 0.05 {
						b.travel(r3.Vector{Y: 0.015})
					}
				}
				a.actors = slices.DeleteFunc(a.actors, func(b *actor) bool { return b.Kind == "biscuit" && b.Position.X < -0.2 })
			}
		},
		script: func(a *arena, t *teacher) string {
			if slices.ContainsFunc(a.actors, func(b *actor) bool { return b.State == "burnt" && t.below(b.gap, 0.04) }) {
				return "blow"
			}
			return ""
		},
		reference: `agent robot
tooth reject
  when a biscuit is "burnt" and within 0.04 m
  do blow
otherwise halt`},
}
