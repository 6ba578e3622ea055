package model

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/learn/internal/bitset"
	"understudy/recorder/learn/internal/kept"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/stretches"
	"understudy/scene"
)

// A KeptTooth is a tooth of an existing comb, as it performs on one channel. It may say
// anything that XSTL and modes can, so the real automaton finds out what it does.
type KeptTooth struct {
	ID   string
	Lead int                            // its first action, or -1
	does *[measure.Slants][]bitset.Bits // by action; nil if it has no mode on the channel

	Cramped bool // no new tooth can stand just above it
}

// IsSilent reports whether the tooth leaves the channel to those below it.
func (t *Tooth) IsSilent() bool { return t.Kept != nil && t.Kept.does == nil && t.Steps == nil }

// keep turns a solo into a tooth of a guess.
func (j *Judge) keep(s *kept.Solo, comb *combs.Comb, channel combs.Channel) *Tooth {
	t := &Tooth{Engaged: s.Engaged, Kept: &KeptTooth{ID: s.ID, Lead: -1, Cramped: !kept.HasRoomAbove(comb, s.ID)}}
	at := slices.IndexFunc(s.Modes, func(m combs.Mode) bool { return slices.Contains(comb.ChannelsOf(m), channel.Name) })
	if at < 0 && s.ID != "" {
		return t
	}
	// The designer cannot be expected to toss the same coin, or to keep the same beat.
	var free []string
	if at >= 0 {
		t.Kept.Lead = slices.Index(j.Actions, stretches.OnChannel(kept.FirstAction(s.Modes[at]), channel.Actions))
		if kept.IsExternal(s.Modes[at], comb) || kept.IsFree(s.Modes[at]) && !j.Unaided {
			free = s.Modes[at].Actions()
		}
	}
	isFree := make([]bool, len(j.Actions))
	for action, joined := range j.Actions {
		isFree[action] = slices.Contains(free, joined) ||
			joined != "" && !slices.ContainsFunc(scene.Split(joined), func(part string) bool { return !slices.Contains(free, part) })
	}
	t.Kept.does = new([measure.Slants][]bitset.Bits)
	for lean := range measure.Slants {
		for range j.Actions {
			t.Kept.does[lean] = append(t.Kept.does[lean], j.Blank())
		}
		joined, own := "", slices.Index(j.Actions, "")
		for from, to := range s.Engaged[lean].Runs {
			for sample := from; sample < to; sample++ {
				if s.Actions[lean][sample] != joined {
					joined = s.Actions[lean][sample]
					own = slices.Index(j.Actions, stretches.OnChannel(joined, channel.Actions))
				}
				if action := j.ActionAt(sample); action >= 0 && isFree[action] {
					t.Kept.does[lean][action].Set(sample)
				} else if own >= 0 {
					t.Kept.does[lean][own].Set(sample)
				}
			}
		}
	}
	return t
}

// KeptGuess is what the comb that is being changed does on a channel.
func (j *Judge) KeptGuess(comb *combs.Comb, solos []kept.Solo, channel combs.Channel) (g Guess) {
	g.Machine = j.InUse
	for i := range solos {
		if kept := j.keep(&solos[i], comb, channel); i < len(solos)-1 {
			g.Teeth = append(g.Teeth, kept)
		} else {
			g.Otherwise = kept
		}
	}
	return g
}
