package report

import (
	"fmt"
	"io"
	"strings"

	"understudy/condnet/combs"
	"understudy/xstl"
)

// A Sort is the way in which two combs differ.
type Sort string

// The sorts of changes. The first five are a tooth's.
const (
	Added      Sort = "added"
	Removed    Sort = "removed"
	Renamed    Sort = "renamed"
	Changed    Sort = "changed"
	Moved      Sort = "moved"
	Agent      Sort = "agent"
	Threshold  Sort = "threshold"
	Parameter  Sort = "parameter"
	Margin     Sort = "margin"
	Channel    Sort = "channel"
	External   Sort = "external"
	Phases     Sort = "phases"
	Definition Sort = "definition"
	Include    Sort = "include"
	Rate       Sort = "rate"
	Senses     Sort = "senses"
	Belief     Sort = "belief"
	Rule       Sort = "rule"
	Otherwise  Sort = "otherwise"
)

// A Change is one difference between two combs.
type Change struct {
	Sort    Sort     `json:"sort"`
	Tooth   string   `json:"tooth,omitempty"`   // its id in the newer comb, or in the older if it was removed
	Words   string   `json:"words"`             // whole sentences, on one line
	Affects []string `json:"affects,omitempty"` // the ids of the teeth that use a threshold, a parameter, a definition or a belief
}

// Diff lists what differs between two combs: first the teeth, in order of urgency, and then the rest. Nil stands for no comb.
func Diff(before, after *combs.Comb) []Change {
	d := &differ{before: before, after: after}
	if before == nil {
		d.before = &combs.Comb{}
	}
	if after == nil {
		d.after = &combs.Comb{}
	}
	d.before, d.after = d.before.Ranked(), d.after.Ranked()
	d.former = matchTeeth(d.before.Teeth, d.after.Teeth)
	d.teeth()
	if before != nil && after != nil {
		d.setting(Agent, "The agent's kind", before.Kind, after.Kind)
	}
	d.thresholds()
	d.setting(Margin, "The margin", marginText(d.before.Margin), marginText(d.after.Margin))
	d.definitions()
	d.declarations()
	d.mind()
	if numbers := retuning(d.before.Otherwise, d.after.Otherwise); numbers != "" {
		d.add(Otherwise, "", "What it does otherwise: %s", numbers)
		return d.changes
	}
	// Plain words leave out a formula's own thresholds and definitions.
	for _, wording := range []combs.Wording{(*xstl.Formula).Words, (*xstl.Formula).String} {
		if d.setting(Otherwise, "What it does otherwise", defaultOf(before, wording), defaultOf(after, wording)) {
			break
		}
	}
	return d.changes
}

type differ struct {
	before, after *combs.Comb
	former        []int // for each tooth of after, its index in before, or -1
	changes       []Change
}

func (d *differ) add(sort Sort, tooth, format string, args ...any) {
	d.changes = append(d.changes, Change{Sort: sort, Tooth: tooth, Words: fmt.Sprintf(format, args...)})
}

// setting adds a change unless was and now are the same. Either is empty if there is no such thing.
func (d *differ) setting(sort Sort, what, was, now string) (differs bool) {
	switch {
	case was == now:
	case was == "":
		d.add(sort, "", "%s is new: %s.", what, now)
	case now == "":
		d.add(sort, "", "%s is gone. It was: %s.", what, was)
	default:
		d.add(sort, "", "%s %s", what, fromTo(was, now))
	}
	return was != now
}

func fromTo(was, now string) string { return "was: " + was + ". Now: " + now + "." }

func defaultOf(comb *combs.Comb, wording combs.Wording) string {
	if comb == nil {
		return ""
	}
	return combs.ModesInWords(comb.Otherwise, wording)
}

func quote(name string) string { return `"` + name + `"` }

var marks = map[Sort]string{Added: "+", Removed: "-"}

// Changes writes each change on a line of its own.
func Changes(w io.Writer, changes []Change) error {
	var out strings.Builder
	for _, change := range changes {
		mark, has := marks[change.Sort]
		if !has {
			mark = "~"
		}
		fmt.Fprintln(&out, mark, Printable(change.Words))
	}
	if len(changes) == 0 {
		out.WriteString("No differences.\n")
	}
	_, err := io.WriteString(w, out.String())
	return err
}

// ChangesJSON writes changes for programs.
func ChangesJSON(w io.Writer, changes []Change) error {
	return writeJSON(w, map[string][]Change{"changes": append([]Change{}, changes...)})
}
