package export

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"

	"golang.org/x/text/unicode/norm"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/internal/base/diag"
	"understudy/internal/base/lists"
	"understudy/internal/base/spelling"
	"understudy/runtime"
	"understudy/scene"
)

// ProgramText is the program that every export of a comb has, and that a running game can load.
func ProgramText(comb *combs.Comb) (string, error) {
	b, err := behaviourOf(comb)
	if err != nil {
		return "", err
	}
	return b.Text, nil
}

// Edition tells the text of one program from that of another.
func Edition(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:8])
}

// programOpening stands in place of a heading, for which JSON has no room.
const programOpening = `{"format":"` + runtime.ProgramFormat + `"`

func programFiles(comb *combs.Comb, combFile, _ string) ([]File, error) {
	text, err := ProgramText(comb)
	if err != nil {
		return nil, err
	}
	const schemaName = "program.schema.json"
	schema, err := runtime.Source.ReadFile(schemaName)
	schema = bytes.Replace(schema, []byte("{"), fmt.Appendf(nil, "{\n \"$comment\": %q,", Notice), 1)
	return []File{{Name: netStem(nameOf(combFile)) + ".program.json", Data: []byte(text)}, {Name: schemaName, Data: schema, shared: true}}, err
}

// A behaviour is a comb's program, with the names that its faces and its guide show.
type behaviour struct {
	Program *runtime.Program
	Text    string
	Tuning  []tunable

	Actions, Phases       []string
	External              []string
	Kinds, States, Events []string // that it looks for; the empty kind stands for every body
	Variables, Values     []string // that it reads, and that it performs actions with
	Bodies                []string // the ids that it names
	Beliefs               []string
	Visitor               string // the kind that a starter first shows it

	HasMind, HasSenses, Moves bool
	followsRoute              bool
}

// A tunable is a threshold or a parameter.
type tunable struct {
	runtime.Threshold
	Row   int
	Field string // in Go's spelling; empty for a body or a route, which only a variable can set
}

func behaviourOf(comb *combs.Comb) (*behaviour, error) {
	net, err := condnet.Compile(comb)
	if err != nil {
		return nil, err
	}
	p := runtime.NewProgram(net.Program().Text()) // a copy, to add to
	if p.Problem != "" {
		return nil, &diag.Error{Cause: "the behaviour cannot be exported", Remedy: p.Problem}
	}
	p.Saving = net.SavingForExport()
	b := &behaviour{Program: p, Phases: comb.Phases, External: comb.External, HasMind: comb.HasMind(), HasSenses: comb.Senses.Limited(),
		States: p.Saving.States, Variables: p.Saving.Variables, Values: p.Saving.Values}
	b.listNames()
	b.chooseVisitor()
	b.noteMovements(comb.Movements())
	b.nameFields()
	for _, name := range slices.Concat(b.Kinds, b.States, termTexts(p, "doing"), b.Events, b.Variables, b.Values) {
		other := runtime.Spelling{Written: norm.NFD.String(name), Meant: name}
		if other.Written != name && !slices.Contains(p.Spellings, other) {
			p.Spellings = append(p.Spellings, other)
		}
	}
	b.Text = p.Text()
	return b, nil
}

// termTexts lists what the terms of some operation name.
func termTexts(p *runtime.Program, op string) (texts []string) {
	for i := range p.Terms {
		if p.Terms[i].Op == op && !slices.Contains(texts, p.Terms[i].Text) {
			texts = append(texts, p.Terms[i].Text)
		}
	}
	return texts
}

func (b *behaviour) listNames() {
	p := b.Program
	b.Events, b.Bodies = termTexts(p, "emitting"), termTexts(p, "id")
	seeksAnyBody := slices.Contains(slices.Concat(termTexts(p, "some"), p.Trackers), "")
	for _, kind := range p.Saving.Kinds {
		if bare := scene.BareKind(kind); !slices.Contains(b.Kinds, bare) && (bare != "" || seeksAnyBody) {
			b.Kinds = append(b.Kinds, bare)
		}
	}
	for _, step := range p.Steps {
		for _, action := range step.Actions {
			b.Actions = append(b.Actions, action.Name)
		}
	}
	slices.Sort(b.Actions)
	b.Actions = slices.Compact(b.Actions)
	for _, belief := range p.Beliefs {
		b.Beliefs = append(b.Beliefs, belief.Name)
	}
}

func (b *behaviour) noteMovements(movements []*combs.Movement) {
	b.Moves = len(movements) > 0
	for _, movement := range movements {
		b.followsRoute = b.followsRoute || movement.Verb == runtime.FollowRoute
		for _, whom := range movement.Whoms() {
			if whom.Named.Source == combs.Literal {
				b.Bodies = lists.AppendOnce(b.Bodies, whom.Named.Value.Word)
			}
		}
	}
}

// The unit ends each field's name. That also keeps "near" and "far" from the macros of Windows.
var unitWords = map[string]string{"m": "metres", "s": "seconds", "m/s": "metres per second", "": "amount"}

// nameFields gives each threshold its field. The senses come last among the thresholds, and their names never change.
func (b *behaviour) nameFields() {
	rows := b.Program.Thresholds
	own := len(rows)
	if b.HasSenses {
		own = b.Program.Senses
	}
	var names, kinds []string
	var fields spelling.Scope
	unitOf := func(t runtime.Threshold) string { return cmp.Or(unitWords[t.Unit], t.Unit) }
	for _, t := range rows[:own] {
		names, kinds = append(names, t.Name), append(kinds, t.For)
	}
	for _, t := range rows[own:] {
		fields.Claim(t.Name + " " + unitOf(t))
	}
	for row, t := range rows {
		name := spelling.Among(names, t.Name, "threshold")
		if t.For != "" {
			name += " for " + spelling.Among(kinds, t.For, "kind")
		}
		field := ""
		switch {
		case row >= own:
			field = spelling.Pascal(t.Name + " " + unitOf(t))
		case t.IsNumber():
			field = spelling.Pascal(fields.Claim(name + " " + unitOf(t)))
		}
		rows[row].Field = spelling.Snake(field)
		b.Tuning = append(b.Tuning, tunable{Threshold: t, Row: row, Field: field})
	}
}

// Fields lists the tunables that are numbers.
func (b *behaviour) Fields() []tunable {
	return slices.DeleteFunc(slices.Clone(b.Tuning), func(t tunable) bool { return t.Field == "" })
}

// Edition is that of its program.
func (b *behaviour) Edition() string { return Edition(b.Text) }
