package project

import (
	"errors"
	"path"
	"path/filepath"

	"understudy/internal/base/disk"
	"understudy/internal/project/schema"
	"understudy/internal/project/store"
	"understudy/internal/project/yamlfile"
	"understudy/playback"
	"understudy/playback/procedure"
)

// ProcedureFile names a procedure's file, from the project's folder.
func ProcedureFile(name string) string { return path.Join(store.ProceduresFolder, name+".yaml") }

// Procedures lists the project's procedures by name, with those that no scene has.
func (p *Project) Procedures() []string {
	_, names := p.Folder.Named(store.ProceduresFolder, ".yaml")
	return names
}

// LoadProcedure reads a procedure without its project, so the names of bodies, kinds and actions are taken on trust.
func LoadProcedure(file string) (*procedure.Program, error) {
	data, err := disk.ReadFile(file, store.LargestYAML)
	if err != nil {
		return nil, err
	}
	return ParseProcedure(file, data)
}

// ParseProcedure is LoadProcedure for a text.
func ParseProcedure(file string, data []byte) (*procedure.Program, error) {
	var written schema.Procedure
	doc, err := Decode(file, data, &written)
	if err != nil {
		return nil, err
	}
	return newProcedureReader(reader{doc, &loader{}}, nil).read(store.Stem(filepath.ToSlash(file)), &written)
}

// LoadStagedProcedure is LoadProcedure, but for a file that a scene of its project plays: that is read as the scene reads it,
// which gives each position the height of its body.
func LoadStagedProcedure(file string) (*procedure.Program, error) {
	alone, err := LoadProcedure(file)
	dir, name, inProject := disk.ProjectOf(file)
	if err != nil || !inProject || path.Dir(name) != store.ProceduresFolder {
		return alone, err
	}
	p, err := Open(string(dir))
	if err != nil {
		return nil, err
	}
	for _, s := range p.Scenes {
		if s.Procedure != nil && s.Procedure.Procedure().Name == alone.Procedure().Name {
			return s.Procedure, nil
		}
	}
	return alone, nil
}

func (r *sceneReader) procedure(n yamlfile.Node) {
	if !n.Present() {
		return
	}
	name := n.OneOf("procedure", r.project.Procedures())
	if n.Failed() {
		return
	}
	program, err := r.readProcedure(name, r.scene)
	if err == nil {
		r.scene.Procedure = program
		r.scene.Directors = append(r.scene.Directors, program)
	} else if !errors.As(err, &r.Fault) {
		n.Fail(err.Error(), "")
	}
}

func (l *loader) readProcedure(name string, s *Scene) (*procedure.Program, error) {
	var written schema.Procedure
	r, err := l.open(ProcedureFile(name), &written)
	if err != nil {
		return nil, err
	}
	l.load += r.Values
	return newProcedureReader(r, s).read(name, &written)
}

// A procedureReader reads one file, for one scene or for none.
type procedureReader struct {
	formulaReader
	scene   *Scene
	bodies  map[string]*Kind // by id
	checks  []func()         // of names, once all the bodies that steps create are known
	actors  []*Kind
	actions map[string]string // of those, once all steps are read
	targets map[string]bool   // likewise
	subnets int
	created []playback.Role
}

func newProcedureReader(file reader, s *Scene) *procedureReader {
	r := &procedureReader{formulaReader: formulaReader{reader: file}, scene: s, bodies: map[string]*Kind{}}
	for i := 0; s != nil && i < len(s.Cast); i++ {
		r.bodies[s.Cast[i].ID] = r.project.Kind(s.Cast[i].Kind.Name)
	}
	return r
}

func (r *procedureReader) read(name string, written *schema.Procedure) (*procedure.Program, error) {
	p := &procedure.Procedure{Name: name, File: r.File, About: written.About, Reach: written.Reach.Or(0)}
	for _, role := range written.Roles {
		p.Roles = append(p.Roles, procedure.Role{Name: role.Name, Assignments: role.Has})
	}
	for i, actor := range written.Actors {
		r.checkActor(r.At(&written.Actors[i].Name))
		p.Actors = append(p.Actors, procedure.Actor{ID: actor.Name, Has: actor.Has})
	}
	p.Net = r.net(&written.Net)
	r.finishChecks(p)
	if r.Fault != nil {
		return nil, r.Fault
	}
	return p.Compile()
}

func (r *procedureReader) net(n *schema.Net) procedure.Net {
	net := procedure.Net{Start: n.Start, End: n.End}
	for i := range n.Steps {
		net.Steps = append(net.Steps, r.step(&n.Steps[i]))
	}
	places := net.Places()
	r.checkSpelling(n.Start, places)
	r.checkSpelling(n.End, places)
	for i := range n.Subnets {
		subnet := &n.Subnets[i]
		r.subnets++
		if r.subnets > mostSubnets {
			r.At(&subnet.Name).Fail("the procedure has too many subnets", "Split it in two.")
		}
		r.At(&subnet.Name).OneOf("place", places)
		if r.Fault == nil {
			net.Subnets = append(net.Subnets, procedure.Subnet{Place: subnet.Name, Net: r.net(&subnet.Net)})
		}
	}
	return net
}

// RereadProcedure gives a copy of a scene's procedure that shares nothing with it.
func (p *Project) RereadProcedure(s *Scene) (*procedure.Program, error) {
	return (&loader{project: p}).readProcedure(s.Procedure.Procedure().Name, s)
}
