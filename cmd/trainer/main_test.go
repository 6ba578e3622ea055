package main

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"trainer": func() { os.Exit(run()) }, "nats-server": natsServer})
}

// Each script runs the program in an empty folder of its own.
func TestCommands(t *testing.T) {
	testscript.Run(t,
		testscript.Params{Dir: "../../testdata/commands", Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": status}})
}

// status runs a command and demands its exit status: "status 2 trainer show bad.comb".
func status(ts *testscript.TestScript, _ bool, args []string) {
	got, exit := 0, (*exec.ExitError)(nil)
	if err := ts.Exec(args[1], args[2:]...); errors.As(err, &exit) {
		got = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("the exit status is %d, not %s", got, args[0])
	}
}
