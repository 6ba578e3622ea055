package session

import (
	"understudy/internal/project"
	"understudy/scene"
)

const countdown = 3 * scene.Second

// teaching is the part of a session that outlasts each run.
type teaching struct {
	slowness    int                // how many times slower than life the stage moves; 0 is as 1
	breakpoints map[[2]string]bool // by kind and tooth
	unvaried    bool               // every take has the supporting cast just as the scene says
	attempts    map[string]int64   // the seed of each scene's next take
	retaking    *scene.Take        // the kept take that the recording is to replace
	retaken     *lesson            // the one that it is to replace, which comes back if it is too short
	assumed     []Line             // about the take that was last imported
	guide       guide
}

func (s *Session) recording() bool { return s.run.taping }

// Record starts the scene with the designer at the controls. It does nothing while a lesson is unsettled.
func (s *Session) Record() error {
	if s.Unsettled() {
		return nil
	}
	if err := s.stage(s.fromStart(Recording, s.nextSeed())); err != nil {
		return err
	}
	r := s.run
	if r.taping, s.retaking = true, nil; r.seed != 0 {
		r.tape.Notes["cast"] = "varied"
	}
	if r.agent == s.scene.Trainee {
		s.takeControls(s.scene.StartsWith)
	} else {
		s.takeControls("")
	}
	s.Resume()
	return nil
}

// CountIn is Record after a countdown, in which the designer finds the keys.
func (s *Session) CountIn() error {
	if s.Unsettled() {
		return nil
	}
	err := s.Record()
	if err == nil {
		s.run.countdown = countdown
	}
	return err
}

// nextSeed leaves a scene's first take as the scene is written.
func (s *Session) nextSeed() int64 {
	if s.unvaried {
		return 0
	}
	seed := int64(0)
	for _, take := range s.takes {
		if take.Notes["scene"] == s.scene.Name && !project.Scripted(take) {
			seed++
		}
	}
	if s.attempts == nil {
		s.attempts = map[string]int64{}
	}
	seed = max(seed, s.attempts[s.scene.Name])
	s.attempts[s.scene.Name] = seed + 1
	return seed
}

// VaryCast says whether the supporting cast differs from take to take, as it does at first.
func (s *Session) VaryCast(vary bool) { s.unvaried = !vary }

// Retake records again in place of the lesson's take or, if there is none, of the kept take on the stage.
func (s *Session) Retake() error {
	take, replaces := s.keptOnStage(), s.keptOnStage()
	if l := s.lesson; l != nil {
		take, replaces = l.take, l.replaces
	}
	if s.recording() || take == nil || s.homeOf(take) == nil {
		return nil
	}
	agent, _ := take.Trainee("") // every listed take has one
	s.CancelLearning()
	s.retaken, s.lesson = s.lesson, nil
	err := s.stage(production{activity: Ready, set: s.homeOf(take), agent: agent})
	if err == nil {
		err = s.CountIn()
	}
	if err != nil {
		s.giveUpRetake()
		return err
	}
	s.retaking, s.run.tape.Notes["lesson"] = replaces, take.Notes["lesson"]
	return nil
}

// giveUpRetake brings back the lesson that was to be replaced, and reports whether there was one.
func (s *Session) giveUpRetake() bool {
	l := s.retaken
	if l == nil {
		return false
	}
	s.lesson, s.retaken = l, nil
	s.revise(l.version, l.take.Duration())
	s.news = "Nothing new was recorded, so your take is as it was."
	return true
}

// RetakeLoses reports whether Retake would drop more than a take: edits to its teeth, or answers.
func (s *Session) RetakeLoses() bool {
	return s.lesson != nil && (s.lesson.edit != nil || len(s.lesson.answers) > 0)
}

// Stop freezes the stage. If it ends a recording or a correction, learning begins.
func (s *Session) Stop() {
	r := s.run
	if r == nil {
		return
	}
	if s.Pause(); !r.taping {
		return
	}
	r.taping = false
	r.tape.Capture()
	_ = r.tape.Overflow() // it drops that last frame, if the take has no room for it
	if take := r.tape.Take(); take.Duration() >= shortestTake {
		made := excerpt(version{take, r.Collisions()}, take.Frames[0].Time, r.Frame().Time)
		s.retaken = nil
		s.openLesson(made, s.retaking, made.take.Duration())
		return
	}
	if s.giveUpRetake() {
		return
	}
	s.forgetJournal()
	s.failed(s.stage(production{activity: Ready, set: s.scene, agent: r.agent}))
	if r.countdown == 0 {
		s.news = "That take was too short to learn from."
	}
}

// takeOver gives the designer the controls of the agent that plays. Unless a lesson waits, a correction is taped.
func (s *Session) takeOver() {
	r := s.run
	r.activity, r.foreseen, r.foretold = Driving, nil, nil
	if s.lesson == nil && !r.taping {
		r.taping, s.retaking, r.tape.Notes["lesson"] = true, nil, correctionOf(r.set)
	}
	s.takeControls(r.Decision(r.agent).Action())
	if !r.moving {
		s.Resume()
	}
}

// correctionOf names a lesson apart from the scene's own, whose scripted takes a correction must not set aside.
func correctionOf(set *project.Scene) string { return set.Name + " correction" }

// HandBack returns the controls to the behaviour. The correction goes on until Stop, and may have more stretches.
func (s *Session) HandBack() {
	if r := s.run; r.activity == Driving && s.rehearsable() {
		r.world.Release(r.agent)
		r.activity, r.keys = Playing, nil
		s.revision++
	}
}
