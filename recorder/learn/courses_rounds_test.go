package learn_test

// roundCourses go round places, or through a pattern of attack.
var roundCourses = []liveCourse{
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

	// A gardener goes round three places, with a job at each: it fills its can, waters the roses, and clips the hedge.
	{name: "gardener", kind: "round", scale: 1,
		keys: []key{{action: "to pump", towards: "pump", speed: 3}, {action: "fill"}, {action: "to roses", towards: "roses", speed: 3},
			{action: "sprinkle"}, {action: "to hedge", towards: "hedge", speed: 3}, {action: "clip"}},
		stage: func(a *arena) func() {
			a.spread(span{3.5, 7}, "pump", "roses", "hedge")
			a.me.set("water", a.draw(20, 60))
			flow := a.draw(15, 40)
			return func() {
				if a.tapped("to pump") || a.tapped("to roses") {
					flow = a.draw(15, 40)
				}
				if a.doing("fill") && a.reaches("pump") {
					a.me.change("water", flow)
				}
				if a.doing("sprinkle") {
					a.me.change("water", -flow)
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			return t.follow(until("to pump", t.at(a, "pump")), until("fill", t.spent(100-a.me.get("water"))),
				until("to roses", t.at(a, "roses")), lasting("sprinkle", 2), until("to hedge", t.at(a, "hedge")), lasting("clip", 3))
		},
		reference: `agent robot
tooth round
  when true
  do repeat ("to pump" at #pump until I am there then fill until my water >= 100 ` +
			`then "to roses" at #roses until I am there then sprinkle for 2 s then "to hedge" at #hedge until I am there then clip for 3 s)
otherwise halt`},

	// A sentry walks from the gate to the tower and back, by way of the well each time, and looks about at both ends.
	{name: "sentry", kind: "round", scale: 1,
		keys: []key{{action: "to gate", towards: "gate", speed: 3}, {action: "to well", towards: "well", speed: 3},
			{action: "to tower", towards: "tower", speed: 3}, {action: "look"}},
		stage: func(a *arena) func() {
			a.spread(span{3.5, 8}, "gate", "well", "tower")
			return noRules
		},
		script: func(a *arena, t *teacher) string {
			well, look := until("to well", t.at(a, "well")), lasting("look", 2)
			return t.follow(until("to gate", t.at(a, "gate")), look, well, until("to tower", t.at(a, "tower")), look, well)
		},
		reference: `agent robot
tooth beat
  when true
  do repeat ("to gate" at #gate until I am there then look for 2 s then "to well" at #well until I am there ` +
			`then "to tower" at #tower until I am there then look for 2 s then "to well" at #well until I am there)
otherwise halt`},

	// An ogre winds up, smashes and recovers once each time that a knight comes close. It finishes even if the knight has left.
	{name: "ogre", kind: "pattern", scale: 2,
		keys: []key{{action: "stand"}, {action: "wind up"}, {action: "smash"}, {action: "recover"}},
		stage: func(a *arena) func() {
			a.roamer("knight", span{3, 6}, span{13, 20}, span{0.8, 6})
			return noRules
		},
		script: func(a *arena, t *teacher) string {
			near := t.below(a.gap("knight"), 6)
			return t.follow(until("stand", near), lasting("wind up", 1.2), lasting("smash", 0.8), lasting("recover", 2), until("stand", !near))
		},
		reference: `agent robot
tooth attack
  when a knight is within 6 m
  do "wind up" for 1.2 s then smash for 0.8 s then recover for 2 s
  hold until done
otherwise stand`},

	// A boxer repeats jab, jab, hook while its partner is close. It breaks off at once, and always begins again with the first jab.
	{name: "boxer", kind: "pattern", scale: 0.6,
		keys: []key{{action: "bounce"}, {action: "jab", tap: true}, {action: "cover"}, {action: "hook"}},
		stage: func(a *arena) func() {
			a.roamer("partner", span{0.9, 1.6}, span{3.5, 6}, span{3, 8})
			return noRules
		},
		script: func(a *arena, t *teacher) string {
			near := t.below(a.gap("partner"), 1.8)
			if !near || !t.switched {
				t.skipTo(0)
			}
			t.switched = near
			if !near {
				return "bounce"
			}
			return t.follow(tap("jab"), lasting("cover", 0.8), tap("jab"), lasting("cover", 0.8), lasting("hook", 1.3))
		},
		reference: `agent robot
tooth combo
  when a partner is within 1.8 m
  do repeat (jab for 0.2 s then cover for 0.8 s then jab for 0.2 s then cover for 0.8 s then hook for 1.3 s)
otherwise bounce`},

	// A dragon claws and sweeps by turns. While its health is low, it breathes fire and pants instead.
	{name: "dragon", kind: "pattern", scale: 5,
		keys: []key{{action: "claw"}, {action: "sweep"}, {action: "breathe"}, {action: "pant"}},
		stage: func(a *arena) func() {
			health := a.swing(span{10, 25}, span{65, 100}, span{2.5, 5}, span{4, 9})
			return func() { a.me.set("health", health()) }
		},
		script: func(a *arena, t *teacher) string {
			if hurt := t.below(a.me.get("health"), 40); hurt != t.switched {
				t.switched = hurt
				t.skipTo(0)
			}
			if t.switched {
				return t.follow(lasting("breathe", 2.5), lasting("pant", 1.2))
			}
			return t.follow(lasting("claw", 1.2), lasting("sweep", 2))
		},
		reference: `agent robot
tooth desperate
  when my health <= 40
  do repeat (breathe for 2.5 s then pant for 1.2 s)
tooth fight
  when my health > 40
  do repeat (claw for 1.2 s then sweep for 2 s)
otherwise halt`},

	// A gunner aims and fires again and again at a raider in range. With no shell left, it loads all four before it does anything else.
	{name: "gunner", kind: "pattern", scale: 1,
		keys: []key{{action: "scan"}, {action: "aim"}, {action: "fire", tap: true}, {action: "load"}},
		stage: func(a *arena) func() {
			a.roamer("raider", span{5, 10}, span{20, 28}, span{2.5, 7})
			a.me.set("shells", 4)
			loaded := a.every(0.4, 0.9)
			return func() {
				if a.tapped("fire") {
					a.me.set("shells", max(0, a.me.get("shells")-1))
				}
				if a.doing("load") && loaded() {
					a.me.set("shells", min(4, a.me.get("shells")+1))
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			shells := a.me.get("shells")
			t.switched = shells == 0 || t.switched && shells < 4
			switch {
			case t.switched:
				t.skipTo(0)
				return "load"
			case !t.below(a.gap("raider"), 14):
				t.skipTo(0)
				return "scan"
			}
			return t.follow(lasting("aim", 1.2), tap("fire"))
		},
		reference: `agent robot
tooth load
  when my shells <= 0
  do load
  hold until my shells >= 4
tooth shoot
  when a raider is within 14 m
  do repeat (aim for 1.2 s then fire for 0.2 s)
otherwise scan`},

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

	// A wyrm inhales, flames and pants, over and over, for as long as a knight is near.
	{name: "wyrm", kind: "pattern", scale: 1,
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
}
