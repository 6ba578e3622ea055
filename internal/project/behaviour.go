package project

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"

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
		p.Combs[kind.Name] = comb
	}
	return nil
}

// World starts a scene with the project's behaviours. A replacement, if not nil, runs its kind instead.
func (p *Project) World(s *Scene, replacement *condnet.Comb, seed int64) (*playback.World, error) {
	combs := maps.Clone(p.Combs)
	if replacement != nil {
		if p.Kind(replacement.Kind) == nil {
			return nil, p.unknown("kind", replacement.Kind, p.kindNames())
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
	if p.Kind(comb.Kind) == nil {
		return p.unknown("kind", comb.Kind, p.kindNames())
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
