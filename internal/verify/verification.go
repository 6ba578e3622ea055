package verify

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"understudy/condnet/check"
	"understudy/internal/project"
	"understudy/internal/report"
	"understudy/playback/falsify"
	"understudy/scene"
)

// UsualRuns is how many runs the scenes of a project share.
const UsualRuns = 2000

// Options say what to verify, and how hard.
type Options struct {
	Runs    int      // in all; half are random, and half steered
	Scenes  []string // nil for all
	Seed    int64
	Workers int
	// Progress, if not nil, is told what share of the runs has been made.
	Progress func(done float64)
	// Elsewhere, if not nil, has a scene's runs played by a [Player] on other machines. Several scenes call it at once.
	Elsewhere func(ctx context.Context, scene string, orders [][]byte) (answers [][]byte, err error)
}

// A Section is one kind of evidence.
type Section string

// The sections.
const (
	Lessons      Section = "lessons"
	Requirements Section = "requirements"
	Nets         Section = "nets"
	Coverage     Section = "coverage" // of scenes and behaviours that could not be played
)

// A Status is how a check came out.
type Status string

// The statuses.
const (
	Passed     Status = "passed"
	Failed     Status = "failed"
	NotChecked Status = "not checked" // it did not fail, but nothing shows that it holds
)

// A Check is one line of a report.
type Check struct {
	Section Section  `json:"section"`
	Subject string   `json:"subject"` // a kind, a scene or a take
	Name    string   `json:"name"`
	File    string   `json:"file,omitempty"` // of a take
	Status  Status   `json:"status"`
	Summary string   `json:"summary"`
	Details []string `json:"details,omitempty"`
	Remedy  string   `json:"remedy,omitempty"` // what to do, if it was not checked
	Rate    *Rate    `json:"rate,omitempty"`
	Sight   *Sight   `json:"failure,omitempty"`
}

func notChecked(section Section, subject, name string, gap *falsify.Gap) Check {
	return Check{Section: section, Subject: subject, Name: name, Status: NotChecked, Summary: gap.Cause, Remedy: gap.Remedy}
}

// InVariedScene reports whether the check is of a requirement in the project's own runs, and not on a take.
func (c *Check) InVariedScene() bool { return c.Rate != nil }

// A Sight is a failure to watch.
type Sight struct {
	Agent   string   `json:"agent"`
	Seconds float64  `json:"t"`
	Until   float64  `json:"until,omitempty"` // the end of a wait that began then
	Body    string   `json:"body,omitempty"`  // that it concerns
	Seed    int64    `json:"seed"`
	Changes []string `json:"changes,omitempty"`

	Take  *scene.Take    `json:"-"`
	Scene *project.Scene `json:"-"` // as it was played, or the one that a lesson was recorded in; nil if there is none
}

func sightOf(b *falsify.Breach, take *scene.Take, s *project.Scene) *Sight {
	return &Sight{Agent: b.Agent, Seconds: b.Time.Seconds(), Until: b.Until.Seconds(), Body: b.Body, Take: take, Scene: s}
}

// A Report is all that verification found.
type Report struct {
	Project string     `json:"project"`
	Seed    int64      `json:"seed"`
	Checks  []Check    `json:"checks"`
	Scenes  []SceneRun `json:"scenes"`
	Untried []string   `json:"untried_scenes,omitempty"` // those that were not asked for
	Teeth   []ToothUse `json:"teeth"`

	// Remarks tell of names that the project lacks, and of requirements that it excuses.
	Remarks []string `json:"remarks,omitempty"`

	project *project.Project
	ofTake  bool
}

// Count tells how many checks have a status.
func (r *Report) Count(status Status) (count int) {
	for _, c := range r.Checks {
		if c.Status == status {
			count++
		}
	}
	return count
}

// Status is Passed only if something was checked, and everything was checked and held.
func (r *Report) Status() Status {
	switch {
	case r.Count(Failed) > 0:
		return Failed
	case r.Count(NotChecked) > 0, len(r.Checks) == 0:
		return NotChecked
	}
	return Passed
}

func newReport(p *project.Project, seed int64) *Report {
	return &Report{Project: p.Name, Seed: seed, Checks: []Check{}, Scenes: []SceneRun{}, Teeth: []ToothUse{}, project: p}
}

// Project verifies every behaviour of a project. The same seed gives the same report on any number of cores.
func Project(ctx context.Context, p *project.Project, options Options) (*Report, error) {
	r := newReport(p, options.Seed)
	pl, err := planOf(p, options.Scenes)
	if err != nil {
		return nil, err
	}
	for _, s := range p.Scenes {
		if !slices.Contains(pl.scenes, s) {
			r.Untried = append(r.Untried, s.Name)
		}
	}
	kinds := slices.DeleteFunc(slices.Clone(p.Kinds), func(kind *project.Kind) bool { return p.Combs[kind.Name] == nil })
	for _, kind := range kinds {
		if err := r.replayLessons(ctx, kind); err != nil {
			return nil, err
		}
	}
	if err := r.noteUnplayedLessons(); err != nil {
		return nil, err
	}
	if err := r.runTrials(ctx, pl, options); err != nil {
		return nil, err
	}
	for _, kind := range kinds {
		result, err := check.Comb(ctx, p.Combs[kind.Name], check.Options{})
		if err := r.noteNet(kind.Name, result, err); err != nil {
			return nil, err
		}
	}
	checked := map[string]bool{}
	for _, s := range p.Scenes {
		if s.Procedure == nil || checked[s.Procedure.Procedure().Name] {
			continue
		}
		name := s.Procedure.Procedure().Name
		result, err := s.Procedure.Check(ctx, check.Options{})
		if err := r.noteNet("procedure "+name, result, err); err != nil {
			return nil, err
		}
		checked[name] = true
	}
	return r, nil
}

func (r *Report) noteNet(subject string, result *check.Result, err error) error {
	if err != nil && !errors.Is(err, check.ErrBudget) {
		return err
	}
	c := Check{Section: Nets, Subject: subject, Name: "every marking", Status: Passed, Summary: fmt.Sprintf("%d markings", result.States)}
	if err != nil {
		c.Status, c.Summary = NotChecked, "out of budget after "+c.Summary
		c.Remedy = `Run "trainer check" on its file, with more --memory.`
	}
	for _, fault := range result.Faults {
		c.Status, c.Details = Failed, append(c.Details, report.FaultLines(fault)...)
	}
	r.Checks = append(r.Checks, c)
	return nil
}
