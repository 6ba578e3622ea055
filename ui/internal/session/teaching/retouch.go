package teaching

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/moves"
	"understudy/scene"
	"understudy/ui/internal/session/document"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/session/status"
)

// A TakeEditor changes the take on the stage. A kept take, or what the behaviour has played, becomes a lesson by that.
type TakeEditor struct {
	doc     *document.Document
	status  *status.Status
	stage   *stage.Stage
	takes   *Takes
	lessons *Lessons
}

// NewTakeEditor gives its takes to the lessons.
func NewTakeEditor(ls *Lessons) *TakeEditor {
	return &TakeEditor{ls.doc, ls.status, ls.stage, ls.takes, ls}
}

// Select chooses the stretch that Repaint and its like work on. The ends may come in either order.
func (e *TakeEditor) Select(from, to scene.Time) {
	r := e.stage.Run()
	from, to = max(0, min(from, to)), min(max(from, to), r.Extent())
	if to-from < stage.FramePeriod || !e.Editable() {
		from, to = 0, 0
	}
	r.Selection = stage.Stretch{From: from, To: to}
	e.status.Touch()
}

// Editable is true of the lesson's take. With no lesson, it is true of a kept take, and of what the behaviour has played.
func (e *TakeEditor) Editable() bool {
	r := e.stage.Run()
	switch {
	case e.stage.Run().Taping || r.Take != nil && r.WatchesOther():
		return false
	case e.lessons.current != nil:
		return r.Take != nil && r.Take == e.lessons.current.footage.Take
	}
	return e.takes.OnStage() != nil || r.Activity == stage.Playing
}

// Repaint says that the agent should have done an action in the selected stretch, or with "" nothing. Its motion stays as it was.
func (e *TakeEditor) Repaint(action string) error {
	channels := e.stage.Run().Kind.Channels()
	if _, known := channels[action]; !known && action != "" {
		return nil
	}
	return e.retouch(func(me *scene.Body) {
		others := slices.DeleteFunc(scene.Split(me.Action), func(old string) bool { return action == "" || channels[old] == channels[action] })
		me.Action, me.Mark, me.Unattended = scene.Join(append(others, action)...), "", false
	})
}

// Exclude leaves the selected stretch out of learning.
func (e *TakeEditor) Exclude() error {
	return e.retouch(func(me *scene.Body) { me.Mark = scene.Ignore })
}

// NotHere marks what the agent does in the selected stretch as wrong.
func (e *TakeEditor) NotHere() error {
	return e.retouch(func(me *scene.Body) { me.Mark = scene.NotHere })
}

// PointAt names the body, or the agent's variable, that causes the action in the selected stretch.
func (e *TakeEditor) PointAt(id string) error {
	return e.retouch(func(me *scene.Body) { me.Why, me.Unattended = id, false })
}

// Relabel says which movement the selected stretch of a take is. With nil the learner decides again.
func (e *TakeEditor) Relabel(movement *combs.Movement) error {
	r := e.stage.Run()
	if r.Take == nil {
		return nil
	}
	return e.rework("Relabel the stretch", func(v stage.Footage, chosen stage.Stretch) stage.Footage {
		v.Take = retouched(v.Take, r.Agent, chosen, func(me *scene.Body) { me.Unattended = me.Unattended && movement == nil })
		relabel(v.Take, chosen, movement)
		return v
	})
}

// ClearMarks undoes Exclude, NotHere, PointAt and Relabel in the selected stretch.
func (e *TakeEditor) ClearMarks() error {
	agent := e.stage.Run().Agent
	return e.rework(changeTake, func(v stage.Footage, chosen stage.Stretch) stage.Footage {
		v.Take = retouched(v.Take, agent, chosen, func(me *scene.Body) { me.Mark, me.Why = "", "" })
		relabel(v.Take, chosen, nil)
		return v
	})
}

func relabel(take *scene.Take, chosen stage.Stretch, movement *combs.Movement) {
	start := take.Frames[0].Time
	moves.Relabel(take, start+chosen.From, start+chosen.To, movement)
}

