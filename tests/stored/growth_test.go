package stored

import (
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/internal/project/rename"
	"understudy/xstl"
)

// BenchmarkGrowth reports how many times longer ten times the input takes to read.
func BenchmarkGrowth(b *testing.B) {
	for _, d := range dimensions {
		b.Run(d.name, func(b *testing.B) { growth(b, d.usual, d.of, readAll) })
	}
}

// BenchmarkRenameGrowth does the same for a kind that a comb, a script and a scene each name so many times.
func BenchmarkRenameGrowth(b *testing.B) {
	growth(b, 100, func(n int) folder {
		f := comb(times(n, "tooth t$\nwhen a car is within £ m\ndo stop\n"))
		f[scriptFile] = script(times(n, "waitfor a car is within £ m\n"))[scriptFile]
		f[sceneFile] = sceneHead + times(n, "  - {kind: car, at: [$, 9]}\n")
		return f
	}, func(files fstest.MapFS) error {
		p, err := project.OpenFS(files, "")
		if err == nil {
			_, err = rename.Prepare(p, project.Rename{Sort: xstl.KindName, From: "car", To: "van"})
		}
		return err
	})
}

// growth lets the two sizes take turns, and counts the quickest run of each.
func growth(b *testing.B, count int, of func(int) folder, work func(fstest.MapFS) error) {
	usual, tenfold := of(count).files(), of(10*count).files()
	measure := func(files fstest.MapFS, rounds int) time.Duration {
		start := time.Now()
		for range rounds {
			require.NoError(b, work(files))
		}
		return time.Since(start) / time.Duration(rounds)
	}
	small, large := time.Hour, time.Hour
	for b.Loop() {
		small, large = min(small, measure(usual, 10)), min(large, measure(tenfold, 1))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(large.Seconds()*1000, "ms")
	b.ReportMetric(float64(large)/float64(small), "ratio")
}
