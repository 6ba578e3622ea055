package learn_test

import (
	"github.com/golang/geo/r3"

	"understudy/scene"
)

// asideCourses measure the learner on what it was not made for. Whoever tunes it must not read them, or their figures mean nothing.
var asideCourses = []liveCourse{
	// A water bomber scoops at the lake until it is full, and dumps on a fire, which moves, until it is empty.
	{name: "bomber", kind: "errand", scale: 100,
		keys: []key{{action: "return", towards: "lake", speed: 250}, {action: "scoop"}, {action: "attack", towards: "fire", speed: 220},
			{action: "dump"}},
		stage: func(a *arena) func() {
			a.spread(span{400, 700}, "lake", "fire")
			fire := a.nearest("fire")
			home, front := fire.Position, fire.Position
			a.me.set("water", 0)
			flow := a.draw(20, 50)
			return func() {
				if a.tapped("return") || a.tapped("attack") {
					flow = a.draw(20, 50)
					front = home.Add(a.around(100, 350))
				}
				if !a.reaches("fire") {
					fire.walk(front, 40)
				}
				if a.doing("scoop") && a.reaches("lake") {
					a.me.change("water", flow)
				}
				if a.doing("dump") {
					a.me.change("water", -flow)
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			water := a.me.get("water")
			return t.follow(until("return", t.at(a, "lake")), until("scoop", t.spent(100-water)),
				until("attack", t.at(a, "fire")), until("dump", t.spent(water)))
		},
		reference: `agent robot
otherwise repeat (return at #lake until I am within 50 m of there then scoop until my water >= 100 ` +
			`then attack at #fire until I am within 50 m of there then dump until my water <= 0)`},

	// A gripper on a table takes each screw that is laid down to the tray, and waits there.
	{name: "gripper", kind: "errand", scale: 0.02,
		keys: []key{{action: "reach", towards: "screw", speed: 0.07}, {action: "grip", tap: true},
			{action: "carry", towards: "tray", speed: 0.06}, {action: "release", tap: true}},
		stage: func(a *arena) func() {
			a.add("tray", r3.Vector{X: 0.025})
			a.spread(span{0.08, 0.2}, "washer", "washer")
			laid := a.every(2, 6)
			return func() {
				if a.nearest("screw") == nil && a.me.State == "" && laid() {
					a.add("screw", a.around(0.12, 0.28))
				}
				if a.tapped("grip") && a.reaches("screw") {
					a.remove("screw")
					a.me.State = "closed"
				}
				if a.tapped("release") && a.reaches("tray") {
					a.me.State = ""
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			return t.follow(until("", a.nearest("screw") != nil), until("reach", t.at(a, "screw")), tap("grip"),
				until("carry", t.at(a, "tray")), tap("release"))
		},
		reference: `agent robot
tooth tidy
  when a screw is present
  do reach until I am within 0.01 m of there then grip for 0.2 s then carry at #tray until I am within 0.01 m of there ` +
			`then release for 0.2 s
  hold until done
otherwise halt`},

	// A keeper goes round three places: it rings at the gate, inspects the shed for a time, and only passes the tower.
	{name: "keeper", kind: "round", scale: 1,
		keys: []key{{action: "to gate", towards: "gate", speed: 3}, {action: "ring", tap: true}, {action: "to shed", towards: "shed", speed: 3},
			{action: "inspect"}, {action: "to tower", towards: "tower", speed: 3}},
		stage: func(a *arena) func() {
			a.spread(span{4, 10}, "gate", "shed", "tower")
			return func() { a.me.emitIf(a.tapped("ring"), "chime") }
		},
		script: func(a *arena, t *teacher) string {
			return t.follow(until("to gate", t.at(a, "gate")), tap("ring"), until("to shed", t.at(a, "shed")),
				lasting("inspect", 2.5), until("to tower", t.at(a, "tower")))
		},
		reference: `agent robot
otherwise repeat ("to gate" at #gate until I am there then ring for 0.2 s then "to shed" at #shed until I am there ` +
			`then inspect for 2.5 s then "to tower" at #tower until I am there)`},

	// A dragon inhales, flames and pants, over and over, for as long as a knight is near.
	{name: "dragon", kind: "pattern", scale: 1,
		keys: []key{{action: "inhale"}, {action: "flame"}, {action: "pant"}},
		stage: func(a *arena) func() {
			knight := a.roamer("knight", span{3, 6}, span{18, 25}, span{4, 10})
			a.roamer("goat", span{3, 6}, span{14, 22}, span{1, 5})
			knight.set("health", 100)
			return func() {
				knight.change("health", 2)
				if a.doing("flame") && knight.gap < 12 {
					knight.change("health", -12)
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			if !t.below(a.gap("knight"), 10) {
				t.leg, t.waited = 0, 0
				return ""
			}
			return t.follow(lasting("inhale", 1.2), lasting("flame", 2), lasting("pant", 1))
		},
		reference: `agent robot
tooth burn
  when a knight is within 10 m
  do repeat (inhale for 1.2 s then flame for 2 s then pant for 1 s)
otherwise halt`},

	// A fisher nets any shoal that is near, but once the bilge is high it bails until that is low.
	{name: "fisher", kind: "phase", scale: 1,
		keys: []key{{action: "bail"}, {action: "net"}},
		stage: func(a *arena) func() {
			a.roamer("shoal", span{2, 5}, span{14, 20}, span{1.5, 4})
			leak := a.swing(span{3, 4}, span{6, 9}, span{2, 5}, span{3, 9})
			a.me.set("bilge", a.draw(25, 50))
			a.me.set("catch", 0)
			return func() {
				a.me.change("bilge", leak())
				if a.doing("bail") {
					a.me.change("bilge", -17)
				}
				if a.doing("net") && a.gap("shoal") < 9 {
					a.me.change("catch", 2)
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			fishing := ""
			if t.below(a.gap("shoal"), 8) {
				fishing = "net"
			}
			return t.follow(until(fishing, t.above(a.me.get("bilge"), 70)), until("bail", t.below(a.me.get("bilge"), 20)))
		},
		reference: `agent robot
tooth bail
  when my bilge >= 70
  do bail
  hold until my bilge <= 20
tooth net
  when a shoal is within 8 m
  do net
otherwise halt`},

	// A quarryman crouches in the shelter from the siren until the all-clear, and otherwise hammers at the rock.
	{name: "quarryman", kind: "phase", scale: 1,
		keys: []key{{action: "run", towards: "shelter", speed: 4}, {action: "crouch"}, {action: "walk", towards: "rock", speed: 2.5},
			{action: "hammer"}},
		stage: func(a *arena) func() {
			a.spread(span{3, 6}, "shelter", "rock")
			tower := a.add("tower", a.around(12, 20))
			sounds, chimes := a.every(6, 13), a.every(7, 15)
			blasting := false
			return func() {
				if sounds() {
					blasting = !blasting
					tower.emitIf(blasting, "siren")
					tower.emitIf(!blasting, "clear")
				}
				tower.emitIf(chimes(), "chime")
			}
		},
		script: func(a *arena, t *teacher) string {
			t.switched = a.hears("siren") || t.switched && !a.hears("clear")
			switch {
			case t.switched && t.at(a, "shelter"):
				return "crouch"
			case t.switched:
				return "run"
			case t.at(a, "rock"):
				return "hammer"
			}
			return "walk"
		},
		reference: `agent robot
tooth shelter
  when a tower is emitting "siren"
  do run at #shelter until I am there then crouch
  hold until a tower is emitting "clear"
tooth work
  when a rock is within 0.5 m
  do hammer
otherwise walk`},

	// A packer seals the box after every fourth jar that drops into it. Nothing shows how many are in.
	{name: "packer", kind: "tally", scale: 1,
		keys: []key{{action: "seal", tap: true}},
		stage: func(a *arena) func() {
			chute := a.add("chute", a.around(2, 3))
			starts, drops, rattles := scene.Seconds(2), a.every(1.5, 4), a.every(4, 10)
			return func() {
				chute.emitIf(a.now > starts && drops(), "drop")
				chute.emitIf(rattles(), "rattle")
				a.me.emitIf(a.tapped("seal"), "taped")
			}
		},
		script: func(a *arena, t *teacher) string {
			if a.hears("drop") {
				t.count = t.count%4 + 1
			}
			return t.follow(until("", a.hears("drop") && t.count == 4), lasting("seal", 1.1))
		},
		reference: `agent robot
  belief jars starts 0
rule count
  when a chute is emitting "drop"
  conclude my jars = my jars + 1
workframe seal
  when my jars >= 4
  do conclude my jars = 0 then seal for 1.1 s
otherwise halt`},

	// A steward warns a fan who comes to the rope twice, blows the whistle the third time, and starts over.
	{name: "steward", kind: "tally", scale: 1,
		keys: []key{{action: "warn", tap: true}, {action: "whistle", tap: true}},
		stage: func(a *arena) func() {
			a.roamer("fan", span{1.5, 3}, span{13, 16}, span{0.5, 1.5})
			return func() { a.me.emitIf(a.tapped("whistle"), "blast") }
		},
		script: func(a *arena, t *teacher) string {
			comes, goes := until("", t.below(a.gap("fan"), 5)), until("", t.above(a.gap("fan"), 8.5))
			return t.follow(comes, lasting("warn", 1), goes, comes, lasting("warn", 1), goes, comes, lasting("whistle", 1), goes)
		},
		reference: `agent robot
  belief warnings starts 0
workframe answer
  when a fan is within 5 m and my warnings < 2
  do warn for 1 s then halt until it is beyond 8.5 m then conclude my warnings = my warnings + 1
workframe expel
  when a fan is within 5 m and my warnings >= 2
  do whistle for 1 s then halt until it is beyond 8.5 m then conclude my warnings = 0
otherwise halt`},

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

	// A lander burns when it falls too fast, until it falls gently. Gusts make each fall and each burn take another time.
	{name: "lander", kind: "motion", scale: 3,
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

	// A goose honks while a fox comes towards it, but not at one that stands or leaves, nor at a hen.
	{name: "goose", kind: "reaction", scale: 1,
		keys: []key{{action: "peck"}, {action: "honk"}},
		stage: func(a *arena) func() {
			a.roamer("fox", span{2, 5}, span{16, 24}, span{1, 3.5})
			hen := a.roamer("hen", span{2, 5}, span{12, 20}, span{1, 4})
			a.me.set("grain", 0)
			return func() {
				a.me.emitIf(a.tapped("honk"), "alarm")
				hen.State = ""
				if a.doing("honk") {
					hen.State = "ruffled"
				}
				if a.doing("peck") {
					a.me.change("grain", 1)
				}
			}
		},
		script: func(a *arena, _ *teacher) string {
			if a.nearest("fox").inbound {
				return "honk"
			}
			return "peck"
		},
		reference: `agent robot
tooth honk
  when a fox is approaching
  do honk
otherwise peck`},
}
