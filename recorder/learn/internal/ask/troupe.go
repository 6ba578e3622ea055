package ask

import (
	"slices"

	"understudy/recorder/learn/internal/model"
)

// A troupe moves guesses from the takes to the staged scenes. Rivals share most of their parts, so each is moved once.
type troupe struct {
	*model.Judge // of the scenes
	kept         model.Guess
	teeth        map[*model.Tooth]*model.Tooth
	machines     map[*model.Machine]*model.Machine
}

func (t troupe) restaged(g model.Guess) model.Guess {
	if g.Machine != nil && t.machines[g.Machine] == nil {
		t.machines[g.Machine] = t.Replayed(g.Machine)
	}
	t.InUse = t.machines[g.Machine]
	moved := model.Guess{Otherwise: t.kept.Otherwise}
	if g.Otherwise.Kept == nil {
		moved.Otherwise = t.NewDefault(g.Otherwise.Lead())
	}
	for _, tooth := range g.Teeth {
		if t.teeth[tooth] == nil {
			t.teeth[tooth] = t.restagedTooth(tooth)
		}
		moved.Teeth = append(moved.Teeth, t.teeth[tooth])
	}
	return moved
}

func (t troupe) restagedTooth(tooth *model.Tooth) *model.Tooth {
	if tooth.Kept == nil {
		return t.NewTooth(tooth.Rule, tooth.Routine)
	}
	return t.kept.Teeth[slices.IndexFunc(t.kept.Teeth, func(own *model.Tooth) bool { return own.Kept.ID == tooth.Kept.ID })]
}
