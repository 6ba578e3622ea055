package project

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"

	"understudy/condnet"
	"understudy/playback"
	"understudy/scene/diag"
)

func combFile(kind string) string { return path.Join(behavioursFolder, kind+".comb") }

func (p *Project) readCombs() error {
	for _, kind := range p.Kinds {
		file := combFile(kind.Name)
		data, err := fs.ReadFile(p.files, file)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return diag.FileError(p.cite(file), err)
		}
		comb, err := condnet.Parse(p.cite(file), data)
		if err != nil {
			return err
		}
		if comb.Kind != kind.Name {
			return &diag.Error{File: p.cite(file), Cause: fmt.Sprintf("this is a behaviour of the kind %q, not %q", comb.Kind, kind.Name),
				Remedy: "Correct its agent line, or name the file after its kind."}
		}
		if fault := kind.check(comb); fault != nil {
			fault.File = p.cite(file)
			return fault
		}
		p.Combs[kind.Name] = comb
	}
	return nil
}

// check finds an action of the comb that the kind does not have.
func (k *Kind) check(comb *condnet.Comb) *diag.Error {
	known := slices.Sorted(maps.Keys(k.Channels()))
	for _, tooth := range append(slices.Clip(comb.Teeth), condnet.Tooth{Name: "otherwise", Do: comb.Otherwise}) {
		for _, mode := range tooth.Do {
			for _, action := range mode.Actions() {
				if !slices.Contains(known, action) {
					return &diag.Error{Cause: fmt.Sprintf("%q does %q, which is not an action of the kind %q", tooth.Name, action, k.Name),
						Remedy: diag.Suggest(action, known, "Add it to the kind's actions in "+projectFile+".")}
				}
			}
		}
	}
	return nil
}

// admit refuses a comb that none of the project's kinds can run.
func (p *Project) admit(comb *condnet.Comb) error {
	kind := p.Kind(comb.Kind)
	if kind == nil {
		return p.unknown("kind", comb.Kind, p.kindNames())
	}
	if fault := kind.check(comb); fault != nil {
		return fault
	}
	return nil
}

// World starts a scene with the project's behaviours. A replacement, if not nil, runs its kind instead.
func (p *Project) World(s *Scene, replacement *condnet.Comb, seed int64) (*playback.World, error) {
	combs := maps.Clone(p.Combs)
	if replacement != nil {
		if err := p.admit(replacement); err != nil {
			return nil, err
		}
		combs[replacement.Kind] = replacement
	}
	nets := map[string]*condnet.Net{}
	for _, kind := range p.Kinds {
		if comb := combs[kind.Name]; comb != nil {
			net, err := comb.Compile()
			if err != nil {
				return nil, err
			}
			nets[kind.Name] = net
		}
	}
	return playback.New(&s.Scene, nets, seed)
}

// SaveComb makes a comb its kind's behaviour, and keeps the file that it replaces beside it as a .bak.
func (p *Project) SaveComb(comb *condnet.Comb) error {
	if err := p.admit(comb); err != nil {
		return err
	}
	file, text := combFile(comb.Kind), comb.Format()
	previous, err := fs.ReadFile(p.files, file)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return diag.FileError(p.cite(file), err)
	case !bytes.Equal(previous, text):
		if err := p.write(file+".bak", previous); err != nil {
			return err
		}
	}
	if err := p.write(file, text); err != nil {
		return err
	}
	p.Combs[comb.Kind] = comb
	return nil
}
