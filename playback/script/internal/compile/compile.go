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

const formatVersion = 1

// A Program is a compiled script.
type Program struct {
	Root       *machine.Routine
	Mentions   []expr.Mention // names that the project must have
	Introduced []xstl.Name    // states, events and bodies that the script brings
	Words      []string       // all that it writes as values
}

type compiler struct {
	expr.Scope
	*net       // the one being built
	lines      []*source.Line
	kinds      []*playback.Kind
	scenarios  map[string]*machine.Scenario
	scenario   *machine.Scenario // being read
	introduced []xstl.Name

	blocks     int          // that are open
	unclosed   *source.Spot // the first whose "end" stands further left than it does
	beside     *source.Spot // the last instruction, if it only starts something beside the scenario
	firstOrder *source.Spot
	reserves   bool
	anyState   bool // it sets a state that is not written out there
	destroying bool // a destructor is being read
}

// Script compiles a file. It can create bodies of the given kinds.
func Script(file string, data []byte, kinds []*playback.Kind) (*Program, error) {
	lines, err := source.Lines(file, data)
	c, program := &compiler{lines: lines, kinds: kinds, scenarios: map[string]*machine.Scenario{}}, &Program{}
	if err != nil {
		if fault := source.Try(func() { c.version(file) }); fault != nil && len(lines) > 0 { // a later format may have other signs
			return nil, fault
		}
		return nil, err
	}
	if fault := source.Try(func() { program.Root = c.file(file) }); fault != nil {
		return nil, fault
	}
	for i := 0; c.anyState && i < len(c.Words); i++ {
		c.introduceStates(c.Words[i])
	}
	program.Mentions, program.Introduced = c.Mentions, c.introduced
	program.Words = c.Words
	return program, nil
}

func (c *compiler) nextLine() *source.Line {
	line := c.lines[0]
	c.lines = c.lines[1:]
	return line
}

// accept takes the next line if it begins with a phrase.
func (c *compiler) accept(phrase string) (line *source.Line, at source.Spot) {
	if len(c.lines) == 0 || !c.lines[0].Begins(phrase) {
		return nil, at
	}
	line = c.nextLine()
	at = line.Spot()
	line.Accept(phrase)
	return line, at
}

func (c *compiler) file(name string) *machine.Routine {
	top := c.version(name)
	first := c.announce()
	if first == nil {
		top.Fail("the script has no scenario", `Add the lines "scenario main" and "end", with its instructions between them.`)
	}
	root := c.routine(func(from petri.Condition) petri.Condition {
		for len(c.lines) > 0 {
			from = c.topLine(c.nextLine(), from, first.Scenario)
		}
		first.Tie.Within = c.within
		return c.await(from, first)
	})
	if c.firstOrder != nil && !c.reserves {
		c.firstOrder.Fail("this gives an order, and the script reserves nobody",
			`Only a scenario that has reserved an actor may order it. Put a line such as "reserve #guard" before this.`)
	}
	return root
}

func (c *compiler) version(file string) source.Spot {
	const remedy = `Make its first line "script 1".`
	line, at := c.accept("script")
	if line == nil {
		if at = (source.Spot{File: file, Line: 1}); len(c.lines) > 0 {
			at = c.lines[0].Spot()
		}
		at.Fail("the file does not give its format", remedy)
	}
	if version := line.Peek(0); version.Class != source.Number {
		line.Expected("the format's version", remedy)
	} else if version.Number != formatVersion {
		line.Spot().Fail(fmt.Sprintf("the script has format %g, and this program reads format %d", version.Number, formatVersion),
			"Open it with a newer Understudy.")
	}
	line.Next()
	line.Finish(remedy)
	return at
}

func (c *compiler) topLine(l *source.Line, from petri.Condition, first *machine.Scenario) petri.Condition {
	at := l.Spot()
	switch {
	case l.Accept("scenario"):
		if c.define(l, at); c.scenario == first && c.beside != nil {
			c.beside.Fail("the script ends straight after this line, and takes this with it", `Put "join" or "wait forever" after its end.`)
		}
	case l.Accept("let"):
		return c.let(l, at, from)
	case l.Accept("define"):
		var err error
		c.Vocabulary, err = c.Vocabulary.Define(l.Text())
		l.Spot().Check(err)
	case l.Peek(1).Class == source.Number && instructions()[l.Peek(0).Text] == nil && !l.Begins("parameter"):
		threshold, err := xstl.ParseThreshold(l.Text())
		if at.Check(err); len(c.Thresholds) >= expr.MostVariables {
			at.Fail(fmt.Sprintf("there are more than %d thresholds", expr.MostVariables), "Remove those that are not used.")
		} else if slices.ContainsFunc(c.Thresholds, func(t xstl.Threshold) bool { return t.Name == threshold.Name && t.For == threshold.For }) {
			at.Fail(threshold.Name+" is set twice", "Remove one of the lines.")
		}
		c.Thresholds = append(xstl.Thresholds{threshold}, c.Thresholds...)
	case l.Begins("end"):
		at.Fail(`this "end" closes nothing`, `Remove it, or one of those above it.`)
	default:
		l.Expected("a scenario", prose.Suggest(l.Peek(0).Text, []string{"scenario", "define"},
			`Instructions go between "scenario NAME" and its "end". Outside there can be "let", "define" and thresholds.`))
	}
	return from
}

// announce reads the first line of each scenario, so that one can use another that is written later.
// It returns the call that starts the script.
func (c *compiler) announce() (first *machine.Call) {
	for _, line := range c.lines {
		if l := *line; l.Accept("scenario") {
			at, scenario := l.Spot(), &machine.Scenario{Name: l.Name("the scenario's name")}
			if c.scenarios[scenario.Name] != nil {
				at.Fail(fmt.Sprintf("two scenarios are called %q", scenario.Name), "Give each a name of its own.")
			}
			parameters(&l, func(_ string, _ source.Spot, t expr.Type) { scenario.Takes = append(scenario.Takes, t) })
			if c.scenarios[scenario.Name] = scenario; first != nil {
				continue
			}
			if first = (&machine.Call{Scenario: scenario, Label: scenario.Name, Tie: machine.Tie{At: at, Awaited: true}}); scenario.Takes != nil {
				at.Fail("the first scenario starts with the scene, so it cannot have parameters",
					`Put one above it that has the line "use `+scenario.Name+`(...)".`)
			}
		}
	}
	return first
}

func parameters(l *source.Line, each func(name string, at source.Spot, t expr.Type)) {
	const remedy = "Write it as in: scenario cross(who: actor, goal: place). A name of several words goes in quotes."
	if l.Accept("(") {
		for more := !l.Begins(")"); more; more = l.Accept(",") {
			name, at := expr.NewName(l)
			l.Expect(":", remedy)
			each(name, at, expr.Type(oneOf(l, "type", expr.Types())))
		}
		l.Expect(")", remedy)
	}
	l.Finish(remedy)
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
	c.scenario, c.unclosed, c.beside = c.scenarios[l.Next().Text], nil, nil
	c.scenario.Routine = c.routine(func(from petri.Condition) petri.Condition {
		parameters(l, func(name string, at source.Spot, t expr.Type) { c.Declare(name, at, t) })
		return c.closed(at, from)
	})
}
