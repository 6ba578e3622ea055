package live

import (
	"bytes"
	"maps"
	"path"
	"strings"
	"testing/fstest"
	"time"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/internal/live/bus"
	"understudy/internal/project"
)

// An edition is the project as it is being served. Only its combs follow the folder, since the world was built from the rest.
type edition struct {
	files  fstest.MapFS
	parcel *bus.Parcel
	served *project.Project

	combs  fstest.MapFS // as they were last read, even if they do not load
	looked time.Time
}

func (s *Server) pack() (err error) {
	if s.files, err = s.Project.Playable(); err != nil {
		return err
	}
	if s.combs, err = s.Project.CombFiles(); err != nil {
		return err
	}
	s.served = s.Project
	s.parcel, err = bus.Pack(s.files)
	return err
}

// followCombs is the live link. A comb that does not load leaves the agents with the one that they have.
func (s *Server) followCombs() {
	const interval = 250 * time.Millisecond
	if time.Since(s.looked) < interval {
		return
	}
	s.looked = time.Now()
	combs, err := s.Project.CombFiles()
	if err != nil || maps.EqualFunc(combs, s.combs, func(a, b *fstest.MapFile) bool { return bytes.Equal(a.Data, b.Data) }) {
		return
	}
	s.combs = combs
	if err := s.reteach(); err != nil {
		s.tell("the agents keep their combs, as the new one does not load: %v", err)
	}
}

func (s *Server) reteach() error {
	files := maps.Clone(s.files)
	maps.DeleteFunc(files, func(name string, _ *fstest.MapFile) bool { return strings.EqualFold(path.Ext(name), ".comb") })
	maps.Copy(files, s.combs)
	p, err := project.OpenFS(files, s.Project.Folder.Dir)
	if err != nil {
		return err
	}
	parcel, err := bus.Pack(files)
	if err != nil {
		return err
	}
	before := s.served
	s.files, s.parcel, s.served = files, parcel, p
	for _, kind := range p.Kinds {
		if comb := p.Combs[kind.Name]; !sameComb(comb, before.Combs[kind.Name]) {
			s.world.Reteach(kind.Name, compiled(comb))
			s.publishScript(kind.Name)
			s.tell("each %s has a new comb", kind.Name)
		}
	}
	return nil
}

// sameComb looks into included files too, and past comments.
func sameComb(a, b *combs.Comb) bool {
	whole := func(c *combs.Comb) []byte {
		bare := combs.Comb{Thresholds: c.Thresholds, Margin: c.Margin, Vocabulary: c.Vocabulary, Channels: c.Channels, External: c.External,
			Phases: c.Phases, Rate: c.Rate, Senses: c.Senses, Beliefs: c.Beliefs, Otherwise: c.Otherwise}
		for _, rule := range c.Rules {
			rule.When, rule.From = c.Stimulus(new(rule.AsTooth())), ""
			bare.Rules = append(bare.Rules, rule)
		}
		for _, tooth := range c.Teeth {
			tooth.When = c.Stimulus(&tooth)
			bare.Teeth = append(bare.Teeth, tooth)
		}
		return bare.Format()
	}
	return (a == nil) == (b == nil) && (a == nil || bytes.Equal(whole(a), whole(b)))
}

// compiled returns nil for no comb.
func compiled(comb *combs.Comb) *condnet.Net {
	if comb == nil {
		return nil
	}
	net, _ := condnet.Compile(comb) // one that has been read compiles
	return net
}
