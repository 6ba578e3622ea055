package recorder

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/golang/geo/r1"

	"understudy/scene"
)

// A Stretch is a run of frames with one description and one action. Each holds until the next begins.
type Stretch struct {
	From, To   scene.Time // of its first frame and of the next stretch's, or of the take's last
	Action     string
	Assertions []Assertion // the description, and then the range of each of the agent's numbers
}

// XSTL joins the assertions into one formula.
func (s *Stretch) XSTL() string {
	if len(s.Assertions) == 0 {
		return "true"
	}
	var texts []string
	for _, assertion := range s.Assertions {
		texts = append(texts, "("+assertion.XSTL+")")
	}
	return tidy(strings.Join(texts, " and "))
}

// Take describes a whole take.
func (d *Describer) Take(take *scene.Take) (stretches []Stretch) {
	var observer scene.Observer
	var starts []int
	for i := range take.Frames {
		view := observer.Observe(&take.Frames[i])
		next := Stretch{From: view.Time, To: view.Time, Assertions: d.Frame(view)}
		if me := view.Body(d.Agent); me != nil {
			next.Action = me.Action
		}
		if last := len(stretches) - 1; last >= 0 {
			stretches[last].To = view.Time
			if stretches[last].Action == next.Action && slices.Equal(stretches[last].Assertions, next.Assertions) {
				continue
			}
		}
		stretches, starts = append(stretches, next), append(starts, i)
	}
	starts = append(starts, len(take.Frames))
	for i := range stretches {
		stretches[i].Assertions = append(stretches[i].Assertions, d.ranges(take.Frames[starts[i]:starts[i+1]])...)
	}
	return stretches
}

// ranges bounds the agent's numbers, which may change in every frame and so cannot part stretches.
func (d *Describer) ranges(frames []scene.Frame) (assertions []Assertion) {
	spans, counts := map[string]r1.Interval{}, map[string]int{}
	for i := range frames {
		me := frames[i].Body(d.Agent)
		if me == nil {
			return nil
		}
		for name, value := range me.Vars {
			if counts[name] == 0 {
				spans[name] = r1.EmptyInterval()
			}
			if value.Word == "" {
				spans[name], counts[name] = spans[name].AddPoint(value.Number), counts[name]+1
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(spans)) {
		lo, hi := strconv.FormatFloat(spans[name].Lo, 'f', -1, 64), strconv.FormatFloat(spans[name].Hi, 'f', -1, 64)
		switch {
		case counts[name] < len(frames):
		case lo == hi:
			assertions = append(assertions, Assertion{d.Agent, tidy(fmt.Sprintf("my %q = %s", name, lo)), fmt.Sprintf("my %s is %s", name, lo)})
		default:
			assertions = append(assertions, Assertion{d.Agent, tidy(fmt.Sprintf("my %[1]q >= %s and my %[1]q <= %[3]s", name, lo, hi)),
				fmt.Sprintf("my %s is %s to %s", name, lo, hi)})
		}
	}
	return assertions
}
