package project

import (
	"maps"
	"slices"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/playback"
	"understudy/xstl"
)

// Admit refuses a comb that none of the project's kinds can run.
func (p *Project) Admit(comb *combs.Comb) error {
	kind := p.Kind(comb.Kind)
	if kind == nil {
		return p.UnknownKind(comb.Kind)
	}
	if fault := p.check(kind, comb); fault != nil {
		return fault.Error
	}
	return nil
}

// BlankComb is a behaviour for a kind that does nothing, with thresholds at the scale of the project's setting.
func (p *Project) BlankComb(kind string) *combs.Comb {
	return &combs.Comb{Kind: kind, Thresholds: p.Setting.Thresholds()}
}

// Scale gives a comb the thresholds of the project's setting, unless it has or uses any of them, or was written by hand.
// It then behaves as before.
func (p *Project) Scale(comb *combs.Comb) {
	spoken := slices.Clone(comb.Thresholds)
	for i := range comb.Teeth {
		spoken = append(spoken, comb.Numbers(&comb.Teeth[i])...)
	}
	spoken = append(spoken, comb.Numbers(&combs.Tooth{Do: comb.Otherwise})...)
	usual := p.Setting.Thresholds()
	for _, t := range usual {
		if slices.ContainsFunc(spoken, func(own xstl.Threshold) bool { return own.Name == t.Name }) {
			return
		}
	}
	if len(comb.Rules) == 0 && !slices.ContainsFunc(comb.Teeth, func(t combs.Tooth) bool { return comb.Edited(&t) }) {
		comb.Thresholds = append(usual, comb.Thresholds...)
	}
}

// World starts a scene with the project's behaviours. A replacement, if not nil, runs its kind instead.
func (p *Project) World(s *Scene, replacement *combs.Comb, seed int64) (*playback.World, error) {
	combs := maps.Clone(p.Combs)
	if replacement != nil {
		if err := p.Admit(replacement); err != nil {
			return nil, err
		}
		combs[replacement.Kind] = replacement.AwaitingArrivals(p.Kind(replacement.Kind).Errands())
	}
	nets := map[string]*condnet.Net{}
	for _, kind := range p.Kinds {
		if comb := combs[kind.Name]; comb != nil {
			net, err := condnet.Compile(comb)
			if err != nil {
				return nil, err
			}
			nets[kind.Name] = net
		}
	}
	return playback.New(&s.Scene, nets, seed)
}
