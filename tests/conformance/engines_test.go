package conformance

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/engines/export"
)

// need finds a program.
func need(t testing.TB, program string) string {
	t.Helper()
	path, err := exec.LookPath(program)
	if err != nil {
		missing(t, program)
	}
	return path
}

func missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("%s is not installed", what)
	}
	t.Skipf(`%s is not installed; on Debian, "make test" installs it`, what)
}

// run runs a program in a folder, with some more variables, and returns what it prints.
func run(t *testing.T, folder string, environment []string, program string, args ...string) string {
	t.Helper()
	var out, complaints bytes.Buffer
	command := exec.CommandContext(t.Context(), program, args...)
	command.Dir, command.Env, command.Stdout, command.Stderr = folder, append(os.Environ(), environment...), &out, &complaints
	require.NoError(t, command.Run(), "%s %v\n%.3000s\n%.1000s", program, args, &complaints, &out)
	return out.String()
}

func parse(t testing.TB, text string) *combs.Comb {
	t.Helper()
	comb, err := condnet.Parse("test.comb", []byte(text))
	require.NoError(t, err, text)
	return comb
}

// exported writes an export into a new folder.
func exported(t *testing.T, comb *combs.Comb, name, target string) (folder string) {
	t.Helper()
	files, err := export.Files(comb, name+".comb", target)
	require.NoError(t, err)
	folder = t.TempDir()
	// A process that another test forked now would hold the replay script open, and Linux would refuse to run it.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	require.NoError(t, export.Write(folder, files))
	return folder
}

// programFile writes what the target "program" gives.
func programFile(t *testing.T, comb *combs.Comb) (path string) {
	t.Helper()
	return filepath.Join(exported(t, comb, "x", "program"), "x.program.json")
}

func write(t testing.TB, folder, name string, data []byte) (path string) {
	t.Helper()
	path = filepath.Join(folder, name)
	require.NoError(t, os.WriteFile(path, data, 0o600))
	return path
}

// An engine runs a code target's replay script.
type engine struct {
	name, target string
	programs     []string
	environment  []string
	older        bool // it runs a part of the corpus, as another version runs it all
}

var engines = []engine{
	{"gcc", "c", []string{"gcc"},
		[]string{"CC=gcc", "CFLAGS=-Wall -Wextra -Wshadow -pedantic -Werror -fsanitize=bounds-strict -fno-sanitize-recover=all"}, false},
	{"Mono", "csharp", []string{"mcs", "mono"}, nil, false},
	{"Godot3", "godot", []string{"godot3-server"}, []string{"GODOT=godot3-server"}, true},
	{"Godot4", "godot", []string{"godot4"}, []string{"GODOT=godot4"}, false},
	{"Node", "js", []string{"node"}, nil, false},
	{"Lua5.1", "lua", []string{"lua5.1"}, []string{"LUA=lua5.1"}, true},
	{"Lua5.2", "lua", []string{"lua5.2"}, []string{"LUA=lua5.2"}, true},
	{"Lua5.3", "lua", []string{"lua5.3"}, []string{"LUA=lua5.3"}, true},
	{"Lua5.4", "lua", []string{"lua5.4"}, []string{"LUA=lua5.4"}, false},
	{"LuaJIT", "lua", []string{"luajit"}, []string{"LUA=luajit"}, false},
	{"Go", "go", []string{"go"}, nil, false},
}

// inEachEngine runs a test side by side in all of them.
func inEachEngine(t *testing.T, test func(*testing.T, engine)) {
	for _, e := range engines {
		t.Run(e.name, func(t *testing.T) {
			t.Parallel()
			for _, program := range e.programs {
				need(t, program)
			}
			test(t, e)
		})
	}
}
