package city

import (
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/playback"
	"understudy/scene"
)

// BenchmarkSenses plays the city as a world twice, in turns and on one core: as it is, and with cars that have sight and memory.
func BenchmarkSenses(b *testing.B) {
	const turns, steps = 20, 25
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	for b.Loop() {
		c := sized(b, 1000)
		var worlds [2]*playback.World
		for i, senses := range []scene.Senses{{}, {Sight: 60, Field: 180, Hearing: 30, Memory: 5 * scene.Second}} {
			comb := c.Comb.Clone()
			comb.Senses = senses
			net, err := condnet.Compile(comb)
			require.NoError(b, err)
			worlds[i], err = playback.New(&c.Scene, map[string]*condnet.Net{comb.Kind: net}, 0)
			require.NoError(b, err)
		}
		var costs [2][]float64
		for range turns {
			for i, world := range worlds {
				began := time.Now()
				for range steps {
					require.NoError(b, world.Step())
				}
				costs[i] = append(costs[i], float64(time.Since(began).Nanoseconds())/float64(steps*len(world.View().OfKind(c.Comb.Kind))))
			}
		}
		b.ReportMetric(median(costs[0]), "ns/tick")
		b.ReportMetric(median(costs[1]), "ns/tick-with-senses")
		b.ReportMetric(median(costs[1])/median(costs[0]), "x")
	}
}
