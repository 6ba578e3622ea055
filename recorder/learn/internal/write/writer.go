package write

import (
	"fmt"
	"maps"
	"slices"

	"understudy/condnet/combs"
	"understudy/internal/base/lists"
	"understudy/recorder/learn/internal/clauses"
	"understudy/recorder/learn/internal/kept"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/model"
	"understudy/recorder/learn/internal/search"
	"understudy/xstl"
)

// A Writer turns the results of the channels into a comb.
type Writer struct {
	*measure.Timeline
	Base     *combs.Comb // what stays of the comb that is changed; empty if there is none
	Before   *combs.Comb // all of that comb, or nil
	Channels []combs.Channel
	External []string
	Results  []*search.Result
	Noise    float64 // of the tracker, in metres

	Companions map[string]string // by action: the one that always goes with it

	Namesake func(action string) string // a word or two for one

	NamesFreely bool // the thresholds are its to set
	Replaces    bool // a revised tooth loses its old reaction
}

// A part is one channel's result, with the thresholds of the comb that it is written into.
type part struct {
	*search.Result
	thresholds xstl.Thresholds
	companions map[string]string
}

// Assemble writes the results into a comb.
func (w *Writer) Assemble() (*combs.Comb, error) {
	comb := w.Base.Clone()
	if w.NamesFreely {
		w.setThresholds(comb)
	}
	declare(comb, w.Channels)
	rules := map[string]model.Rule{} // of the new teeth, by id
	for _, own := range w.Results {
		r := &part{own, comb.Thresholds, w.Companions}
		if err := w.addTeeth(comb, r, rules); err != nil {
			return nil, fmt.Errorf("wording a learned tooth: %w", err)
		}
		w.setDefault(comb, r, rules)
	}
	if err := w.addMachine(comb, rules); err != nil {
		return nil, fmt.Errorf("wording a learned phase: %w", err)
	}
	comb.Teeth = slices.DeleteFunc(comb.Teeth, func(t combs.Tooth) bool { return len(t.Do) == 0 && !t.ChangesPhase() })
	if kept.IsEntangled(w.Base) {
		comb.Teeth = kept.Refiled(comb.Teeth, w.Before.Teeth, func(id string) bool { return w.Base.Tooth(id) == nil })
	}
	for _, action := range (combs.Mode{Parts: kept.ModesOf(comb)}).Actions() {
		if slices.Contains(w.External, action) && !slices.Contains(comb.External, action) {
			comb.External = append(comb.External, action)
		}
	}
	for i := range comb.Teeth {
		t := &comb.Teeth[i]
		if _, isNew := rules[t.ID]; isNew {
			t.Seal = comb.SealOf(t)
		}
		if len(t.In) > 0 && !slices.Contains(comb.Phases, t.In[0]) {
			comb.Phases = lists.Distinct(slices.Concat(comb.Phases, w.Results[0].Casts[measure.TheAgent].Phases))
		}
	}
	return comb, nil
}

// isDefault reports whether a tooth is a round that "otherwise" can stand for.
func (r *part) isDefault(i int) bool {
	t := r.Teeth[i]
	return i == len(r.Teeth)-1 && t.Kept == nil && t.Rule == model.Rule{When: clauses.Always} && t.Form == combs.Loop
}

// addTeeth goes up from the least urgent, and puts each new tooth just above the one before.
// One that has the same rule as a tooth of another channel joins it, if that keeps the order.
func (w *Writer) addTeeth(comb *combs.Comb, r *part, rules map[string]model.Rule) error {
	below, others := len(comb.Teeth), maps.Clone(rules)
	names := w.identities(comb, r)
	for i, t := range slices.Backward(r.Teeth) {
		if t.Kept != nil {
			below = slices.IndexFunc(comb.Teeth, func(own combs.Tooth) bool { return own.ID == t.Kept.ID })
			w.revise(comb, &comb.Teeth[below], r, t)
			continue
		}
		if r.isDefault(i) {
			continue
		}
		twin := slices.IndexFunc(comb.Teeth[:below], func(own combs.Tooth) bool { r, has := others[own.ID]; return has && r == t.Rule })
		if t.Release == combs.WhenDone && t.Endings() != nil {
			twin = -1
		}
		if twin >= 0 && !slices.ContainsFunc(comb.Teeth[twin:below], func(own combs.Tooth) bool { return w.Base.Tooth(own.ID) != nil }) {
			comb.Teeth[twin].Do, below = append(comb.Teeth[twin].Do, r.modeOf(t)), twin
			continue
		}
		built, err := r.build(t, comb.Thresholds)
		if err != nil {
			return err
		}
		built.ID, built.Name, built.Lesson = names[i].ID, names[i].Name, w.LessonOf(t.Engaged[measure.AsIs].And(r.Doing[t.Lead()]).And(r.Counted))
		comb.Teeth, rules[built.ID] = slices.Insert(comb.Teeth, below, built), t.Rule
	}
	return nil
}

func (w *Writer) setDefault(comb *combs.Comb, r *part, rules map[string]model.Rule) {
	if r.Otherwise.Kept != nil {
		return
	}
	comb.Otherwise = slices.DeleteFunc(comb.Otherwise,
		func(m combs.Mode) bool { return slices.Contains(comb.ChannelsOf(m), r.Channel.Name) })
	if w.addTour(comb, r, rules) {
		return
	}
	mode := r.mode(r.Otherwise.Routine)
	if last := len(r.Teeth) - 1; last >= 0 && r.isDefault(last) {
		mode = r.modeOf(r.Teeth[last])
	} else if last >= 0 && r.Teeth[last].Kept == nil && r.Teeth[last].When == clauses.Always && r.Teeth[last].Form == combs.Loop {
		return // it never comes to the default
	}
	if len(mode.Actions()) > 0 {
		comb.Otherwise = append(comb.Otherwise, mode)
	}
}

// declare adds to a comb the channel lines that its modes now need.
func declare(comb *combs.Comb, channels []combs.Channel) {
	for _, channel := range channels {
		for _, action := range slices.Sorted(slices.Values(channel.Actions)) {
			if comb.ChannelOf(action) == channel.Name {
				continue
			}
			at := slices.IndexFunc(comb.Channels, func(c combs.Channel) bool { return c.Name == channel.Name })
			if at < 0 {
				at, comb.Channels = len(comb.Channels), append(comb.Channels, combs.Channel{Name: channel.Name})
			}
			comb.Channels[at].Actions = append(comb.Channels[at].Actions, action)
		}
	}
}
