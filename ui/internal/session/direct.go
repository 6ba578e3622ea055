package session

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"understudy/internal/base/diag"
	"understudy/internal/project"
	"understudy/playback/procedure"
	"understudy/scene"
)

// directing is the session's work on scripts and procedures.
type directing struct {
	on       bool
	plays    int64      // the seed of the last varied one
	furthest scene.Time // that the stage has come since it was set
	check    procedureCheck
	kept     keptPerformances
	unkept   []*unkeptPerformance // the oldest first
	left     production           // what was on the stage when the designer left the page, if they had a hand in it
	leftAt   scene.Time
}

// Direct says whether the designer directs the scene. The keys then play a part in it, and teach nothing.
func (s *Session) Direct(on bool) error {
	if on == s.direct.on {
		return nil
	}
	s.Stop()
	s.direct.on, s.run.hands, s.run.record = on, nil, nil
	s.revision++
	switch r := s.run; {
	case on:
		return s.resumeDirecting()
	case r.free || r.performed || r.unkept != nil || slices.ContainsFunc(r.prompts, prompt.isDeed):
		defer s.readTakes() // the watched kind may have changed
		if !r.performed {
			s.direct.left, s.direct.leftAt = r.production, r.Frame().Time
		}
		err := s.stage(production{activity: Ready, set: s.scene})
		if r.unkept != nil && !r.unkept.settled {
			s.news = "Your performance is not kept yet. It waits on the Direct page."
		}
		return err
	case r.turned:
		s.readTakes()
		return s.replay(r.production, r.Frame().Time) // for the lanes of whoever is watched now
	}
	return nil
}

// resumeDirecting goes on where the designer left the page, if the scene is still the selected one.
func (s *Session) resumeDirecting() error {
	left := s.direct.left
	s.direct.left = production{}
	if left.set != nil && left.set.Name == s.scene.Name {
		if !left.found {
			left.set = s.scene
		}
		s.news = ""
		return s.replay(left, s.direct.leftAt)
	}
	if err := s.clearStage(); err != nil || s.run.record != nil || procedure.In(s.run.world) == nil {
		return err
	}
	return s.replay(s.run.production, s.run.Frame().Time) // to record it from its start
}

// clearStage puts the selected scene in place of a take, or of a run that prompts could not give again.
func (s *Session) clearStage() error {
	if r := s.run; r.world == nil || r.keys != nil || len(r.shown) > 0 {
		return s.stage(production{activity: Ready, set: s.scene})
	}
	return nil
}

// Perform starts the scene with its script and its procedure. The designer keeps the part that they have.
func (s *Session) Perform() error { return s.perform(0, s.run.free, s.run.playing()) }

// PerformVaried has agents play all parts. They hesitate and choose at random, so each performance has an order of its own.
func (s *Session) PerformVaried() error {
	s.direct.plays = max(s.direct.plays, int64(len(s.performances()))) + 1
	return s.perform(s.direct.plays, false, "")
}

func (s *Session) perform(seed int64, free bool, player string) error {
	if err := s.stagePerformance(seed, free, player); err != nil {
		return err
	}
	s.Resume()
	return nil
}

func (s *Session) stagePerformance(seed int64, free bool, player string) error {
	p := s.fromStart(Ready, seed)
	if p.free = free; s.scene.Role(player) != nil {
		p.agent, p.prompts = player, append(p.prompts, prompt{deed: takesPart, body: player}, prompt{deed: aimsAt, body: player, word: p.aim})
	}
	return s.stage(p)
}

// WriteScript replaces the text of the scene's script.
func (s *Session) WriteScript(text string) error {
	name := s.scene.ScriptName()
	return s.Edit("Edit the script "+name, func(d *project.Draft) error { return d.PutFile(project.ScriptFile(name), []byte(text)) })
}

// ScriptText is the scene's script. It has no file if the scene has none.
func (s *Session) ScriptText() CombText {
	name := s.scene.ScriptName()
	if name == "" {
		return CombText{}
	}
	text, _ := s.project.Text(project.ScriptFile(name)) // the project has opened with it
	return CombText{File: project.ScriptFile(name), Text: text}
}

// ofDirection reports whether an error is a script's or a procedure's. Such a one ends the run, and is shown beside it.
func ofDirection(err error) bool {
	fault, is := errors.AsType[*diag.Error](err)
	return is && (isScript(fault.File) || filepath.Base(filepath.Dir(fault.File)) == filepath.Dir(project.ProcedureFile("any")))
}

func isScript(file string) bool { return filepath.Ext(file) == filepath.Ext(project.ScriptFile("any")) }

// FaultWords tells why a run stopped.
func FaultWords(err error) string {
	fault := &diag.Error{Cause: err.Error()}
	errors.As(err, &fault)
	where := "The procedure stopped"
	if isScript(fault.File) {
		where = fmt.Sprintf("The script stopped at line %d", fault.Line)
	}
	return strings.TrimSpace(fmt.Sprintf("%s: %s. %s", where, fault.Cause, fault.Remedy))
}
