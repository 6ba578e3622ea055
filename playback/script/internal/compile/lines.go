package compile

import (
	"fmt"

	"understudy/playback/script/internal/source"
)

const formatVersion = 1

// lines are what is left of a script to read.
type lines struct {
	rest     []*source.Line
	unclosed *source.Spot // the first block whose "end" stands further left than it does
}

func (s *lines) next() *source.Line {
	line := s.rest[0]
	s.rest = s.rest[1:]
	return line
}

// accept takes the next line if it begins with a phrase.
func (s *lines) accept(phrase string) (line *source.Line, at source.Spot) {
	if len(s.rest) == 0 || !s.rest[0].Begins(phrase) {
		return nil, at
	}
	line = s.next()
	at = line.Spot()
	line.Accept(phrase)
	return line, at
}

func (s *lines) version(file string) source.Spot {
	const remedy = `Make its first line "script 1".`
	line, at := s.accept("script")
	if line == nil {
		at = (source.Spot{File: file, Line: 1})
		if len(s.rest) > 0 {
			at = s.rest[0].Spot()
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

// needMore fails if the scenario stops short. Indentation tells which block has lost its end.
func (s *lines) needMore(opener source.Spot) {
	if len(s.rest) > 0 && !s.rest[0].Begins("scenario") {
		return
	}
	if s.unclosed != nil {
		opener = *s.unclosed
	}
	opener.Fail("this is never closed", `Add a line "end" where it ends.`)
}

// needFirst fails unless the next line begins with a word.
func (s *lines) needFirst(opener source.Spot, word, example string) {
	s.needMore(opener)
	next := *s.rest[0]
	next.Expect(word, "Begin each branch with a line such as: "+example+".")
}

// end reads the last line of a block.
func (s *lines) end(opener source.Spot) {
	s.needMore(opener)
	l := s.next()
	if l.Spot().Column < opener.Column && s.unclosed == nil {
		s.unclosed = &opener
	}
	l.Expect("end", fmt.Sprintf("Close the block of line %d.", opener.Line))
	l.Finish(`A block ends with "end" alone. To stop playing, write "end the scene".`)
}

func isEnd(l *source.Line) bool { return l.Begins("end") && !l.Begins("end the") }
