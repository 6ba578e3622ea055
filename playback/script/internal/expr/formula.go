package expr

import (
	"fmt"
	"maps"
	"slices"

	"understudy/playback/script/internal/source"
	"understudy/scene"
	"understudy/xstl"
)

// A formula is an XSTL stimulus. The script's variables are its parameters, as a comb's parameters are.
type formula struct {
	stimuli    xstl.Stimuli
	number     int
	viewer     Expr // "me"
	parameters []parameter
}

type parameter struct {
	name  string
	value Expr
}

func (s *Scope) formula(l *source.Line) Expr {
	f := &formula{viewer: Trainee(l.Spot())}
	s.innermost = 0
	if l.Accept("seen by") {
		f.viewer = s.Typed(l, Actor)
		l.Expect(":", "Write it as in: seen by #guard: a thief is near.")
	}
	at := l.Spot()
	var parsed *xstl.Formula
	if fault := source.Try(func() { parsed = s.parse(l) }); fault != nil {
		for _, token := range l.Tokens() { // XSTL does not know the variables that might have been meant
			if token.Class == source.Word && l.SpotOf(token.Text).Column == fault.Column && s.find(token.Text) == nil {
				fault.Remedy = s.suggest(token.Text, fault.Remedy)
			}
		}
		panic(fault)
	}
	thresholds := slices.Concat(s.Thresholds, s.bind(f, parsed, l))
	_, err := s.stimuli.Add(parsed, thresholds)
	at.Check(err)
	f.number, err = f.stimuli.Add(parsed, thresholds)
	at.Check(err)
	places := parsed.Places()
	for _, name := range parsed.Names() {
		s.Mentions = append(s.Mentions, Mention{Name: name, At: l.SpotOf(name.Text), Of: f.ownersOf(name, places)})
	}
	// Its memory lasts as long as its variables do.
	home := s.layouts[s.innermost]
	depth, index := home.depth, len(home.formulas)
	home.formulas = append(home.formulas, f)
	return Expr{Type: Truth, At: at, Eval: func(frame *Frame) Value { return truth(frame.at(depth).watches[index].look()) }}
}

func (f *formula) ownersOf(name xstl.Name, places []xstl.Place) (owners []xstl.Owner) {
	for _, place := range places {
		if place.Of.Agent {
			place.Of = f.viewer.Who
		}
		if place.Sort == name.Sort && place.Text == name.Text && place.Of.Phrase == "" {
			owners = append(owners, place.Of)
		}
	}
	return owners
}

func (s *Scope) parse(l *source.Line) *xstl.Formula {
	parsed, err := s.Vocabulary.Parse(l.Text())
	l.Spot().Check(err)
	return parsed
}

// bind makes parameters of the variables that a formula names. The others are listed too, so that XSTL can suggest them.
func (s *Scope) bind(f *formula, parsed *xstl.Formula, l *source.Line) (thresholds xstl.Thresholds) {
	mentions, names := parsed.Mentions(), parsed.Names()
	for _, v := range s.variables {
		threshold := xstl.Threshold{Name: v.Name, Unit: "body", Parameter: true}
		if v.Type.isNumber() {
			threshold.Unit, threshold.Value = v.Type.unit(), 1
		}
		thresholds = append(thresholds, threshold)
		if !slices.Contains(mentions, xstl.Name{Sort: xstl.ThresholdName, Text: v.Name}) {
			continue
		}
		at := l.SpotOf(v.Name)
		value, fits := s.Read(v.Name, at).convert(Any)
		if !fits {
			at.Fail(fmt.Sprintf("%q is %s, which cannot stand in an XSTL formula", v.Name, descriptions[v.Type][0]),
				`A formula takes numbers, words and single actors. Join other tests to it with "and", as in: guard in hall and a thief is near.`)
		}
		if slices.ContainsFunc(names, func(n xstl.Name) bool { return n.IsVariable() && n.Text == v.Name }) {
			at.Fail(fmt.Sprintf("%q is both the script's variable and a body's in this formula", v.Name), "Give the script's variable another name.")
		}
		f.parameters = append(f.parameters, parameter{v.Name, value})
		if v.Type.isNumber() {
			f.parameters[len(f.parameters)-1].value.Type = Number
		}
	}
	return thresholds
}

// A watch follows a formula for the variables of one frame.
type watch struct {
	formula *formula
	frame   *Frame
	viewer  string
	monitor *xstl.Monitor
}

// look reports whether the formula holds now. Nothing holds for a viewer who is not there.
func (w *watch) look() bool {
	view, viewer := w.frame.Stage.World.View(), w.formula.viewer.Eval(w.frame).Actors
	if len(viewer) == 0 || view.Body(viewer[0]) == nil {
		return false
	}
	if w.viewer != viewer[0] {
		w.viewer, w.monitor = viewer[0], w.formula.stimuli.NewMonitor(viewer[0])
	}
	if len(w.formula.parameters) > 0 {
		// A monitor finds parameters among its agent's variables, so the viewer is lent them for this one look.
		me, lent := view.Body(w.viewer).Body, map[string]scene.Value{}
		maps.Copy(lent, me.Vars)
		for _, p := range w.formula.parameters {
			switch value := p.value.Eval(w.frame); {
			case !value.Missing:
				lent[p.name] = value.Stored()
			case p.value.Type == Number:
				return false
			default:
				delete(lent, p.name)
			}
		}
		defer view.SetVariables(w.viewer, me.Vars)
		view.SetVariables(w.viewer, lent)
	}
	w.monitor.Update(view)
	return w.monitor.Holds(w.formula.number)
}
