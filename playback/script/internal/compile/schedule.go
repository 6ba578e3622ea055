package compile

import (
	"fmt"
	"slices"
	"strings"

	"understudy/condnet/petri"
	"understudy/internal/base/prose"
	"understudy/playback"
	"understudy/playback/script/internal/machine"
	"understudy/playback/script/internal/schedule"
	"understudy/playback/script/internal/source"
	"understudy/scene"
)

const mostInstances = 64

// instances reads "instance" lines and the schedule after them.
func (c *compiler) instances(l *source.Line, at source.Spot, from petri.Condition) petri.Condition {
	p := &planner{net: newNet(nil)}
	for line := at; l != nil; l, line = c.lines.accept("instance") {
		named, name := l.Spot(), l.Peek(0).Text
		if slices.Contains(p.names, name) {
			named.Fail(fmt.Sprintf("two instances are called %q", name), "Give each a name of its own.")
		} else if len(p.names) == mostInstances {
			line.Fail(fmt.Sprintf("a schedule can have %d instances at most", mostInstances),
				"Give some of them a scenario and a schedule of their own.")
		}
		if l.Peek(1).Is("of") {
			l.Name("a name for the instance")
			l.Next()
		}
		call := c.call(l, p.tie(line))
		call.Label, p.names, p.Calls = name, append(p.names, name), append(p.Calls, call)
	}
	p.Schedule = schedule.New(len(p.names))
	if l, opener := c.lines.accept("schedule"); l != nil {
		l.Finish(`Put each relation on a line of its own, and then "end".`)
		for c.lines.needMore(opener); !c.lines.rest[0].Begins("end") || c.lines.rest[0].Begins("end of"); c.lines.needMore(opener) {
			p.relate(c.lines.next())
		}
		c.lines.end(opener)
	}
	p.build(at)
	tie := c.net.awaitedTie(at)
	return c.net.startAndWait(at, from, func(r *machine.Run) { r.Start(p.built, tie) })
}

type planner struct {
	machine.Plan
	*net
	names []string
}

// build gives each moment an event, which reads that all those before it have passed.
func (p *planner) build(at source.Spot) {
	moments := p.Schedule.Moments()
	var passed []petri.Condition
	for _, moment := range moments {
		passed = append(passed, p.condition("after "+p.tell(moment[0])))
	}
	for i, moment := range moments {
		var earlier []petri.Condition
		for j, other := range moments {
			if steps, bound := p.Schedule.Least(other[0], moment[0]); j != i && bound && steps >= 0 {
				earlier = append(earlier, passed[j])
			}
		}
		p.event(at, append(conditions(p.marked("before "+p.tell(moment[0]))), earlier...), append(conditions(passed[i]), earlier...),
			func(r *machine.Run) bool { return p.Ripe(r, moment) }, func(r *machine.Run) { p.Pass(r, moment) })
	}
	p.built.Net.Final(passed...)
}

func (p *planner) relate(l *source.Line) {
	at := l.Spot()
	var rules []schedule.Rule
	if l.Peek(1).Is("of") {
		rules = p.betweenInstants(l)
	} else {
		one, relations := p.instance(l), schedule.Relations()
		i := slices.IndexFunc(relations, l.Accept)
		if i < 0 {
			l.Expected("one of Allen's relations", prose.Suggest(l.Peek(0).Text, relations, "Use one of: "+strings.Join(relations, ", ")+"."))
		}
		rules = schedule.Relation(one, relations[i], p.instance(l))
	}
	l.Finish("Put each relation on a line of its own.")
	for _, rule := range rules {
		rule.At = at
		if cycle := p.Schedule.Add(rule); cycle != nil {
			at.Fail("the schedule contradicts itself: "+p.tellCycle(cycle), "Change or remove one of these lines.")
		}
	}
}

func (p *planner) instance(l *source.Line) int {
	return slices.Index(p.names, oneOf(l, "instance", p.names))
}

const instantsRemedy = `Write it as in: end of one 2 s before start of other. The time may follow "at least" or "at most", or be left out.`

func (p *planner) instant(l *source.Line) schedule.Instant {
	if l.Accept("end of") {
		return schedule.End(p.instance(l))
	}
	if !l.Accept("start of") {
		l.Expected(`"start of" or "end of"`, instantsRemedy)
	}
	return schedule.Start(p.instance(l))
}

func (p *planner) betweenInstants(l *source.Line) []schedule.Rule {
	a := p.instant(l)
	if l.Accept("equals") {
		return schedule.Together(a, p.instant(l))
	}
	least, most, delay := l.Accept("at least"), l.Accept("at most"), l.Peek(0)
	timed := delay.Class == source.Number && (delay.Text == "s" || delay.Text == "")
	if timed {
		l.Next()
	} else if least || most {
		l.Expected("a time", instantsRemedy)
	}
	after := l.Accept("after")
	if !after && !l.Accept("before") {
		l.Expected(`"before", "after" or "equals"`, instantsRemedy)
	}
	b, steps := p.instant(l), int64((scene.Seconds(delay.Number)+playback.Tick/2)/playback.Tick)
	if after {
		a, b = b, a
	}
	switch {
	case !timed:
		return schedule.Before(a, b)
	case least:
		return []schedule.Rule{{From: a, To: b, Steps: steps}}
	case most:
		return schedule.Between(a, b, 0, steps)
	}
	return schedule.Between(a, b, steps, steps)
}

func (p *planner) tell(instant schedule.Instant) string {
	if instant.IsEnd() {
		return "the end of " + p.names[instant.Scenario()]
	}
	return "the start of " + p.names[instant.Scenario()]
}

func (p *planner) tellCycle(cycle []schedule.Rule) string {
	var links []string
	for _, rule := range cycle {
		how, where, time := "before", "", scene.Time(rule.Steps)*playback.Tick
		switch {
		case rule.Steps == 0:
			how = "no later than"
		case rule.Steps < 0:
			how = fmt.Sprintf("at most %v s after", -time)
		case rule.Steps > 1:
			how = fmt.Sprintf("at least %v s before", time)
		}
		if rule.At.Line > 0 {
			where = " (" + lineOf(rule.At) + ")"
		}
		links = append(links, fmt.Sprintf("is %s %s%s", how, p.tell(rule.To), where))
	}
	return p.tell(cycle[0].From) + " " + strings.Join(links, ", which ")
}
