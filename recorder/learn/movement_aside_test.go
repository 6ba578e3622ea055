package learn_test

import (
	"math"

	"github.com/golang/geo/r3"
)

// movingAside are those that the learner must never be tuned on. Whoever works on it should not read them.
var movingAside = []movingCourse{
	// A scout shadows a sentry, and gets behind the nearest crate whenever the sentry looks round.
	{name: "scout", kind: "hiding", scale: 1, pace: 4.5,
		stage: func(a *arena) func() {
			a.spread(span{9, 11}, "crate", "crate", "crate")
			for number := range 3 {
				a.numbered("crate", number+1).sized(2, 2, 2)
			}
			sentry := a.add("sentry", a.around(4, 6))
			a.rambles(sentry, 6, span{1.2, 2}, span{0, 1.5})
			a.alternates(sentry, "looking", span{5, 8}, span{5, 8})
			return noRules
		},
		script: func(a *arena, t *teacher) intent {
			if a.shows("sentry", "looking") {
				return a.hide(a.nearest("crate"), a.nearest("sentry"), t.about(1), 4.5)
			}
			return a.tail(a.nearest("sentry"), t.about(2.5), 3)
		},
		reference: `agent robot
tooth hide
  when a sentry is "looking"
  do stay 1 m behind the nearest crate, away from it, at up to 4.5 m/s, closing in 0.7 s
otherwise stay within 2.5 m of the sentry, at up to 3 m/s, closing in 0.8 s`},

	// A goalie keeps level with a ball in its half and watches it, braces when it is close, and otherwise walks back to its spot.
	{name: "goalie", kind: "level", scale: 0.8, pace: 5.5, buttons: []key{{action: "brace"}},
		stage: func(a *arena) func() {
			a.add("goal", r3.Vector{X: -2}).sized(1, 12, 2.4)
			a.add("spot", r3.Vector{}).sized(0.4, 0.4, 0.1)
			ball := a.add("ball", r3.Vector{X: 26}).sized(0.3, 0.3, 0.3)
			depths := []span{{9, 12}, {3, 4}, {9, 12}, {24, 30}}
			to, speed, passes, kicked := ball.Position, 0.0, 0, a.every(0.4, 1.6)
			return func() {
				if ball.walk(to, speed) && kicked() {
					to = r3.Vector{X: a.within(depths[passes%len(depths)]), Y: math.Copysign(a.draw(2, 6), a.draw(-1, 1)-to.Y/5)}
					speed = a.draw(5, 9)
					passes++
				}
			}
		},
		script: func(a *arena, t *teacher) intent {
			ball := a.nearest("ball")
			if !t.below(ball.gap, 16) {
				return a.seek(a.nearest("spot"), 2)
			}
			level := intent{velocity: r3.Vector{Y: urge(ball.Position.Y-a.me.Position.Y, 0.5, 5.5)}}
			return level.facing(ball).pressing("brace", t.below(ball.gap, 6))
		},
		reference: `agent robot
  near 6 m
  medium 16 m
tooth brace
  when a ball is near
  do brace
tooth cover
  when a ball is within medium
  do keep level with it along the goal, at up to 5.5 m/s, closing in 0.55 s, facing it
otherwise go to the spot at 2 m/s`},

	// A paddle slides on a rail, and keeps level with a puck, which bounces off it.
	{name: "paddle", kind: "level", scale: 0.5, pace: 8,
		stage: func(a *arena) func() {
			a.me.sized(0.4, 2.4, 0.5)
			puck := a.add("puck", r3.Vector{X: 10, Y: a.draw(-3, 3)})
			velocity := r3.Vector{X: 6, Y: a.draw(-3, 3)}
			return func() {
				a.me.Position.X, a.me.Heading = 0, 0
				switch at := puck.Position; {
				case at.X > 13 && velocity.X > 0:
					velocity = r3.Vector{X: -a.draw(5, 7.5), Y: math.Copysign(a.draw(1.5, 4), a.draw(-1, 1))}
				case velocity.X < 0 && (puck.gap <= 0 && at.X > 0 || at.X < -3):
					velocity.X = -velocity.X
				case math.Abs(at.Y) > 6 && at.Y*velocity.Y > 0:
					velocity.Y = -velocity.Y
				}
				puck.travel(velocity)
			}
		},
		script: func(a *arena, _ *teacher) intent {
			puck := a.nearest("puck")
			return intent{velocity: r3.Vector{Y: urge(puck.Position.Y+0.5*puck.seems.Y-a.me.Position.Y, 0.45, 8)}}
		},
		reference: `agent robot
otherwise keep level with the puck sideways, at up to 8 m/s, closing in 0.5 s, aiming 0.5 s ahead`},

	// A hen potters about its coop, and runs squawking from a fox until it is well clear.
	{name: "hen", kind: "wandering", scale: 0.4, pace: 3, buttons: []key{{action: "squawk"}},
		stage: func(a *arena) func() {
			a.add("coop", a.around(0.5, 1)).sized(0.8, 0.8, 0.8)
			a.prowler("fox", 2.4, 3.3, span{9, 11}, span{2, 5}, span{1.2, 2}).sized(0.8, 0.3, 0.4)
			return noRules
		},
		script: func(a *arena, t *teacher) intent {
			fox := a.nearest("fox")
			if t.latch(t.below(fox.gap, 2.2), t.above(fox.gap, 5)) {
				return a.flee(fox, 3).pressing("squawk", true)
			}
			return strolling(a.nearest("coop"), t.about(2.5), 1.1)
		},
		reference: `agent robot
  near 2.2 m
  medium 5 m
tooth flee
  when a fox is near
  do move away from it at 3 m/s + squawk
  hold while it is within medium
otherwise wander within 2.5 m of the coop at 1.1 m/s`},

	// A duellist circles a troll, backs off while it rages, and runs in to stab while it is dazed.
	{name: "duellist", kind: "kiting", scale: 0.9, pace: 5, buttons: []key{{action: "stab"}},
		stage: func(a *arena) func() {
			troll := a.add("troll", a.around(6, 9)).sized(2.2, 2.2, 3)
			moods, begins, ends := a.deck("raging", "dazed"), a.every(4, 6.5), a.every(2.2, 3.5)
			return func() {
				switch {
				case troll.State == "" && begins():
					troll.State = moods()
				case troll.State != "" && ends():
					troll.State = ""
				case troll.State == "raging" && troll.gap > 0.5:
					troll.march(a.me.Position, 2.2)
				}
			}
		},
		script: func(a *arena, t *teacher) intent {
			troll := a.nearest("troll")
			switch troll.State {
			case "raging":
				return a.flee(troll, 3.2).facing(troll)
			case "dazed":
				return a.seek(troll, 5).pressing("stab", t.below(troll.gap, 1.2))
			}
			return a.orbit(troll, t.about(4), 2.4).facing(troll)
		},
		reference: `agent robot
  near 1.2 m
tooth stab
  when a troll is "dazed" and near
  do stab
tooth "back off"
  when a troll is "raging"
  do move away from it at 3.2 m/s, facing it
tooth "run in"
  when a troll is "dazed"
  do go to it at 5 m/s
otherwise circle the troll anticlockwise at 4 m and 2.4 m/s, closing in 0.8 s, facing the troll`},

	// A flying camera keeps behind and above a rider, and lands on its pad to charge when its battery is low.
	{name: "camera", kind: "flying", scale: 0.6, pace: 9,
		stage: func(a *arena) func() {
			pad := a.add("pad", a.around(4, 8)).sized(4, 4, 0.4)
			a.rambles(a.add("rider", a.around(5, 9)).sized(1.8, 0.6, 1.6), 22, span{3, 5}, span{-2, 2})
			a.me.Position.Z = 2
			a.me.set("battery", a.draw(65, 90))
			drain, flow := a.draw(4.5, 6), a.draw(22, 35)
			return func() {
				a.me.Position.Z = max(0, a.me.Position.Z)
				if pad.gap <= 1 {
					a.me.change("battery", flow)
				} else {
					a.me.change("battery", -drain)
				}
			}
		},
		script: func(a *arena, t *teacher) intent {
			battery, rider := a.me.get("battery"), a.nearest("rider")
			switch t.follow(until("film", t.below(battery, 30)), until("land", t.at(a, "pad")), until("charge", t.spent(100-battery))) {
			case "land":
				return a.seek(a.nearest("pad"), 6)
			case "charge":
				return intent{}
			}
			return a.station(rider.Position.Add(rider.forward().Mul(-t.about(5))).Add(r3.Vector{Z: t.about(4)}), rider.seems, 9)
		},
		reference: `agent robot
tooth charge
  when my battery <= 30
  do go to the pad at 6 m/s, flying until I am there then stand still until my battery >= 100
  hold until done
otherwise keep 5 m behind and 4 m above the rider, at up to 9 m/s, closing in 0.75 s`},

	// A squire rides behind a lord who walks, gallops and halts, and leaves more room the faster they go.
	{name: "squire", kind: "following", scale: 2.2, pace: 12,
		stage: func(a *arena) func() {
			lord := a.add("lord", r3.Vector{X: a.draw(7, 14)})
			gait, bend := a.swing(span{-1.5, 2.5}, span{6, 10}, span{2.5, 5}, span{2, 5}), a.swing(span{-14, 0}, span{0, 14}, span{1, 3}, span{1, 5})
			return func() {
				speed := max(0, min(gait(), 3*a.now.Seconds()))
				lord.Heading += bend() * speed / 6 * step.Seconds()
				lord.travel(lord.forward().Mul(speed))
			}
		},
		script: func(a *arena, t *teacher) intent {
			lord := a.nearest("lord")
			speed := lord.seems.Norm()
			return intent{velocity: a.wayTo(lord).Mul(max(0, min(12, speed+urge(lord.gap-t.about(3+0.9*speed), 1.3, 6))))}
		},
		reference: `agent robot
otherwise follow the lord 3 m and 0.9 s behind, at up to 12 m/s, closing in 1.4 s`},

	// A trolley shuttles between a dock and a shelf, goes round the pallets between them, and waits at each end to be loaded or unloaded.
	{name: "trolley", kind: "round", scale: 0.7, pace: 2.5,
		stage: func(a *arena) func() {
			dock, shelf := a.add("dock", r3.Vector{X: -2.5}).sized(1.5, 1.5, 1), a.add("shelf", r3.Vector{X: a.draw(10, 12)}).sized(1.5, 1.5, 2)
			pallets := []*actor{a.add("pallet", r3.Vector{X: 2, Y: 0.5}), a.add("pallet", r3.Vector{X: 6.5, Y: -0.5})}
			berths, handled := []r3.Vector{pallets[0].Position, pallets[1].Position}, a.every(1, 3)
			return func() {
				if a.me.State == "" && dock.gap <= 1 && handled() {
					a.me.State = "loaded"
				} else if a.me.State == "loaded" && shelf.gap <= 1 && handled() {
					a.me.State = ""
					berths[0].Y, berths[1].Y = a.draw(-0.9, 0.9), a.draw(-0.9, 0.9)
				}
				for i, pallet := range pallets {
					pallet.walk(berths[i], 2)
				}
			}
		},
		script: func(a *arena, t *teacher) intent {
			end := a.nearest("dock")
			if a.me.State == "loaded" {
				end = a.nearest("shelf")
			}
			velocity, pallet := a.seek(end, 2.5).velocity, a.nearest("pallet")
			ahead := math.Remainder(bearing(a.flatGap(pallet))-bearing(velocity), 360)
			swerve := max(0, 90-math.Abs(ahead)) * max(0, min(1, 1.4*(1-pallet.gap/t.about(1.8))))
			return intent{velocity: swung(velocity, -math.Copysign(swerve, velocity.Cross(a.wayTo(pallet)).Z))}
		},
		reference: `agent robot
tooth deliver
  when I am "loaded"
  do go to the shelf at 2.5 m/s, avoiding any pallet within 1.8 m
otherwise go to the dock at 2.5 m/s, avoiding any pallet within 1.8 m`},
}