// Trim keeps only the selected stretch.
func (e *TakeEditor) Trim() error {
	if chosen := e.stage.Run().Selection; chosen.To > 0 && chosen.To-chosen.From < stage.ShortestTake {
		return errors.New("a take must last at least a second.\nSelect a longer stretch to keep")
	}
	return e.rework(changeTake, func(v stage.Footage, chosen stage.Stretch) stage.Footage {
		start := v.Take.Frames[0].Time
		return v.Excerpt(start+chosen.From, start+chosen.To)
	})
}

func (e *TakeEditor) retouch(change func(me *scene.Body)) error {
	agent := e.stage.Run().Agent
	return e.rework(changeTake, func(v stage.Footage, chosen stage.Stretch) stage.Footage {
		return stage.Footage{Take: retouched(v.Take, agent, chosen, change), Collisions: v.Collisions}
	})
}

// rework applies a change to the selected stretch.
func (e *TakeEditor) rework(name string, change func(stage.Footage, stage.Stretch) stage.Footage) error {
	r := e.stage.Run()
	chosen := r.Selection
	switch {
	case chosen.To == 0 || !e.Editable():
	case e.lessons.current != nil:
		e.lessons.amend(name, change(e.lessons.current.footage, chosen))
	case r.Take != nil:
		e.lessons.open(change(stage.Footage{Take: r.Take}, chosen), r.Take, r.Frame().Time)
		if l := e.lessons.current; l != nil {
			l.earlier = []state{{name: name, footage: stage.Footage{Take: r.Take}}}
		}
	default:
		played, start, err := e.stage.Retape(chosen)
		if err != nil {
			return err
		}
		played.Take.Notes["lesson"] = correctionOf(r.Set)
		e.lessons.open(change(played, stage.Stretch{From: chosen.From - start, To: chosen.To - start}), nil, chosen.From-start)
	}
	return nil
}

// Suspects lists what may have caused the action in the selected stretch: bodies by id, the nearest first, and the agent's variables.
func (e *TakeEditor) Suspects() []string {
	const most = 12
	frame := e.stage.FrameAt(e.stage.Run().Selection.From)
	suspects := e.stage.Run().Nearest(frame)
	suspects = suspects[:min(most, len(suspects))]
	if me := frame.Body(e.stage.Run().Agent); me != nil {
		for _, name := range slices.Sorted(maps.Keys(me.Vars)) {
			suspects = append(suspects, scene.OwnCause+name)
		}
	}
	return suspects
}

// LearnImported makes a lesson of the take that Takes.Open shows, with its foreign actions translated.
// Where one has no translation, the stretch is excluded. A take with no actions teaches by its positions.
func (e *TakeEditor) LearnImported(translations map[string]string) error {
	r := e.stage.Run()
	if !e.lessons.visiting() {
		return nil
	}
	if e.doc.Project().Kind(r.Kind.Name) == nil {
		return fmt.Errorf(
			"“%s” is of the kind “%s”, which this project lacks.\nDefine that kind on the Build page, or import again with another kind",
			r.Agent, r.Kind.Name)
	}
	foreign, _ := e.takes.ForeignActions()
	take := retouched(stage.Noted(r.Take, "trainee", r.Agent), r.Agent, stage.Stretch{To: r.Take.Duration()}, func(me *scene.Body) {
		actions := scene.Split(me.Action)
		for i, action := range actions {
			if slices.Contains(foreign, action) {
				actions[i] = translations[action]
				if actions[i] == "" {
					me.Mark = cmp.Or(me.Mark, scene.Ignore)
				}
			}
		}
		me.Action = scene.Join(actions...)
	})
	if len(r.Shown) == 0 {
		take = stage.Noted(take, scene.MovedNote, scene.MovedFreely)
	}
	e.lessons.open(stage.Footage{Take: take}, nil, r.Frame().Time)
	return nil
}

// retouched copies a take, with a change to one body throughout a stretch.
func retouched(take *scene.Take, agent string, chosen stage.Stretch, change func(me *scene.Body)) *scene.Take {
	copied := *take
	copied.Frames = slices.Clone(take.Frames)
	for i := range copied.Frames {
		frame := &copied.Frames[i]
		if at := frame.Time - take.Frames[0].Time; at >= chosen.From && (at < chosen.To || chosen.To >= take.Duration()) {
			frame.Bodies = slices.Clone(frame.Bodies)
			if me := frame.Body(agent); me != nil {
				change(me)
			}
		}
	}
	return &copied
}
