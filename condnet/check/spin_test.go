//go:build linux

package check_test

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"understudy/condnet/check"
	"understudy/condnet/pnml"
)

var contest = flag.String("nets", "", "a folder of PNML files, of which those with over 500,000 markings are run beside SPIN too")

// promela has one process, a bit for each place and a d_step for each transition.
func promela(n *check.Net) string {
	var out strings.Builder
	for i, place := range n.Places {
		fmt.Fprintf(&out, "bit p%d = %d;\n", i, place.Tokens)
	}
	out.WriteString("active proctype net() {\ndo\n")
	for _, t := range n.Transitions {
		guard, effects := []string{"true"}, ""
		for _, arc := range t.Pre {
			guard, effects = append(guard, fmt.Sprint("p", arc.Place)), effects+fmt.Sprintf("p%d = 0; ", arc.Place)
		}
		for _, arc := range t.Post {
			effects += fmt.Sprintf("p%d = 1; ", arc.Place)
		}
		fmt.Fprintf(&out, ":: d_step { %s -> %sskip }\n", strings.Join(guard, " && "), effects)
	}
	return out.String() + "od\n}\n"
}

func pnmlOf(n *check.Net) string {
	var out strings.Builder
	for i, place := range n.Places {
		fmt.Fprintf(&out, `<place id="p%d"><initialMarking><text>%d</text></initialMarking></place>`, i, place.Tokens)
	}
	for i, t := range n.Transitions {
		fmt.Fprintf(&out, `<transition id="t%d"/>`, i)
		for _, arc := range t.Pre {
			fmt.Fprintf(&out, `<arc source="p%d" target="t%d"/>`, arc.Place, i)
		}
		for _, arc := range t.Post {
			fmt.Fprintf(&out, `<arc source="t%d" target="p%d"/>`, i, arc.Place)
		}
	}
	return "<pnml><net>" + out.String() + "</net></pnml>"
}

type run struct {
	output    string
	took      time.Duration
	megabytes float64
}

func timed(dir string, command ...string) run {
	process, start := exec.Command(command[0], command[1:]...), time.Now()
	process.Dir = dir
	output, _ := process.CombinedOutput() // finding a deadlock is a status of its own
	usage, _ := process.ProcessState.SysUsage().(*syscall.Rusage)
	return run{string(output), time.Since(start), float64(usage.Maxrss) / 1024}
}

func (r run) number(b *testing.B, pattern string) float64 {
	match := regexp.MustCompile(pattern).FindStringSubmatch(r.output)
	require.NotNil(b, match, r.output)
	number, err := strconv.ParseFloat(match[1], 64)
	require.NoError(b, err)
	return number
}

// BenchmarkBesideSPIN counts markings and seeks deadlock with both programs. SPIN's compiling is not counted, and our reading is.
func BenchmarkBesideSPIN(b *testing.B) {
	if _, err := exec.LookPath("spin"); err != nil {
		b.Skip("spin is not installed")
	}
	dir, nets := b.TempDir(), map[string]*check.Net{"diners-16": diners(16)}
	build := exec.Command("go", "build", "-o", dir, "understudy/cmd/trainer")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	output, err := build.CombinedOutput()
	require.NoError(b, err, string(output))
	files, _ := filepath.Glob(filepath.Join(*contest, "*.pnml"))
	for _, file := range files {
		nets[strings.TrimSuffix(filepath.Base(file), ".pnml")], err = pnml.Load(file)
		require.NoError(b, err)
	}
	for _, name := range slices.Sorted(maps.Keys(nets)) {
		require.NoError(b, os.WriteFile(filepath.Join(dir, "net.pnml"), []byte(pnmlOf(nets[name])), 0o600))
		require.NoError(b, os.WriteFile(filepath.Join(dir, "net.pml"), []byte(promela(nets[name])), 0o600))
		ours := func() run { return timed(dir, "./trainer", "check", "net.pnml", "--only", "deadlock") }
		states := ours().number(b, `(\d+) markings,`)
		if states <= 500_000 {
			continue
		}
		b.Run(name, func(b *testing.B) {
			timed(dir, "sh", "-c", "spin -o2 -a net.pml && gcc -O2 -DSAFETY -DNOREDUCE -o pan pan.c")
			// A first run finds the least stack that lets SPIN finish.
			depth := 10_000 + int(timed(dir, "./pan", "-c0", fmt.Sprint("-m", int(states))).number(b, `depth reached (\d+)`))
			for b.Loop() {
				theirs, own := timed(dir, "./pan", "-c0", fmt.Sprint("-m", depth)), ours()
				require.InEpsilon(b, states, theirs.number(b, `([\d.e+]+) states, stored`), 1e-6)
				faster, smaller := float64(theirs.took)/float64(own.took), theirs.megabytes/own.megabytes
				b.ReportMetric(own.took.Seconds(), "s")
				b.ReportMetric(own.megabytes, "MB")
				b.ReportMetric(faster, "times-as-fast")
				b.ReportMetric(smaller, "times-less-memory")
				if faster < 3 || smaller < 1 {
					b.Errorf("%.1f times as fast in %.1f times less memory; the targets are 3 and 1", faster, smaller)
				}
			}
		})
	}
}
