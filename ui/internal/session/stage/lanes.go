package stage

import (
	"cmp"
	"slices"
	"strings"

	"understudy/playback"
)

// The timeline shows so many lanes at most, and so many spans in each, the newest.
const (
	mostLanes    = 60
	mostPassages = 80
)

// A Lane is the passages of one scenario, actor or procedure.
type Lane struct {
	Name         string
	Spans        []Span
	Open, Faulty bool
}

// A Remark is what a script or a procedure has reported.
type Remark = playback.Remark

func (r *Run) lanes() (lanes []Lane) {
	if r.World == nil {
		return nil
	}
	places := map[string]int{}
	for _, p := range r.World.Passages() {
		if !p.Open && p.To == 0 && !p.Fault { // an agent had set out before the designer took its part
			continue
		}
		at, known := places[p.Lane]
		if !known {
			at, places[p.Lane], lanes = len(lanes), len(lanes), append(lanes, Lane{Name: p.Lane})
		}
		lane, span := &lanes[at], Span{Action: p.Label, From: p.From, To: p.To, Tint: FirstOther + Tint(at)}
		if p.Open {
			span.To, lane.Open = r.Frame().Time, true
		}
		if p.Fault {
			span.Action, span.Tint, lane.Faulty = "! "+p.Label, Halted, true
		}
		lane.Spans = append(lane.Spans[max(0, len(lane.Spans)+1-mostPassages):], span)
	}
	for _, lane := range lanes { // a fault is drawn last, as one with no length would be covered
		slices.SortStableFunc(lane.Spans, func(a, b Span) int { return cmp.Compare(b.Tint, a.Tint) })
	}
	return lanes[max(0, len(lanes)-mostLanes):]
}

// Remarks lists what the script and the procedure have reported so far.
func (r *Run) Remarks() []Remark {
	if r.World == nil {
		return nil
	}
	remarks := r.World.Remarks()
	if r.Free && r.Done() { // it was never meant to finish
		remarks = slices.DeleteFunc(slices.Clone(remarks), func(m Remark) bool { return strings.Contains(m.Words, "“"+freePlay+"”") })
	}
	if r.Fault != nil {
		remarks = append(remarks, Remark{Time: r.Frame().Time, Words: FaultWords(r.Fault), Fault: true})
	}
	return remarks
}
