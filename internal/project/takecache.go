package project

import (
	"bytes"
	"slices"
	"sync"

	"understudy/scene"
)

// A takeCache spares an editor's projects from parsing every take again after each edit. They share the frames.
type takeCache struct{ byFile sync.Map }

type parsedTake struct {
	data      []byte
	renames   []Rename
	variables []string
	take      *scene.Take
}

func (p *Project) parseTake(file string, data []byte) (*scene.Take, error) {
	variables := p.variableNames()
	if p.parsed != nil {
		found, _ := p.parsed.byFile.Load(file)
		old, is := found.(parsedTake)
		if is && bytes.Equal(old.data, data) && slices.Equal(old.renames, p.Renames) && slices.Equal(old.variables, variables) {
			return old.take, nil
		}
	}
	take, err := p.parse(p.cite(file), data)
	if err != nil {
		return nil, err
	}
	if p.parsed != nil {
		p.parsed.byFile.Store(file, parsedTake{data, p.Renames, variables, take})
	}
	return take, nil
}
