package city

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// A junction is one in a grid, and a street leaves it in one of four directions, counter-clockwise from east.
type (
	junction struct{ column, row int }
	street   struct {
		from      junction
		direction int
	}
)

func (s street) to() junction {
	return junction{s.from.column + [4]int{1, 0, -1, 0}[s.direction], s.from.row + [4]int{0, 1, 0, -1}[s.direction]}
}

func (j junction) String() string { return fmt.Sprintf("j%d_%d", j.column, j.row) }
func (s street) String() string   { return fmt.Sprintf("%v_%d", s.from, s.direction) }

// A rival is the city as SUMO has it: the same grid of two-way streets with lights, the same speed limit,
// and as many cars, which mostly go straight on and otherwise turn right.
type rival struct {
	folder string
	cars   int
}

func newRival(b *testing.B, c *City, cars int) *rival {
	const perStreet, legs, straightOdds = 8, 5, 12
	for _, program := range []string{"netconvert", "sumo"} {
		if _, err := exec.LookPath(program); err != nil {
			b.Skipf(`%s is not installed; on Debian, "make bench" installs it`, program)
		}
	}
	tiles, random := c.Scene.Tiles, rand.New(rand.NewPCG(1, 1))
	inside := func(j junction) bool {
		return j.column >= 0 && j.column < tiles.Columns && j.row >= 0 && j.row < tiles.Rows
	}
	var nodes, edges, vehicles strings.Builder
	r := &rival{folder: b.TempDir()}
	for i := range tiles.Columns * tiles.Rows {
		here := junction{i % tiles.Columns, i / tiles.Columns}
		fmt.Fprintf(&nodes, `<node id="%v" x="%g" y="%g" type="traffic_light"/>`+"\n", here, float64(here.column)*tiles.Size.X,
			float64(here.row)*tiles.Size.Y)
		for direction := range 4 {
			first := street{here, direction}
			if !inside(first.to()) {
				continue
			}
			fmt.Fprintf(&edges, `<edge id="%v" from="%v" to="%v" numLanes="1" speed="9"/>`+"\n", first, here, first.to())
			for place := 0; place < perStreet && r.cars < cars; place, r.cars = place+1, r.cars+1 {
				route, on := first.String(), first
				for range legs {
					turns := []int{0, 3, 1}
					if random.IntN(straightOdds) == 0 {
						turns = []int{3, 0, 1}
					}
					for _, turn := range turns {
						if next := (street{on.to(), (on.direction + turn) % 4}); inside(next.to()) {
							route, on = route+" "+next.String(), next
							break
						}
					}
				}
				fmt.Fprintf(&vehicles, `<vehicle id="%d" depart="0" departPos="%d" departSpeed="max"><route edges="%s"/></vehicle>`+"\n",
					r.cars, 262-36*place, route)
			}
		}
	}
	for name, text := range map[string]string{"nodes": nodes.String(), "edges": edges.String(), "routes": vehicles.String()} {
		require.NoError(b, os.WriteFile(filepath.Join(r.folder, name+".xml"), fmt.Appendf(nil, "<%[1]s>\n%[2]s</%[1]s>\n", name, text), 0o600))
	}
	r.run(b, "netconvert", "-X", "never", "-n", "nodes.xml", "-e", "edges.xml", "--no-turnarounds", "-o", "net.xml")
	return r
}

func (r *rival) run(b *testing.B, program string, args ...string) string {
	command := exec.CommandContext(b.Context(), program, args...)
	command.Dir = r.folder
	out, err := command.CombinedOutput()
	require.NoError(b, err, "%.2000s", out)
	return string(out)
}

// updatesPerSecond is SUMO's own figure, which leaves out its loading.
func (r *rival) updatesPerSecond(b *testing.B, seconds int, rate float64) float64 {
	const step = 0.05
	between := step
	if rate > 0 {
		between = 1 / rate
	}
	out := r.run(b, "sumo", "-X", "never", "--xml-validation.net", "never", "--xml-validation.routes", "never", "-n",
		"net.xml", "-r", "routes.xml",
		"--step-length", fmt.Sprint(step), "--default.action-step-length", fmt.Sprint(between),
		"--end", fmt.Sprint(seconds), "--no-step-log", "--no-warnings", "--duration-log.statistics")
	figure := func(name string) float64 {
		match := regexp.MustCompile(name + `: ([\d.]+)`).FindStringSubmatch(out)
		require.NotNil(b, match, out)
		number, err := strconv.ParseFloat(match[1], 64)
		require.NoError(b, err)
		return number
	}
	require.Equal(b, float64(r.cars), figure("Running"))
	return figure("UPS")
}
