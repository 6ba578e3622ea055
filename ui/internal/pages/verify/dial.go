package verify

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"understudy/internal/base/diag"
	"understudy/internal/project"
	"understudy/playback/falsify"
	"understudy/scene"
	"understudy/ui/internal/widgets/look"
)

const wholeScene = "the whole scene"

func wordsFor(dial falsify.Dial) (what, unit string) {
	switch dial.Aspect {
	case falsify.Forward:
		return "moved forward", "m"
	case falsify.Left:
		return "moved to its left", "m"
	case falsify.Pace:
		return "speed", "times"
	case falsify.Cue:
		return "cue distances", "times"
	case falsify.Wait:
		return "waits", "times"
	case falsify.Present:
		return "chance of being there", "%"
	}
	return dial.Name + " at the start", ""
}

// offers lists what can vary of a body, or with no id of the whole scene, each with a range to start from.
func offers(s *project.Scene, id string) (dials []falsify.Dial) {
	add := func(aspect falsify.Aspect, least, most float64) {
		dials = append(dials, falsify.Dial{Aspect: aspect, Body: id, Least: least, Most: most})
	}
	variables, role := s.Variables.Start, s.Role(id)
	if role != nil {
		add(falsify.Forward, -2, 2)
		add(falsify.Left, -1, 1)
		if role.Speed > 0 || len(role.Pattern) > 0 {
			add(falsify.Pace, 0.8, 1.2)
		}
		if len(role.Pattern) > 0 {
			add(falsify.Wait, 0.8, 1.2)
		}
		if id != s.Trainee {
			add(falsify.Present, -0.5, 0.5)
		}
		variables = role.Kind.Variables.Start
	}
	for _, name := range slices.Sorted(maps.Keys(variables)) {
		value := variables[name]
		if value.Word != "" {
			continue
		}
		if role != nil {
			value = ownOr(role.Vars, name, value)
		}
		spread := cmp.Or(math.Abs(value.Number)/2, 1)
		dials = append(dials,
			falsify.Dial{Aspect: falsify.Variable, Body: id, Name: name, Least: value.Number - spread, Most: value.Number + spread})
	}
	return dials
}

func ownOr(vars map[string]scene.Value, name string, usual scene.Value) scene.Value {
	if own, has := vars[name]; has {
		return own
	}
	return usual
}

// A dialRow is one range in the form.
type dialRow struct {
	dial        falsify.Dial // as it was when the row was made
	usual       bool
	title       string
	least, most *widget.Entry
	content     fyne.CanvasObject
}

func numberText(x float64) string { return strconv.FormatFloat(x, 'g', 12, 64) }

func (f *VaryForm) newRow(dial falsify.Dial, usual bool) *dialRow {
	what, unit := wordsFor(dial)
	r := &dialRow{dial: dial, usual: usual, title: cmp.Or(dial.Body, wholeScene) + ", " + what,
		least: &widget.Entry{Text: numberText(dial.Least)}, most: &widget.Entry{Text: numberText(dial.Most)}}
	to := widget.NewLabel("to")
	if dial.Aspect == falsify.Present {
		r.most.Text, r.least.Hidden, to.Hidden = numberText(100*dial.Most), true, true
	}
	mark := &widget.Label{Text: "default", Alignment: fyne.TextAlignCenter, TextStyle: fyne.TextStyle{Italic: true}}
	remove := look.Quiet("Remove", nil, func() { f.remove(r) })
	if slices.ContainsFunc(falsify.WithUsualDials(&f.scene.Scene, nil), dial.TurnsAs) {
		remove.Text = "Reset"
	}
	changed := func(string) {
		now, err := r.read()
		look.SetVisible(mark, usual && err == nil && now == dial)
		look.SetVisible(remove, !mark.Visible())
	}
	r.least.OnChanged, r.most.OnChanged = changed, changed
	changed("")
	values := container.NewHBox(look.Column(r.least, 60), look.Column(to, 28), look.Column(r.most, 60), look.Column(widget.NewLabel(unit), 52),
		look.Column(container.NewStack(mark, remove), 84))
	r.content = container.NewBorder(nil, nil, nil, values, &widget.Label{Text: r.title, Truncation: fyne.TextTruncateEllipsis})
	return r
}

// number reads an entry. One that still shows a value gives that very value back.
func number(entry *widget.Entry, shown float64) (float64, error) {
	if entry.Text == numberText(shown) {
		return shown, nil
	}
	x, err := strconv.ParseFloat(strings.NewReplacer(",", ".", "−", "-").Replace(strings.TrimSpace(entry.Text)), 64)
	if err != nil || math.IsNaN(x) || math.IsInf(x, 0) {
		return 0, &diag.Error{Cause: fmt.Sprintf("“%s” is not a number. Type one such as 1.5.", entry.Text)}
	}
	return x, nil
}

func (r *dialRow) read() (dial falsify.Dial, err error) {
	dial = r.dial
	if dial.Aspect == falsify.Present {
		percent, err := number(r.most, 100*dial.Most)
		if percent < 0 || percent > 100 {
			return dial, &diag.Error{Cause: "a chance lies between 0 and 100%."}
		} else if percent != 100*dial.Most {
			dial.Least, dial.Most = percent/100-1, percent/100
		}
		return dial, err
	}
	dial.Least, err = number(r.least, dial.Least)
	if err == nil {
		dial.Most, err = number(r.most, dial.Most)
	}
	switch _, unit := wordsFor(dial); {
	case err != nil:
	case dial.Least > dial.Most:
		err = &diag.Error{Cause: "the range ends before it begins. Put the smaller number first."}
	case unit == "times" && dial.Least <= 0:
		err = &diag.Error{Cause: "a factor must be above 0, as in 0.8 to 1.2 times."}
	}
	return dial, err
}
