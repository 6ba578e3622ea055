package scene

import (
	"fmt"
	"maps"
	"slices"
	"sort"
	"strconv"
	"strings"

	"understudy/internal/base/diag"
	"understudy/internal/base/prose"
)

// A Frame is the scene at one moment. Each body's id occurs once.
type Frame struct {
	Time   Time
	Bodies []Body
	Vars   map[string]Value // the world's
}

// Body returns the body with the given id, or nil.
func (f *Frame) Body(id string) *Body {
	for i := range f.Bodies {
		if f.Bodies[i].ID == id {
			return &f.Bodies[i]
		}
	}
	return nil
}

// A Take is one recorded performance. Its frames are in order of time.
type Take struct {
	Name   string            // where it came from, for messages
	Notes  map[string]string // such as "lesson", "scene", "seed" and "trainee"
	Frames []Frame

	Remarks []string // what was left out or guessed in reading it, and what to do about that. No file keeps them
}

// Clone copies a take, so that its notes, and its bodies with all that they hold but their paths, can be changed.
func (t *Take) Clone() *Take {
	copied := &Take{Name: t.Name, Notes: maps.Clone(t.Notes), Frames: make([]Frame, len(t.Frames)), Remarks: slices.Clone(t.Remarks)}
	for i, frame := range t.Frames {
		bodies := slices.Clone(frame.Bodies)
		for j := range bodies {
			body := &bodies[j]
			body.Vars, body.Events, body.Outcomes = maps.Clone(body.Vars), slices.Clone(body.Events), slices.Clone(body.Outcomes)
		}
		copied.Frames[i] = Frame{Time: frame.Time, Bodies: bodies, Vars: maps.Clone(frame.Vars)}
	}
	return copied
}

// Seed returns the one that fixed the random choices as the take was recorded, or 0 if it has none.
func (t *Take) Seed() int64 {
	seed, err := strconv.ParseInt(t.Notes["seed"], 10, 64)
	if err != nil {
		return 0
	}
	return seed
}

// KindOf returns the kind of a body, as it first appears.
func (t *Take) KindOf(id string) string {
	for i := range t.Frames {
		if body := t.Frames[i].Body(id); body != nil {
			return body.Kind
		}
	}
	return ""
}

// Duration is the time from the first frame to the last.
func (t *Take) Duration() Time {
	if len(t.Frames) == 0 {
		return 0
	}
	return t.Frames[len(t.Frames)-1].Time - t.Frames[0].Time
}

// FrameAt returns the index of the last frame that is not after a time, or 0 if all are.
func (t *Take) FrameAt(time Time) int {
	return max(0, sort.Search(len(t.Frames), func(i int) bool { return t.Frames[i].Time > time })-1)
}

// Trainee returns the id of the body that the take is about: the one named, or else
// the one in the "trainee" note, or else the only one that has actions.
func (t *Take) Trainee(named string) (string, error) {
	present, acting := map[string]bool{}, map[string]bool{}
	for _, frame := range t.Frames {
		for i := range frame.Bodies {
			body := &frame.Bodies[i]
			present[body.ID] = true
			if body.Action != "" {
				acting[body.ID] = true
			}
		}
	}
	if named == "" {
		named = t.Notes["trainee"]
	}
	everyone, actors := slices.Sorted(maps.Keys(present)), slices.Sorted(maps.Keys(acting))
	fault := &diag.Error{File: t.Name}
	switch {
	case present[named]:
		return named, nil
	case named != "":
		fault.Cause = fmt.Sprintf("no body has the id %q", named)
		fault.Remedy = prose.Suggest(named, everyone, "Use one of: "+firstFew(everyone)+".")
	case len(actors) == 1:
		return actors[0], nil
	case len(everyone) == 1:
		return everyone[0], nil
	case len(actors) == 0:
		fault.Cause = "no body has an action, so the trainee is unknown"
		fault.Remedy = "Fill in the action column, or name the trainee with --agent: " + firstFew(everyone) + "."
	default:
		fault.Cause = "several bodies have actions, so the trainee is unknown"
		fault.Remedy = "Name one with --agent: " + firstFew(actors) + "."
	}
	return "", fault
}

func firstFew(ids []string) string { return prose.FirstFew(ids, 8) }

// Views observes every frame. Unlike an Observer's, these views stay valid.
func (t *Take) Views() []*View {
	var observer Observer
	views := make([]*View, len(t.Frames))
	for i := range t.Frames {
		views[i] = new(View)
		if observer.observeInto(views[i], &t.Frames[i]) && i > 0 {
			views[i].indexed.do(func() { views[i].index = views[i-1].places() })
		}
	}
	return views
}

// ChoicesNote is the note that lists the actions among which an answer chose. It says nothing of the channels of others.
const ChoicesNote = "choices"

// GhostNote names the body that repeated a run of the designer's while the take was made. The take has its actions too.
const GhostNote = "ghost"

// MovedNote says, with the value MovedFreely, that the trainee was steered. Its positions then teach, and its actions are only buttons.
const (
	MovedNote   = "moved"
	MovedFreely = "freely"
)

// NoteMovedFreely gives the take that note.
func (t *Take) NoteMovedFreely() {
	if t.Notes == nil {
		t.Notes = map[string]string{}
	}
	t.Notes[MovedNote] = MovedFreely
}

// IsMovedFreely reports whether the take has that note.
func (t *Take) IsMovedFreely() bool { return strings.EqualFold(t.Notes[MovedNote], MovedFreely) }

// RelabelledNote has the designer's own labels of movements, as in: 3.2 7.5 "stand still" 9 12 "go to the gate at 3 m/s".
const RelabelledNote = "relabelled"
