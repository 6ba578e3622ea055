package combs

import (
	"fmt"

	"understudy/scene"
)

// An Overruled is a stretch of a take that no longer teaches, as a later change or correction disagrees with it.
type Overruled struct {
	File     string // the base name
	From, To scene.Time
}

func (o Overruled) line() string {
	if o.From <= 0 {
		return fmt.Sprintf("overrules %s to %v s", nameText(o.File), o.To)
	}
	return fmt.Sprintf("overrules %s from %v s to %v s", nameText(o.File), o.From, o.To)
}

func (s *scanner) overruled() (o Overruled) {
	const remedy = `Write it as in: overrules "first.csv" from 3.5 s to 9 s.`
	o.File = s.name("the take's file")
	if s.accept("from") {
		o.From = s.duration()
	}
	if !s.accept("to") {
		s.expected(`"to"`, remedy)
	}
	o.To = s.duration()
	if o.To <= o.From {
		s.fail("the stretch ends before it begins", remedy)
	}
	s.finish(remedy)
	return o
}
