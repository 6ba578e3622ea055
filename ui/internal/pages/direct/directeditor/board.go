package directeditor

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"understudy/internal/base/diag"
	"understudy/internal/project/editing"
	"understudy/playback/procedure"
	"understudy/ui/internal/session"
	"understudy/ui/internal/session/directing"
	"understudy/ui/internal/widgets/form"
)

// A Leaf is a part of the page.
type Leaf string

// The leaves.
const (
	PlayLeaf      Leaf = "Play"
	ProcedureLeaf Leaf = "Procedure"
	ScriptLeaf    Leaf = "Script"
	LearnLeaf     Leaf = "Learn"
)

// A Board directs the selected scene.
type Board struct {
	// AskFolder has the designer choose a folder, and calls then with its path.
	AskFolder func(then func(dir string) error)

	work    *session.Session
	leaf    Leaf
	scene   string
	path    []string                        // to the subnet on show
	chosen  Node                            // with no name, the procedure itself
	opened  form.Opened                     // the key of the form's one unfolded section
	traced  string                          // the words of the fault whose trace is marked, if it is not the first
	learned map[string]*procedure.Procedure // by scene, those that wait to be used or discarded
	news    string
}

// A Node is a step or a place of the net on show.
type Node struct {
	Name   string
	IsStep bool
}

// New makes a board that is open at its first leaf.
func New(work *session.Session) *Board {
	return &Board{work: work, leaf: PlayLeaf, learned: map[string]*procedure.Procedure{}}
}

// Leaf is the open one.
func (b *Board) Leaf() Leaf { return b.leaf }

// TurnTo opens a leaf. The scene pauses for editing, as the net would scroll after its tokens.
func (b *Board) TurnTo(leaf Leaf) {
	b.leaf, b.news = leaf, ""
	if leaf == ProcedureLeaf {
		b.work.Stage.Pause()
	}
}

// procedure is the scene's, or nil.
func (b *Board) procedure() *procedure.Procedure {
	if program := b.work.Stage.Scene().Procedure; program != nil {
		return program.Procedure()
	}
	return nil
}

// catchUp follows the project, which an undo or another page may have changed.
func (b *Board) catchUp() {
	if name := b.work.Stage.Scene().Name; name != b.scene {
		b.scene, b.path, b.chosen, b.news = name, nil, Node{}, ""
	}
	p := b.procedure()
	for len(b.path) > 0 && (p == nil || p.Subnet(b.path...) == nil) {
		b.path = b.path[:len(b.path)-1]
	}
	if p == nil || b.chosen.IsStep && stepIn(p.Subnet(b.path...), b.chosen.Name) == nil ||
		!b.chosen.IsStep && !slices.Contains(p.Subnet(b.path...).Places(), b.chosen.Name) {
		b.chosen = Node{}
	}
}

// Click selects a node, or with none the procedure. It enters a subnet that is selected already, or that cannot be edited here.
func (b *Board) Click(node Node) {
	b.catchUp()
	if b.previews() || b.procedure() == nil {
		return
	}
	holdsNet := !node.IsStep && b.procedure().Subnet(b.path...).Subnet(node.Name) != nil
	switch {
	case holdsNet && (node == b.chosen || b.leaf != ProcedureLeaf):
		b.Enter(append(slices.Clip(b.path), node.Name))
	case b.leaf == ProcedureLeaf:
		b.chosen, b.opened, b.news = node, "", ""
	}
}

// Enter shows the subnet at the end of a path.
func (b *Board) Enter(path []string) { b.path, b.chosen, b.opened = path, Node{}, "" }

// Unfold opens a section and closes the others, or closes it if it is open.
func (b *Board) Unfold(key string) {
	b.opened.Toggle(key)
}

// Form is that of the open leaf.
func (b *Board) Form(now directing.Direction) form.Form {
	b.catchUp()
	var shown form.Form
	switch {
	case b.leaf == PlayLeaf:
		shown = b.playForm(now)
	case b.leaf == LearnLeaf:
		shown = b.learnForm(now)
	case b.leaf == ScriptLeaf:
		shown = b.scriptForm()
	case b.chosen.IsStep:
		shown = b.stepForm(stepIn(b.procedure().Subnet(b.path...), b.chosen.Name))
	case b.chosen.Name != "":
		shown = b.placeForm(b.chosen.Name)
	default:
		shown = b.procedureForm()
	}
	return shown.Unfolded(b.opened)
}

// edit makes one undoable action of a change to the procedure.
func (b *Board) edit(name string, change func(*procedure.Procedure)) error {
	return b.apply(name, func(d *editing.Draft) error {
		return d.EditProcedure(b.work.Stage.Scene(), func(p *procedure.Procedure) error {
			change(p)
			dropLostSubnets(&p.Net)
			return nil
		})
	})
}

// editNet changes the net on show, and then selects the node that the change returns.
func (b *Board) editNet(name string, change func(editor) Node) error {
	var next Node
	err := b.edit(name, func(p *procedure.Procedure) { next = change(editor{p.Subnet(b.path...), p}) })
	if err == nil {
		b.chosen = next
	}
	return err
}

// apply leaves out of a refusal the line that it cites, which was never written.
func (b *Board) apply(name string, change func(*editing.Draft) error) error {
	err := b.work.Document.Edit(name, change)
	b.news = ""
	fault, is := errors.AsType[*diag.Error](err)
	if !is || fault.File == "" {
		return err
	}
	remedy := fault.Remedy
	for sign, better := range remedies {
		if strings.Contains(fault.Cause, sign) {
			remedy = better
		}
	}
	if filepath.Ext(fault.File) == ".script" {
		return form.Refuse(remedy, "Nothing was changed: %s (line %d of the script).", fault.Cause, fault.Line)
	}
	return form.Refuse(remedy, "Nothing was changed: %s.", fault.Cause)
}

// remedies replace those that tell how to write the file, by a sign in the cause.
var remedies = map[string]string{
	"takes no token":                    "A step must come from a place. Give it another first, or delete the step.",
	"lacks a start or an end":           "First make another place the start or the end.",
	"speaks of the actor who takes it":  "First remove its effects on the doer and the others.",
	"which no role has and no step gra": "A step needs that assignment. Change the step first, or give the assignment to another role.",
	"who is not an actor":               "Remove that effect first.",
}
