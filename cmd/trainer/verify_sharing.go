package main

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"understudy/internal/base/release"
	"understudy/internal/live/bus"
	"understudy/internal/project"
	"understudy/internal/report"
	"understudy/internal/verify"
	"understudy/internal/verify/farm"
)

// A sharing is the flags that have workers play the runs.
type sharing struct {
	*hosting
	wait float64
}

func sharingFlags(command *cobra.Command) *sharing {
	s, flags := &sharing{hosting: hostingFlags(command, "")}, command.Flags()
	s.JetStream = true
	flags.Lookup("nats").Usage = "have workers play the runs, through the NATS server at this `URL`, or several joined by commas"
	flags.Lookup("listen").Usage = "or through the embedded server, on this `ADDRESS`"
	flags.Float64Var(&s.wait, "wait", 60, "give up after so many `SECONDS` with no worker or no queue")
	return s
}

func (s *sharing) wanted() bool { return s.URL+s.Address != "" }

func (s *sharing) check(command *cobra.Command) error {
	const week = 7 * 24 * 3600
	given := command.Flags().Changed
	for _, flag := range []string{"nats", "listen", "credentials", "ca", "key", "tls-cert", "tls-key", "wait"} {
		if given(flag) && !s.wanted() {
			return usageError(command, "--"+flag+" is for sharing out the runs, which needs --nats URL or --listen ADDRESS")
		}
	}
	switch {
	case s.wanted() && given("take"):
		return usageError(command, "--take plays no runs, so there are none to share out")
	case !(s.wait >= 1 && s.wait <= week):
		return usageError(command, fmt.Sprintf("--wait must be from 1 to %d seconds", week))
	}
	return nil
}

// verify tells of the workers on standard error, so that the report is that of one machine.
func (s *sharing) verify(command *cobra.Command, p *project.Project, options verify.Options,
	clearProgress func()) (found *verify.Report, err error) {
	tell := func(line string) {
		clearProgress()
		fmt.Fprintln(command.ErrOrStderr(), report.Printable(line))
	}
	ctx, stop := untilInterrupted(command)
	defer stop()
	defer func() {
		if err != nil && ctx.Err() != nil {
			err = verdict{status: statusNoVerdict, words: "interrupted, so there is no verdict"}
		}
	}()
	link, hub, err := s.open(command, bus.Designer)
	if err != nil {
		return nil, err
	}
	defer hangUp(link, hub)
	if hub != nil {
		tell("Workers can join at " + hub.URL())
	}
	dispatcher, err := farm.Dispatch(ctx, link, p,
		farm.Sharing{Version: release.Version(), Wait: time.Duration(s.wait * float64(time.Second)), Tell: tell})
	if err != nil {
		return nil, err
	}
	defer dispatcher.Close()
	options.Elsewhere = dispatcher.Play
	if found, err = verify.Project(ctx, p, options); err == nil {
		tell(dispatcher.Summary())
	}
	return found, err
}
