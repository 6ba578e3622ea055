package project

import (
	"bytes"
	"slices"
	"sync"

	"understudy/scene"
)

// A TakeCache spares an editor's projects from parsing every take again after each edit. They share the frames.
type TakeCache struct{ byFile sync.Map }

type parsedTake struct {
	data      []byte
	renames   []Rename
	variables []string
	take      *scene.Take
}

func (l *TakeLibrary) parseCached(file string, data []byte) (*scene.Take, error) {
	variables := l.variableNames()
	if l.Cache != nil {
		found, _ := l.Cache.byFile.Load(file)
		old, is := found.(parsedTake)
		if is && bytes.Equal(old.data, data) && slices.Equal(old.renames, l.project.Renames) && slices.Equal(old.variables, variables) {
			return old.take, nil
		}
	}
	take, err := l.parse(l.project.Folder.Cite(file), data)
	if err != nil {
		return nil, err
	}
	if l.Cache != nil {
		l.Cache.byFile.Store(file, parsedTake{data, l.project.Renames, variables, take})
	}
	return take, nil
}
