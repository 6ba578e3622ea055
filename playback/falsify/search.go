package falsify

// The steered search is a small evolution strategy. For each requirement it keeps the few runs that came nearest
// to failing, and breeds a batch from them. Every draw depends only on the seed and the run's number, and batches
// have a fixed size, so the outcome is the same on any number of cores.

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"understudy/condnet"
	"understudy/internal/base/exact"
	"understudy/playback"
	"understudy/scene"
	"understudy/xstl"
)

const (
	batch   = 12
	parents = 4
	endless = 30 * scene.Second // how long a scene with no duration is played
)

type search struct {
	*Trial
	Options
	nets    map[string]*condnet.Net
	demands []*xstl.Demand  // by requirement
	named   map[string]bool // the kinds that requirements name

	report        *Report
	nearest       [][]outcome // by requirement, the nearest to failing first
	firstFailures []*outcome
	seen          map[uint64]bool // the fingerprints of the runs so far
}

// An outcome is what is kept of a run.
type outcome struct {
	variation
	number      int
	fingerprint uint64
	findings    []Finding
	fired       map[[2]string]bool
	played      map[string]bool
}

func (t *Trial) newSearch(options Options) (*search, error) {
	own := *t
	own.Scene = new(*t.Scene)
	own.Scene.Duration = cmp.Or(own.Scene.Duration, endless)
	count := len(t.Requirements)
	s := &search{Trial: &own, Options: options, nets: map[string]*condnet.Net{}, named: map[string]bool{},
		nearest: make([][]outcome, count), firstFailures: make([]*outcome, count), seen: map[uint64]bool{},
		report: &Report{Verdicts: make([]Verdict, count), Fired: map[[2]string]bool{}, Played: map[string]bool{}}}
	trainee := t.Scene.Role(t.Scene.Trainee)
	if trainee == nil {
		return nil, fmt.Errorf("the scene %q has no trainee to verify", t.Scene.Name)
	}
	for _, kind := range slices.Sorted(maps.Keys(t.Combs)) {
		// A director may create a body of any kind.
		cast := slices.ContainsFunc(t.Scene.Cast, func(role playback.Role) bool { return role.Kind.Name == kind })
		if t.Combs[kind] == nil || !cast && len(t.Scene.Directors) == 0 {
			continue
		}
		net, err := condnet.Compile(t.Combs[kind])
		if err != nil {
			return nil, err
		}
		s.nets[kind] = net
	}
	for _, requirement := range t.Requirements {
		demand, err := demandOf(requirement, t.Combs, trainee.Kind.Name)
		if err != nil {
			return nil, err
		}
		s.demands = append(s.demands, demand)
		s.named[requirement.Kind] = true
	}
	return s, nil
}

func (s *search) explore(ctx context.Context) error {
	for s.report.Random < s.Random {
		if err := s.runBatch(ctx, &s.report.Random, min(8*batch, s.Random-s.report.Random), s.atRandom); err != nil {
			return err
		}
	}
	for turn := 0; s.report.Steered < s.Steered && s.report.Random > 0 && len(s.Dials) > 0; turn++ {
		open := s.open()
		if open == nil {
			break
		}
		nearest := slices.Clone(s.nearest[open[turn%len(open)]])
		breed := func(_ int, random *exact.Random) variation { return s.bred(nearest, random) }
		if err := s.runBatch(ctx, &s.report.Steered, min(batch, s.Steered-s.report.Steered), breed); err != nil {
			return err
		}
	}
	return nil
}

// open lists the requirements that have not failed, and that some runs came nearer to failing than others.
func (s *search) open() (open []int) {
	var flat []int
	for i, nearest := range s.nearest {
		switch {
		case s.firstFailures[i] != nil:
		case nearest[0].findings[i].margin < nearest[len(nearest)-1].findings[i].margin:
			open = append(open, i)
		default:
			flat = append(flat, i)
		}
	}
	if open == nil {
		return flat
	}
	return open
}

func (s *search) atRandom(number int, random *exact.Random) variation {
	v := variation{settings: slices.Repeat([]float64{math.NaN()}, len(s.Dials))}
	for i := 0; number > 1 && i < len(v.settings); i++ {
		v.settings[i] = random.Draw()
	}
	if number > 1 {
		v.seed = int64(number) + s.Seed<<20
	}
	return v
}

