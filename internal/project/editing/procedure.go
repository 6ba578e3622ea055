package editing

import (
	"fmt"
	"regexp"
	"strings"

	"understudy/internal/project"
	"understudy/internal/project/yamlfile"
	"understudy/playback/procedure"
	"understudy/xstl"
)

// PutProcedure writes a procedure's file anew.
func (d *Draft) PutProcedure(p *procedure.Procedure) error {
	return d.PutFile(project.ProcedureFile(p.Name), project.FormatProcedure(p))
}

// EditProcedure has a function change a copy of a scene's procedure, and writes only what then differs.
func (d *Draft) EditProcedure(s *project.Scene, change func(*procedure.Procedure) error) error {
	name := s.Procedure.Procedure().Name
	copied, err := d.project.RereadProcedure(s)
	if err != nil {
		return d.fail(err)
	}
	p := copied.Procedure()
	before := yamlfile.Snapshot(project.WrittenProcedure(p))
	if err := change(p); err != nil {
		return d.fail(err)
	}
	if _, err := p.Compile(); err != nil { // a file could not hold two steps of one name
		return d.fail(err)
	}
	return d.amend(project.ProcedureFile(name), before, project.WrittenProcedure(p))
}

var mentionPattern = regexp.MustCompile(`#("(?:[^"\\\n]|\\.)*"|[\pL\pN_]+(?:-[\pL\pN_]+)*)`)

func withMentionsRenamed(text, from, to string) string {
	return mentionPattern.ReplaceAllStringFunc(text, func(mention string) string {
		if strings.Trim(mention[1:], `"`) == from {
			return project.Mention(to)
		}
		return mention
	})
}

// RenameDirected has a scene's script and its procedure follow a body to its new id.
func (d *Draft) RenameDirected(s *project.Scene, from, to string) error {
	if name := s.ScriptName(); name != "" {
		text, err := d.project.Text(project.ScriptFile(name))
		if err != nil {
			return d.fail(err)
		}
		if renamed := withMentionsRenamed(text, from, to); renamed != text {
			_ = d.PutFile(project.ScriptFile(name), []byte(renamed)) // the draft keeps the fault
		}
	}
	if s.Procedure == nil {
		return nil
	}
	return d.EditProcedure(s, func(p *procedure.Procedure) (err error) {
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
