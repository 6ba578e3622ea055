package project

import (
	"maps"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/playback"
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

// World starts a scene with the project's behaviours. A replacement, if not nil, runs its kind instead.
func (p *Project) World(s *Scene, replacement *combs.Comb, seed int64) (*playback.World, error) {
	combs := maps.Clone(p.Combs)
	if replacement != nil {
		if err := p.Admit(replacement); err != nil {
			return nil, err
		}
		combs[replacement.Kind] = replacement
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
