package drive

import (
	"fmt"
	"io"
	"slices"

	"understudy/condnet/combs"
	"understudy/condnet/inventory"
	"understudy/scene"
	"understudy/xstl"
)

// doubts warns, once for each, of the variables that the game does not send as the comb expects them.
// They are no errors, because a body may lack a variable for a time.
type doubts struct {
	open []xstl.Name
	log  io.Writer
}

func newDoubts(comb *combs.Comb, log io.Writer) *doubts {
	return &doubts{slices.DeleteFunc(comb.Names(), func(name xstl.Name) bool { return !name.IsVariable() }), log}
}

func (d *doubts) about(frame *scene.Frame, agent string) (warnings []string) {
	if len(d.open) == 0 {
		return nil
	}
	var sent inventory.Inventory
	sent.AddFrame(frame, agent)
	d.open = slices.DeleteFunc(d.open, func(name xstl.Name) bool {
		if name.Sort == xstl.VariableName && !sent.Has(name.Sort, name.Text) {
			return false // the body that has it may be yet to come
		}
		if fault := sent.Check(name); fault != nil {
			warnings = append(warnings, fault.Cause+". "+fault.Remedy)
			fmt.Fprintf(d.log, "warning: at %v s, %s\n", frame.Time, warnings[len(warnings)-1])
		}
		return true
	})
	return warnings
}
