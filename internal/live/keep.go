package live

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"

	"understudy/internal/base/diag"
	"understudy/internal/base/prose"
	"understudy/internal/project"
	"understudy/scene"
	"understudy/scene/tracks"
)

// storeTake reads a take that a game has sent, and adds it to the project. It is not fresh if the project had it.
func storeTake(p *project.Project, text []byte) (reply answer, fresh bool) {
	if bytes.Count(text, []byte("\n")) > mostTakeRows { // short rows would need many times their size in memory
		return answer{Code: tooLarge,
			Refused: fmt.Sprintf("a take may have %d rows. Record a shorter one, or save it as a file.", mostTakeRows)}, false
	}
	if !bytes.HasPrefix(bytes.TrimPrefix(text, []byte("\uFEFF")), []byte("# understudy tracks:")) {
		return answer{Code: malformed,
			Refused: `this is not a take as a recorder writes it. Convert other recordings with "trainer import".`}, false
	}
	take, err := tracks.Parse("take", text)
	if err != nil {
		return answer{Code: malformed, Refused: err.Error()}, false
	}
	if err := fits(take, p); err != nil {
		return answer{Code: unknown, Refused: err.Error()}, false
	}
	if reply.Kept, fresh, err = p.Takes.Add(take); err != nil {
		return answer{Code: failed, Refused: err.Error()}, false
	}
	return reply, fresh
}

// fits refuses a take from which the project could learn no comb. Kept, it would spoil its kind's other lessons too.
func fits(take *scene.Take, p *project.Project) error {
	trainee, err := take.Trainee("")
	if err != nil {
		return err
	}
	checked := map[[2]string]bool{}
	for i := range take.Frames {
		body := take.Frames[i].Body(trainee)
		if body == nil || checked[[2]string{body.Kind, body.Action}] {
			continue
		}
		checked[[2]string{body.Kind, body.Action}] = true
		kind, err := kindIn(p, body.Kind)
		if err != nil {
			return err
		}
		actions := slices.Sorted(maps.Keys(kind.Channels()))
		for _, action := range scene.Split(body.Action) {
			if !slices.Contains(actions, action) {
				return &diag.Error{Cause: fmt.Sprintf("the kind %q has no action %.80q", kind.Name, action),
					Remedy: prose.Suggest(action, actions, "Add it to the project, and serve that again. It has: "+strings.Join(actions, ", ")+".")}
			}
		}
	}
	return nil
}
