package compile

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"understudy/condnet/petri"
	"understudy/internal/base/prose"
	"understudy/playback/script/internal/source"
)

const deepestBlock = 32

// An instruction reads the rest of its first line, and any further ones.
type instruction func(c *compiler, l *source.Line, at source.Spot, from petri.Condition) petri.Condition

// instructions gives them by their first word. It is set late, as they refer back to it.
var instructions func() map[string]instruction

func init() {
	instructions = sync.OnceValue(func() map[string]instruction {
		return map[string]instruction{
			"let": (*compiler).let, "set": (*compiler).set, "emit": (*compiler).emit, "create": (*compiler).create, "remove": (*compiler).remove,
			"report": (*compiler).report, "fail": (*compiler).fail, "stop": (*compiler).stop, "end": (*compiler).endScene,
			"if": (*compiler).ifElse, "switch": (*compiler).switchCases, "random": (*compiler).randomChoice, "repeat": (*compiler).repeat,
			"wait": (*compiler).wait, "waitfor": (*compiler).waitFor, "aslongas": (*compiler).asLongAs,
			"eachtime": (*compiler).eachTime, "every": (*compiler).every, "on": (*compiler).on, "join": (*compiler).join,
			"use": (*compiler).use, "forall": (*compiler).forAll, "destructor": (*compiler).destructor, "instance": (*compiler).instances,
			"reserve": (*compiler).reserve, "free": (*compiler).free, "tell": (*compiler).tell, "move": (*compiler).move,
		}
	})
}

// These neither take time nor start anything that does.
var instant = strings.Fields("let set emit create remove report fail end if switch random repeat forall free")

// belongs says where the words stand that cannot begin an instruction.
var belongs = map[string]string{
	"else": `in an "if" or a "switch"`, "case": `in a "switch"`, "option": `in a "random choice"`,
	"schedule": `straight after "instance" lines`,
	"until":    `in place of the "end" of a "repeat", "eachtime", "every" or "on"`, "success": afterAttempt, "failure": afterAttempt,
}

const afterAttempt = `straight after "reserve", or an order that is waited for`

// The paper runs these words together, and people part them.
var parted = [][2]string{{"wait for", "waitfor"}, {"wait until", "waitfor"}, {"as long as", "aslongas"},
	{"each time", "eachtime"}, {"for all", "forall"}}

// block reads instructions up to a line that begins with "end" or another closer, and leaves that line unread.
func (c *compiler) block(opener source.Spot, from petri.Condition, closers ...string) petri.Condition {
	if c.blocks++; c.blocks > deepestBlock {
		opener.Fail(fmt.Sprintf("blocks are nested more than %d deep here", deepestBlock),
			`Move some of them to a scenario of their own, and "use" that.`)
	}
	c.Block(func() {
		for c.needMore(opener); !isEnd(c.lines[0]) && !slices.ContainsFunc(closers, c.lines[0].Begins); c.needMore(opener) {
			from = c.instruction(c.nextLine(), from)
		}
	})
	c.blocks--
	return from
}

func isEnd(l *source.Line) bool { return l.Begins("end") && !l.Begins("end the") }

// needMore fails if the scenario stops short. Indentation tells which block has lost its end.
func (c *compiler) needMore(opener source.Spot) {
	if len(c.lines) > 0 && !c.lines[0].Begins("scenario") {
		return
	}
	if c.unclosed != nil {
		opener = *c.unclosed
	}
	opener.Fail("this is never closed", `Add a line "end" where it ends.`)
}

// end reads the last line of a block.
func (c *compiler) end(opener source.Spot) {
	c.needMore(opener)
	l := c.nextLine()
	if l.Spot().Column < opener.Column && c.unclosed == nil {
		c.unclosed = &opener
	}
	l.Expect("end", fmt.Sprintf("Close the block of line %d.", opener.Line))
	l.Finish(`A block ends with "end" alone. To stop playing, write "end the scene".`)
}

// closed reads a block with its end.
func (c *compiler) closed(opener source.Spot, from petri.Condition) petri.Condition {
	to := c.block(opener, from)
	c.end(opener)
	return to
}

func (c *compiler) instruction(l *source.Line, from petri.Condition) petri.Condition {
	at, word := l.Spot(), l.Peek(0).Text
	if i := slices.IndexFunc(parted, func(words [2]string) bool { return l.Accept(words[0]) }); i >= 0 {
		word = parted[i][1]
	} else {
		if l.Peek(0).Class != source.Word || instructions()[word] == nil {
			unknownInstruction(l)
		}
		l.Next()
	}
	if c.destroying && !slices.Contains(instant, word) {
		at.Fail(fmt.Sprintf("a destructor is over at once, so it cannot have %q", word), "Move this line to the scenario itself.")
	}
	to := instructions()[word](c, l, at, from)
	if c.beside = nil; word == "eachtime" || word == "every" || word == "on" {
		c.beside = &at
	}
	return to
}

func unknownInstruction(l *source.Line) {
	word, known := l.Peek(0).Text, slices.Sorted(maps.Keys(instructions()))
	if place := belongs[word]; place != "" {
		l.Spot().Fail(fmt.Sprintf("%q cannot stand here", word),
			fmt.Sprintf(`It belongs %s. Check that each block above it has its "end".`, place))
	}
	if l.Peek(1).Is("=") {
		l.Expected("an instruction", `Begin the line with "let" for a new variable, or "set" to change one.`)
	}
	l.Expected("an instruction",
		prose.Suggest(word, slices.Concat(known, slices.Sorted(maps.Keys(belongs))), "Use one of: "+strings.Join(known, ", ")+"."))
}