// bred moves from one parent, mostly the best, along the difference of two others and by a step of any size.
func (s *search) bred(nearest []outcome, random *exact.Random) variation {
	pick := func() variation {
		return nearest[int(exact.Mul(exact.Mul(random.Draw(), random.Draw()), float64(len(nearest))))].variation
	}
	parent, one, other := pick(), pick(), nearest[int(exact.Mul(random.Draw(), float64(len(nearest))))].variation
	size := random.Draw()
	size = 0.01 + exact.Mul(exact.Mul(size, size), 0.6)
	child := variation{seed: parent.seed, settings: make([]float64, len(s.Dials))}
	for i := range child.settings {
		at := func(v variation) float64 {
			if math.IsNaN(v.settings[i]) {
				return s.Dials[i].usual()
			}
			return v.settings[i]
		}
		step := exact.Mul(at(one)-at(other), 0.7) + exact.Mul(size, random.Draw()-random.Draw())
		child.settings[i] = max(0, min(1, at(parent)+step))
	}
	return child
}

// usual is the setting nearest to leaving the scene as it is.
func (d *Dial) usual() float64 {
	value := map[Aspect]float64{Pace: 1, Cue: 1, Wait: 1, Present: 1, Variable: (d.Least + d.Most) / 2}[d.Aspect]
	if d.Most == d.Least {
		return 0
	}
	return max(0, min(1, (value-d.Least)/(d.Most-d.Least)))
}

func (s *search) runBatch(ctx context.Context, counter *int, size int, draw func(number int, random *exact.Random) variation) error {
	outcomes := make([]*outcome, size)
	for i := range outcomes {
		number := s.report.Random + s.report.Steered + i + 1
		// Neighbouring seeds begin with like numbers, so each run takes its seed from a draw.
		random := exact.NewRandom(s.Seed, fmt.Sprint(number, " of ", s.Scene.Name))
		random = exact.NewRandom(int64(exact.Mul(exact.Mul(random.Draw(), random.Draw()), 1<<40)), "")
		outcomes[i] = &outcome{variation: draw(number, &random), number: number}
	}
	if err := s.tryAll(ctx, outcomes); err != nil {
		return err
	}
	for _, o := range outcomes {
		s.note(*o, counter == &s.report.Random)
	}
	*counter += size
	if s.Progress != nil {
		s.Progress(size)
	}
	return nil
}

// tryAll gives the error of the first run that has one, whichever ends first.
func (s *search) tryAll(ctx context.Context, outcomes []*outcome) (err error) {
	if s.Elsewhere != nil {
		if outcomes, err = s.playElsewhere(ctx, outcomes); err != nil {
			return err
		}
	}
	group, failed := errgroup.WithContext(ctx)
	group.SetLimit(cmp.Or(s.Workers, runtime.GOMAXPROCS(0)))
	errs := make([]error, len(outcomes))
	for i := 0; i < len(outcomes) && failed.Err() == nil; i++ {
		group.Go(func() error { _, errs[i] = s.try(ctx, outcomes[i], false); return errs[i] })
	}
	_ = group.Wait() // errs has them in order
	return cmp.Or(cmp.Or(errs...), ctx.Err())
}

// try plays an outcome's variation, and fills in what was found.
func (s *search) try(ctx context.Context, o *outcome, explained bool) (*run, error) {
	staged, changes := s.stage(o.variation)
	r, err := s.play(ctx, staged, o.seed)
	if err != nil && o.seed != 0 && ctx.Err() == nil { // the scene as it stands may not show it
		return nil, fmt.Errorf("scene %q, %s: %w", staged.Name, strings.Join(append(changes, fmt.Sprint("seed ", o.seed)), "; "), err)
	} else if err != nil {
		return nil, err
	}
	r.explained = explained
	o.fingerprint, o.fired, o.played = r.fingerprint(), r.fired, r.played
	o.findings = make([]Finding, len(s.Requirements))
	for i, requirement := range s.Requirements {
		o.findings[i], err = r.judge(ctx, requirement, s.demands[i])
		if err != nil {
			return nil, err
		}
	}
	return r, ctx.Err()
}

func (s *search) note(o outcome, random bool) {
	maps.Copy(s.report.Fired, o.fired)
	maps.Copy(s.report.Played, o.played)
	for i, finding := range o.findings {
		s.report.Verdicts[i].Add(finding.Coverage)
		if finding.Breach != nil && s.firstFailures[i] == nil {
			s.firstFailures[i] = &o
		}
		s.nearest[i] = append(s.nearest[i], o)
		slices.SortStableFunc(s.nearest[i], func(a, b outcome) int { return cmp.Compare(a.findings[i].margin, b.findings[i].margin) })
		s.nearest[i] = s.nearest[i][:min(parents, len(s.nearest[i]))]
	}
	if !s.seen[o.fingerprint] {
		s.seen[o.fingerprint] = true
		s.report.count(o.findings, random)
	}
}
