package verify

import (
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"understudy/playback/falsify"
)

var (
	threshold = regexp.MustCompile(`(?m)^  (near|medium|far|soon|late|path) ([0-9.]+)`)
	side      = regexp.MustCompile(`(?m)^  when .*\b(left|right)\b`)
	release   = regexp.MustCompile(`\n  hold .*`)
	reaction  = regexp.MustCompile(`\n  do .*`)
)

// mutants plants one fault at a time in a comb's text.
func mutants(comb string) map[string]string {
	planted, blocks := map[string]string{}, strings.Split(comb, "\n\n")
	with := func(i int, block string) string {
		return strings.Join(slices.Replace(slices.Clone(blocks), i, i+1, block), "\n\n")
	}
	for _, at := range threshold.FindAllStringSubmatchIndex(comb, -1) {
		if _, teeth, _ := strings.Cut(comb, "\ntooth"); !strings.Contains(strings.ReplaceAll(teeth, "about to", "late"), comb[at[2]:at[3]]) {
			continue // no tooth uses it
		}
		value, _ := strconv.ParseFloat(comb[at[4]:at[5]], 64)
		planted["halved"+comb[at[0]+1:at[1]]] = fmt.Sprint(comb[:at[4]], value/2, comb[at[5]:])
	}
	for i, block := range blocks {
		title, _, _ := strings.Cut(block, "\n")
		if !strings.HasPrefix(title, "tooth") {
			continue
		}
		planted["dropped "+title] = with(i, "")
		if at := side.FindStringSubmatchIndex(block); at != nil {
			planted["mirrored "+title] = with(i, block[:at[2]]+map[string]string{"left": "right", "right": "left"}[block[at[2]:at[3]]]+block[at[3]:])
		}
		if release.MatchString(block) {
			planted["no release in "+title] = with(i, release.ReplaceAllString(block, ""))
		}
		// Neighbours with one reaction can change places unseen, so a tooth swaps with the next that reacts otherwise.
		for j := i + 1; j < len(blocks) && strings.HasPrefix(blocks[j], "tooth"); j++ {
			if reaction.FindString(blocks[j]) != reaction.FindString(block) {
				swapped := slices.Clone(blocks)
				swapped[i], swapped[j] = swapped[j], swapped[i]
				planted["swapped "+title] = strings.Join(swapped, "\n\n")
				break
			}
		}
	}
	return planted
}

// BenchmarkMutants reports the share of planted faults that verification catches. A survivor has passed every lesson and run.
func BenchmarkMutants(b *testing.B) {
	caught, all, options := 0, 0, Options{Runs: 200}
	for sample, kind := range map[string]string{"driving-school": "car", "guard": "guard", "drone": "drone"} {
		file, original := path.Join("behaviours", kind+".comb"), ""
		if r := verifyAll(b, edited(b, sample, func(files fstest.MapFS) { original = string(files[file].Data) }), options); r.Count(Failed) > 0 {
			b.Fatalf("%s as it stands: %s", sample, r.Verdict())
		}
		planted := mutants(original)
		for _, name := range slices.Sorted(maps.Keys(planted)) {
			p := edited(b, sample, func(files fstest.MapFS) { files[file].Data = []byte(planted[name]) })
			all++
			if verifyAll(b, p, Options{Runs: 1}).Count(Failed) > 0 || verifyAll(b, p, options).Count(Failed) > 0 {
				caught++
			} else {
				fmt.Printf("%s: %s breaks no lesson and no requirement\n", sample, name)
			}
		}
	}
	b.ReportMetric(float64(all), "mutants")
	b.ReportMetric(100*float64(caught)/float64(all), "%caught")
}

// BenchmarkSteering compares the runs to the first failure of a car that never brakes, and a walker who is seldom in its way.
func BenchmarkSteering(b *testing.B) {
	const seeds, most = 20, 20_000
	pl, err := planOf(school(b, "", ""), nil)
	if err != nil {
		b.Fatal(err)
	}
	trial, walker := pl.trials[0].Trial, "walker"
	trial.Requirements = []falsify.Requirement{{Name: falsify.NoCollision}}
	trial.Dials = []falsify.Dial{
		{Aspect: falsify.Left, Body: walker, Least: -250, Most: 350}, {Aspect: falsify.Forward, Body: walker, Least: -150, Most: 250},
		{Aspect: falsify.Forward, Body: "bystander", Least: -5, Most: 5},
	}
	trial.Scene.Role("bystander").Position.Y = -200
	var random, steered []int
	failed := 0
	for seed := range int64(seeds) {
		firstFailure := func(options falsify.Options) (run, failures int) {
			options.Seed = seed
			r, err := trial.Run(b.Context(), options)
			if err != nil {
				b.Fatal(err)
			}
			if r.Verdicts[0].Failure == nil {
				return options.Random + options.Steered, 0
			}
			return r.Verdicts[0].Failure.Run, r.Runs - r.Passed
		}
		run, failures := firstFailure(falsify.Options{Random: most / 4})
		random, failed = append(random, run), failed+failures
		run, _ = firstFailure(falsify.Options{Random: 24, Steered: most})
		steered = append(steered, run)
	}
	median := func(runs []int) float64 { slices.Sort(runs); return float64(runs[seeds/2-1]+runs[seeds/2]) / 2 }
	b.ReportMetric(1000*float64(failed)/(seeds*most/4), "failures/1000")
	b.ReportMetric(median(random), "random-runs")
	b.ReportMetric(median(steered), "steered-runs")
	b.ReportMetric(median(steered)/median(random), "steered/random")
}
