package scaling

import (
	"encoding/json"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

const firstRelease = "d88c7423ab2cd533537d8526ef516099fc3a3bc3"

// programs builds the commands of release 0.1.0 and of today.
func programs(b *testing.B) (first, today string) {
	dir := b.TempDir()
	if exec.Command("git", "cat-file", "-e", firstRelease).Run() != nil {
		b.Skip("this checkout does not have the first release in its history")
	}
	script := `export CGO_ENABLED=0; cd ../.. && go build -o "$1/today" ./cmd/trainer &&
		git archive ` + firstRelease + ` | tar -x -C "$1" && cd "$1" && go build -o first ./cmd/trainer`
	said, err := exec.Command("sh", "-c", script, "sh", dir).CombinedOutput()
	require.NoError(b, err, "%s", said)
	return filepath.Join(dir, "first"), filepath.Join(dir, "today")
}

// speedUp runs both programs in turns, and gives the median of the first's cost over today's.
func speedUp(first, today string, cost func(program string) float64) float64 {
	const turns = 3
	var ratios []float64
	for range turns {
		ratios = append(ratios, cost(first)/cost(today))
	}
	return slices.Sorted(slices.Values(ratios))[turns/2]
}

func BenchmarkBesideTheFirstRelease(b *testing.B) {
	first, today := programs(b)
	b.Run("crowd", func(b *testing.B) {
		b.ReportMetric(speedUp(first, today, func(program string) float64 {
			printed, err := exec.Command(program, "bench", "crowd", "--agents", "10000", "--json").Output()
			require.NoError(b, err)
			var result struct {
				Elapsed float64 `json:"elapsed_seconds"`
			}
			require.NoError(b, json.Unmarshal(printed, &result))
			return result.Elapsed
		}), "times-as-fast")
	})
	for _, sample := range []string{"driving-school", "guard"} {
		b.Run("verify-"+sample, func(b *testing.B) {
			project := filepath.Join(b.TempDir(), sample)
			require.NoError(b, exec.Command(first, "new", project, "--sample", sample).Run())
			b.ReportMetric(speedUp(first, today, func(program string) float64 {
				verify := exec.Command(program, "verify", project)
				_ = verify.Run()
				require.Contains(b, []int{0, 3}, verify.ProcessState.ExitCode())
				return float64((verify.ProcessState.UserTime() + verify.ProcessState.SystemTime()) / time.Millisecond)
			}), "times-as-fast")
		})
	}
}
