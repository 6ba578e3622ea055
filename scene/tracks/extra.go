package tracks

// An extra column is one that stands for none of ours. It is read as a variable on trial, and stays one unless its name or
// its values show that it only keeps the books. A learner would take a frame number or a velocity for a cause.

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"understudy/internal/base/diag"
	"understudy/internal/base/exact"
	"understudy/internal/base/prose"
	"understudy/scene"
)

// An extra is what has become of such a column.
type extra struct {
	onTrial bool   // it is being read as a variable
	unused  string // or why it is not used
	filled  bool   // some cell holds something
}

// Why a column is not used.
const (
	keepsBooks   = "bookkeeping"
	followsPoses = "place or motion"
	isOwnInput   = "the trainee's own doing"
)

// telltales are the words in a column's name that show it to be no variable of the game.
var telltales = func() map[string]string {
	all := map[string]string{}
	for why, words := range map[string]string{
		keepsBooks: "index idx row unnamed frame frames tick ticks time timestamp stamp date clock dt delta fps seq sequence sample " +
			"id uid uuid guid lifetime recording session episode trial run take seed participant subject file version " +
			"conf confidence accuracy hdop satellites sats note notes comment comments remark remarks description",
		followsPoses: "x y z w dx dy dz v vx vy vz vel velocity speed spd ax ay az acc accel acceleration jerk pos position bb bbox " +
			"yaw pitch roll rot rotation quat quaternion qx qy qz qw heading angle angular omega direction dir lat lon " +
			"length width height distance dist gap headway ttc thw dhw odometer",
		isOwnInput: "input button pressed keypress keycode axis stick throttle brake steer steering anim animation moving action reward",
	} {
		for word := range strings.FieldsSeq(words) {
			all[word] = why
		}
	}
	return all
}()

var wordInName = regexp.MustCompile(`\p{Lu}?\p{Ll}+|\p{Lu}+`) // as in lane_id, laneId and LANE ID

// ofTheGame are words that outweigh a telltale, as in speed_limit and time_since_hit.
var ofTheGame = strings.Fields("limit since until remaining cooldown wind water day can has")

func telltaleIn(name string) (why string) {
	for _, word := range wordInName.FindAllString(name, -1) {
		word = strings.ToLower(word)
		if slices.Contains(ofTheGame, word) {
			return ""
		}
		why = cmp.Or(why, telltales[word])
	}
	return why
}

// variableIn returns the name that a column would have as a variable: its label without a unit in brackets.
func variableIn(label string) string {
	if parts := bracketedUnit.FindStringSubmatch(label); parts != nil {
		return parts[1]
	}
	return label
}

// tryExtras puts on trial each extra column whose name does not rule it out.
func (h *header) tryExtras() {
	for i := range h.columns {
		if f := &h.columns[i]; f.column == "" && f.unused == "" {
			f.unused = h.objectionToName(f)
		}
	}
	for i := range h.columns {
		if f := &h.columns[i]; f.column == "" && f.unused == "" {
			f.column, f.onTrial = varPrefix+variableIn(f.label), true
		}
	}
}

func (h *header) objectionToName(f *field) string {
	name := variableIn(f.label)
	if name == "" {
		return "no name"
	}
	if meant := misspelt(name, slices.Sorted(maps.Keys(synonyms))); meant != "" && h.field(meant) == nil {
		return fmt.Sprintf("is it %q, misspelt?", meant)
	}
	if why := telltaleIn(name); why != "" {
		return why
	}
	for i := range h.columns {
		other := &h.columns[i]
		if other != f && (strings.EqualFold(variableIn(other.label), name) || strings.EqualFold(other.column, varPrefix+name)) {
			return "another column has this name"
		}
	}
	_, overruled := h.file.Columns[varPrefix+name]
	switch {
	case overruled:
		return byRequest
	case h.file.own:
		return "a file that names our format must name its variables"
	case h.file.declared != nil && !h.file.declared(name):
		return "declare it for a kind in project.yaml"
	}
	return ""
}

// pardon ends a column's trial in place of failing on its cell, as the file did not claim that it is a variable.
func (r *reader) pardon(f *field, cell string, fault *diag.Error) *diag.Error {
	if fault == nil || !f.onTrial {
		return fault
	}
	r.recording.dismiss(f, fmt.Sprintf("%.20q on line %d is no plain number", cell, r.file.table.line))
	return nil
}

// dismiss ends a column's trial, and takes back what has been read of it.
func (r *recording) dismiss(f *field, why string) {
	name := variableIn(f.label)
	for i := range r.bodies {
		body := &r.bodies[i]
		delete(body.Vars, name)
		if len(body.Vars) == 0 {
			body.Vars = nil
		}
	}
	f.column, f.onTrial, f.unused = "", false, why
}

// dismissAll reports whether any column was on trial.
func (r *recording) dismissAll(why string) (some bool) {
	for i := range r.header.columns {
		if f := &r.header.columns[i]; f.onTrial {
			r.dismiss(f, why)
			some = true
		}
	}
	return some
}

