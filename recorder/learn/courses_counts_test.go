package learn_test

import "understudy/scene"

// countCourses count, act once for each body, or rest between acts.
var countCourses = []liveCourse{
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

	// A doorman opens at every third knock.
	{name: "doorman", kind: "tally", scale: 1,
		keys: []key{{action: "open"}},
		stage: func(a *arena) func() {
			a.sounds(a.add("door", a.around(2, 4)), "knock", span{1.8, 5})
			return noRules
		},
		script: func(a *arena, t *teacher) string {
			knock := until("", a.hears("knock"))
			return t.follow(knock, knock, knock, lasting("open", 1.2))
		},
		reference: `agent robot
  phases none, one, two
tooth first
  in none
  when a door is emitting "knock"
  enter one
tooth second
  in one
  when a door is emitting "knock"
  enter two
tooth third
  in two
  when a door is emitting "knock"
  do open for 1.2 s
  hold until done
  enter none
otherwise halt`},

	// A customs officer waves one traveller through and frisks the next, by turns.
	{name: "customs", kind: "tally", scale: 1,
		keys: []key{{action: "wave"}, {action: "frisk"}},
		stage: func(a *arena) func() {
			a.visitors("traveller", span{1.5, 3}, span{9, 16}, span{1, 4}, func() bool { return true })
			return noRules
		},
		script: func(a *arena, t *teacher) string {
			near := t.below(a.gap("traveller"), 4)
			return t.follow(until("", near), until("wave", !near), until("", near), until("frisk", !near))
		},
		reference: `agent robot
  phases odd, even
tooth wave
  in odd
  when a traveller is within 4 m
  do wave
  afterwards even
tooth frisk
  in even
  when a traveller is within 4 m
  do frisk
  afterwards odd
otherwise halt`},

	// An umpire calls the second fault in a row. A rally wipes out the first.
	{name: "umpire", kind: "tally", scale: 1,
		keys: []key{{action: "watch"}, {action: "call"}},
		stage: func(a *arena) func() {
			player := a.add("player", a.around(6, 12))
			serves, outcomes := a.afterLeadIn(a.every(1.8, 3.6)), a.deck("fault", "fault", "fault", "rally", "rally")
			return func() {
				if serves() {
					player.emitIf(true, outcomes())
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			if t.leg == 1 && a.hears("rally") {
				t.skipTo(0)
			}
			fault := until("watch", a.hears("fault"))
			return t.follow(fault, fault, lasting("call", 1.2))
		},
		reference: `agent robot
  phases clean, warned
tooth fault
  in clean
  when a player is emitting "fault"
  enter warned
tooth forget
  in warned
  when a player is emitting "rally"
  enter clean
tooth call
  in warned
  when a player is emitting "fault"
  do call for 1.2 s
  hold until done
  enter clean
otherwise watch`},

	// A mage blasts a troll in range, and needs five seconds before it can again. Meanwhile it wards the troll off.
	{name: "mage", kind: "tally", scale: 1,
		keys: []key{{action: "study"}, {action: "blast"}, {action: "ward"}},
		stage: func(a *arena) func() {
			a.roamer("troll", span{3, 6}, span{12, 18}, span{0.3, 8})
			return noRules
		},
		script: func(a *arena, t *teacher) string {
			near := t.below(a.gap("troll"), 8)
			action := t.follow(until("study", near), lasting("blast", 1), lasting("study", 5))
			if action == "study" && near {
				return "ward"
			}
			return action
		},
		reference: `agent robot
tooth blast
  when a troll is within 8 m
  do blast for 1 s
  hold until done
  cooldown 5 s
tooth ward
  when a troll is within 8 m
  do ward
otherwise study`},

	// A cleric chants and blesses when either of two allies is cursed. One rest of four seconds serves for both.
	{name: "cleric", kind: "tally", scale: 1,
		keys: []key{{action: "chant"}, {action: "bless"}},
		stage: func(a *arena) func() {
			for range 2 {
				a.alternates(a.add("ally", a.around(3, 9)), "cursed", span{4, 16}, span{2.5, 9})
			}
			return noRules
		},
		script: func(a *arena, t *teacher) string {
			return t.follow(until("", a.shows("ally", "cursed")), lasting("chant", 1), lasting("bless", 0.8), lasting("", 4))
		},
		reference: `agent robot
tooth bless
  when an ally is "cursed"
  do chant for 1 s then bless for 0.8 s
  hold until done
  cooldown 4 s
otherwise halt`},

	// An inspector walks out to each van on its first visit, stamps it, and returns to the booth. One that comes again is left alone.
	{name: "inspector", kind: "tally", scale: 1,
		keys: []key{{action: "approach", towards: "van", speed: 2.5}, {action: "stamp"}, {action: "return", towards: "booth", speed: 2.5}},
		stage: func(a *arena) func() {
			a.add("booth", beside)
			a.visitors("van", span{5, 6.5}, span{14, 17}, span{3.5, 5}, a.coin())
			return noRules
		},
		script: func(a *arena, t *teacher) string {
			van := a.nearest("van")
			unseen := t.leg == 0 && t.below(van.gap, 8) && t.served&(1<<van.number) == 0
			if unseen {
				t.served |= 1 << van.number
			}
			return t.follow(until("", unseen), until("approach", t.at(a, "van")), lasting("stamp", 1.2), until("return", t.at(a, "booth")))
		},
		reference: `agent robot
tooth inspect
  when a van is within 8 m
  do approach until I am there then stamp for 1.2 s then return at #booth until I am there
  hold until done
  once each
otherwise halt`},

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
}
