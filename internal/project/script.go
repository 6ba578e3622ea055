package project

import (
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"understudy/condnet/inventory"
	"understudy/internal/base/diag"
	"understudy/internal/base/prose"
	"understudy/internal/project/store"
	"understudy/internal/project/yamlfile"
	"understudy/playback"
	"understudy/playback/script"
	"understudy/scene"
	"understudy/xstl"
)

// ScriptFile is where a script is kept, from the project's folder.
func ScriptFile(name string) string { return path.Join(store.ScriptsFolder, name+".script") }

// NewScript is the text that a new script begins with. It suits any scene.
func NewScript() string {
	return `script 1

# The first scenario starts with the scene. In a condition, "me" is the trainee.
scenario main
  waitfor I am moving
  report "The trainee has set off"

  # To direct a body, reserve it first. It goes back to its own behaviour when it is freed.
  #
  #   waitfor #walker is within 20 m
  #   reserve #walker
  #   move #walker to [50, 5] at 1.2 m/s
  #   wait 2 s
  #   free #walker
end
`
}

// Scripts lists the project's scripts by name, with those that no scene has.
func (p *Project) Scripts() []string {
	_, names := p.Folder.Named(store.ScriptsFolder, ".script")
	return names
}

// A sceneScript is a director that was read from the scripts folder.
type sceneScript struct {
	*script.Script
	name string
}

func (s *Scene) script() *sceneScript {
	for _, director := range s.Directors {
		if own, ok := director.(*sceneScript); ok {
			return own
		}
	}
	return nil
}

// ScriptName is the name of the scene's script, or empty if it has none.
func (s *Scene) ScriptName() string {
	if own := s.script(); own != nil {
		return own.name
	}
	return ""
}

func (r *sceneReader) script(n yamlfile.Node) {
	if !n.Present() || n.Failed() {
		return
	}
	p, s, name := r.project, r.scene, n.Text()
	files, names := p.Folder.Named(store.ScriptsFolder, ".script")
	if !slices.Contains(names, name) {
		n.Fail(fmt.Sprintf("there is no script %q", name),
			prose.Suggest(name, names, "Write the name of a file in the "+store.ScriptsFolder+` folder, without ".script".`))
		return
	}
	read, err := r.parseScript(files[slices.Index(names, name)])
	if err != nil {
		errors.As(err, &r.Fault)
		return
	}
	s.Directors = append(s.Directors, &sceneScript{read, name})
	known := p.inventory(nil, s)
	for _, route := range s.Routes {
		known.Add(HoldsRoute, route.Name)
	}
	r.Fault = read.Check(&s.Scene, func(name xstl.Name, owner *playback.Kind) *diag.Error { return p.checkScripted(known, name, owner) })
}

func (l *loader) parseScript(file string) (*script.Script, error) {
	p := l.project
	if read := p.scripts[file]; read != nil {
		return read, nil
	}
	data, err := p.Folder.Read(file)
	if err != nil {
		return nil, err
	}
	l.load += len(data) / bytesInValue
	kinds := make([]*playback.Kind, len(p.Kinds))
	for i, kind := range p.Kinds {
		kinds[i] = &kind.Kind
	}
	p.scripts[file], err = script.Parse(p.Folder.Cite(file), data, kinds)
	return p.scripts[file], err
}

func (p *Project) checkScripted(known *inventory.Inventory, name xstl.Name, owner *playback.Kind) *diag.Error {
	fault := known.Check(name)
	switch {
	case name.Sort == xstl.StateName || name.Sort == xstl.EventName:
		// They are not declared, and a procedure may bring its own. So only what looks like a slip is refused.
		if fault != nil && !strings.HasSuffix(fault.Remedy, "?") {
			return nil
		}
	case owner == nil:
	case name.Sort == xstl.ActionName:
		if _, err := owner.Action(name.Text); err != nil {
			errors.As(err, &fault)
		}
	case p.Kind(owner.Name).holds[name.Text] == "" && !known.Has(xstl.EventName, name.Text) && name.Text != playback.TurnVariable:
		return &diag.Error{Cause: fmt.Sprintf("the kind %q has no variable %q", owner.Name, name.Text),
			Remedy: prose.Suggest(name.Text, p.Kind(owner.Name).holds.names(), "Declare it among the kind's variables in "+store.ProjectFile+".")}
	}
	return fault
}

// addScripted notes the states, events and bodies that a scene's script brings.
func addScripted(v *inventory.Inventory, s *Scene) {
	if s.script() == nil {
		return
	}
	for _, name := range s.script().Introduces() {
		v.Add(name.Sort, name.Text)
		if name.IsVariable() { // an event's value, which may be of either sort
			v.AddVariable(xstl.OwnName, name.Text, scene.Value{})
			v.AddVariable(xstl.OwnName, name.Text, scene.Value{Word: HoldsWord})
		}
	}
}

var bareID = regexp.MustCompile(`^\pL[\pL\pN_]*$`)

// Mention is how a formula or a script names a body.
func Mention(id string) string {
	if bareID.MatchString(id) {
		return "#" + id
	}
	return "#" + strconv.Quote(id)
}
