package tracks

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"understudy/internal/base/prose"
	"understudy/scene"
)

func (r *recording) remarkOnWorld() {
	for _, name := range slices.Sorted(maps.Keys(r.disputed)) {
		r.file.remark("the rows of one frame disagree on %s%.40s, first on line %d, and the last counts. "+
			"If each body has its own, call it %s%.40[2]s.",
			worldPrefix, name, r.disputed[name], varPrefix)
	}
}

// remarkOnStrangers names the ids that rows point at and no body has. Our recorders may leave out a body that is far off.
func (r *recording) remarkOnStrangers() {
	pointers := map[string]string{} // by id, a column that names it
	for i := range r.bodies {
		body := &r.bodies[i]
		variable, isOwn := strings.CutPrefix(body.Why, scene.OwnCause)
		if _, has := body.Vars[variable]; body.Why != "" && (!isOwn || !has) {
			pointers[body.Why] = "why"
		}
		if r.file.own {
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
		r.file.remark("no body has the id %s. Write an id from the id column there.", prose.FirstFew(strangers, 5))
	}
}
