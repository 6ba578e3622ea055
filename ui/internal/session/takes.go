package session

import (
	"cmp"
	"fmt"
	"slices"

	"understudy/internal/project"
	"understudy/internal/report"
	"understudy/scene"
)

// A Library lists the project's scenes, and the takes that teach the watched agent's kind.
type Library struct {
	Scenes, Takes []Entry
	PassedOver    []string // files, takes and columns that have no effect, with what to do
}

// An Entry is a scene or a take.
type Entry struct {
	Name, Detail string
	Selected     bool
}

func (s *Session) library() (library Library) {
	library.PassedOver = s.passedOver
	reviewed := indexOf(s.takes, s.keptOnStage())
	for i, label := range report.TakeLabels(s.takes) {
		take, driver := s.takes[i], ""
		if by := take.Notes["driver"]; by == "scripted" || by == "answer" || by == "inferred" {
			driver = by + ", "
		}
		library.Takes = append(library.Takes, Entry{Name: label,
			Detail: fmt.Sprintf("%s%.0f s", driver, take.Duration().Seconds()), Selected: i == reviewed})
	}
	for _, listed := range s.project.Scenes {
		library.Scenes = append(library.Scenes, Entry{Name: listed.Name, Selected: listed.Name == s.run.set.Name})
	}
	return library
}

// indexOf goes by name, as the takes are read again after each edit.
func indexOf(takes []*scene.Take, take *scene.Take) int {
	return slices.IndexFunc(takes, func(listed *scene.Take) bool { return take != nil && listed.Name == take.Name })
}

// keptOnStage is the kept take that is being shown, or nil.
func (s *Session) keptOnStage() *scene.Take {
	if s.run.imported || indexOf(s.takes, s.run.take) < 0 {
		return nil
	}
	return s.run.take
}

// homeOf finds the scene in which a take was recorded. One from elsewhere has none.
func (s *Session) homeOf(take *scene.Take) *project.Scene {
	for _, candidate := range s.project.Scenes {
		if candidate.Name == take.Notes["scene"] {
			return candidate
		}
	}
	return nil
}

// RemoveTake takes the kept take on the stage out of the project. The behaviour stays until it is learned again.
func (s *Session) RemoveTake() error {
	take := s.keptOnStage()
	if take == nil {
		return nil
	}
	if err := s.Edit("Remove the take", func(d *project.Draft) error { return d.RemoveTake(take) }); err != nil {
		return err
	}
	s.news = "The take is removed, and its teeth stay until you choose “Learn again from all takes” in the Teach menu."
	return nil
}

// OpenTake shows a take from elsewhere, such as the designer's own game, beside what the behaviour would have done.
// It is not in the project until it has been made a lesson and kept. The assumptions are the importer's.
func (s *Session) OpenTake(take *scene.Take, assumptions []string) error {
	if len(take.Frames) == 0 {
		return fmt.Errorf("%s has no frames", take.Name)
	}
	s.Stop()
	s.assumed = nil
	for _, assumption := range assumptions {
		s.assumed = append(s.assumed, Line{Note, assumption})
	}
	whole := excerpt(version{take: take}, take.Frames[0].Time, take.Frames[len(take.Frames)-1].Time)
	return s.stage(production{activity: Reviewing, take: whole.take, imported: true})
}

func (s *Session) visiting() bool { return s.run.imported && s.lesson == nil }

// ForeignActions lists the actions in the take on the stage that the agent's kind lacks, and those that it has.
func (s *Session) ForeignActions() (foreign, own []string) {
	for _, action := range s.kind().Actions {
		own = append(own, action.Name)
	}
	for _, span := range s.run.shown {
		for _, action := range scene.Split(span.Action) {
			if !slices.Contains(own, action) && !slices.Contains(foreign, action) {
				foreign = append(foreign, action)
			}
		}
	}
	return foreign, own
}

// LearnOpenTake makes a lesson of the take that OpenTake shows, with its foreign actions translated.
// Where one has no translation, the stretch is excluded.
func (s *Session) LearnOpenTake(translations map[string]string) error {
	r := s.run
	if !s.visiting() {
		return nil
	}
	if s.project.Kind(r.kind.Name) == nil {
		return fmt.Errorf(
			"“%s” is of the kind “%s”, which this project lacks.\nDefine that kind on the Build page, or import again with another kind",
			r.agent, r.kind.Name)
	}
	foreign, _ := s.ForeignActions()
	take := retouched(noted(r.take, "trainee", r.agent), r.agent, Stretch{To: r.take.Duration()}, func(me *scene.Body) {
		actions := scene.Split(me.Action)
		for i, action := range actions {
			if slices.Contains(foreign, action) {
				if actions[i] = translations[action]; actions[i] == "" {
					me.Mark = cmp.Or(me.Mark, scene.Ignore)
				}
			}
		}
		me.Action = scene.Join(actions...)
	})
	s.openLesson(version{take: take}, nil, r.Frame().Time)
	return nil
}
