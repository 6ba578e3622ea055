package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// carelessSchool is the driving school with a car that does not brake for pedestrians in time.
func carelessSchool(t *testing.T) string {
	dir := filepath.Join(t.TempDir(), "school")
	trainer(t, "new", dir, "--sample", "driving-school")
	comb := "comb 1\nagent car\ntooth \"late\"\n  when a pedestrian is in front and within 4 m\n  do stop\notherwise go\n"
	require.NoError(t, os.WriteFile(filepath.Join(dir, "behaviours", "car.comb"), []byte(comb), 0o600))
	require.NoError(t, os.RemoveAll(filepath.Join(dir, "takes")))
	return dir
}

// A verifying is "trainer verify", writing every kind of report. What it has said is its standard error.
type verifying struct {
	*process
	dir    string
	stdout bytes.Buffer
}

func startVerifying(t *testing.T, project string, args ...string) *verifying {
	v := &verifying{dir: t.TempDir()}
	args = append([]string{"verify", project, "--scene", "pedestrian", "--runs", "160", "--seed", "5", "--html", "page.html",
		"--junit", "junit.xml", "--failures", "failed"}, args...)
	v.process = &process{Cmd: exec.Command("trainer", args...), t: t, ended: make(chan struct{})}
	v.Dir, v.Stdout, v.Stderr = v.dir, &v.stdout, v.process
	require.NoError(t, v.Start())
	go func() {
		_ = v.Wait()
		close(v.ended)
	}()
	t.Cleanup(v.kill)
	return v
}

// reports waits for the end, and returns all that it has left.
func (v *verifying) reports() map[string]string {
	left := map[string]string{"status": fmt.Sprint(v.finish())}
	left["output"] = v.stdout.String()
	require.NoError(v.t, fs.WalkDir(os.DirFS(v.dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(v.dir, path))
		left[path] = string(data)
		return err
	}))
	return left
}

func (v *verifying) gives(want map[string]string) {
	v.t.Helper()
	got := v.reports()
	require.Len(v.t, got, len(want), v.said())
	for name := range want {
		assert.True(v.t, got[name] == want[name], "%s differs:\n%s", name, v.said())
	}
	v.t.Log(v.said())
}

func natsCluster(t *testing.T) (nodes map[string]*process, urls string) {
	var addresses, routes []string
	for range 3 {
		addresses, routes = append(addresses, freeAddress(t)), append(routes, "nats://"+freeAddress(t))
	}
	nodes = map[string]*process{}
	for i, address := range addresses {
		host, port, _ := net.SplitHostPort(address)
		name := fmt.Sprint("node", i)
		nodes[name] = start(t, "nats-server", "-a", host, "-p", port, "-n", name, "-js", "-sd", t.TempDir(),
			"--cluster_name", "farm", "--cluster", routes[i], "--routes", strings.Join(routes, ","))
	}
	for _, node := range nodes {
		node.await("Server is ready")
	}
	return nodes, "nats://" + strings.Join(addresses, ",nats://")
}

func TestVerificationOnAClusterOutlivesAWorkerAndANode(t *testing.T) {
	t.Parallel()
	school := carelessSchool(t)
	nodes, urls := natsCluster(t)
	local := startVerifying(t, school).reports()
	require.Equal(t, "1", local["status"])
	require.Contains(t, local, "failed/pedestrian-1.csv")

	worker := func(name string) *process {
		p := start(t, "trainer", "worker", "--nats", urls, "--name", name, "--workers", "4")
		p.await("waits for runs")
		return p
	}
	doomed := worker("doomed")
	shared := startVerifying(t, school, "--nats", urls)
	shared.await("The worker doomed has joined")
	doomed.kill()
	worker("ash")
	worker("elm")
	shared.gives(local)
	assert.Regexp(t, `Runs played: \d+ by ash, \d+ by doomed, \d+ by elm.* \d+ had to be given out again`, shared.said())

	link, err := nats.Connect(urls)
	require.NoError(t, err)
	defer link.Close()
	js, err := jetstream.New(link)
	require.NoError(t, err)
	stream, err := js.Stream(t.Context(), "understudy-verify")
	require.NoError(t, err)
	require.Equal(t, 3, stream.CachedInfo().Config.Replicas)

	shared = startVerifying(t, school, "--nats", urls)
	shared.await("has joined")
	nodes[stream.CachedInfo().Cluster.Leader].kill()
	require.NotContains(t, shared.said(), "Runs played")
	shared.gives(local)
}

