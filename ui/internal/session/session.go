package session

import (
	"time"

	"understudy/condnet/combs"
	"understudy/internal/project"
	"understudy/playback"
	"understudy/scene"
)

// longestStride keeps a stall of the machine from making the scene leap.
const longestStride = 250 * time.Millisecond

// longestWork is the most that a frame spends on the scene. One that needs more plays in slow motion, and the window stays lively.
const longestWork = 25 * time.Millisecond

const tick = time.Duration(playback.Tick) * time.Microsecond

// A Session is one open project.
type Session struct {
	project *project.Project
	now     func() time.Time
	scene   *project.Scene
	takes   []*scene.Take   // the kept ones that teach the scene's trainee
	run     *run            // what is on the stage, moving or not
	lesson  *lesson         // nil unless one waits to be kept or discarded
	held    map[string]bool // keys
	news    string          // what the last command did, if the stage does not show it
	faults  []error         // for Advance to report

	passedOver []string // what lies in the project to no effect

	text   openText
	direct directing

	chronicles bool // one is kept of every scene

	revision int
	teaching
	editing
	exporting
}

// New opens a session on the project's first scene. The clock paces it.
func New(p *project.Project, now func() time.Time) (*Session, error) {
	editor, err := project.Edit(p)
	if err != nil {
		return nil, err
	}
	s := &Session{project: editor.Project(), now: now, held: map[string]bool{}, editing: editing{editor: editor, typed: map[string]string{}}}
	s.consents, s.delivered = project.UsualConsents(), map[project.Export]delivery{}
	return s, s.SelectScene(p.Scenes[0].Name)
}

// Name is the project's.
func (s *Session) Name() string { return s.project.Name }

// Revision changes whenever Snapshot would.
func (s *Session) Revision() int { return s.revision }

// SelectScene ends what is running, and shows the start of a scene.
func (s *Session) SelectScene(name string) error {
	chosen, err := s.project.Scene(name)
	if err != nil {
		return err
	}
	return s.stage(production{activity: Ready, set: chosen})
}

// Advance catches up with the clock, the learner, the exports and the check of a procedure. It reports each fault once.
func (s *Session) Advance() error {
	s.collectLesson()
	s.collectExport()
	s.checkProcedure()
	now := s.now()
	if earliest := now.Add(-longestStride); s.run.reached.Before(earliest) {
		s.run.reached = earliest
	}
	for r := s.run; r.moving && now.Sub(r.reached) >= s.pace(); {
		r.reached = r.reached.Add(s.pace())
		if s.tick(); s.now().Sub(now) > longestWork {
			r.reached = now
		}
	}
	if len(s.faults) == 0 {
		return nil
	}
	first := s.faults[0]
	s.faults = s.faults[1:]
	return first
}

// failed queues an error that no command is waiting for.
func (s *Session) failed(err error) bool {
	if err != nil {
		s.faults = append(s.faults, err)
	}
	return err != nil
}

// readTakes lets a project with a broken take be played all the same.
func (s *Session) readTakes() {
	var err error
	s.takes, err = s.project.Takes(s.kind().Name, nil)
	s.failed(err)
	s.passedOver = s.project.PassedOver()
}

// kind is the watched agent's.
func (s *Session) kind() *project.Kind { return s.run.kind }

// comb returns the watched agent's behaviour, kept or not, or nil.
func (s *Session) comb() *combs.Comb { return s.combOf(s.kind().Name) }

func (s *Session) combOf(kind string) *combs.Comb {
	if draft := s.draft(); draft != nil && draft.Kind == kind {
		return draft
	}
	return s.project.Combs[kind]
}
