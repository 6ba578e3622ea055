package write

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/internal/stats"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/model"
	"understudy/scene"
)

// revise carries a revision over to the comb's own tooth.
func (w *Writer) revise(comb *combs.Comb, own *combs.Tooth, r *part, t *model.Tooth) {
	at := slices.IndexFunc(own.Do, func(m combs.Mode) bool { return slices.Contains(comb.ChannelsOf(m), r.Channel.Name) })
	if t.Steps == nil {
		if t.IsSilent() && at >= 0 && t.Size > 0 {
			own.Do = slices.Delete(own.Do, at, at+1)
		}
		return
	}
	does, longer := t.Routine, scene.Seconds(t.Seconds)
	does.Steps = slices.Clone(does.Steps)
	last := len(does.Steps) - 1
	switch release := own.Hold.Release; {
	case release == combs.WhenDone && does.Form == combs.Sequence:
		whole := float64(stats.Median(t.Engaged[measure.AsIs].Lengths())) / measure.SamplesPerSecond
		does.Steps[last].Seconds = max(0.1, measure.OnLadder(whole-does.SecondsBefore(last)))
	case release == combs.WhenDone: // a loop or a choice is never done
		own.Hold = combs.Hold{Release: combs.After, Time: measure.SamplePeriod * scene.Time(stats.Median(t.Engaged[measure.AsIs].Lengths()))}
	case release == combs.After:
		own.Hold.Time += longer
	}
	switch {
	case at < 0:
		own.Do = append(own.Do, r.mode(does))
	case w.Replaces:
		own.Do[at] = r.mode(does)
	default:
		first := 0
		if does.Form == combs.Sequence {
			first = FirstAddition(w.Base, r.Actions, t)
		}
		lead := does.SecondsBefore(first)
		does.Steps = does.Steps[first:]
		own.Do[at] = sequenceOf(ending(own.Do[at], scene.Seconds(lead), comb), r.mode(does))
	}
}

// ending returns a mode that comes to an end, so that another can follow: at the given time, or a second after its last step begins.
// A loop goes round once.
func ending(m combs.Mode, at scene.Time, comb *combs.Comb) combs.Mode {
	m.Parts = slices.Clone(m.Parts)
	switch m.Form {
	case combs.Single:
		if m.For == 0 && m.Lasts == "" && !m.Until.IsSet() && !slices.Contains(comb.External, m.Action) {
			m.For = at
			if at <= 0 {
				m.For = scene.Second
			}
		}
	case combs.Loop:
		return ending(m.Parts[0], at, comb)
	case combs.Sequence:
		last := len(m.Parts) - 1
		for _, part := range m.Parts[:last] {
			at -= part.For
		}
		m.Parts[last] = ending(m.Parts[last], at, comb)
	default:
		for i := range m.Parts {
			m.Parts[i] = ending(m.Parts[i], at, comb)
		}
	}
	return m
}

func sequenceOf(modes ...combs.Mode) combs.Mode {
	sequence := combs.Mode{Form: combs.Sequence}
	for _, m := range modes {
		if m.Form == combs.Sequence {
			sequence.Parts = append(sequence.Parts, m.Parts...)
		} else {
			sequence.Parts = append(sequence.Parts, m)
		}
	}
	if len(sequence.Parts) == 1 {
		return sequence.Parts[0]
	}
	return sequence
}

// FirstAddition returns the first step of a revised tooth with an action that the tooth does not have yet, or -1.
func FirstAddition(comb *combs.Comb, actions []string, t *model.Tooth) int {
	old := combs.Mode{Parts: slices.Concat(comb.Tooth(t.Kept.ID).Do, comb.Otherwise)}.Actions()
	return slices.IndexFunc(t.Steps, func(step model.Step) bool {
		return actions[step.Action] != "" && !slices.Contains(old, actions[step.Action])
	})
}
