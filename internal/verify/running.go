package verify

import (
	"cmp"
	"context"
	"fmt"
	"sync"

	"understudy/internal/project"
	"understudy/playback/falsify"
)

// scenesAtOnce keeps many machines busy, which one scene's small batches of steered runs cannot.
const scenesAtOnce = 16

// runAll gives the error of the first trial that has one, however many run at once.
func runAll(ctx context.Context, trials []trial, options Options) ([]*falsify.Report, error) {
	var group sync.WaitGroup
	room := make(chan struct{}, scenesAtOnce)
	reports, errs := make([]*falsify.Report, len(trials)), make([]error, len(trials))
	runs := max(1, cmp.Or(options.Runs, UsualRuns)/max(1, len(trials)))
	advance := tally(runs*len(trials), options.Progress)
	for i, t := range trials {
		own := ctx
		later, stopLater := context.WithCancel(own)
		defer stopLater()
		ctx = later
		made := 0
		trying := t.options(runs, options)
		trying.Progress = func(more int) {
			share := more * runs / (trying.Random + trying.Steered)
			made += share
			advance(share)
		}
		if options.Elsewhere != nil {
			trying.Elsewhere = func(ctx context.Context, orders [][]byte) ([][]byte, error) {
				return options.Elsewhere(ctx, t.scene.Name, orders)
			}
		}
		run := func() {
			errs[i] = own.Err()
			if errs[i] == nil {
				reports[i], errs[i] = t.Run(own, trying)
			}
			if errs[i] != nil {
				stopLater()
			} else {
				advance(runs - made)
			}
		}
		if options.Elsewhere == nil {
			run()
		} else {
			room <- struct{}{}
			group.Go(func() { run(); <-room })
		}
	}
	group.Wait()
	return reports, cmp.Or(errs...)
}

// options spends a scene's share of the runs. A run of many tiles costs far more, and uses all cores by itself.
func (t *trial) options(share int, options Options) falsify.Options {
	tiles := tilesOf(t.scene)
	runs := max(1, share/(tiles*tiles))
	if tiles > 1 {
		options.Workers = 1
	}
	return falsify.Options{Random: runs - runs/2, Steered: runs / 2, Seed: options.Seed, Workers: options.Workers}
}

// tally adds up runs from several goroutines, and tells their share of the total.
func tally(total int, tell func(done float64)) func(more int) {
	var mutex sync.Mutex
	made := 0
	return func(more int) {
		mutex.Lock()
		defer mutex.Unlock()
		made += more
		if tell != nil {
			tell(float64(made) / float64(total))
		}
	}
}

// Player returns what answers the orders of [Options.Elsewhere] for a scene.
func Player(p *project.Project, scene string) (func(ctx context.Context, order []byte) ([]byte, error), error) {
	pl, err := planOf(p, []string{scene})
	if err != nil {
		return nil, err
	}
	if len(pl.trials) == 0 {
		return nil, fmt.Errorf("the scene %q has nothing to verify", scene)
	}
	return pl.trials[0].Player()
}
