package main

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"understudy/condnet/combs"
	"understudy/internal/commands/reading"
	"understudy/internal/project"
	"understudy/internal/project/learning"
	"understudy/recorder"
	"understudy/recorder/learn"
	"understudy/scene"
	"understudy/xstl"
)

// A lesson is the flags and takes that learn and ask share.
type lesson struct {
	learn.Options
	agent        *string
	into, change string
	earlier      []string
	takes        []*scene.Take
	movement     bool
	readSenses   func() (*scene.Senses, error)
}

var changes = map[string]learn.Change{"new": learn.NewTeeth, "add": learn.Additions, "replace": learn.Deletions, "relearn": learn.Relearn}

func newLesson(command *cobra.Command) *lesson {
	l, flags := &lesson{agent: agentFlag(command)}, command.Flags()
	flags.StringVar(&l.into, "into", "", "change this comb `FILE`, and do not learn a new one")
	flags.StringVar(&l.change, "change", "new", "`HOW` to change it: new, add, replace or relearn")
	flags.StringArrayVar(&l.earlier, "earlier", nil,
		"a take or a folder of takes, at `PATH`, that it was learned from (default those of its project)")
	flags.StringArrayVar(&l.Without, "without", nil, "a `KIND` that no tooth may speak of")
	flags.BoolVar(&l.movement, "movement", false, "learn how the trainee moves from its positions; its actions are then only buttons")
	l.readSenses = sensesFlag(command, "those of --into, or else of the takes' notes")
	return l
}

// learn gives one result, or the readings of a correction.
func (l *lesson) learn(command *cobra.Command, paths []string, output string) (readings []*learn.Result, err error) {
	change, known := changes[l.change]
	switch {
	case !known:
		return nil, usageError(command,
			fmt.Sprintf("--change is %q, but must be one of: %s", l.change, strings.Join(slices.Sorted(maps.Keys(changes)), ", ")))
	case l.into == "" && (change != learn.NewTeeth || l.earlier != nil):
		return nil, usageError(command, "--into must name the comb to change")
	}
	l.Change, l.Agent = change, *l.agent
	if l.Senses, err = l.readSenses(); err != nil {
		return nil, err
	}
	if err := l.load(command, paths, output); err != nil {
		return nil, err
	}
	warnOfAbsent(command, "--without", xstl.KindName, l.Without, l.takes)
	// A faulty note is not used either.
	if noted, _ := recorder.NotedSenses(l.takes...); noted.Limited() && l.Senses == nil && l.Into != nil && !l.Into.Senses.Limited() {
		warn(command, []string{fmt.Sprintf("%s has no senses, so it perceives what was hidden in the takes. To give it theirs, add --senses %q.",
			l.into, combs.FormatSenses(noted))})
	}
	var finish func()
	l.Progress, finish = progress("Learning")
	defer finish()
	return learning.Readings(command.Context(), l.takes, l.Options)
}

// load reads the comb to change, the takes, and the comb's earlier takes without those that are among the new.
func (l *lesson) load(command *cobra.Command, paths []string, output string) (err error) {
	if l.into != "" {
		if l.Into, err = project.ReadCombFile(l.into); err != nil {
			return err
		}
	}
	reader, err := readerFor(command, l.Into, l.into, output)
	if err != nil {
		return err
	}
	reader.Movement = l.movement
	if l.takes, err = reader.Lessons(paths, l.Agent); err != nil {
		return err
	}
	if l.earlier != nil {
		l.Earlier, err = reader.Lessons(l.earlier, "")
	} else if l.Into != nil {
		err = l.loadKept(reader)
	}
	if err != nil {
		return err
	}
	if l.Change == learn.Relearn {
		l.takes, l.Earlier = append(l.withoutNew(l.Earlier), l.takes...), nil
	}
	l.takes, l.Earlier = reader.Teaching(l.takes, l.Agent), l.withoutNew(l.Earlier)
	// A project that does not open has no world, and the takes are rehearsed without one.
	if p, _ := reader.ProjectAround(cmp.Or(l.into, l.takes[0].Name)); p != nil {
		l.World = learning.WorldOf(p)
	}
	return nil
}

// loadKept reads the takes of the project that the comb to change lies in, if there is one.
func (l *lesson) loadKept(reader *reading.Reader) error {
	p, err := reader.ProjectAround(l.into)
	if err != nil || p == nil || p.Kind(l.Into.Kind) == nil {
		return err
	}
	kept, err := p.Takes.Of(l.Into.Kind, nil)
	l.Channels, l.Earlier = p.Kind(l.Into.Kind).Channels(), reader.Agreeing(l.withoutNew(kept))
	return err
}

func (l *lesson) withoutNew(earlier []*scene.Take) []*scene.Take {
	return slices.DeleteFunc(earlier, func(old *scene.Take) bool {
		return slices.ContainsFunc(l.takes, func(take *scene.Take) bool { return sameFile(take.Name, old.Name) })
	})
}

// progress draws a bar on a terminal, once the work has taken long enough to need one.
func progress(what string) (report func(done float64), finish func()) {
	const steps, patience = 1000, time.Second
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		return nil, func() {}
	}
	bar, start := progressbar.NewOptions(steps, progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetDescription(what),
		progressbar.OptionClearOnFinish()), time.Now()
	return func(done float64) {
		if time.Since(start) > patience {
			_ = bar.Set(int(done * steps)) // a bar that cannot be drawn is no loss
		}
	}, func() { _ = bar.Clear() }
}

func sameFile(one, other string) bool {
	a, errA := os.Stat(one)
	b, errB := os.Stat(other)
	return errA == nil && errB == nil && os.SameFile(a, b)
}
