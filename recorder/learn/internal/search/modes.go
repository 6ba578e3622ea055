package search

// A designer who keeps up one of several actions until something happens is in a mode. Each mode is a phase.

import (
	"slices"

	"understudy/internal/base/lists"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/model"
	"understudy/recorder/learn/internal/stretches"
)

const mostModes = 5

// modes lists machines with a phase for each action that is held, or for all but one, which may be a reaction.
func (mem *memory) modes() (machines []*model.Machine) {
	var held []int
	for action, doing := range mem.Doing {
		if mem.TapLengths[action] == 0 && doing.Common(mem.Sharp) > measure.OnsetReach {
			held = append(held, action)
		}
	}
	machines = mem.modesOf(held)
	for i := range held {
		machines = append(machines, mem.modesOf(slices.Delete(slices.Clone(held), i, i+1))...)
	}
	return machines
}

// A shift is a change from one mode to another, and the samples within which each showing of it was called for.
type shift struct {
	from, to int
	cues     []cue
}

// modesOf makes two machines: in one each mode has its cause, and in the other each pair of modes has.
func (mem *memory) modesOf(actions []int) (machines []*model.Machine) {
	if len(actions) < 3 || len(actions) > mostModes { // two are a latch
		return nil
	}
	deeds := slices.DeleteFunc(mem.Deeds(), func(d stretches.Deed) bool { return !slices.Contains(actions, d.Action) })
	phases := []int{deeds[0].Action}
	var fromAny, fromOne []shift
	for i, since := 1, deeds[0].From; i < len(deeds); i++ {
		before, d := deeds[i-1], deeds[i]
		switch {
		case mem.Valid.Next(before.From, false) < d.From: // another take
			since = d.From
		case before.Action != d.Action:
			phases = lists.AppendOnce(lists.AppendOnce(phases, before.Action), d.Action)
			from, to := slices.Index(phases, before.Action), slices.Index(phases, d.Action)
			called := cue{from: since + 1, earliest: before.To - measure.BlurReach, latest: d.From + 1}
			fromAny, fromOne = withCue(fromAny, model.AnyPhase, to, called), withCue(fromOne, from, to, called)
			since = d.From
		}
	}
	for _, shifts := range [][]shift{fromAny, fromOne} {
		var turns []model.Turn
		for _, own := range shifts {
			for _, cause := range mem.find.causesOf(own.cues, 1, noAction) {
				turns = append(turns, model.Turn{From: own.from, To: own.to, When: cause.clause})
			}
		}
		if len(turns) == len(shifts) && len(turns) > 1 && len(turns) <= mostModes && isConnected(turns, len(phases)) {
			machines = append(machines, mem.NewMachine(turns))
		}
	}
	return machines
}

func withCue(shifts []shift, from, to int, c cue) []shift {
	at := slices.IndexFunc(shifts, func(own shift) bool { return own.from == from && own.to == to })
	if at < 0 {
		return append(shifts, shift{from, to, []cue{c}})
	}
	shifts[at].cues = append(shifts[at].cues, c)
	return shifts
}

// isConnected reports whether some turn leads to each phase but the first.
func isConnected(turns []model.Turn, phases int) bool {
	for phase := 1; phase < phases; phase++ {
		if !slices.ContainsFunc(turns, func(t model.Turn) bool { return t.To == phase }) {
			return false
		}
	}
	return true
}
