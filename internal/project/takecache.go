package project

import (
	"bytes"
	"slices"
	"sync"

	"understudy/scene"
	"understudy/scene/tracks"
)

// A takeCache spares an editor's projects from parsing every take again after each edit. They share the frames.
type takeCache struct{ byFile sync.Map }

type parsedTake struct {
	data    []byte
	renames []Rename
	take    *scene.Take
}

func (p *Project) parseTake(file string, data []byte) (*scene.Take, error) {
	if p.parsed != nil {
		found, _ := p.parsed.byFile.Load(file)
		if old, is := found.(parsedTake); is && bytes.Equal(old.data, data) && slices.Equal(old.renames, p.Renames) {
			return old.take, nil
		}
	}
	take, err := tracks.Parse(p.cite(file), data)
	if err != nil {
		return nil, err
	}
	if take = p.upToDate(take); p.parsed != nil {
		p.parsed.byFile.Store(file, parsedTake{data, p.Renames, take})
	}
	return take, nil
}
