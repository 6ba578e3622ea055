package compile

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"understudy/condnet/petri"
	"understudy/internal/base/prose"
	"understudy/playback/script/internal/source"
)

const deepestBlock = 32

// An instruction reads the rest of its first line, and any further ones.
type instruction func(l *source.Line, at source.Spot, from petri.Condition) petri.Condition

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
	c.blocks++
	if c.blocks > deepestBlock {
		opener.Fail(fmt.Sprintf("blocks are nested more than %d deep here", deepestBlock),
			`Move some of them to a scenario of their own, and "use" that.`)
	}
	c.scope.Block(func() {
		for c.lines.needMore(opener); !isEnd(c.lines.rest[0]) && !slices.ContainsFunc(closers, c.lines.rest[0].Begins); c.lines.needMore(opener) {
			from = c.instruction(c.lines.next(), from)
		}
	})
	c.blocks--
	return from
}

// closed reads a block with its end.
func (c *compiler) closed(opener source.Spot, from petri.Condition) petri.Condition {
	to := c.block(opener, from)
	c.lines.end(opener)
	return to
}

func (c *compiler) instruction(l *source.Line, from petri.Condition) petri.Condition {
	at, word := l.Spot(), l.Peek(0).Text
	if i := slices.IndexFunc(parted, func(words [2]string) bool { return l.Accept(words[0]) }); i >= 0 {
		word = parted[i][1]
	} else {
		if l.Peek(0).Class != source.Word || c.instructions[word] == nil {
			c.unknownInstruction(l)
		}
		l.Next()
	}
	if c.destroying && !slices.Contains(instant, word) {
		at.Fail(fmt.Sprintf("a destructor is over at once, so it cannot have %q", word), "Move this line to the scenario itself.")
	}
	to := c.instructions[word](l, at, from)
	c.beside = nil
	if word == "eachtime" || word == "every" || word == "on" {
		c.beside = &at
	}
	return to
}

func (c *compiler) unknownInstruction(l *source.Line) {
	word, known := l.Peek(0).Text, slices.Sorted(maps.Keys(c.instructions))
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
