package project

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"understudy/playback/procedure"
	"understudy/xstl"
)

// Scripts lists the project's scripts by name, with those that no scene has.
func (p *Project) Scripts() (names []string) {
	files, _ := p.list(scriptsFolder, ".script") // a folder that cannot be read offers none
	for _, file := range files {
		names = append(names, stem(file))
	}
	return names
}

// PutProcedure writes a procedure's file anew.
func (d *Draft) PutProcedure(p *procedure.Procedure) error {
	text, err := FormatProcedure(p)
	if err != nil {
		return d.fail(err)
	}
	return d.PutFile(ProcedureFile(p.Name), text)
}

// EditProcedure has a function change a copy of one of the project's procedures, and writes only what then differs.
func (d *Draft) EditProcedure(p *procedure.Procedure, change func(*procedure.Procedure) error) error {
	changed := copyOfProcedure(p)
	if err := change(changed); err != nil {
		return d.fail(err)
	}
	if _, err := changed.Compile(); err != nil { // a file could not hold two steps of one name
		return d.fail(err)
	}
	before, unwritten := FormatProcedure(p)
	after, err := FormatProcedure(changed)
	if err = cmp.Or(unwritten, err); err != nil {
		return d.fail(err)
	}
	return d.amend(ProcedureFile(p.Name), before, after)
}

func copyOfProcedure(p *procedure.Procedure) *procedure.Procedure {
	copied := *p
	copied.Roles, copied.Actors, copied.Net = slices.Clone(p.Roles), slices.Clone(p.Actors), copyOfNet(p.Net)
	for i := range copied.Roles {
		detach(&copied.Roles[i].Assignments)
	}
	for i := range copied.Actors {
		detach(&copied.Actors[i].Has)
	}
	return &copied
}

func copyOfNet(n procedure.Net) procedure.Net {
	detach(&n.Start, &n.End)
	detach(&n.Steps)
	detach(&n.Subnets)
	for i := range n.Steps {
		step := &n.Steps[i]
		detach(&step.From, &step.To, &step.By)
		detach(&step.Effects)
		for j := range step.Effects {
			e := &step.Effects[j]
			if detach(&e.Grant, &e.Withdraw); e.Create != nil {
				e.Create = new(*e.Create)
			}
			if e.Order != nil {
				if e.Order = new(*e.Order); e.Order.Place != nil {
					e.Order.Place = new(*e.Order.Place)
				}
			}
		}
	}
	for i := range n.Subnets {
		n.Subnets[i].Net = copyOfNet(n.Subnets[i].Net)
	}
	return n
}

func detach[T any](lists ...*[]T) {
	for _, list := range lists {
		*list = slices.Clone(*list)
	}
}

var (
	mentionPattern = regexp.MustCompile(`#("(?:[^"\\\n]|\\.)*"|[\pL\pN_]+(?:-[\pL\pN_]+)*)`)
	bareID         = regexp.MustCompile(`^\pL[\pL\pN_]*$`)
)

// Mention is how a formula or a script names a body.
func Mention(id string) string {
	if bareID.MatchString(id) {
		return "#" + id
	}
	return "#" + strconv.Quote(id)
}

func withMentionsRenamed(text, from, to string) string {
	return mentionPattern.ReplaceAllStringFunc(text, func(mention string) string {
		if strings.Trim(mention[1:], `"`) == from {
			return Mention(to)
		}
		return mention
	})
}

// RenameDirected has a scene's script and its procedure follow a body to its new id.
func (d *Draft) RenameDirected(s *Scene, from, to string) error {
	if name := s.ScriptName(); name != "" {
		text, err := d.project.Text(ScriptFile(name))
		if err != nil {
			return d.fail(err)
		}
		if renamed := withMentionsRenamed(text, from, to); renamed != text {
			_ = d.PutFile(ScriptFile(name), []byte(renamed)) // the draft keeps the fault
		}
	}
	if s.Procedure == nil {
		return nil
	}
	return d.EditProcedure(s.Procedure.Procedure(), func(p *procedure.Procedure) (err error) {
		var ids []*string
		for i := range p.Actors {
			ids = append(ids, &p.Actors[i].ID)
		}
		for step := range p.AllSteps() {
			ids = append(ids, &step.Target, &step.As)
			for i := range step.Effects {
				ids = append(ids, &step.Effects[i].Body)
			}
			if step.When == nil {
				continue
			}
			if step.When, err = xstl.Parse(withMentionsRenamed(step.When.String(), from, to)); err != nil {
				return fmt.Errorf("the condition of %q cannot name %q: %w", step.Name, to, err)
			}
		}
		for _, id := range ids {
			if *id == from {
				*id = to
			}
		}
		return nil
	})
}
