package check

import "fmt"

// The findings of a search are what the faults of a tooth follow from, whether it was a comb that was explored or its export.
type findings interface {
	PartsOf(tooth, part string) (conditions []int)
	nameOf(condition int) string
	hasFired(tooth string, parts ...string) bool
	// rests reports whether a condition ever holds between ticks.
	rests(condition int) bool
	// wayTo tells a shortest way to where it does, and who acts there.
	wayTo(condition int) (trace []string, doing string)
	whyNever(tooth string) string
}

// faultsOf gives the gravest fault of a tooth, if it has any. A round is not meant to end.
func faultsOf(f findings, id, name string, isRound bool) []Fault {
	if !f.hasFired(id, "engage") {
		return []Fault{{NeverStarts, id, fmt.Sprintf("The tooth %q can never start: %s.", name, f.whyNever(id)), []string{}}}
	}
	engaged := f.PartsOf(id, "engaged")[0]
	if !f.rests(engaged) {
		return nil
	}
	for _, acting := range f.PartsOf(id, "acting") {
		if !f.rests(acting) {
			trace, doing := f.wayTo(engaged)
			const words = "The tooth %q can never %s: whenever it would, a more urgent tooth has the channel, as when %s."
			return []Fault{{Hidden, id, fmt.Sprintf(words, name, f.nameOf(acting), doing), trace}}
		}
	}
	if !isRound && !f.hasFired(id, "release", "finish", "leave", "abort", "complete") {
		trace, _ := f.wayTo(engaged)
		return []Fault{{NeverEnds, id, fmt.Sprintf("The tooth %q can never end once it has started.", name), trace}}
	}
	return nil
}