func TestAWorkerServesOneEmbeddedServerAfterAnother(t *testing.T) {
	t.Parallel()
	school, address, dir := carelessSchool(t), freeAddress(t), t.TempDir()
	key, credentials := filepath.Join(dir, "farm.key"), filepath.Join(dir, "worker.json")
	trainer(t, "credentials", "worker", "--key", key, "-o", credentials)
	worker := start(t, "trainer", "worker", "--nats", address, "--credentials", credentials, "--name", "ash")
	worker.await("Waiting for one")
	options := []string{"--json", "--runs", "20"}
	local := startVerifying(t, school, options...).reports()
	for range 2 {
		shared := startVerifying(t, school, slices.Concat(options, []string{"--listen", address, "--key", key})...)
		shared.gives(local)
		assert.Contains(t, shared.said(), "Runs played: 20 by ash.")
	}
	if runtime.GOOS != "windows" {
		worker.signal(os.Interrupt)
		assert.Zero(t, worker.finish())
	}
}

func TestVerificationOutlivesARestartOfItsServer(t *testing.T) {
	t.Parallel()
	school, address := carelessSchool(t), freeAddress(t)
	host, port, _ := net.SplitHostPort(address)
	serve := func() *process {
		p := start(t, "nats-server", "-a", host, "-p", port, "-js", "-sd", t.TempDir())
		p.await("Server is ready")
		return p
	}
	server := serve()
	shared := startVerifying(t, school, "--runs", "20", "--nats", address)
	shared.await("No worker is there")
	server.kill()
	serve()
	start(t, "trainer", "worker", "--nats", address)
	shared.gives(startVerifying(t, school, "--runs", "20").reports())
}

func TestAVerificationWithNoWorkerCanBeInterrupted(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "windows" {
		t.Skip("a test cannot press Ctrl+C there")
	}
	shared := startVerifying(t, carelessSchool(t), "--listen", "127.0.0.1:0")
	shared.await("No worker is there")
	shared.signal(os.Interrupt)
	assert.Equal(t, map[string]string{"status": "3", "output": ""}, shared.reports())
	assert.Contains(t, shared.said(), "interrupted")
}

func TestSharingOutRefusesFlagsThatDoNotFit(t *testing.T) {
	school, address := carelessSchool(t), freeAddress(t)
	for args, words := range map[string]string{
		"--credentials a.json":                       "needs --nats URL or --listen ADDRESS",
		"--nats " + address + " --take a.csv":        "--take plays no runs",
		"--nats " + address + " --wait NaN":          "--wait must be",
		"--nats " + address + " --listen " + address: "no server is started",
		"--nats " + address:                          "cannot be reached",
	} {
		refused := start(t, "trainer", append([]string{"verify", school}, strings.Fields(args)...)...)
		refused.await(regexp.QuoteMeta(words))
		assert.Equal(t, statusBadInput, refused.finish())
	}
}

func TestARunThatCannotBePlayedIsToldAsOnOneMachine(t *testing.T) {
	t.Parallel()
	school, address := carelessSchool(t), freeAddress(t)
	require.NoError(t, os.MkdirAll(filepath.Join(school, "scripts"), 0o777))
	for file, text := range map[string]string{
		"scenes/odd.yaml": "format: 1\nduration: 1\ntrainee: me\nscript: odd\ncast: [{id: me, kind: car, at: [0, 0]}]\n",
		"scripts/odd.script": "script 1\nscenario odd\n  if random(0, 1) < 0.3\n    let n = 0\n    repeat\n      set n = n + 1\n    end\n" +
			"  end\nend\n",
	} {
		require.NoError(t, os.WriteFile(filepath.Join(school, file), []byte(text), 0o600))
	}
	start(t, "trainer", "worker", "--nats", address)
	local := start(t, "trainer", "verify", school, "--scene", "odd", "--runs", "60")
	shared := start(t, "trainer", "verify", school, "--scene", "odd", "--runs", "60", "--listen", address)
	assert.Equal(t, []int{statusBadInput, statusBadInput}, []int{local.finish(), shared.finish()})
	assert.Regexp(t, `scene "odd", seed \d+: `, local.said())
	assert.True(t, strings.HasSuffix(shared.said(), local.said()), shared.said())
	assert.Equal(t, 1, strings.Count(shared.said(), "handed back"))
}
