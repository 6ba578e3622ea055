package formats

// A tick is one atomic step, and the stimuli are false between ticks.
// So the states that SPIN stores are the markings that package check counts.

import (
	"fmt"
	"slices"
	"strings"

	"understudy/condnet/internal/world"
	"understudy/condnet/petri"
	"understudy/internal/base/spelling"
)

type promela struct {
	*Net
	text
	*world.Logic
	bits []string       // by input
	acts map[int]string // by a mode's condition
}

// Promela writes a comb's net, and a world that sets its inputs, for SPIN.
func (n *Net) Promela() []byte {
	p := &promela{Net: n, Logic: n.world.Logic(), acts: map[int]string{}}
	p.block("/*", "*/", func() {
		p.line("%s", spelling.Line(n.heading))
		p.line("")
		p.line("spin -a %s.pml && cc -O2 -DSAFETY -o pan pan.c && ./pan -m1000000", n.stem)
		p.line("")
		p.line("The states are the markings in which the net has settled. An assertion fails on a deadlock, on two modes")
		p.line(`on one channel, and on firing that never settles. What is "unreached" is an event that can never fire,`)
		p.line("or a mode that can never have its channel. Add your own claims at the end, as in:")
		p.line("")
		p.line("ltl sometimes { <> %s }", n.conditionIDs[n.seats(n.channels()[0])[0]])
	})
	p.line("")
	p.line(`/* With "spin -DQUICK" the search is faster and shallower, but does not tell what is unreached. */`)
	p.line("#ifdef QUICK\n#define STEP d_step\n#else\n#define STEP atomic\n#endif")
	p.declare()
	p.line("")
	p.block("active proctype behaviour() {", "}", func() {
		p.line("do")
		p.block(":: atomic {", "}", func() {
			p.perceive()
			p.settle()
			p.judge()
		})
		p.line("od")
	})
	return p.Bytes()
}

func (p *promela) declare() {
	for _, in := range p.Inputs {
		if in.On == none {
			p.bits = append(p.bits, p.claim(p.toothIDs[p.Conditions[in.Off].Tooth], "second on"))
		} else {
			p.bits = append(p.bits, p.conditionIDs[in.On])
		}
	}
	p.line("")
	for c, info := range p.Conditions {
		id, name := p.conditionIDs[c], info.Name
		if l, isInput := p.Meaning(c); isInput && !l.Value() {
			if p.Inputs[l.Input()].On != none {
				continue
			}
			id, name = p.bits[l.Input()], p.Inputs[l.Input()].Formula.Words()
		}
		if info.Marked {
			id += " = 1"
		}
		p.line("bit %s; /* %s */", id, spelling.Line(name))
	}
	p.line("")
	p.line("/* These are 0 between ticks. */")
	p.line("bit fired, deadlock, two_modes, never_settles;")
	p.line("int rounds;")
	p.line("")
	p.line("/* These only put a name in the list of what is unreached. They are no part of a state. */")
	names := slices.Clone(p.eventIDs)
	for c, info := range p.Conditions {
		if info.Role == petri.Acting {
			p.acts[c] = p.claim(p.conditionIDs[c], "acts")
			names = append(names, p.acts[c])
		}
	}
	for some := range slices.Chunk(names, 5) {
		p.line("hidden byte %s;", strings.Join(some, ", "))
	}
}

func (p *promela) literal(l world.Literal) string {
	if l.Value() {
		return p.bits[l.Input()]
	}
	return "!" + p.bits[l.Input()]
}

func (p *promela) holds(c petri.Condition) string {
	if l, isInput := p.Meaning(int(c)); isInput {
		return p.literal(l)
	}
	return p.conditionIDs[c]
}

func (p *promela) perceive() {
	p.line("/* The world sets the stimuli, in any way that their thresholds allow. A timer or a mode may come to its end. */")
	for i, in := range p.Inputs {
		if in.Lasts() {
			p.line("if :: %s -> %s = 1 :: true fi;", p.conditionIDs[in.Needs], p.bits[i])
			continue
		}
		options := ""
		for value, l := range []world.Literal{world.LiteralOf(i, false), world.LiteralOf(i, true)} {
			var guards []string
			for _, earlier := range p.Requires(l) {
				guards = append(guards, p.literal(earlier))
			}
			if l.Value() && in.During != nil {
				guards = append(guards, "("+strings.Join(IDs(p.conditionIDs, in.During), " || ")+")")
			}
			if p.Allows(l) {
				options += fmt.Sprintf(":: %s ", joined([]string{joined(guards, " && ", ""), fmt.Sprint(p.bits[i], " = ", value)}, " -> ", ""))
			}
		}
		p.line("if %sfi;", options)
	}
	if p.NewTick != none {
		p.line("%s = 1;", p.conditionIDs[p.NewTick])
	}
}

