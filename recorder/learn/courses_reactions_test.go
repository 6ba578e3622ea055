package learn_test

import (
	"slices"

	"github.com/golang/geo/r3"

	"understudy/scene"
)

// reactionCourses are plain reactions, in an order of urgency.
var reactionCourses = []liveCourse{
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

	// A taxi stops at a red light, and slows past a walker. The light comes first.
	{name: "taxi", kind: "reaction", scale: 1,
		keys: []key{{action: "go", speed: 7}, {action: "slow", speed: 4}, {action: "stop"}},
		stage: func(a *arena) func() {
			var light *actor
			colours, changes := a.deck("red", "red", "green"), a.every(1.5, 4)
			return func() {
				if light == nil || light.Position.X < a.me.Position.X-14 {
					a.remove("light")
					a.remove("walker")
					light = a.add("light", r3.Vector{X: a.me.Position.X + a.draw(35, 50), Y: -3})
					light.State = colours()
					a.add("walker", light.Position.Add(r3.Vector{X: -a.draw(0, 20), Y: a.draw(5, 8)}))
				}
				if light.gap < 12 && changes() {
					light.State = "green"
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			switch {
			case a.shows("light", "red") && t.below(a.gap("light"), 12):
				return "stop"
			case t.below(a.gap("walker"), 8):
				return "slow"
			}
			return "go"
		},
		reference: `agent robot
tooth stop
  when a light is "red" and within 12 m
  do stop
tooth slow
  when a walker is within 8 m
  do slow
otherwise go`},

	// A goalkeeper crouches while the striker runs up, and dives to the side on which the ball comes.
	{name: "goalkeeper", kind: "reaction", scale: 1,
		keys: []key{{action: "crouch"}, {action: "dive left"}, {action: "dive right"}},
		stage: func(a *arena) func() {
			striker := a.add("striker", r3.Vector{X: a.draw(13, 17)})
			runs, kicks, toLeft := a.every(1, 4), a.every(1, 2.5), a.coin()
			var goal r3.Vector
			var pace float64
			return func() {
				switch ball := a.nearest("ball"); {
				case ball != nil:
					if ball.walk(goal, pace) {
						a.remove("ball")
					}
				case striker.State == "" && runs():
					striker.State = "running"
				case striker.State != "" && kicks():
					striker.State = ""
					a.add("ball", striker.Position)
					goal, pace = r3.Vector{Y: -a.draw(2, 4)}, a.draw(4, 6.5)
					if toLeft() {
						goal.Y = -goal.Y
					}
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			near := t.below(a.gap("ball"), 7)
			switch {
			case near && a.nearest("ball").Position.Y > 0:
				return "dive left"
			case near:
				return "dive right"
			case a.shows("striker", "running"):
				return "crouch"
			}
			return ""
		},
		reference: `agent robot
tooth left
  when a ball is left and within 7 m
  do "dive left"
tooth right
  when a ball is right and within 7 m
  do "dive right"
tooth crouch
  when a striker is "running"
  do crouch
otherwise halt`},

	// A recruit salutes for four seconds at a whistle. A bang makes it duck for two, even in a salute.
	{name: "recruit", kind: "reaction", scale: 1,
		keys: []key{{action: "march", speed: 0.2}, {action: "salute"}, {action: "duck"}},
		stage: func(a *arena) func() {
			a.sounds(a.add("sergeant", a.around(4, 9)), "whistle", span{6, 14})
			a.sounds(a.add("mortar", a.around(15, 25)), "bang", span{4, 12})
			return noRules
		},
		script: func(a *arena, t *teacher) string {
			if t.count > 0 || a.hears("whistle") {
				t.count++ // steps of the salute, whose time runs on during a duck
			}
			if t.above(float64(t.count)*step.Seconds(), 4) {
				t.count = 0
			}
			action := t.follow(until("march", a.hears("bang")), lasting("duck", 2))
			if action == "march" && t.count > 0 {
				return "salute"
			}
			return action
		},
		reference: `agent robot
tooth duck
  when a mortar is emitting "bang"
  do duck
  hold for 2 s
tooth salute
  when a sergeant is emitting "whistle"
  do salute
  hold for 4 s
otherwise march`},

	// An airliner holds short of each runway that is busy. Whatever it does, it shows its lights in poor visibility.
	{name: "airliner", kind: "reaction", scale: 40,
		keys: []key{{action: "taxi", speed: 25}, {action: "wait"}, {action: "lights"}},
		stage: func(a *arena) func() {
			var runway *actor
			traffic, clears := a.deck("busy", "busy", "free"), a.every(2, 6)
			visibility := a.swing(span{200, 500}, span{1400, 2500}, span{3, 7}, span{2, 7})
			return func() {
				a.world["visibility"] = scene.Value{Number: visibility()}
				if runway == nil || runway.Position.X < a.me.Position.X-20 {
					a.remove("runway")
					runway = a.add("runway", r3.Vector{X: a.me.Position.X + a.draw(170, 260)})
					runway.Size.Y = 1500
					runway.State = traffic()
				}
				if runway.gap < 70 && clears() {
					runway.State = "free"
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			action := "taxi"
			if a.shows("runway", "busy") && t.below(a.gap("runway"), 70) {
				action = "wait"
			}
			if t.below(a.world["visibility"].Number, 800) {
				return scene.Join(action, "lights")
			}
			return action
		},
		reference: `agent robot
  channel lamps: lights
tooth wait
  when a runway is "busy" and within 70 m
  do wait
tooth lights
  when world's visibility <= 800
  do lights
otherwise taxi`},

	// A beetle on a table hisses at a finger, and curls up when that comes closer still. It stays curled two seconds longer.
	{name: "beetle", kind: "reaction", scale: 0.01,
		keys: []key{{action: "feed"}, {action: "hiss"}, {action: "curl"}},
		stage: func(a *arena) func() {
			finger := a.add("finger", a.around(0.16, 0.2))
			way, spot := finger.Position.Normalize(), finger.Position
			moves, reach := a.every(1, 4), a.deck("touch", "hover", "away", "away")
			distances := map[string]span{"touch": {0.015, 0.03}, "hover": {0.06, 0.085}, "away": {0.14, 0.2}}
			return func() {
				if finger.walk(spot, 0.06) && moves() {
					spot = way.Mul(a.within(distances[reach()]))
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			touched := t.below(a.gap("finger"), 0.03)
			if touched {
				t.skipTo(1)
			}
			action := t.follow(until("feed", touched), until("curl", !touched), lasting("curl", 2))
			if action == "feed" && t.below(a.gap("finger"), 0.1) {
				return "hiss"
			}
			return action
		},
		reference: `agent robot
tooth curl
  when a finger is within 0.03 m
  do curl
  hold 2 s longer
tooth hiss
  when a finger is within 0.1 m
  do hiss
otherwise feed`},

	// A deckhand bails from when the water is high until it is low. A swinging boom or a close wave makes it hold on instead.
	{name: "deckhand", kind: "reaction", scale: 1,
		keys: []key{{action: "scrub"}, {action: "bail"}, {action: "cling"}},
		stage: func(a *arena) func() {
			a.alternates(a.add("boom", a.around(2, 4)), "swinging", span{7, 16}, span{1, 2.5})
			a.visitors("wave", span{2, 4}, span{28, 40}, span{0.3, 1.5}, func() bool { return false })
			boat := a.add("boat", r3.Vector{Z: -1})
			boat.set("water", a.draw(30, 50))
			leak, flow := a.draw(5, 12), a.draw(9, 18)
			return func() {
				if a.tapped("bail") {
					leak, flow = a.draw(5, 12), a.draw(9, 18)
				}
				if a.doing("bail") {
					boat.change("water", -flow)
				} else {
					boat.change("water", leak)
				}
			}
		},
		script: func(a *arena, t *teacher) string {
			water := a.nearest("boat").get("water")
			chore := t.follow(until("scrub", t.above(water, 70)), until("bail", t.below(water, 25)))
			if a.shows("boom", "swinging") || t.below(a.gap("wave"), 6) {
				return "cling"
			}
			return chore
		},
		reference: `agent robot
tooth cling
  when a boom is "swinging" or a wave is within 6 m
  do cling
tooth bail
  when a boat is present and its water >= 70
  do bail
  hold until its water <= 25
otherwise scrub`},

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
