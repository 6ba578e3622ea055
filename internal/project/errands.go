package project

import (
	"path/filepath"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/internal/project/store"
	"understudy/playback"
)

// Errands lists the kind's actions that go to their target.
func (k *Kind) Errands() combs.Errands {
	errands := combs.Errands{}
	for _, action := range k.Actions {
		if verb := action.Effect.Verb; verb == playback.GoTo || verb == playback.Approach {
			errands[action.Name] = action.Target
		}
	}
	return errands
}

// ReadCombFile reads a comb by its path. One among a project's behaviours is read as that project reads it, since the file alone
// does not say which of its actions go somewhere.
func ReadCombFile(path string) (*combs.Comb, error) {
	comb, err := condnet.ParseFile(path)
	if err != nil {
		return nil, err
	}
	anyAction := combs.Errands{}
	for _, action := range comb.Actions() {
		anyAction[action] = action
	}
	if comb.AwaitingArrivals(anyAction) == comb { // no project could change it, so none is opened
		return comb, nil
	}
	if kind := kindBeside(path, comb.Kind); kind != nil {
		return comb.AwaitingArrivals(kind.Errands()), nil
	}
	return comb, nil
}

// kindBeside returns nil unless a file lies among the behaviours of a project that opens and has the kind.
func kindBeside(file, kind string) *Kind {
	folder, err := filepath.Abs(filepath.Dir(file))
	if err != nil || filepath.Base(folder) != store.BehavioursFolder || !Exists(filepath.Dir(folder)) {
		return nil
	}
	p, err := Open(filepath.Dir(folder))
	if err != nil {
		return nil
	}
	return p.Kind(kind)
}
