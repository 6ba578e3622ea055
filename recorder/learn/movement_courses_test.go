package learn_test

import (
	"github.com/golang/geo/r3"
)

// movingCourses are those that the learner may be tuned on, unlike movingAside.
var movingCourses = []movingCourse{
	// A mouse carries crumbs to its hole, and keeps a jar between itself and the cat while that is about.
	{name: "mouse", kind: "hiding", scale: 0.08, pace: 1.2,
		stage: func(a *arena) func() {
			hole := a.add("hole", a.around(0.1, 0.2)).sized(0.15, 0.15, 0.1)
			a.add("jar", a.around(0.5, 0.7)).sized(0.2, 0.2, 0.3)
			a.roamer("cat", span{1.3, 1.6}, span{6, 8}, span{3, 7}).sized(0.5, 0.2, 0.3)
			for range 3 {
				a.add("crumb", a.around(0.8, 1.3))
			}
			return func() {
				if crumb := a.nearest("crumb"); a.me.State == "" && crumb.gap <= 0.05 {
					a.me.State = "laden"
					a.drop(crumb)
					a.add("crumb", swung(crumb.Position, a.draw(70, 290)).Normalize().Mul(a.draw(0.8, 1.3)))
				} else if hole.gap <= 0.05 {
					a.me.State = ""
				}
			}
		},
		script: func(a *arena, t *teacher) intent {
			switch {
			case t.below(a.gap("cat"), 3):
				return a.hide(a.nearest("jar"), a.nearest("cat"), t.about(0.1), 1.2)
			case a.me.State == "laden":
				return a.seek(a.nearest("hole"), 0.5)
			}
			return a.seek(a.nearest("crumb"), 0.8)
		},
		reference: `agent robot
  near 3 m
tooth hide
  when a cat is near
  do stay 0.1 m behind the jar, away from it, at up to 1.2 m/s, closing in 0.7 s
tooth carry
  when I am "laden"
  do go to the hole at 0.5 m/s
otherwise go to the nearest crumb at 0.8 m/s`},

	// A villager strolls round the well, stops to look at a hero who comes up, and at the bell goes to pray at the shrine.
	{name: "villager", kind: "wandering", scale: 0.7, pace: 3.2, buttons: []key{{action: "pray"}},
		stage: func(a *arena) func() {
			a.add("well", a.around(1, 2)).sized(1.5, 1.5, 1)
			a.add("shrine", a.around(6, 8)).sized(2, 2, 2)
			a.sounds(a.add("bell", a.around(12, 18)), "toll", span{14, 17})
			a.prowler("hero", 4.5, 2, span{13, 16}, span{1, 4}, span{2.5, 4})
			return noRules
		},
		script: func(a *arena, t *teacher) intent {
			switch t.follow(until("", a.hears("toll")), until("hurry", t.at(a, "shrine")), lasting("pray", 2)) {
			case "hurry":
				return a.seek(a.nearest("shrine"), 3.2)
			case "pray":
				return intent{buttons: "pray"}
			}
			if hero := a.nearest("hero"); t.below(hero.gap, 3) {
				return intent{faces: hero}
			}
			return strolling(a.nearest("well"), t.about(4.5), 1.4)
		},
		reference: `agent robot
  near 3 m
tooth pray
  when a bell is emitting "toll"
  do go to the shrine at 3.2 m/s until I am there then stand still + pray for 2 s
  hold until done
tooth look
  when a hero is near
  do stand still, facing it
otherwise wander within 4.5 m of the well at 1.4 m/s`},

	// A mage keeps its distance from an ogre that charges and loses interest by turns, always faces it, and casts while it is exposed.
	{name: "mage", kind: "kiting", scale: 1.1, pace: 4, buttons: []key{{action: "cast"}},
		stage: func(a *arena) func() {
			ogre := a.add("ogre", a.around(10, 15)).sized(2, 2, 3)
			a.alternates(ogre, "exposed", span{4, 8}, span{1.5, 3})
			tires, charging, speed, haunt := a.every(3, 6), true, a.draw(2, 3), r3.Vector{}
			return func() {
				if tires() {
					charging, speed = !charging, a.draw(1.5, 3)
					haunt = ogre.Position.Add(swung(a.wayTo(ogre), a.draw(-80, 80)).Mul(a.draw(5, 10)))
				}
				if !charging {
					ogre.march(haunt, speed)
				} else if ogre.gap > 1 {
					ogre.march(a.me.Position, speed)
				}
			}
		},
		script: func(a *arena, t *teacher) intent {
			ogre := a.nearest("ogre")
			kite := intent{velocity: a.wayTo(ogre).Mul(urge(ogre.gap-t.about(7), 0.6, 4))}
			return kite.facing(ogre).pressing("cast", ogre.State == "exposed")
		},
		reference: `agent robot
tooth cast
  when an ogre is "exposed"
  do cast
otherwise stay 7 m from the ogre, at up to 4 m/s, closing in 0.7 s, facing the ogre`},

	// A gull wheels above a boat, and dives for each fish that comes up.
	{name: "gull", kind: "flying", scale: 0.6, pace: 7,
		stage: func(a *arena) func() {
			boat := a.add("boat", a.around(6, 10)).sized(4, 2, 1.5)
			a.rambles(boat, 20, span{0.4, 0.9}, span{0, 3})
			a.me.Position.Z = a.draw(4, 8)
			rises := a.every(6, 10)
			return func() {
				a.me.Position.Z = max(0, a.me.Position.Z)
				if a.gap("fish") <= 0.5 {
					a.remove("fish")
				} else if a.nearest("fish") == nil && rises() {
					a.add("fish", boat.Position.Add(a.around(4, 14)))
				}
			}
		},
		script: func(a *arena, t *teacher) intent {
			if fish := a.nearest("fish"); fish != nil {
				return a.seek(fish, 7)
			}
			wheel := a.orbit(a.nearest("boat"), t.about(8), -4.5).velocity
			wheel.Z = urge(t.about(6)-a.me.Position.Z, 0.9, 6)
			return intent{velocity: atMost(wheel, 4.5)}
		},
		reference: `agent robot
tooth dive
  when a fish is present
  do go to it at 7 m/s, flying
otherwise circle the boat clockwise at 8 m and 4.5 m/s, closing in 0.9 s, flying 6 m higher`},

	// A medic keeps up with the captain, and runs to bandage whoever is wounded.
	{name: "medic", kind: "following", scale: 0.8, pace: 5, buttons: []key{{action: "bandage"}},
		stage: func(a *arena) func() {
			a.rambles(a.add("captain", a.around(3, 6)), 12, span{1.5, 3}, span{0, 2.5})
			squad := []*actor{a.add("soldier", a.around(6, 12)), a.add("soldier", a.around(6, 12)), a.add("soldier", a.around(6, 12))}
			for _, soldier := range squad {
				a.rambles(soldier, 14, span{0.8, 1.6}, span{1, 4}, "wounded")
			}
			shot, mended, patient := a.every(5, 9), a.every(1.5, 3), squad[0]
			return func() {
				if patient.State == "" && shot() {
					patient = pick(a.random, squad...)
					patient.State = "wounded"
				} else if patient.State != "" && a.doing("bandage") && patient.gap <= 1.5 && mended() {
					patient.State = ""
				}
			}
		},
		script: func(a *arena, t *teacher) intent {
			for _, b := range a.actors {
				if b.State != "wounded" {
					continue
				}
				if t.latch(t.below(b.gap, 0.5), b.gap > 1.5) {
					return intent{buttons: "bandage"}
				}
				return a.seek(b, 5)
			}
			t.switched = false
			return a.tail(a.nearest("captain"), t.about(2), 4)
		},
		reference: `agent robot
tooth tend
  when a soldier is "wounded"
  do go to it at 5 m/s until I am there then stand still + bandage
otherwise stay within 2 m of the captain, at up to 4 m/s, closing in 0.8 s`},

	// A miner digs at the nearest vein until it is full, trudges to the cart, and dumps its load.
	{name: "miner", kind: "errand", scale: 1.2, pace: 3.5, buttons: []key{{action: "dig"}, {action: "dump", tap: true}},
		stage: func(a *arena) func() {
			a.add("cart", a.around(2, 3)).sized(2.4, 1.6, 1.2)
			a.spread(span{8, 12}, "vein", "vein", "vein")
			a.me.set("load", 0)
			yield := a.draw(25, 50)
			return func() {
				if vein := a.nearest("vein"); a.doing("dig") && a.reaches("vein") && a.me.get("load") < 100 {
					a.me.change("load", yield)
					if a.me.get("load") == 100 {
						a.drop(vein)
						a.add("vein", swung(vein.Position, a.draw(60, 300)).Normalize().Mul(a.draw(8, 12)))
					}
				}
				if a.tapped("dump") && a.reaches("cart") {
					a.me.set("load", 0)
					yield = a.draw(25, 50)
				}
			}
		},
		script: func(a *arena, t *teacher) intent {
			switch deed := t.follow(until("out", t.at(a, "vein")), until("dig", t.spent(100-a.me.get("load"))),
				until("back", t.at(a, "cart")), tap("dump")); deed {
			case "out":
				return a.seek(a.nearest("vein"), 3.5)
			case "back":
				return a.seek(a.nearest("cart"), 2)
			default:
				return intent{buttons: deed}
			}
		},
		reference: `agent robot
otherwise repeat (go to the nearest vein at 3.5 m/s until I am there then stand still + dig until my load >= 100 ` +
			`then go to the cart at 2 m/s until I am there then stand still + dump for 0.2 s)`},

	// A warden goes round by the gate, the tower and the shed, waits at the tower, and breaks off to catch a poacher who comes near.
	{name: "warden", kind: "round", scale: 1, pace: 5,
		stage: func(a *arena) func() {
			a.spread(span{5, 6.5}, "gate", "tower", "shed")
			comes := a.every(8, 12)
			return func() {
				switch poacher := a.nearest("poacher"); {
				case poacher == nil:
					if comes() {
						a.add("poacher", a.me.Position.Add(a.around(14, 18)))
					}
				case poacher.gap <= 0.3:
					a.drop(poacher)
				case poacher.gap > 4:
					poacher.march(a.me.Position, 3)
				default:
					poacher.march(poacher.Position.Add(a.wayTo(poacher)), 1.5)
				}
			}
		},
		script: func(a *arena, t *teacher) intent {
			if t.below(a.gap("poacher"), 7) {
				return a.seek(a.nearest("poacher"), 5)
			}
			next := t.follow(until("gate", t.at(a, "gate")), until("tower", t.at(a, "tower")), lasting("", 1.5), until("shed", t.at(a, "shed")))
			if next == "" {
				return intent{}
			}
			return a.seek(a.nearest(next), 2.5)
		},
		reference: `agent robot
  near 7 m
tooth catch
  when a poacher is near
  do go to it at 5 m/s
tooth round
  when a gate is present
  do repeat (go to the gate at 2.5 m/s until I am there then go to the tower at 2.5 m/s until I am there ` +
			`then stand still for 1.5 s then go to the shed at 2.5 m/s until I am there)
  resume
otherwise stand still`},

	// A corsair cuts a merchant off from the harbour, closes in while it is becalmed, and runs from a frigate until it is well clear.
	{name: "corsair", kind: "fleeing", scale: 9, pace: 20,
		stage: func(a *arena) func() {
			a.add("harbour", a.around(100, 120)).sized(25, 25, 9)
			merchant := a.add("merchant", a.around(30, 50)).sized(14, 7, 9)
			a.rambles(merchant, 55, span{6, 10}, span{-2, 0}, "becalmed")
			a.alternates(merchant, "becalmed", span{7, 11}, span{4, 6})
			a.prowler("frigate", 17, 70, span{150, 170}, span{1, 3}, span{2, 3}).sized(18, 8, 12)
			return noRules
		},
		script: func(a *arena, t *teacher) intent {
			frigate, merchant := a.nearest("frigate"), a.nearest("merchant")
			switch {
			case t.latch(t.below(frigate.gap, 48), t.above(frigate.gap, 85)):
				return a.flee(frigate, 20)
			case merchant.State == "becalmed":
				return a.tail(merchant, t.about(8), 16)
			}
			return a.station(merchant.Position.Add(a.nearest("harbour").Position).Mul(0.5), merchant.seems.Mul(0.5), 14)
		},
		reference: `agent robot
  near 48 m
  medium 85 m
tooth run
  when a frigate is near
  do move away from it at 20 m/s
  hold while it is within medium
tooth board
  when a merchant is "becalmed"
  do stay within 8 m of it, at up to 16 m/s, closing in 0.8 s
otherwise stay halfway between the merchant and the harbour, at up to 14 m/s, closing in 0.75 s`},

	// A duellist paces between two posts. With a hero about it closes in, strikes, pauses and circles, and when it is hurt it goes to heal.
	{name: "duellist", kind: "fighting", scale: 0.7, pace: 4, buttons: []key{{action: "strike", tap: true}, {action: "heal"}},
		stage: func(a *arena) func() {
			a.spread(span{3, 4}, "gate", "tower")
			a.add("shrine", a.around(11, 13)).sized(1.5, 1.5, 1.5)
			hero := a.add("hero", a.around(20, 24))
			lair, comes, hits, hunting := hero.Position, a.every(3, 6), a.every(1.5, 2.5), false
			a.me.set("health", 100)
			return func() {
				switch health := a.me.get("health"); {
				case health < 35 || !hunting:
					hunting = hero.march(lair, 6) && health > 60 && comes()
				case hero.gap > 5:
					hero.march(a.me.Position, 3)
				case hits():
					a.me.set("health", health-a.draw(12, 20))
				}
				if a.doing("heal") && a.reaches("shrine") {
					a.me.change("health", 30)
				}
			}
		},
		script: func(a *arena, t *teacher) intent {
			hero, health := a.nearest("hero"), a.me.get("health")
			doing := 0
			if t.latch(t.below(health, 35), t.spent(100-health)) {
				doing = 2
			} else if t.below(hero.gap, 9) {
				doing = 1
			}
			if doing != t.count {
				t.count = doing
				t.skipTo(0)
			}
			switch next := t.follow([][]leg{
				{until("gate", t.at(a, "gate")), until("tower", t.at(a, "tower"))},
				{until("hero", t.at(a, "hero")), tap("strike"), lasting("", 0.7), lasting("circle", 2.5)},
				{until("shrine", t.at(a, "shrine")), until("heal", false)},
			}[doing]...); next {
			case "gate", "tower":
				return a.seek(a.nearest(next), 2)
			case "hero", "shrine":
				return a.seek(a.nearest(next), 4)
			case "circle":
				return a.orbit(hero, t.about(2), 3)
			default:
				return intent{buttons: next}
			}
		},
		reference: `agent robot
  near 9 m
tooth heal
  when my health <= 35
  do go to the shrine at 4 m/s until I am there then stand still + heal until my health >= 99
  hold until done
tooth fight
  when a hero is near
  do repeat (go to it at 4 m/s until I am there then stand still + strike for 0.2 s then stand still for 0.7 s ` +
			`then circle it anticlockwise at 2 m and 3 m/s, closing in 0.7 s for 2.5 s)
otherwise repeat (go to the gate at 2 m/s until I am there then go to the tower at 2 m/s until I am there)`},

	// A terrier keeps by its owner, and brings back each stick that is thrown.
	{name: "terrier", kind: "fetching", scale: 0.6, pace: 5, buttons: []key{{action: "grab", tap: true}, {action: "drop", tap: true}},
		stage: func(a *arena) func() {
			owner := a.add("owner", a.around(2, 3))
			a.rambles(owner, 9, span{0.8, 1.4}, span{1, 4})
			stick, throws, lands := a.add("stick", owner.Position).sized(0.3, 0.1, 0.1), a.every(4, 7), r3.Vector{}
			stick.State = "held"
			return func() {
				switch {
				case stick.State == "held":
					if stick.Position = owner.Position; throws() {
						stick.State, lands = "", owner.Position.Add(swung(a.wayTo(owner), a.draw(-70, 70)).Mul(a.draw(9, 14)))
					}
				case stick.State == "" && stick.walk(lands, 14) && a.tapped("grab") && stick.gap <= 1.5:
					stick.State, a.me.State = "carried", "carrying"
				case stick.State == "carried":
					if stick.Position = a.me.Position.Add(a.me.forward().Mul(0.4)); a.tapped("drop") && owner.gap <= 1.5 {
						stick.State, a.me.State = "held", ""
					}
				}
			}
		},
		script: func(a *arena, t *teacher) intent {
			stick, owner := a.nearest("stick"), a.nearest("owner")
			switch next := t.follow(until("heel", stick.State != "held"), until("stick", t.at(a, "stick") && stick.seems.Norm() < 1), tap("grab"),
				until("owner", t.at(a, "owner")), tap("drop"), lasting("heel", 0.5)); next {
			case "heel":
				return a.tail(owner, t.about(1.5), 4)
			case "stick", "owner":
				return a.seek(a.nearest(next), 5)
			default:
				return intent{buttons: next}
			}
		},
		reference: `agent robot
tooth fetch
  when no stick is "held"
  do go to the stick at 5 m/s until I am there then stand still + grab for 0.2 s then go to the owner at 5 m/s until I am there ` +
			`then stand still + drop for 0.2 s
  hold until done
otherwise stay within 1.5 m of the owner, at up to 4 m/s, closing in 0.8 s`},
}