// steps writes statements that leave SPIN no choice. It limits the length of a d_step, so there may be several.
func (p *promela) steps(statements []string) {
	const longest = 500
	for len(statements) > 0 {
		p.block("STEP {", "};", func() {
			for length := 0; len(statements) > 0 && length < longest; statements = statements[1:] {
				length += 5 + strings.Count(statements[0], ";")
				p.line("%s;", statements[0])
			}
			p.line("skip")
		})
	}
}

func (p *promela) settle() {
	statements := []string{"fired = 0", "rounds++"}
	for i, e := range p.Events {
		var guards []string
		for _, c := range slices.Concat(e.Pre, e.Reads) {
			guards = append(guards, p.holds(c))
		}
		effects := ""
		for _, id := range append(IDs(p.conditionIDs, e.Pre), IDs(p.conditionIDs, p.ClearedBy(e))...) {
			effects += id + " = 0; "
		}
		for _, id := range IDs(p.conditionIDs, e.Post) {
			effects += id + " = 1; "
		}
		statements = append(statements, fmt.Sprintf(`if :: %s -> printf("%[2]s\n"); %[2]s = 1; %[3]sfired = 1 :: else fi`,
			joined(guards, " && ", "true"), p.eventIDs[i], effects))
	}
	p.line("/* The events fire in their order, round after round, until none can. */")
	p.line("fired = 1;")
	loop := fmt.Sprintf("do :: fired && rounds < %d ->", world.MostRounds(len(p.Events)))
	p.block(loop, ":: else -> break od;", func() { p.steps(statements) })
}

func (p *promela) judge() {
	statements := []string{"never_settles = fired"}
	for _, channel := range p.channels() {
		seats := IDs(p.conditionIDs, p.seats(channel))
		statements = append(statements, fmt.Sprintf("two_modes = two_modes || %s > 1", strings.Join(seats, " + ")))
		for _, c := range p.seats(channel) {
			statements = append(statements, fmt.Sprintf(`if :: %s -> printf("%[2]s\n"); %[2]s = 1 :: else fi`, p.conditionIDs[c], p.acts[c]))
		}
	}
	if len(p.comb.Teeth) > 0 {
		statements = append(statements, "deadlock = 1")
	}
	for _, e := range p.Events {
		if ready := p.couldFire(e); ready != "" && e.Channel == "" {
			statements = append(statements, fmt.Sprintf("deadlock = deadlock && !(%s)", ready))
		}
	}
	statements = append(statements, "assert(!never_settles)", "assert(!two_modes)", "assert(!deadlock)",
		"fired = 0; deadlock = 0; two_modes = 0; never_settles = 0; rounds = 0")
	for i, in := range p.Inputs {
		if !in.Lasts() {
			statements = append(statements, p.bits[i]+" = 0")
		}
	}
	if p.NewTick != none {
		statements = append(statements, p.conditionIDs[p.NewTick]+" = 0")
	}
	p.line("/* The modes act. It is a deadlock if no inputs would let any event fire. */")
	p.line("skip;")
	p.steps(statements)
}

// couldFire is what must hold for the next tick to fire an event. It is empty if none would.
func (p *promela) couldFire(e petri.EventInfo) string {
	var ways []string
	for _, opening := range p.Openings(e) {
		var guards []string
		for _, c := range opening {
			guard := p.conditionIDs[c]
			if l, isInput := p.Meaning(c); isInput {
				guard = fmt.Sprintf("(%s || %s)", guard, p.conditionIDs[p.Inputs[l.Input()].Needs])
			}
			guards = append(guards, guard)
		}
		ways = append(ways, joined(guards, " && ", "true"))
	}
	return strings.Join(ways, " || ")
}
