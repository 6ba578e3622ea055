package kept

import (
	"slices"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/recorder/learn/internal/measure"
	"understudy/scene"
)

// slanted returns the comb with its thresholds at a slant.
func slanted(comb *combs.Comb, lean measure.Slant) *combs.Comb {
	comb = comb.Clone()
	for i := range comb.Thresholds {
		comb.Thresholds[i].Value *= lean.Factor()
		comb.Thresholds[i].UpTo *= lean.Factor()
	}
	return comb
}

// A Stage is an automaton that plays along with a take.
type Stage struct {
	*condnet.Automaton
	net   *condnet.Net
	phase string

	parts    []Solo // that it plays
	together bool   // they are all the teeth of a comb
	lean     measure.Slant
	work     []condnet.Work
}

// StepIn puts the automaton in the given phase when that changes, and takes the next frame.
func (s *Stage) StepIn(view *scene.View, phase string) (condnet.Decision, error) {
	if phase != s.phase {
		s.phase = phase
		_ = s.SetPhase(phase) // a comb that lacks the phase acts as in any other
	}
	return s.Step(view)
}

// stagesFor gives each solo of a ranked comb a stage at each slant. The teeth of an entangled comb share theirs.
func stagesFor(comb *combs.Comb, solos []Solo) (stages []Stage, err error) {
	for from, to := 0, 0; from < len(solos); from = to {
		together := (IsEntangled(comb) || changesPhase(comb)) && from < len(comb.Teeth)
		to = from + 1
		if together {
			to = len(comb.Teeth)
		}
		for lean := range measure.Slants {
			part := slanted(comb, lean)
			part.Teeth = part.Teeth[from:min(to, len(comb.Teeth))]
			if !together {
				part.Rules = nil
			}
			net, err := condnet.Compile(part)
			if err != nil {
				return nil, err
			}
			stages = append(stages, Stage{net: net, parts: solos[from:to], together: together, lean: lean})
		}
	}
	return stages, nil
}

// note gives the stage's last decision to the samples of its solos, from one up to another.
func (s *Stage) note(decision condnet.Decision, from, to int) {
	if s.together {
		s.work = s.Work(s.work[:0])
	}
	for i := range s.parts {
		part, own := &s.parts[i], decision
		if part.ID != "" && !s.Engaged(part.ID) ||
			slices.ContainsFunc(s.work, func(w condnet.Work) bool { return w.Tooth == part.ID && w.State == condnet.AtImpasse }) {
			continue
		}
		if s.together {
			own.Acts = slices.DeleteFunc(slices.Clone(own.Acts), func(act condnet.Act) bool { return act.Tooth != part.ID })
		}
		part.Engaged[s.lean].Fill(from, to)
		for at := from; at < to; at++ {
			part.Actions[s.lean][at] = own.Action()
		}
	}
}

func changesPhase(comb *combs.Comb) bool {
	return slices.ContainsFunc(comb.Teeth, func(t combs.Tooth) bool { return t.ChangesPhase() })
}