// settleExtras judges the columns on trial by their values, and tells what has become of every extra column.
func (r *recording) settleExtras() {
	var used, unused []string
	for i := range r.header.columns {
		f := &r.header.columns[i]
		if !f.filled {
			continue
		}
		if f.onTrial {
			if why := r.objectionToValues(variableIn(f.label)); why != "" {
				r.dismiss(f, why)
			}
		}
		if f.onTrial {
			used = append(used, fmt.Sprintf("%.40q", f.label))
		} else if f.unused != "" {
			unused = append(unused, fmt.Sprintf("%.40q (%s)", cmp.Or(f.label, fmt.Sprint("column ", i+1)), f.unused))
		}
	}
	const mostNamed = 20
	if used != nil {
		r.file.remark("read as variables: %s. %s", prose.FirstFew(used, mostNamed),
			r.file.remedy("Put var. before a name to confirm it, or remove the column.", "--column var.NAME= skips one."))
	}
	if unused != nil {
		r.file.remark("skipped %s. %s", prose.FirstFew(unused, mostNamed),
			r.file.remedy("If one is a variable, call it var.NAME.", "--column var.NAME=COLUMN keeps one."))
	}
}

func (r *recording) objectionToValues(name string) string {
	const mostWords = 4 // in one value
	numbers, words, actions := 0, 0, 0
	example := "" // of a word
	for i := range r.bodies {
		body := &r.bodies[i]
		value, has := body.Vars[name]
		if example == "" && value.Word != "" {
			example = fmt.Sprintf("%.20q on line %d", value.Word, r.rows[i].line)
		}
		switch {
		case !has:
		case value.Word == "":
			numbers++
		case strings.Count(value.Word, " ") >= mostWords:
			return "free text"
		case strings.EqualFold(value.Word, body.Action):
			actions++
		case body.Action != "" || value.Word != "none":
			words++
		}
	}
	switch {
	case numbers > 0 && words+actions > 0:
		return "both numbers and words, such as " + example
	case actions > words:
		return isOwnInput
	case numbers > 0 && r.onlyRises(name):
		return "it only counts up, as a clock does"
	case numbers > 0 && r.isVelocity(name):
		return followsPoses
	}
	return ""
}

// eachStep visits every row that has a variable together with the same body's row before it.
func (r *recording) eachStep(name string, visit func(before, now *scene.Body, elapsed scene.Time)) {
	for i, j := range r.steps {
		before, now := &r.bodies[i], &r.bodies[j]
		_, had := before.Vars[name]
		if _, has := now.Vars[name]; had && has {
			visit(before, now, r.rows[j].time-r.rows[i].time)
		}
	}
}

func (r *recording) onlyRises(name string) bool {
	const fewest = 5
	steps, rises := 0, 0
	r.eachStep(name, func(before, now *scene.Body, _ scene.Time) {
		steps++
		if now.Vars[name].Number > before.Vars[name].Number {
			rises++
		}
	})
	return steps >= fewest && rises == steps
}

// isVelocity reports whether a variable is its body's speed, or its speed along an axis, under any name.
func (r *recording) isVelocity(name string) bool {
	const tolerance = 0.15
	units := [...]float64{1, 3.6, 2.237} // m/s, km/h and mph
	var misses [4][len(units)]float64
	total, isFlag := 0.0, true
	r.eachStep(name, func(before, now *scene.Body, elapsed scene.Time) {
		value := math.Abs(now.Vars[name].Number)
		total += value
		isFlag = isFlag && (value == 0 || value == 1)
		velocity := now.Position.Sub(before.Position).Mul(1 / elapsed.Seconds())
		for i, speed := range [...]float64{velocity.Norm(), velocity.X, velocity.Y, velocity.Z} {
			for j, unit := range units {
				misses[i][j] += math.Abs(value - exact.Mul(unit, math.Abs(speed)))
			}
		}
	})
	fits := func(byUnit [len(units)]float64) bool { return slices.Min(byUnit[:]) < tolerance*total }
	return !isFlag && slices.ContainsFunc(misses[:], fits)
}

// misspelt returns the known name from which a word differs by one letter too many or too few, or by two swapped, or else "".
// A wrong letter does not count, as it so often makes another word: weight and height, stage and state.
func misspelt(word string, known []string) string {
	const shortest = 4
	word = strings.ToLower(word)
	letters := func(s string) []byte { return slices.Sorted(slices.Values([]byte(s))) }
	for _, name := range known {
		longer := len(word) - len(name)
		if len(name) < shortest || word == "" || word[0] != name[0] || longer < -1 || longer > 1 {
			continue
		}
		distance := levenshtein.ComputeDistance(word, name)
		if longer != 0 && distance == 1 || distance == 2 && slices.Equal(letters(word), letters(name)) {
			return name
		}
	}
	return ""
}

const byRequest = "as --column says"
