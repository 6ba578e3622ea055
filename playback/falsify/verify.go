package falsify

import (
	"context"
	"math"

	"understudy/condnet/combs"
	"understudy/playback"
	"understudy/scene"
)

// A Trial is one scene to verify.
type Trial struct {
	Scene        *playback.Scene
	Combs        map[string]*combs.Comb // by kind
	Requirements []Requirement
	Dials        []Dial
}

// Options say how hard to look.
type Options struct {
	// Random and Steered are the numbers of runs. The first random run is the scene as it stands.
	Random, Steered int
	Seed            int64
	// Workers is the number of runs at once; 0 for one on each core. The report does not depend on it.
	Workers int
	// Progress, if not nil, is told of each batch of runs.
	Progress func(runs int)
	// Elsewhere, if not nil, has each batch of runs played by others. It returns what a [Trial.Player] answers to each order.
	// A run whose answer is nil, or does not fit, is played here. The report does not depend on it.
	Elsewhere func(ctx context.Context, orders [][]byte) (answers [][]byte, err error)
}

// A Report is what a trial found.
type Report struct {
	Random, Steered int // runs made
	Tally               // of all the requirements together
	Distinct        int // random runs that were unlike all before them
	DistinctSteered int // likewise
	Verdicts        []Verdict
	Fired           map[[2]string]bool // by kind and id: the teeth that ever acted
	Played          map[string]bool    // the kinds whose combs ran
}

// A Tally counts the distinct random runs that reached a verdict. A run that repeats another is no more evidence.
type Tally struct{ Passed, Runs int }

func (t *Tally) count(failed, checked bool) {
	if failed || checked {
		t.Runs++
	}
	if !failed && checked {
		t.Passed++
	}
}

// count takes in a distinct run.
func (r *Report) count(findings []Finding, random bool) {
	if !random {
		r.DistinctSteered++
		return
	}
	r.Distinct++
	failed, open, tried := false, false, false
	for i, f := range findings {
		r.Verdicts[i].count(f.Breach != nil, f.Tried() && f.Open == nil)
		failed = failed || f.Breach != nil
		open = open || f.Open != nil
		tried = tried || f.Tried()
	}
	r.Tally.count(failed, tried && !open)
}

// A Verdict is how one requirement fared.
type Verdict struct {
	Tally
	Coverage
	Failure *Failure // nil if no run failed
}

// A Failure is the simplest scene found in which a requirement fails.
type Failure struct {
	Run     int // the number of the first run that failed, from 1
	Scene   *playback.Scene
	Seed    int64
	Changes []string // how it differs from the trial's scene, in plain words
	Breach
	Take *scene.Take
}

// Run carries out the trial.
func (t *Trial) Run(ctx context.Context, options Options) (*Report, error) {
	s, err := t.newSearch(options)
	if err != nil {
		return nil, err
	}
	if err := s.explore(ctx); err != nil {
		return nil, err
	}
	for i, first := range s.firstFailures {
		if first == nil {
			continue
		}
		s.report.Verdicts[i].Failure, err = s.shrink(ctx, i, *first)
		if err != nil {
			return nil, err
		}
	}
	return s.report, nil
}

// Interval is Wilson's 95% confidence interval for a rate.
func Interval(passed, runs int) (least, most float64) {
	const z = 1.96
	if runs == 0 {
		return 0, 1
	}
	n, rate := float64(runs), float64(passed)/float64(runs)
	centre, spread := rate+z*z/(2*n), z*math.Sqrt(rate*(1-rate)/n+z*z/(4*n*n))
	return max(0, (centre-spread)/(1+z*z/n)), min(1, (centre+spread)/(1+z*z/n))
}
