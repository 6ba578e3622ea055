package directeditor

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"understudy/playback/procedure"
	"understudy/ui/internal/session"
	"understudy/ui/internal/session/directing"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/widgets/form"
)

// A Net is one level of a procedure, and what to mark on it.
type Net struct {
	Procedure *procedure.Procedure // nil if there is none
	Path      []string
	Chosen    Node
	Tokens    map[string]string // by place: who may go on, or empty for anyone
	Due       []Node            // what the designer may do next
	Trace     map[Node]string   // the places in a fault's trace, as "2, 5"
	Previewed bool              // it is not in the project yet
}

// Net describes the level on show.
func (b *Board) Net(now directing.Direction) Net {
	b.catchUp()
	if b.previews() {
		return Net{Procedure: b.learned[b.scene], Previewed: true}
	}
	view := Net{Procedure: b.procedure(), Path: b.path, Tokens: map[string]string{}, Trace: map[Node]string{}}
	if view.Procedure == nil {
		return view
	}
	net := view.Procedure.Subnet(b.path...)
	for _, place := range net.Places() {
		if now.Token == nil {
			break
		}
		if held, actors := now.Token(append(slices.Clip(b.path), place)...); held {
			view.Tokens[place] = strings.Join(actors, ", ")
		}
	}
	for _, step := range now.Next {
		if node, here := nodeOf(net, step); here {
			view.Due = append(view.Due, node)
		}
	}
	if b.leaf == ProcedureLeaf {
		view.Chosen = b.chosen
		for i, step := range b.tracedFault().Steps {
			if node, here := nodeOf(net, step); here {
				view.Trace[node] = strings.TrimPrefix(view.Trace[node]+", "+strconv.Itoa(i+1), ", ")
			}
		}
	}
	if len(view.Trace) > 0 && !now.Moving { // they would be taken for where the trace ends
		view.Tokens, view.Due = nil, nil
	}
	return view
}

// nodeOf finds a step in a net, or else the place whose subnet has it.
func nodeOf(net *procedure.Net, name string) (node Node, here bool) {
	for _, subnet := range net.Subnets {
		if _, within := nodeOf(&subnet.Net, name); within {
			return Node{Name: subnet.Place}, true
		}
	}
	return Node{name, true}, stepIn(net, name) != nil
}

func (b *Board) tracedFault() directing.Finding {
	faults := b.work.Checker.Findings().Faults
	if len(faults) == 0 {
		return directing.Finding{}
	}
	return faults[max(0, slices.IndexFunc(faults, func(f directing.Finding) bool { return f.Words == b.traced }))]
}

// Findings tells of the faults that the check has found. It has no sections if there is none.
func (b *Board) Findings() form.Form {
	found, traced := form.Form{Title: "What can go wrong"}, b.tracedFault()
	for _, fault := range b.work.Checker.Findings().Faults {
		fields := []form.Field{remark(fault.Words, true)}
		switch {
		case len(fault.Trace) == 0:
		case fault.Words != traced.Words:
			fields = append(fields, form.Button("Show how it comes to that", func() error {
				b.traced = fault.Words
				return nil
			}))
		default:
			lines := []string{"It comes to that after these steps, which are numbered in the net:"}
			for i, line := range fault.Trace {
				lines = append(lines, fmt.Sprintf("%d. %s", i+1, line))
			}
			fields = append(fields, form.Note(strings.Join(lines, "\n")))
		}
		found.Sections = append(found.Sections, form.Section{Open: true, Fields: fields})
	}
	return found
}

// Hint says how things stand, and what to do next.
func (b *Board) Hint(now directing.Direction) session.Hint {
	b.catchUp()
	if now.Moving || b.previews() {
		b.news = ""
	}
	switch {
	case b.news != "":
		return session.Hint{Text: b.news}
	case now.Fault != nil:
		return session.Hint{Text: stage.FaultWords(now.Fault), Warning: true}
	case b.previews():
		return session.Hint{Text: "This is what was learned. Nothing changes until you press “Use it”."}
	case b.leaf == LearnLeaf:
		return session.Hint{Text: "Steps that are shown in either order become parallel, and steps that never come together become a choice."}
	case b.leaf == ProcedureLeaf:
		return b.checkHint()
	case b.leaf == ScriptLeaf && b.work.Stage.Scene().ScriptName() == "":
		return session.Hint{Text: "This scene has no script. Create one on the left, to have its cast act on cue."}
	case b.leaf == ScriptLeaf:
		return session.Hint{Text: "A change applies as soon as it is valid, and the scene is played again to the same moment."}
	}
	return b.playHint(now)
}

func (b *Board) checkHint() session.Hint {
	const advice = " Click a step or a place to change it, or beside them for actors and roles."
	switch found := b.work.Checker.Findings(); {
	case b.procedure() == nil:
		return session.Hint{Text: "This scene has no procedure. Create one on the left, or show one under Learn."}
	case found.Checking:
		return session.Hint{Text: "Checking…" + advice}
	case len(found.Faults) > 0:
		return session.Hint{Text: "The check has found a fault. What it is, and how it comes about, is on the right.", Warning: true}
	case found.TooLarge:
		return session.Hint{Text: fmt.Sprintf("It is too large to check in full. Its first %d states have no fault.", found.States),
			Warning: true}
	}
	return session.Hint{Text: "Checked: it can always be finished." + advice}
}

func (b *Board) playHint(now directing.Direction) session.Hint {
	text := "Choose whom you play on the left, or leave all to the agents, and play the scene."
	switch {
	case now.Free:
		text = "No procedure runs. Take steps in your own order, change actor under “You play”, and then keep the performance."
	case len(b.work.Stage.Scene().Directors) == 0:
		text = "Nothing directs this scene yet. Give it a procedure for a team, or a script for its supporting cast."
	case now.Over && now.Report != nil:
		words, faulty := verdict(now.Report, true)
		return session.Hint{Text: words + " The report is on the left. Click the timeline to go back and try another way.", Warning: faulty}
	case now.Over:
		text = "The scene has ended. Click the timeline to go back to any moment."
	case now.Player != "" && now.Token != nil:
		text = "Press a step on the left, or walk to the body marked in yellow and use the keys. Click a body to aim at it."
	case now.Player != "":
		text = "Play your part with the keys beside the scene."
	case now.Begun:
		text = "Agents play every part. Take one at any moment, under “You play”."
	}
	return session.Hint{Text: text}
}
