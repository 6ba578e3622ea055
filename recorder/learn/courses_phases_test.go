package learn_test

import (
	"slices"

	"github.com/golang/geo/r3"
)

// phaseCourses act on which of several phases an earlier cue has begun.
var phaseCourses = []liveCourse{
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

	// A turret is armed from an alarm until the all-clear. It shoots at an intruder only while it is armed.
	{name: "turret", kind: "phase", scale: 1,
		keys: []key{{action: "doze"}, {action: "sweep"}, {action: "shoot"}},
		stage: func(a *arena) func() {
			siren, radio := a.add("siren", a.around(5, 12)), a.add("radio", a.around(2, 5))
			a.roamer("intruder", span{2, 5}, span{12, 18}, span{0.5, 2.5})
			sounds, clears, armed := a.every(4, 12), a.every(7, 15), false
			return func() {
				if !armed && sounds() || armed && clears() {
					armed = !armed
					siren.emitIf(armed, "alarm")
					radio.emitIf(!armed, "clear")
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			action := t.follow(until("doze", a.hears("alarm")), until("sweep", a.hears("clear")))
			if action == "sweep" && t.below(a.gap("intruder"), 7) {
				return "shoot"
			}
			return action
		},
		reference: `agent robot
  phases calm, armed
tooth arm
  in calm
  when a siren is emitting "alarm"
  enter armed
tooth disarm
  in armed
  when a radio is emitting "clear"
  enter calm
tooth shoot
  in armed
  when an intruder is within 7 m
  do shoot
tooth sweep
  in armed
  do sweep
otherwise doze`},

	// A warlord taunts and parries until its health is first low. From then on it roars and slams, even when it has healed.
	{name: "warlord", kind: "phase", scale: 1.5,
		keys: []key{{action: "taunt"}, {action: "parry"}, {action: "roar"}, {action: "slam"}},
		stage: func(a *arena) func() {
			a.roamer("hero", span{2.5, 4.5}, span{10, 15}, span{0.8, 2})
			health := a.swing(span{22, 30}, span{85, 100}, span{20, 30}, span{0, 2})
			return func() { a.me.set("health", health()) }
		},
		script: func(a *arena, t *teacher) string {
			t.switched = t.switched || t.below(a.me.get("health"), 40)
			near := t.below(a.gap("hero"), 5)
			switch {
			case t.switched && near:
				return "slam"
			case t.switched:
				return "roar"
			case near:
				return "parry"
			}
			return "taunt"
		},
		reference: `agent robot
  phases proud, enraged
tooth rage
  in proud
  when my health <= 40
  enter enraged
tooth slam
  in enraged
  when a hero is within 5 m
  do slam
tooth roar
  in enraged
  do roar
tooth parry
  when a hero is within 5 m
  do parry
otherwise taunt`},

	// A conveyor stands while a sprung lever is pulled, and then runs the other way.
	{name: "conveyor", kind: "phase", scale: 1,
		keys: []key{{action: "feed"}, {action: "pause"}, {action: "reverse"}},
		stage: func(a *arena) func() {
			a.alternates(a.add("lever", a.around(2, 6)), "pulled", span{2.5, 9}, span{0.8, 2.5})
			return noRules
		},
		script: func(a *arena, t *teacher) string {
			pulled := a.shows("lever", "pulled")
			return t.follow(until("feed", pulled), until("pause", !pulled), until("reverse", pulled), until("pause", !pulled))
		},
		reference: `agent robot
  phases feeding, reversing
tooth "turn back"
  in feeding
  when a lever is "pulled"
  do pause
  afterwards reversing
tooth "turn forward"
  in reversing
  when a lever is "pulled"
  do pause
  afterwards feeding
tooth reverse
  in reversing
  do reverse
otherwise feed`},

	// A baker kneads until the timer rings, bakes until the oven is ready, and sells until the shop is shut. A cue out of turn is ignored.
	{name: "baker", kind: "phase", scale: 1,
		keys: []key{{action: "knead"}, {action: "bake"}, {action: "sell"}},
		stage: func(a *arena) func() {
			a.spread(span{2, 6}, "timer", "oven", "shop")
			timer, oven, shop := a.nearest("timer"), a.nearest("oven"), a.nearest("shop")
			due, ends, cues := a.afterLeadIn(a.every(0.8, 2.5)), a.every(0.7, 1.2), a.deck("ding", "ready", "shut")
			return func() {
				switch {
				case oven.State != "" || shop.State != "":
					if ends() {
						oven.State, shop.State = "", ""
					}
				case due():
					switch cue := cues(); cue {
					case "ready":
						oven.State = cue
					case "shut":
						shop.State = cue
					default:
						timer.emitIf(true, cue)
					}
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			return t.follow(until("knead", a.hears("ding")), until("bake", a.shows("oven", "ready")), until("sell", a.shows("shop", "shut")))
		},
		reference: `agent robot
  phases kneading, baking, selling
tooth risen
  in kneading
  when a timer is emitting "ding"
  enter baking
tooth baked
  in baking
  when an oven is "ready"
  enter selling
tooth closed
  in selling
  when a shop is "shut"
  enter kneading
tooth bake
  in baking
  do bake
tooth sell
  in selling
  do sell
otherwise knead`},

	// A watchman challenges a prowler. When that has gone, it searches for five seconds before it calms down.
	{name: "watchman", kind: "phase", scale: 1,
		keys: []key{{action: "rest"}, {action: "challenge"}, {action: "search"}},
		stage: func(a *arena) func() {
			a.roamer("prowler", span{3, 6}, span{14, 22}, span{0.5, 8})
			return noRules
		},
		script: func(a *arena, t *teacher) string {
			near := t.below(a.gap("prowler"), 8)
			if near {
				t.skipTo(1)
			}
			return t.follow(until("rest", near), until("challenge", !near), lasting("search", 5))
		},
		reference: `agent robot
  phases calm, wary
tooth challenge
  when a prowler is within 8 m
  do challenge
  afterwards wary
tooth search
  in wary
  do search for 5 s
  afterwards calm
otherwise rest`},

	// A spaniel keeps to the last of three commands, in whatever order they come. Chatter changes nothing.
	{name: "spaniel", kind: "phase", scale: 0.5,
		keys: []key{{action: "romp"}, {action: "sit"}, {action: "beg"}},
		stage: func(a *arena) func() {
			owner := a.add("owner", a.around(2, 5))
			a.sounds(owner, "chatter", span{4, 11})
			speaks, commands := a.afterLeadIn(a.every(2, 7)), a.deck("play", "stay", "up")
			return func() {
				if speaks() {
					owner.emitIf(true, commands())
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			if command := slices.IndexFunc([]string{"play", "stay", "up"}, a.hears); command >= 0 {
				t.skipTo(command)
			}
			return []string{"romp", "sit", "beg"}[t.leg]
		},
		reference: `agent robot
  phases playing, sitting, begging
tooth play
  when an owner is emitting "play"
  enter playing
tooth stay
  when an owner is emitting "stay"
  enter sitting
tooth up
  when an owner is emitting "up"
  enter begging
tooth sit
  in sitting
  do sit
tooth beg
  in begging
  do beg
otherwise romp`},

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
}
