package tracks

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"understudy/internal/base/prose"
	"understudy/scene"
)

const byRequest = "as --column says"

// ParseDeclared is Parse for a take of a project: an extra column becomes a variable only if that is declared.
func ParseDeclared(name string, data []byte, declared func(variable string) bool) (*scene.Take, error) {
	return (&reader{declared: declared}).read(name, data)
}

// remark tells of something that was left out or guessed, which every user of the take must hear. Only an import hears tell.
func (r *reader) remark(format string, args ...any) {
	const mostRemarks = 20
	remark := fmt.Sprintf(format, args...)
	if r.importing {
		r.tell("%s", remark)
	} else if len(r.remarks) < mostRemarks && !slices.Contains(r.remarks, remark) {
		r.remarks = append(r.remarks, remark)
	}
}

// remedy chooses between changing the file and giving the import a flag.
func (r *reader) remedy(inFile, byFlag string) string {
	if r.importing {
		return byFlag
	}
	return inFile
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

// mergeWorld adds one row's variables of the world to those of its frame.
func (r *reader) mergeWorld(frame, more map[string]scene.Value, line int) {
	for name, value := range more {
		if old, has := frame[name]; has && old != value && r.disputed[name] == 0 {
			r.disputed[name] = line
		}
		frame[name] = value
	}
}

func (r *reader) remarkOnWorld() {
	for _, name := range slices.Sorted(maps.Keys(r.disputed)) {
		r.remark("the rows of one frame disagree on %s%.40s, first on line %d, and the last counts. "+
			"If each body has its own, call it %s%.40[2]s.",
			worldPrefix, name, r.disputed[name], varPrefix)
	}
}

// remarkOnStrangers names the ids that rows point at and no body has. Our recorders may leave out a body that is far off.
func (r *reader) remarkOnStrangers() {
	pointers := map[string]string{} // by id, a column that names it
	for i := range r.bodies {
		body := &r.bodies[i]
		if body.Why != "" {
			pointers[body.Why] = "why"
		}
		if r.own {
			continue
		}
		if body.Target != "" {
			pointers[body.Target] = "target"
		}
		for _, id := range scene.Split(body.HiddenFrom) {
			pointers[id] = "hidden_from"
		}
		for _, event := range body.Events {
			if event.To != "" {
				pointers[event.To] = "event_to"
			}
		}
	}
	for i := 0; i < len(r.bodies) && len(pointers) > 0; i++ {
		delete(pointers, r.bodies[i].ID)
	}
	var strangers []string
	for _, id := range slices.Sorted(maps.Keys(pointers)) {
		strangers = append(strangers, fmt.Sprintf("%.40q in %s", id, pointers[id]))
	}
	if strangers != nil {
		r.remark("no body has the id %s. Write an id from the id column there.", prose.FirstFew(strangers, 5))
	}
}
