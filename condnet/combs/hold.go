package combs

import (
	"strings"

	"understudy/scene"
	"understudy/xstl"
)

// A Release is what ends a tooth's hold on its channels. Finishing all its modes always does.
type Release uint8

// The ways in which a tooth is released.
const (
	WhenItEnds Release = iota // the stimulus ends
	While                     // neither the stimulus nor Hold.Stimulus holds
	Until                     // Hold.Stimulus holds
	After                     // Hold.Time has passed since the tooth engaged
	Longer                    // Hold.Time has passed since the stimulus ended
	WhenDone                  // only its modes finishing
)

// A Hold says how long a tooth stays engaged. Its zero value lasts as long as the stimulus.
type Hold struct {
	Release  Release
	Stimulus *xstl.Formula // may speak of the tooth's body as "it"
	Time     scene.Time
}

// Releases has the texts of each, in which %s stands for the hold's stimulus or its time.
var Releases = [...]struct{ line, words, Diff, Menu, JSON string }{
	WhenItEnds: {Menu: "as long as that is so", JSON: "ends"},
	While:      {"while %s", ", and keep on while %s", "while %s", "also while…", "while"},
	Until:      {"until %s", " until %s", "until %s", "until…", "until"},
	After:      {"for %s", " for %s", "for %s", "for a set time", "for"},
	Longer:     {"%s longer", ", and keep on for %s after", "%s longer than its stimulus", "a little longer", "longer"},
	WhenDone:   {"until done", ", to the end", "until it is done", "until its steps are done", "done"},
}

func (h Hold) fill(text string, wording Wording) string {
	if h.Release == While || h.Release == Until {
		return strings.Replace(text, "%s", wording(h.Stimulus), 1)
	}
	return strings.Replace(text, "%s", h.Time.String()+" s", 1)
}

func (r *reader) hold(s *scanner) (h Hold) {
	const remedy = `Write "hold for 3 s", "hold 3 s longer", "hold while ...", "hold until ..." or "hold until done".`
	switch {
	case s.accept("for"):
		return Hold{Release: After, Time: s.duration()}
	case s.accept("while"):
		return Hold{Release: While, Stimulus: r.stimulus(s, aboutAnyBody)}
	case s.accept("until"):
		if s.rest == "done" && s.accept("done") {
			return Hold{Release: WhenDone}
		}
		return Hold{Release: Until, Stimulus: r.stimulus(s, aboutAnyBody)}
	case !s.startsNumber():
		s.expected("how long to hold", remedy)
	}
	h = Hold{Release: Longer, Time: s.duration()}
	if !s.accept("longer") {
		s.expected(`"longer"`, remedy)
	}
	return h
}
