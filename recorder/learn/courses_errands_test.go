package learn_test

import (
	"slices"

	"github.com/golang/geo/r3"
)

// errandCourses have steps that end on arrival or on a condition.
var errandCourses = []liveCourse{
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

	// A porter carries sacks from a stack to a lorry. When one slips on the way, it turns back for another.
	{name: "porter", kind: "errand", scale: 1,
		keys: []key{{action: "fetch", towards: "stack", speed: 3}, {action: "lift"}, {action: "carry", towards: "lorry", speed: 2.5},
			{action: "unload"}},
		stage: func(a *arena) func() {
			a.spread(span{4, 6.5}, "stack", "lorry")
			lifted, unloaded, slips := a.every(0.8, 2.2), a.every(0.8, 2.2), a.every(5, 10)
			return func() {
				switch {
				case a.doing("lift") && a.reaches("stack") && lifted():
					a.me.State = "laden"
				case a.doing("unload") && a.reaches("lorry") && unloaded(), a.doing("carry") && !a.reaches("stack") && slips():
					a.me.State = ""
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			laden := a.me.State == "laden"
			if !laden && t.leg >= 2 {
				t.skipTo(0)
			}
			return t.follow(until("fetch", t.at(a, "stack")), until("lift", laden), until("carry", t.at(a, "lorry")), until("unload", !laden))
		},
		reference: `agent robot
tooth deliver
  when I am "laden"
  do carry at #lorry until I am there then unload
tooth collect
  when not I am "laden"
  do fetch at #stack until I am there then lift
otherwise halt`},

	// A waiter goes to whichever of four tables has rung, serves it for two seconds, and returns to the bar.
	{name: "waiter", kind: "errand", scale: 1,
		keys: []key{{action: "polish"}, {action: "attend"}, {action: "serve"}, {action: "return", towards: "bar", speed: 3}},
		stage: func(a *arena) func() {
			a.add("bar", beside)
			a.spread(span{5, 10}, "table", "table", "table", "table")
			caller, rings := a.nearest("table"), a.afterLeadIn(a.every(1.5, 5))
			return func() {
				if a.doing("polish") && a.reaches("bar") && rings() {
					caller = a.numbered("table", 1+a.random.IntN(4))
					caller.emitIf(true, "ring")
				}
				// A key can only be aimed at the nearest table, so the rules steer this one.
				if a.doing("attend") {
					a.me.walk(caller.Position, min(3, caller.gap/step.Seconds()))
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			for _, b := range a.actors {
				if t.leg == 0 && b.Kind == "table" && len(b.Events) > 0 {
					t.count = b.number
				}
			}
			arrived := t.count > 0 && t.below(a.numbered("table", t.count).gap, 0.5)
			return t.follow(until("polish", a.hears("ring")), until("attend", arrived), lasting("serve", 2), until("return", t.at(a, "bar")))
		},
		reference: `agent robot
tooth serve
  when a table is emitting "ring"
  do attend until I am there then serve for 2 s then return at #bar until I am there
  hold until done
otherwise polish`},

	// A sweeper picks up the nearest of several cans. With three in its bag, it goes to the skip and tips them out.
	{name: "sweeper", kind: "errand", scale: 1,
		keys: []key{{action: "approach", towards: "can", speed: 3}, {action: "pick"}, {action: "haul", towards: "skip", speed: 3},
			{action: "tip"}},
		stage: func(a *arena) func() {
			a.spread(span{4, 7}, "can", "can", "can", "skip")
			a.me.set("bag", 0)
			picked, tipped := a.every(0.8, 1.6), a.every(0.4, 0.9)
			return func() {
				if a.doing("pick") && a.reaches("can") && picked() {
					can := a.nearest("can")
					a.actors = slices.DeleteFunc(a.actors, func(b *actor) bool { return b == can })
					place := a.around(2, 7)
					for place.Distance(a.me.Position) < 4 {
						place = a.around(2, 7)
					}
					a.add("can", place)
					a.me.set("bag", a.me.get("bag")+1)
				}
				if a.doing("tip") && a.reaches("skip") && tipped() {
					a.me.set("bag", max(0, a.me.get("bag")-1))
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			bag := a.me.get("bag")
			action := t.follow(until("approach", bag >= 3), until("haul", t.at(a, "skip")), until("tip", bag == 0))
			if action == "approach" && t.at(a, "can") {
				return "pick"
			}
			return action
		},
		reference: `agent robot
tooth empty
  when my bag >= 3
  do haul at #skip until I am there then tip until my bag <= 0
  hold until done
tooth pick
  when a can is within 0.5 m
  do pick
otherwise approach`},

	// A raccoon raids a bin. A dog makes it drop that errand for another: bolt to the den, and hide until the dog is well away.
	{name: "raccoon", kind: "errand", scale: 1,
		keys: []key{{action: "creep", towards: "bin", speed: 2}, {action: "rummage"}, {action: "bolt", towards: "den", speed: 3.5},
			{action: "hide"}},
		stage: func(a *arena) func() {
			a.spread(span{3, 4.5}, "bin", "den")
			a.roamer("dog", span{2, 4}, span{19, 24}, span{2.5, 7})
			return noRules
		},
		script: func(a *arena, t *teacher) string {
			if t.leg < 2 && t.below(a.gap("dog"), 8) {
				t.skipTo(2)
			}
			return t.follow(until("creep", t.at(a, "bin")), until("rummage", false),
				until("bolt", t.at(a, "den")), until("hide", t.above(a.gap("dog"), 13)))
		},
		reference: `agent robot
tooth escape
  when a dog is within 8 m
  do bolt at #den until I am there then hide until it is beyond 13 m
  hold until done
tooth raid
  when true
  do creep at #bin until I am there then rummage
otherwise halt`},

	// A burglar cracks a safe whenever it is locked, and goes back to the van. It freezes in the light, and then goes on where it was.
	{name: "burglar", kind: "errand", scale: 1,
		keys: []key{{action: "sneak", towards: "safe", speed: 2.5}, {action: "crack"}, {action: "escape", towards: "van", speed: 3},
			{action: "freeze"}},
		stage: func(a *arena) func() {
			a.add("van", beside)
			safe := a.add("safe", a.around(6, 10))
			a.alternates(a.add("lamp", a.around(5, 12)), "lit", span{3, 9}, span{1.2, 3})
			locks, gives := a.every(1.5, 4.5), a.every(1.5, 3.5)
			safe.State = "open"
			return func() {
				if a.me.Action == "" && a.reaches("van") && locks() {
					safe.State = "locked"
				}
				if a.doing("crack") && a.reaches("safe") && gives() {
					safe.State = "open"
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			errand := t.follow(until("", a.shows("safe", "locked")), until("sneak", t.at(a, "safe")),
				until("crack", a.shows("safe", "open")), until("escape", t.at(a, "van")))
			if a.shows("lamp", "lit") {
				return "freeze"
			}
			return errand
		},
		reference: `agent robot
tooth freeze
  when a lamp is "lit"
  do freeze
tooth rob
  when a safe is "locked"
  do sneak until I am there then crack until it is "open" then escape at #van until I am there
  hold until done
  resume
otherwise halt`},

	// A sorter lifts each parcel from a chute, takes a fragile one to the shelf and a heavy one to the cart, and comes back.
	{name: "sorter", kind: "errand", scale: 1,
		keys: []key{{action: "lift", tap: true}, {action: "to shelf", towards: "shelf", speed: 3}, {action: "to cart", towards: "cart", speed: 3},
			{action: "drop", tap: true}, {action: "return", towards: "chute", speed: 3}},
		stage: func(a *arena) func() {
			chute := a.add("chute", beside)
			a.spread(span{6, 9}, "shelf", "cart")
			arrives, labels, carried := a.every(1.5, 4), a.deck("fragile", "heavy"), false
			return func() {
				parcel := a.nearest("parcel")
				switch {
				case parcel == nil:
					if a.me.Action == "" && a.reaches("chute") && arrives() {
						a.add("parcel", chute.Position).State = labels()
					}
				case a.tapped("drop") && (a.reaches("shelf") || a.reaches("cart")):
					a.remove("parcel")
					carried = false
				case carried || a.tapped("lift") && a.reaches("parcel"):
					parcel.walk(a.me.Position, 4)
					carried = true
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			if t.leg == 0 {
				t.switched = a.shows("parcel", "fragile")
			}
			place := "cart"
			if t.switched {
				place = "shelf"
			}
			return t.follow(until("", a.nearest("parcel") != nil), tap("lift"), until("to "+place, t.at(a, place)), tap("drop"),
				until("return", t.at(a, "chute")))
		},
		reference: `agent robot
tooth fragile
  when a parcel is "fragile"
  do lift for 0.2 s then "to shelf" at #shelf until I am there then drop for 0.2 s then return at #chute until I am there
  hold until done
tooth heavy
  when a parcel is "heavy"
  do lift for 0.2 s then "to cart" at #cart until I am there then drop for 0.2 s then return at #chute until I am there
  hold until done
otherwise halt`},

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
}
