package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// webGame exports a new project's car, and puts testdata/game.mjs and the npm packages beside it.
func webGame(t *testing.T) (project, game string) {
	modules, err := filepath.Abs("../../bin/tools/node_modules")
	require.NoError(t, err)
	if _, err = exec.LookPath("node"); err == nil {
		_, err = os.Stat(filepath.Join(modules, "@nats-io", "nats-core"))
	}
	if err != nil && os.Getenv("CI") == "" {
		t.Skip(`Node or the NATS client for it is not installed; on Debian, "make test" installs them`)
	}
	require.NoError(t, err)
	project, folder := filepath.Join(t.TempDir(), "school"), t.TempDir()
	trainer(t, "new", project, "--sample", "driving-school")
	trainer(t, "export", filepath.Join(project, "behaviours", "car.comb"), "--to", "js", "-o", folder)
	require.NoError(t, os.Symlink(modules, filepath.Join(folder, "node_modules")))
	script, err := os.ReadFile("testdata/game.mjs")
	require.NoError(t, err)
	game = filepath.Join(folder, "game.mjs")
	require.NoError(t, os.WriteFile(game, script, 0o600))
	return project, game
}

// playWebGame restarts the server midway, with a comb that was saved while it was away, and learns from the take that the game sends.
func playWebGame(t *testing.T, serving, playing []string) {
	project, script := webGame(t)
	serve := func() *process {
		server := start(t, "trainer", append([]string{"serve", project, "--world", "our town.1"}, serving...)...)
		t.Cleanup(func() { t.Log(server.said()) })
		server.await("Serving")
		return server
	}
	server := serve()
	game := start(t, "node", append([]string{script, project}, playing...)...)
	game.await("restart the server")
	server.kill()
	require.NoError(t, os.WriteFile(filepath.Join(project, "behaviours", "car.comb"), []byte("agent car\notherwise stop\n"), 0o600))
	server = serve()
	take := game.await(`kept (.*)\n`)
	require.Zero(t, game.finish(), game.said())
	server.await("a take from a game is kept as " + take)

	comb := filepath.Join(t.TempDir(), "car.comb")
	trainer(t, "learn", "-o", comb, filepath.Join(project, take))
	learned, err := os.ReadFile(comb)
	require.NoError(t, err)
	assert.Regexp(t, `(?s)when a pedestrian .*do stop.*otherwise go`, string(learned))
}

func TestAWebGameFollowsCombsAndSendsTakes(t *testing.T) {
	t.Parallel()
	folder, socket := t.TempDir(), freeAddress(t)
	key, designer, viewer := filepath.Join(folder, "key"), filepath.Join(folder, "designer"), filepath.Join(folder, "viewer")
	trainer(t, "credentials", "designer", "--key", key, "-o", designer)
	trainer(t, "credentials", "viewer", "--key", key, "-o", viewer)
	playWebGame(t, []string{"--listen", "127.0.0.1:0", "--websocket", socket, "--origin", "http://localhost:8080", "--key", key},
		[]string{"ws://" + socket, designer, viewer})
}

// Here a module needs many pieces, and the game's connection outlasts the world's server.
func TestAWebGameWorksThroughANATSServerWithSmallMessages(t *testing.T) {
	t.Parallel()
	config, socket := filepath.Join(t.TempDir(), "nats.conf"), freeAddress(t)
	require.NoError(t, os.WriteFile(config,
		fmt.Appendf(nil, "listen: \"127.0.0.1:-1\"\nmax_payload: 64KB\nwebsocket {listen: %q, no_tls: true}\n", socket), 0o600))
	nats := start(t, "nats-server", "-c", config)
	nats.await("Server is ready")
	playWebGame(t, []string{"--nats", "nats://" + nats.await(`client connections on (127\S+)`)}, []string{"ws://" + socket})
}
