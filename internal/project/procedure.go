package project

import (
	"errors"
	"path"
	"path/filepath"

	"understudy/internal/base/disk"
	"understudy/playback"
	"understudy/playback/procedure"
)

// ProcedureFile names a procedure's file, from the project's folder.
func ProcedureFile(name string) string { return path.Join(proceduresFolder, name+".yaml") }

// Procedures lists the project's procedures by name, with those that no scene has.
func (p *Project) Procedures() (names []string) {
	files, _ := p.list(proceduresFolder, ".yaml") // a folder that cannot be read offers none
	for _, file := range files {
		names = append(names, stem(file))
	}
	return names
}

// LoadProcedure reads a procedure without its project, so the names of bodies, kinds and actions are taken on trust.
func LoadProcedure(file string) (*procedure.Program, error) {
	data, err := disk.ReadFile(file, largestYAML)
	if err != nil {
		return nil, err
	}
	root, err := parseYAML(file, data)
	if err != nil {
		return nil, err
	}
	return new(procedureReader).read(stem(filepath.ToSlash(file)), root)
}

// LoadStagedProcedure is LoadProcedure, but for a file that a scene of its project plays: that is read as the scene reads it,
// which gives each position the height of its body.
func LoadStagedProcedure(file string) (*procedure.Program, error) {
	alone, err := LoadProcedure(file)
	dir, name, inProject := disk.ProjectOf(file)
	if err != nil || !inProject || path.Dir(name) != proceduresFolder {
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

func (p *Project) readProcedure(n node, s *Scene) {
	name := n.oneOf("procedure", p.Procedures())
	if !n.present() || n.doc.fault != nil {
		return
	}
	root, err := p.readYAML(ProcedureFile(name))
	if err == nil {
		p.load += root.doc.values
		s.Procedure, err = (&procedureReader{project: p, scene: s}).read(name, root)
	}
	if err == nil {
		s.Directors = append(s.Directors, s.Procedure)
	} else if !errors.As(err, &n.doc.fault) {
		n.fail(err.Error(), "")
	}
}

// A procedureReader reads one file, for one scene or for none.
type procedureReader struct {
	casting
	project *Project
	scene   *Scene
	checks  []func() // of names, once all the bodies that steps create are known
	actors  []*Kind
	actions map[string]string // of those, once all steps are read
	targets map[string]bool   // likewise
	subnets int
	created []playback.Role
}

var netKeys = []string{"start", "end", "steps", "subnets"}

func (r *procedureReader) read(name string, n node) (*procedure.Program, error) {
	n.only(append([]string{"format", "about", "reach", "roles", "actors"}, netKeys...)...)
	r.beginChecks()
	p := &procedure.Procedure{Name: name, File: n.doc.file, About: n.get("about").text(), Reach: n.get("reach").positive(0)}
	for _, role := range n.get("roles").atMost(mostRoles, "roles").entries() {
		p.Roles = append(p.Roles, procedure.Role{Name: role.name, Assignments: role.labels()})
	}
	for _, actor := range n.need("actors", "{me: []}").entries() {
		r.checkActor(actor.asKey())
		p.Actors = append(p.Actors, procedure.Actor{ID: actor.name, Has: actor.labels()})
	}
	p.Net = r.readNet(n)
	if r.finishChecks(n, p); n.doc.fault != nil {
		return nil, n.doc.fault
	}
	return p.Compile()
}

// label is a name that is only shown, and so may be any text.
func (n node) label() string {
	text := n.text()
	if n.present() && text == "" {
		n.fail(n.name+" is empty", "Give it a name.")
	}
	return text
}

func (n node) labels() (labels []string) {
	if n.blank() {
		return nil
	}
	for _, item := range n.oneOrMore() {
		labels = append(labels, item.label())
	}
	return labels
}

func (r *procedureReader) readNet(n node) (net procedure.Net) {
	net.Start, net.End = n.need("start", "ready").labels(), n.need("end", "done").labels()
	for _, step := range n.get("steps").atMost(mostSteps, "steps").entries() {
		net.Steps = append(net.Steps, r.readStep(step))
	}
	places := net.Places()
	checkSpelling(n.get("start"), places)
	checkSpelling(n.get("end"), places)
	for _, subnet := range n.get("subnets").entries() {
		if r.subnets++; r.subnets > mostSubnets {
			subnet.asKey().fail("the procedure has too many subnets", "Split it in two.")
		}
		if subnet.only(netKeys...); subnet.asKey().oneOf("place", places) != "" && n.doc.fault == nil {
			net.Subnets = append(net.Subnets, procedure.Subnet{Place: subnet.name, Net: r.readNet(subnet)})
		}
	}
	return net
}
