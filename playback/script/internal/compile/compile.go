package compile

import (
	"fmt"
	"slices"
	"strings"

	"understudy/condnet/petri"
	"understudy/internal/base/prose"
	"understudy/playback"
	"understudy/playback/script/internal/expr"
	"understudy/playback/script/internal/machine"
	"understudy/playback/script/internal/source"
	"understudy/xstl"
)

// A Program is a compiled script.
type Program struct {
	Root       *machine.Routine
	Mentions   []expr.Mention // names that the project must have
	Introduced []xstl.Name    // states, events and bodies that the script brings
	Words      []string       // all that it writes as values
}

// A compiler reads the blocks of a script, and builds the flow of control between their instructions.
type compiler struct {
	lines        *lines
	scope        *expr.Scope
	net          *net // the one being built
	scenarios    *scenarios
	effects      *effects
	orders       *orders
	instructions map[string]instruction // by their first word

	blocks     int          // that are open
	beside     *source.Spot // the last instruction, if it only starts something beside the scenario
	destroying bool         // a destructor is being read
}

func newCompiler(text *lines, kinds []*playback.Kind) *compiler {
	c := &compiler{lines: text, scope: new(expr.Scope), net: new(net), scenarios: &scenarios{byName: map[string]*machine.Scenario{}}}
	e := &effects{scope: c.scope, net: c.net, kinds: kinds}
	o := &orders{scope: c.scope, net: c.net, scenarios: c.scenarios, outcomes: c.outcomes}
	c.effects, c.orders = e, o
	c.instructions = map[string]instruction{
		"let": e.let, "set": e.set, "emit": e.emit, "create": e.create, "remove": e.remove, "report": e.report, "fail": e.fail,
		"reserve": o.reserve, "free": o.free, "tell": o.tell, "move": o.move,
		"if": c.ifElse, "switch": c.switchCases, "random": c.randomChoice, "repeat": c.repeat, "stop": c.stop, "end": c.endScene,
		"wait": c.wait, "waitfor": c.waitFor, "aslongas": c.asLongAs, "eachtime": c.eachTime, "every": c.every, "on": c.on, "join": c.join,
		"use": c.use, "forall": c.forAll, "destructor": c.destructor, "instance": c.instances,
	}
	return c
}

// Script compiles a file. It can create bodies of the given kinds.
func Script(file string, data []byte, kinds []*playback.Kind) (*Program, error) {
	all, err := source.Lines(file, data)
	text := &lines{rest: all}
	if err != nil {
		if fault := source.Try(func() { text.version(file) }); fault != nil && len(all) > 0 { // a later format may have other signs
			return nil, fault
		}
		return nil, err
	}
	c := newCompiler(text, kinds)
	var root *machine.Routine
	if fault := source.Try(func() { root = c.file(file) }); fault != nil {
		return nil, fault
	}
	if c.effects.anyState {
		for _, word := range c.scope.Words {
			c.effects.introduceStates(word)
		}
	}
	return &Program{Root: root, Mentions: c.scope.Mentions, Introduced: c.effects.introduced, Words: c.scope.Words}, nil
}

func (c *compiler) file(name string) *machine.Routine {
	top := c.lines.version(name)
	first := c.scenarios.announce(c.lines.rest)
	if first == nil {
		top.Fail("the script has no scenario", `Add the lines "scenario main" and "end", with its instructions between them.`)
	}
	root := c.routine(func(from petri.Condition) petri.Condition {
		for len(c.lines.rest) > 0 {
			from = c.topLine(c.lines.next(), from, first.Scenario)
		}
		first.Tie.Within = c.net.within
		return c.net.await(from, first)
	})
	c.orders.checkReserved()
	return root
}

func (c *compiler) topLine(l *source.Line, from petri.Condition, first *machine.Scenario) petri.Condition {
	at := l.Spot()
	switch {
	case l.Accept("scenario"):
		c.define(l, at)
		if c.scenarios.current == first && c.beside != nil {
			c.beside.Fail("the script ends straight after this line, and takes this with it", `Put "join" or "wait forever" after its end.`)
		}
	case l.Accept("let"):
		return c.effects.let(l, at, from)
	case l.Accept("define"):
		var err error
		c.scope.Vocabulary, err = c.scope.Vocabulary.Define(l.Text())
		l.Spot().Check(err)
	case l.Peek(1).Class == source.Number && c.instructions[l.Peek(0).Text] == nil && !l.Begins("parameter"):
		c.threshold(l, at)
	case l.Begins("end"):
		at.Fail(`this "end" closes nothing`, `Remove it, or one of those above it.`)
	default:
		l.Expected("a scenario", prose.Suggest(l.Peek(0).Text, []string{"scenario", "define"},
			`Instructions go between "scenario NAME" and its "end". Outside there can be "let", "define" and thresholds.`))
	}
	return from
}

func (c *compiler) threshold(l *source.Line, at source.Spot) {
	threshold, err := xstl.ParseThreshold(l.Text())
	at.Check(err)
	isSame := func(other xstl.Threshold) bool { return other.Name == threshold.Name && other.For == threshold.For }
	if len(c.scope.Thresholds) >= expr.MostVariables {
		at.Fail(fmt.Sprintf("there are more than %d thresholds", expr.MostVariables), "Remove those that are not used.")
	} else if slices.ContainsFunc(c.scope.Thresholds, isSame) {
		at.Fail(threshold.Name+" is set twice", "Remove one of the lines.")
	}
	c.scope.Thresholds = append(xstl.Thresholds{threshold}, c.scope.Thresholds...)
}

// oneOf reads one of some known names.
func oneOf(l *source.Line, what string, known []string) string {
	at, name := l.Spot(), l.Name("the name of its "+what)
	for _, one := range known {
		if one == name {
			return name
		}
	}
	at.Fail(fmt.Sprintf("there is no %s %q", what, name), prose.Suggest(name, known, "Use one of: "+strings.Join(known, ", ")+"."))
	return ""
}

func (c *compiler) define(l *source.Line, at source.Spot) {
	c.scenarios.current, c.lines.unclosed, c.beside = c.scenarios.byName[l.Next().Text], nil, nil
	c.scenarios.current.Routine = c.routine(func(from petri.Condition) petri.Condition {
		parameters(l, func(name string, at source.Spot, t expr.Type) { c.scope.Declare(name, at, t) })
		return c.closed(at, from)
	})
}
