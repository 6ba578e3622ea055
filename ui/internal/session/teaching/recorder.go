package teaching

import (
	"time"

	"understudy/internal/project"
	"understudy/internal/project/journal"
	"understudy/scene"
	"understudy/ui/internal/session/document"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/session/status"
)

// A Recorder makes takes: from the start of a scene, or as a correction when the designer takes the controls.
type Recorder struct {
	doc     *document.Document
	status  *status.Status
	stage   *stage.Stage
	input   *stage.Input
	takes   *Takes
	lessons *Lessons
	now     func() time.Time

	unvaried bool             // every take has the supporting cast just as the scene says
	attempts map[string]int64 // the seed of each scene's next take
	retaking *scene.Take      // the kept take that the recording is to replace
	retaken  *lesson          // the one that it is to replace, which comes back if it is too short
}

// NewRecorder gives its takes to the lessons.
func NewRecorder(ls *Lessons, input *stage.Input, now func() time.Time) *Recorder {
	return &Recorder{doc: ls.doc, status: ls.status, stage: ls.stage, input: input, takes: ls.takes, lessons: ls, now: now,
		attempts: map[string]int64{}}
}

// Record starts the scene with the designer at the controls. It does nothing while a lesson is unsettled.
func (rec *Recorder) Record() error {
	if rec.lessons.Unsettled() {
		return nil
	}
	p := rec.stage.FromStart(stage.Recording, rec.nextSeed())
	if r := rec.stage.Run(); r.Activity == stage.Ready && r.Set.PlayerRole() != r.Set.Role(r.Agent) {
		p.Ghost = r.Ghost // it may be that of a take which is being made again
	}
	if err := rec.stage.Show(p); err != nil {
		return err
	}
	r := rec.stage.Run()
	r.Taping, rec.retaking = true, nil
	if r.Seed != 0 {
		r.Tape.Notes["cast"] = "varied"
	}
	if r.Agent == rec.stage.Scene().Trainee {
		rec.input.TakeControls(rec.stage.Scene().StartsWith)
	} else {
		rec.input.TakeControls("")
	}
	rec.stage.Resume()
	return nil
}

// CountIn is Record after a countdown, in which the designer finds the keys.
func (rec *Recorder) CountIn() error {
	if rec.lessons.Unsettled() {
		return nil
	}
	err := rec.Record()
	if err == nil {
		rec.stage.Run().Countdown = stage.Countdown
	}
	return err
}

// nextSeed leaves a scene's first take as the scene is written.
func (rec *Recorder) nextSeed() int64 {
	if rec.unvaried {
		return 0
	}
	seed := int64(0)
	for _, take := range rec.takes.Kept() {
		if take.Notes["scene"] == rec.stage.Scene().Name && !project.Scripted(take) {
			seed++
		}
	}
	seed = max(seed, rec.attempts[rec.stage.Scene().Name])
	rec.attempts[rec.stage.Scene().Name] = seed + 1
	return seed
}

// VaryCast says whether the supporting cast differs from take to take, as it does at first.
func (rec *Recorder) VaryCast(vary bool) { rec.unvaried = !vary }

// Retake records again in place of the lesson's take or, if there is none, of the kept take on the stage.
func (rec *Recorder) Retake() error {
	take, replaces := rec.takes.OnStage(), rec.takes.OnStage()
	if l := rec.lessons.current; l != nil {
		take, replaces = l.footage.Take, l.replaces
	}
	if rec.stage.Run().Taping || take == nil || rec.doc.Project().HomeOf(take) == nil {
		return nil
	}
	agent, _ := take.Trainee("") // every listed take has one
	rec.lessons.CancelLearning()
	rec.retaken, rec.lessons.current = rec.lessons.current, nil
	home := rec.doc.Project().HomeOf(take)
	err := rec.stage.Show(stage.Production{Activity: stage.Ready, Set: home, Agent: agent, Ghost: stage.GhostOf(take, home)})
	if err == nil {
		err = rec.CountIn()
	}
	if err != nil {
		rec.giveUpRetake()
		return err
	}
	rec.retaking = replaces
	rec.stage.Run().Tape.Notes["lesson"] = take.Notes["lesson"]
	return nil
}

// giveUpRetake brings back the lesson that was to be replaced, and reports whether there was one.
func (rec *Recorder) giveUpRetake() bool {
	l := rec.retaken
	if l == nil {
		return false
	}
	rec.lessons.current, rec.retaken = l, nil
	rec.lessons.revise(l.footage, l.footage.Take.Duration())
	rec.status.Tell("Nothing new was recorded, so your take is as it was.")
	return true
}

// RetakeLoses reports whether Retake would drop more than a take: edits to its teeth, or answers.
func (rec *Recorder) RetakeLoses() bool {
	return rec.lessons.current != nil && (rec.lessons.current.edit != nil || len(rec.lessons.current.answers) > 0)
}

// BeginCorrection tapes what the designer does at the controls, unless a lesson waits.
func (rec *Recorder) BeginCorrection() {
	if r := rec.stage.Run(); !rec.lessons.Unsettled() {
		r.Taping = true
		r.Tape.Notes["lesson"] = correctionOf(r.Set)
		rec.retaking = nil
	}
}

// correctionOf names a lesson apart from the scene's own, whose scripted takes a correction must not set aside.
func correctionOf(set *project.Scene) string { return set.Name + " correction" }

// Finish makes a lesson of a take that has ended, unless it was too short.
func (rec *Recorder) Finish(made stage.Footage) {
	if made.Take != nil {
		rec.retaken = nil
		rec.lessons.open(made, rec.retaking, made.Take.Duration())
		return
	}
	if rec.giveUpRetake() {
		return
	}
	r := rec.stage.Run()
	rec.lessons.forgetJournal()
	rec.status.Failed(rec.stage.Reset(r.Agent))
	if r.Countdown == 0 {
		rec.status.Tell("That take was too short to learn from.")
	}
}

// Journal keeps a recording safe from a crash. One that is still too short to learn from does not replace what it retakes.
func (rec *Recorder) Journal() {
	if !rec.stage.Run().Taping {
		return
	}
	if take := rec.stage.Run().Tape.Take(); take.Duration() >= stage.ShortestTake {
		rec.status.Failed(rec.doc.LessonJournal().Write(rec.doc.Project().Takes.Stamped(take), journal.Annex{Replaces: baseName(rec.retaking)}))
	}
}

// JournalIfDue is Journal, as often as that should be written.
func (rec *Recorder) JournalIfDue() {
	if rec.stage.Run().Taping && rec.doc.LessonJournal().Due(rec.now()) {
		rec.Journal()
	}
}
