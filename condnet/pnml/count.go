package pnml

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"understudy/condnet/check"
)

// count takes a label that is a whole number, or the name of a constant.
func (r *reader) count(e *element, otherwise int, names ...string) int {
	text := e.label(names...)
	if text == "" {
		return otherwise
	}
	return r.number(e.all(names...)[0], text)
}

// number reads the text of a label. PIPE writes "Default,1", with a pair for each class of tokens.
func (r *reader) number(label *element, text string) (sum int) {
	parts := strings.Split(cmp.Or(r.constants[text], text), ",")
	if len(parts)%2 != 0 || !strings.ContainsFunc(parts[0], unicode.IsLetter) {
		parts = []string{"", strings.Join(parts, ",")}
	}
	for ; len(parts) > 0; parts = parts[2:] {
		count, err := strconv.ParseUint(strings.TrimSpace(parts[1]), 10, 30)
		if err != nil {
			r.fail(label.fault("Write a whole number, below a thousand million.", "the %s is %.40q", label.name, text))
		}
		if colour := strings.TrimSpace(parts[0]); colour != "" && count > 0 {
			if r.colour != "" && r.colour != colour {
				r.fail(label.fault(colouredRemedy, "this is a coloured net: it has tokens %.40q and %.40q", r.colour, colour))
			}
			r.colour = colour
		}
		sum += int(count)
	}
	return sum
}

// finalNames are those of an element that holds several final markings, as ProM and pm4py write it, or is one.
var finalNames = []string{"finalmarkings", "finalMarkings", "finalmarking", "finalMarking"}

func (r *reader) readFinals() {
	if r.ownFinal != nil {
		r.net.Finals = append(r.net.Finals, r.ownFinal)
	}
	for _, e := range r.finals {
		markings := e.take("marking")
		if e.all("place") != nil {
			markings = append(markings, e)
		}
		for _, marking := range markings {
			r.net.Finals = append(r.net.Finals, r.readMarking(marking))
		}
	}
}

func (r *reader) readMarking(marking *element) (places []check.Arc) {
	for _, e := range marking.take("place") {
		place, found := r.follow(e, "idref")
		if found && place.name != "place" {
			r.fail(e.fault("Name a place there.", "a final marking has tokens in the transition %.80q", e.label("idref")))
		}
		if tokens := r.number(e, cmp.Or(e.value(), "1")); tokens > 0 {
			places = append(places, check.Arc{Place: place.index, Weight: tokens})
		}
	}
	return places
}
