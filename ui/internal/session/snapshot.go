package session

import (
	"fmt"
	"slices"

	"understudy/internal/project"
	"understudy/scene"
)

// A Snapshot is all that the window shows, with a part for each panel. Later commands leave it as it is.
type Snapshot struct {
	Hint     Hint
	Library  Library
	Stage    Stage
	Controls Controls
	Comb     Comb
	Timeline Timeline
}

// Snapshot describes the present moment.
func (s *Session) Snapshot() Snapshot {
	return Snapshot{s.hint(), s.library(), s.picture(), s.controls(), s.teeth(), s.timeline()}
}

// A Library lists the project's scenes, and the takes that teach the trainee.
type Library struct {
	Scenes, Takes []Entry
}

// An Entry is a scene or a take.
type Entry struct {
	Name, Detail string
	Selected     bool
}

func (s *Session) library() (library Library) {
	counts, reviewed := map[string]int{}, s.takeIndex(s.run.take)
	for i, take := range s.takes {
		lesson, driver := take.Notes["lesson"], ""
		if project.Scripted(take) {
			driver = "scripted, "
		}
		counts[lesson]++
		library.Takes = append(library.Takes, Entry{Name: fmt.Sprintf("%s %d", lesson, counts[lesson]),
			Detail: fmt.Sprintf("%s%.0f s", driver, take.Duration().Seconds()), Selected: i == reviewed})
	}
	for _, listed := range s.project.Scenes {
		library.Scenes = append(library.Scenes, Entry{Name: listed.Name, Selected: listed == s.scene})
	}
	return library
}

// takeIndex goes by name, as the takes are read again after each lesson.
func (s *Session) takeIndex(take *scene.Take) int {
	return slices.IndexFunc(s.takes, func(listed *scene.Take) bool { return take != nil && listed.Name == take.Name })
}
