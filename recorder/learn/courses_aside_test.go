package learn_test

import (
	"slices"

	"github.com/golang/geo/r3"

	"understudy/scene"
)

// asideCourses measure the learner on what it was not made for. Whoever tunes it must not read them, or their figures mean nothing.
var asideCourses = []liveCourse{
	// A smith heats a blade and hammers it until it cools, as often as it takes. Once it is shaped, it goes to the trough.
	{name: "smith", kind: "errand", scale: 1,
		keys: []key{{action: "to forge", towards: "forge", speed: 3}, {action: "heat"}, {action: "to anvil", towards: "anvil", speed: 3},
			{action: "hammer"}, {action: "to trough", towards: "trough", speed: 3}, {action: "quench"}},
		stage: func(a *arena) func() {
			a.spread(span{2.5, 4.5}, "forge", "anvil", "trough")
			a.me.set("glow", 10)
			shaped, cooled, rate := a.every(3.5, 6), a.every(1, 2.2), a.draw(14, 28)
			return func() {
				if a.tapped("to forge") || a.tapped("to anvil") {
					rate = a.draw(14, 28)
				}
				switch {
				case a.doing("heat") && a.reaches("forge"):
					a.me.change("glow", rate)
				case a.doing("hammer") && a.reaches("anvil"):
					a.me.change("glow", -rate)
					if shaped() {
						a.me.State = "shaped"
					}
				case a.doing("quench") && a.reaches("trough") && cooled():
					a.me.State = ""
					a.me.set("glow", 10)
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			if shaped := a.me.State == "shaped"; shaped != t.switched {
				t.switched = shaped
				t.skipTo(0)
			}
			if t.switched {
				return t.follow(until("to trough", t.at(a, "trough")), until("quench", false))
			}
			glow := a.me.get("glow")
			return t.follow(until("to forge", t.at(a, "forge")), until("heat", t.above(glow, 75)),
				until("to anvil", t.at(a, "anvil")), until("hammer", t.below(glow, 30)))
		},
		reference: `agent robot
tooth finish
  when I am "shaped"
  do "to trough" at #trough until I am there then quench
tooth work
  when not I am "shaped"
  do repeat ("to forge" at #forge until I am there then heat until my glow >= 75 ` +
			`then "to anvil" at #anvil until I am there then hammer until my glow <= 30)
otherwise halt`},

	// A guide leads each pilgrim to the shrine, prays, and returns. When the pilgrim lags, it beckons until that has caught up.
	{name: "guide", kind: "errand", scale: 1,
		keys: []key{{action: "lead", towards: "shrine", speed: 2.5}, {action: "beckon"}, {action: "pray"},
			{action: "return", towards: "gate", speed: 4}},
		stage: func(a *arena) func() {
			a.add("gate", beside)
			a.add("shrine", a.around(13, 17))
			arrives, prayed := a.every(1, 3.5), a.every(1.2, 2.8)
			pace := a.swing(span{0, 0.3}, span{2, 3}, span{0.3, 0.6}, span{2, 4})
			return func() {
				speed := pace()
				switch pilgrim := a.nearest("pilgrim"); {
				case pilgrim == nil:
					if a.me.Action == "" && a.reaches("gate") && arrives() {
						a.add("pilgrim", a.me.Position.Add(a.around(1.5, 2.5)))
					}
				case a.doing("pray") && a.reaches("shrine") && prayed():
					a.remove("pilgrim")
				case pilgrim.gap > 1 && (a.doing("beckon") || a.doing("pray")):
					pilgrim.walk(a.me.Position, max(1.4, speed))
				case pilgrim.gap > 1:
					pilgrim.walk(a.me.Position, speed/2)
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			led, gap := a.nearest("pilgrim") != nil, a.gap("pilgrim")
			t.switched = led && (t.above(gap, 6) || t.switched && !t.below(gap, 2.5))
			errand := t.follow(until("", led), until("lead", t.at(a, "shrine")), until("pray", !led), until("return", t.at(a, "gate")))
			if t.switched {
				return "beckon"
			}
			return errand
		},
		reference: `agent robot
tooth beckon
  when a pilgrim is beyond 6 m
  do beckon
  hold while it is beyond 2.5 m
tooth escort
  when a pilgrim is present
  do lead at #shrine until I am there then pray until no pilgrim is present then return at #gate until I am there
  hold until done
  resume
otherwise halt`},

	// A courier knocks and waits. It hands the parcel over if the door opens, and gives up after four seconds if it does not.
	{name: "courier", kind: "errand", scale: 1,
		keys: []key{{action: "deliver", towards: "door", speed: 3.5}, {action: "knock", tap: true}, {action: "wait"}, {action: "hand"},
			{action: "return", towards: "van", speed: 3.5}},
		stage: func(a *arena) func() {
			van, door := a.add("van", beside), a.add("door", a.around(6, 10))
			orders, opens, shuts := a.afterLeadIn(a.every(1, 3.5)), a.every(1, 2.5), a.every(1, 2.5)
			atHome, coming := a.coin(), false
			return func() {
				van.emitIf(a.me.Action == "" && a.reaches("van") && orders(), "order")
				switch {
				case door.State == "open":
					if shuts() {
						door.State = ""
					}
				case coming:
					if opens() {
						door.State = "open"
						coming = false
					}
				case a.tapped("knock") && a.reaches("door"):
					coming = atHome()
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			if a.shows("door", "open") {
				t.skipTo(4)
				return "hand"
			}
			return t.follow(until("", a.hears("order")), until("deliver", t.at(a, "door")), tap("knock"), lasting("wait", 4),
				until("return", t.at(a, "van")))
		},
		reference: `agent robot
tooth hand
  when a door is "open"
  do hand
tooth call
  when a van is emitting "order"
  do deliver at #door until I am there then knock for 0.2 s then wait for 4 s until a door is "open" ` +
			`then return at #van until I am there
  hold until done
  resume
otherwise halt`},

	// A cutter patrols three marks. Low on fuel, it goes to the tender, fills up, and takes up the round where it left off.
	{name: "cutter", kind: "round", scale: 100,
		keys: []key{{action: "to cape", towards: "cape", speed: 280}, {action: "to reef", towards: "reef", speed: 280},
			{action: "to wreck", towards: "wreck", speed: 280}, {action: "to tender", towards: "tender", speed: 280}, {action: "refuel"}},
		stage: func(a *arena) func() {
			a.spread(span{500, 800}, "cape", "reef", "wreck")
			a.add("tender", a.around(0, 60))
			a.me.set("fuel", a.draw(65, 100))
			use, flow := a.draw(3.5, 6), a.draw(22, 45)
			return func() {
				if a.tapped("to tender") {
					use, flow = a.draw(3.5, 6), a.draw(22, 45)
				}
				if a.doing("refuel") && a.reaches("tender") {
					a.me.change("fuel", flow)
				} else {
					a.me.change("fuel", -use)
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			marks := []string{"cape", "reef", "wreck"}
			if t.at(a, marks[t.count]) {
				t.count = (t.count + 1) % len(marks)
			}
			fuel := a.me.get("fuel")
			action := t.follow(until("", t.below(fuel, 35)), until("to tender", t.at(a, "tender")), until("refuel", t.spent(100-fuel)))
			if action != "" {
				return action
			}
			return "to " + marks[t.count]
		},
		reference: `agent robot
tooth refuel
  when my fuel <= 35
  do "to tender" at #tender until I am within 50 m of there then refuel until my fuel >= 100
  hold until done
tooth patrol
  when true
  do repeat ("to cape" at #cape until I am within 50 m of there then "to reef" at #reef until I am within 50 m of there ` +
			`then "to wreck" at #wreck until I am within 50 m of there)
  resume
otherwise halt`},

	// A bee goes round two flowers and the hive. It sips at a flower only if it finds that open, and always dances at the hive.
	{name: "bee", kind: "round", scale: 0.1,
		keys: []key{{action: "to poppy", towards: "poppy", speed: 0.3}, {action: "to clover", towards: "clover", speed: 0.3},
			{action: "to hive", towards: "hive", speed: 0.3}, {action: "sip"}, {action: "dance"}},
		stage: func(a *arena) func() {
			a.spread(span{0.4, 0.7}, "poppy", "clover", "hive")
			blooms := map[string]func() string{"poppy": a.deck("open", ""), "clover": a.deck("open", "")}
			drained, visited := a.every(1.2, 3), true
			return func() {
				turns := visited && a.reaches("hive")
				for _, kind := range []string{"poppy", "clover"} {
					if turns {
						a.nearest(kind).State = blooms[kind]()
					}
					if a.doing("sip") && a.reaches(kind) && drained() {
						a.nearest(kind).State = ""
					}
				}
				visited = visited && !turns || a.reaches("clover")
			}
		},
		script: func(a *arena, t *teacher) string {
			round := t.follow(until("to poppy", t.at(a, "poppy")), until("sip", !a.shows("poppy", "open")),
				until("to clover", t.at(a, "clover")), until("sip", !a.shows("clover", "open")),
				until("to hive", t.at(a, "hive")), lasting("dance", 1.5))
			if t.leg == 1 && !a.shows("poppy", "open") || t.leg == 3 && !a.shows("clover", "open") {
				t.skipTo(t.leg + 1)
				return map[int]string{2: "to clover", 4: "to hive"}[t.leg]
			}
			return round
		},
		reference: `agent robot
tooth sip
  when a body is "open" and within 0.05 m
  do sip
tooth round
  when true
  do repeat ("to poppy" at #poppy until I am within 0.05 m of there then "to clover" at #clover until I am within 0.05 m of there ` +
			`then "to hive" at #hive until I am within 0.05 m of there then dance for 1.5 s)
  resume
otherwise halt`},

	// A samurai raises, slashes and sheathes while a foe is near. A parry makes it stagger for two seconds, and then begin again.
	{name: "samurai", kind: "pattern", scale: 1,
		keys: []key{{action: "raise"}, {action: "slash"}, {action: "sheathe"}, {action: "stagger"}},
		stage: func(a *arena) func() {
			foe := a.roamer("foe", span{1.5, 3}, span{9, 13}, span{4, 10})
			a.sounds(foe, "taunt", span{5, 12})
			parries := a.every(0.9, 2.2)
			return func() { foe.emitIf(a.doing("slash") && foe.gap < 4 && parries(), "parry") }
		},
		script: func(a *arena, t *teacher) string {
			near := t.below(a.gap("foe"), 5)
			switch {
			case a.hears("parry"):
				t.skipTo(5)
			case !near && t.leg < 5 || t.leg == 4:
				t.skipTo(0)
			}
			return t.follow(until("", near), lasting("raise", 1.3), lasting("slash", 1), lasting("sheathe", 1.5), until("raise", false),
				lasting("stagger", 2))
		},
		reference: `agent robot
tooth stagger
  when a foe is emitting "parry"
  do stagger
  hold for 2 s
tooth attack
  when a foe is within 5 m
  do repeat (raise for 1.3 s then slash for 1 s then sheathe for 1.5 s)
otherwise halt`},

	// A mech spins its gun up once, fires in bursts for as long as a tank is in range, and vents when that has left.
	{name: "mech", kind: "pattern", scale: 3,
		keys: []key{{action: "spin up"}, {action: "burst"}, {action: "track"}, {action: "vent"}},
		stage: func(a *arena) func() {
			a.roamer("tank", span{9, 17}, span{42, 60}, span{3.5, 8})
			a.roamer("jeep", span{9, 17}, span{35, 55}, span{1, 5})
			return noRules
		},
		script: func(a *arena, t *teacher) string {
			near := t.below(a.gap("tank"), 26)
			switch {
			case !near && t.leg >= 1 && t.leg <= 4:
				t.skipTo(5)
			case t.leg == 4:
				t.skipTo(2)
			}
			return t.follow(until("", near), lasting("spin up", 1.5), lasting("burst", 1.3), lasting("track", 0.9), until("burst", false),
				lasting("vent", 2))
		},
		reference: `agent robot
  phases cold, hot
tooth fire
  in cold
  when a tank is within 26 m
  do "spin up" for 1.5 s then repeat (burst for 1.3 s then track for 0.9 s)
  afterwards hot
tooth vent
  in hot
  do vent for 2 s
  afterwards cold
otherwise halt`},

	// A dispatcher flags a train off once both the guard and the driver have reported, in either order. To hear one twice is not enough.
	{name: "dispatcher", kind: "phase", scale: 1,
		keys: []key{{action: "flag"}},
		stage: func(a *arena) func() {
			a.spread(span{5, 12}, "guard", "driver")
			due, speakers := a.afterLeadIn(a.every(2.2, 4.2)), a.deck("guard", "guard", "guard", "driver", "driver", "driver")
			reports := map[string]string{"guard": "whistle", "driver": "horn"}
			return func() {
				if due() {
					speaker := speakers()
					a.nearest(speaker).emitIf(true, reports[speaker])
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			whistle, horn := a.hears("whistle"), a.hears("horn")
			if t.leg == 0 {
				t.switched = whistle
			}
			return t.follow(until("", whistle || horn), until("", t.switched && horn || !t.switched && whistle), lasting("flag", 1.4))
		},
		reference: `agent robot
  phases neither, whistled, hooted
tooth guard
  in neither
  when a guard is emitting "whistle"
  enter whistled
tooth driver
  in neither
  when a driver is emitting "horn"
  enter hooted
tooth "driver too"
  in whistled
  when a driver is emitting "horn"
  do flag for 1.4 s
  hold until done
  enter neither
tooth "guard too"
  in hooted
  when a guard is emitting "whistle"
  do flag for 1.4 s
  hold until done
  enter neither
otherwise halt`},

	// A jailer listens for four seconds after a noise. A second noise in that time sets it hunting until it is stood down.
	{name: "jailer", kind: "phase", scale: 1,
		keys: []key{{action: "doze"}, {action: "listen"}, {action: "hunt"}},
		stage: func(a *arena) func() {
			a.spread(span{5, 12}, "cell", "captain")
			cell, captain := a.nearest("cell"), a.nearest("captain")
			stirs, repeats, relents := a.afterLeadIn(a.every(5.8, 9)), a.every(1, 2.8), a.every(3, 7)
			twice, restless, alarmed := a.coin(), false, false
			return func() {
				switch {
				case alarmed:
					alarmed = !relents()
					captain.emitIf(!alarmed, "dismiss")
				case restless:
					alarmed = repeats()
					restless = !alarmed
					cell.emitIf(alarmed, "noise")
				case stirs():
					restless = twice()
					cell.emitIf(true, "noise")
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			t.switched = t.leg == 1 && a.hears("noise") || t.switched && !a.hears("dismiss")
			if t.switched {
				t.skipTo(0)
				return "hunt"
			}
			return t.follow(until("doze", a.hears("noise")), lasting("listen", 4))
		},
		reference: `agent robot
tooth hunt
  when a cell is emitting "noise" and once[0.5 s, 4 s] a cell is emitting "noise"
  do hunt
  hold until a captain is emitting "dismiss"
tooth listen
  when a cell is emitting "noise"
  do listen
  hold for 4 s
otherwise doze`},

	// A quiz host points at whichever side sounds first, and ignores the other until the gong.
	{name: "host", kind: "phase", scale: 1,
		keys: []key{{action: "read"}, {action: "point home"}, {action: "point away"}},
		stage: func(a *arena) func() {
			a.spread(span{3, 7}, "champion", "challenger", "gong")
			due, firsts, late := a.afterLeadIn(a.every(1.3, 3.6)), a.coin(), a.deck("late", "late", "")
			var coming []string
			sounds := map[string]string{"champion": "bell", "challenger": "buzz", "gong": "next"}
			return func() {
				if len(coming) == 0 {
					coming = []string{"champion", "challenger"}
					if firsts() {
						slices.Reverse(coming)
					}
					if late() == "" {
						coming = coming[:1]
					}
					coming = append(coming, "gong")
				}
				if due() {
					a.nearest(coming[0]).emitIf(true, sounds[coming[0]])
					coming = coming[1:]
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			if t.leg == 0 {
				t.switched = a.hears("bell")
			}
			point := "point away"
			if t.switched {
				point = "point home"
			}
			return t.follow(until("read", a.hears("bell") || a.hears("buzz")), until(point, a.hears("next")))
		},
		reference: `agent robot
  phases open, home, away
tooth champion
  in open
  when a champion is emitting "bell"
  do "point home"
  hold until a gong is emitting "next"
  enter home
  afterwards open
tooth challenger
  in open
  when a challenger is emitting "buzz"
  do "point away"
  hold until a gong is emitting "next"
  enter away
  afterwards open
otherwise read`},

	// An usher counts people in and out of a booth, and bars it while two are inside. Nothing shows how many there are.
	{name: "usher", kind: "tally", scale: 1,
		keys: []key{{action: "invite"}, {action: "bar"}},
		stage: func(a *arena) func() {
			turnstile := a.add("turnstile", a.around(2, 4))
			passes, another, inside := a.afterLeadIn(a.every(1.5, 4.5)), a.coin(), 0
			return func() {
				switch {
				case !passes():
				case inside == 0 || inside == 1 && another():
					inside++
					turnstile.emitIf(true, "entry")
				default:
					inside--
					turnstile.emitIf(true, "exit")
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			if a.hears("entry") {
				t.count++
			}
			if a.hears("exit") {
				t.count--
			}
			if t.count == 2 {
				return "bar"
			}
			return "invite"
		},
		reference: `agent robot
  phases empty, occupied, full
tooth first
  in empty
  when a turnstile is emitting "entry"
  enter occupied
tooth second
  in occupied
  when a turnstile is emitting "entry"
  enter full
tooth bar
  in full
  do bar
tooth room
  in full
  when a turnstile is emitting "exit"
  enter occupied
tooth last
  in occupied
  when a turnstile is emitting "exit"
  enter empty
otherwise invite`},

	// A golem kneels at every second blow that lands while its shield is down. A blow on the shield does not count.
	{name: "golem", kind: "tally", scale: 3,
		keys: []key{{action: "glower"}, {action: "kneel"}},
		stage: func(a *arena) func() {
			hero := a.add("hero", a.around(5, 9))
			strikes, shields, next := a.afterLeadIn(a.every(1.2, 2)), a.deck("shielded", "shielded", "", "", ""), a.every(0.7, 1.4)
			struck := false
			return func() {
				switch {
				case !struck:
					struck = strikes()
					hero.emitIf(struck, "blow")
				case next():
					struck = false
					a.me.State = shields()
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			wound := until("glower", a.hears("blow") && a.me.State != "shielded")
			return t.follow(wound, wound, lasting("kneel", 1.3))
		},
		reference: `agent robot
  phases whole, cracked
tooth crack
  in whole
  when a hero is emitting "blow" and not I am "shielded"
  enter cracked
tooth kneel
  in cracked
  when a hero is emitting "blow" and not I am "shielded"
  do kneel for 1.3 s
  hold until done
  enter whole
otherwise glower`},

	// An innkeeper explains the house to each guest throughout its first visit, and only chats with one that has been before.
	{name: "innkeeper", kind: "tally", scale: 1,
		keys: []key{{action: "wipe"}, {action: "explain"}, {action: "chat"}},
		stage: func(a *arena) func() {
			a.visitors("guest", span{1.5, 3}, span{12, 17}, span{1.2, 4}, a.coin())
			return noRules
		},
		script: func(a *arena, t *teacher) string {
			guest, talk := a.nearest("guest"), "chat"
			near := t.below(guest.gap, 5)
			if t.leg == 0 && near {
				t.switched = t.served&(1<<guest.number) == 0
				t.served |= 1 << guest.number
			}
			if t.switched {
				talk = "explain"
			}
			return t.follow(until("wipe", near), until(talk, t.above(guest.gap, 8.5)))
		},
		reference: `agent robot
tooth explain
  when a guest is within 5 m
  do explain
  hold while it is within 8.5 m
  once each
tooth chat
  when a guest is within 5 m
  do chat
  hold while it is within 8.5 m
otherwise wipe`},

	// A linesman flags a pass if the striker is then nearer to the goal than the defender is.
	{name: "linesman", kind: "condition", scale: 1,
		keys: []key{{action: "watch"}, {action: "flag"}},
		stage: func(a *arena) func() {
			a.add("goal", r3.Vector{X: 25, Y: 10})
			passer := a.add("passer", r3.Vector{X: -20, Y: a.draw(5, 15)})
			striker, defender := a.add("striker", r3.Vector{Y: 9}), a.add("defender", r3.Vector{X: 5, Y: 11})
			run, line := striker.Position, defender.Position
			due, offside, moves, played := a.afterLeadIn(a.every(0.6, 1.8)), a.coin(), a.every(1, 2), false
			return func() {
				ran, held := striker.walk(run, 7), defender.walk(line, 7)
				switch {
				case !played:
					played = ran && held && due()
					passer.emitIf(played, "pass")
				case moves():
					played = false
					line.X = a.draw(-4, 12)
					lead := a.draw(0.4, 0.65)
					if !offside() {
						lead = -lead
					}
					run.X = line.X + lead*(25-line.X)
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			goal := a.nearest("goal").Position
			offside := t.below(a.nearest("striker").Position.Distance(goal), a.nearest("defender").Position.Distance(goal))
			return t.follow(until("watch", a.hears("pass") && offside), lasting("flag", 1.3))
		},
		reference: `agent robot
tooth offside
  when a passer is emitting "pass" and gap(#striker, #goal) < gap(#defender, #goal)
  do flag for 1.3 s
  hold until done
otherwise watch`},

	// A picker over a tray takes a bead of the colour that is on order, and flicks any other away. The order changes.
	{name: "picker", kind: "condition", scale: 0.02,
		keys: []key{{action: "take"}, {action: "flick"}},
		stage: func(a *arena) func() {
			bead := a.roamer("bead", span{0.03, 0.06}, span{0.2, 0.3}, span{0.6, 1.8})
			orders, matches, trips := a.deck("red", "green", "blue"), a.coin(), -1
			order := orders()
			return func() {
				if bead.trips != trips {
					trips = bead.trips
					if trips%2 == 0 {
						order = orders()
					}
					colour := order
					if !matches() {
						others := slices.DeleteFunc([]string{"red", "green", "blue"}, func(c string) bool { return c == order })
						colour = pick(a.random, others...)
					}
					a.world["order"] = scene.Value{Word: order}
					bead.Vars = map[string]scene.Value{"colour": {Word: colour}}
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			bead := a.nearest("bead")
			switch {
			case !t.below(bead.gap, 0.1):
				return ""
			case bead.Vars["colour"] == a.world["order"]:
				return "take"
			}
			return "flick"
		},
		reference: `agent robot
tooth take
  when a bead is within 0.1 m and its colour = world's order
  do take
tooth flick
  when a bead is within 0.1 m
  do flick
otherwise halt`},

	// A butler stokes the fire when the room is cold, and already when it is merely cool if the duchess is by.
	{name: "butler", kind: "condition", scale: 1,
		keys: []key{{action: "dust"}, {action: "stoke"}},
		stage: func(a *arena) func() {
			a.roamer("duchess", span{2, 4}, span{13, 18}, span{1.5, 5})
			weather := a.swing(span{2, 5}, span{24, 29}, span{6, 10}, span{0.5, 2.5})
			glow := 0.0
			return func() {
				glow -= glow * step.Seconds() / 3
				if a.doing("stoke") {
					glow += 0.3 * step.Seconds()
				}
				a.world["temperature"] = scene.Value{Number: weather() + glow}
			}
		},
		script: func(a *arena, t *teacher) string {
			temperature := a.world["temperature"].Number
			if t.below(temperature, 9) || t.below(temperature, 19) && t.below(a.gap("duchess"), 8) {
				return "stoke"
			}
			return "dust"
		},
		reference: `agent robot
tooth cold
  when world's temperature <= 9
  do stoke
tooth cool
  when a duchess is within 8 m and world's temperature <= 19
  do stoke
otherwise dust`},

	// A squirrel leaps at each stump, and once it is falling fast it glides until it has landed. No two leaps are as high.
	{name: "squirrel", kind: "motion", scale: 1,
		keys: []key{{action: "leap", tap: true}, {action: "glide"}},
		stage: func(a *arena) func() {
			stump, pace := a.add("stump", r3.Vector{X: a.draw(20, 28)}), a.draw(3.5, 4.5)
			return func() {
				if stump.Position.X < a.me.Position.X-8 {
					a.remove("stump")
					stump = a.add("stump", r3.Vector{X: a.me.Position.X + a.draw(24, 40)})
				}
				if a.tapped("leap") && a.me.State == "" {
					a.me.State = "airborne"
					a.speed = a.draw(7, 10)
				}
				if a.me.State != "" {
					a.speed -= 5 * step.Seconds()
				}
				if a.doing("glide") && a.speed < -2 {
					a.speed += 12 * step.Seconds()
				}
				a.me.travel(r3.Vector{X: pace, Z: a.speed})
				if a.me.Position.Z <= 0 {
					a.me.Position.Z = 0
					a.me.State = ""
					a.speed = 0
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			t.switched = t.above(-a.speed, 3) || t.switched && a.me.State == "airborne"
			action := t.follow(until("", t.below(a.gap("stump"), 4)), tap("leap"), until("", t.above(a.gap("stump"), 8)))
			if t.switched {
				return "glide"
			}
			return action
		},
		reference: `agent robot
tooth glide
  when rise(me) <= -3 m/s
  do glide
  hold while I am "airborne"
tooth leap
  when a stump is ahead and within 4 m
  do leap for 0.2 s
  hold until done
otherwise halt`},

	// A wingman boosts while its leader pulls away fast and brakes while it closes fast, however far off that is.
	{name: "wingman", kind: "motion", scale: 20,
		keys: []key{{action: "cruise"}, {action: "boost"}, {action: "brake"}},
		stage: func(a *arena) func() {
			leader := a.add("leader", r3.Vector{X: a.draw(900, 1500)})
			lead := a.swing(span{-70, -52}, span{52, 70}, span{4, 8}, span{0.5, 3})
			stream := a.swing(span{90, 120}, span{200, 240}, span{9, 16}, span{2, 8})
			trim := 0.0
			return func() {
				wanted := map[string]float64{"boost": 10, "brake": -10}[a.me.Action]
				trim += (wanted - trim) * step.Seconds() / 2
				base, ahead := stream(), lead()
				a.me.travel(r3.Vector{X: base + trim})
				leader.travel(r3.Vector{X: base + ahead})
				a.speed = trim - ahead // towards the leader
			}
		},
		script: func(a *arena, t *teacher) string {
			switch {
			case t.above(a.speed, 28):
				return "brake"
			case t.above(-a.speed, 28):
				return "boost"
			}
			return "cruise"
		},
		reference: `agent robot
tooth brake
  when a leader is closing faster than 28 m/s
  do brake
tooth boost
  when a leader is pulling away faster than 28 m/s
  do boost
otherwise cruise`},

	// A sapper digs on for two seconds after a grenade lands close by, and then ducks. One that lands farther off is let be.
	{name: "sapper", kind: "reaction", scale: 1,
		keys: []key{{action: "dig"}, {action: "duck"}},
		stage: func(a *arena) func() {
			thrown, fades, ranges := a.afterLeadIn(a.every(3.5, 6)), a.every(0.8, 1.5), a.deck("short", "short", "long")
			distances := map[string]span{"short": {2, 6}, "long": {10.5, 16}}
			return func() {
				switch {
				case a.nearest("grenade") != nil:
					if fades() {
						a.remove("grenade")
					}
				case thrown():
					distance := distances[ranges()]
					a.add("grenade", a.around(distance[0], distance[1])).emitIf(true, "clink")
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			return t.follow(until("dig", a.hears("clink") && t.below(a.gap("grenade"), 7)), lasting("dig", 2), lasting("duck", 1.4))
		},
		reference: `agent robot
tooth duck
  when a grenade is emitting "clink" and within 7 m
  do dig for 2 s then duck for 1.4 s
  hold until done
otherwise dig`},

	// A minnow leans away from a perch on either side of it, and dives when it has one on both.
	{name: "minnow", kind: "reaction", scale: 0.05,
		keys: []key{{action: "lean left"}, {action: "lean right"}, {action: "dive"}},
		stage: func(a *arena) func() {
			for _, side := range []float64{1, -1} {
				way := r3.Vector{X: a.draw(-0.6, 0.6), Y: side}.Normalize()
				distance := a.swing(span{0.1, 0.2}, span{0.6, 0.9}, span{1.5, 3}, span{1, 6})
				perch := a.add("perch", way)
				a.rules = append(a.rules, func() { perch.Position = way.Mul(distance()) })
			}
			return noRules
		},
		script: func(a *arena, t *teacher) string {
			left, right := t.below(a.numbered("perch", 1).gap, 0.35), t.below(a.numbered("perch", 2).gap, 0.35)
			switch {
			case left && right:
				return "dive"
			case left:
				return "lean right"
			case right:
				return "lean left"
			}
			return ""
		},
		reference: `agent robot
tooth flanked
  when (a perch is left and within 0.35 m) and (a perch is right and within 0.35 m)
  do dive
tooth left
  when a perch is left and within 0.35 m
  do "lean right"
tooth right
  when a perch is right and within 0.35 m
  do "lean left"
otherwise halt`},
}
