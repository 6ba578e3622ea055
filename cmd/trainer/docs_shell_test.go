//go:build unix

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A reader types the commands of one page into a shell, in a folder of its own.
type reader struct {
	*testing.T
	page, dir string
	untyped   []string
	// places stand in for the page's addresses, so that all stays on free ports of loopback.
	places *strings.Replacer
}

// walks are for the pages whose commands need files, or each other. Those of any other page are typed in order.
var walks = map[string]func(*reader){
	"connecting.md": func(r *reader) {
		r.run("trainer new")
		r.start("trainer serve", "--listen 127.0.0.1:0").await("Serving")
	},
	"drive.md":   walkDrive,
	"export.md":  walkExport,
	"formats.md": walkFormats,
	"godot.md": func(r *reader) {
		r.dir = filepath.Join(r.dir, "project")
		require.NoError(r, os.Mkdir(r.dir, 0o700))
		r.write("../my-game/project.godot", "config_version=5\n")
		r.shell(`HOME="$PWD" XDG_CONFIG_HOME="$PWD" ` + r.next("trainer addon", nil)) // it writes among the user's settings
		r.shell("trainer new my-project --sample guard")
		r.run("trainer export my-project")
		require.FileExists(r, filepath.Join(r.dir, "../my-game/understudy/ready/guard.tscn"))
	},
	"import.md":     walkImport,
	"learning.md":   walkLearning,
	"live.md":       walkLive,
	"movement.md":   walkMovement,
	"procedures.md": walkProcedures,
	"saving.md": func(r *reader) {
		require.NoError(r, os.CopyFS(r.dir+"/PROJECT", os.DirFS("../../testdata/frozen/1/project")))
		require.NoError(r, os.CopyFS(r.dir+"/PROJECT/.understudy", os.DirFS("../../testdata/frozen/1/journals")))
		r.run("trainer recover")
	},
	"teams.md":        walkTeams,
	"unity.md":        walkUnity,
	"verification.md": walkVerification,
}

func TestTheCommandsShownInTheDocsRun(t *testing.T) {
	for path, text := range pages(t) {
		var commands []string
		for _, match := range regexp.MustCompile(`(?m)^(?:    )?((?:trainer|spin|git (?:difftool|config)) .*)`).FindAllStringSubmatch(text, -1) {
			command, _, _ := strings.Cut(match[1], "  #")
			commands = append(commands, command)
		}
		walk := walks[filepath.Base(path)]
		if walk == nil && commands == nil {
			continue
		}
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			r := &reader{T: t, page: text, dir: t.TempDir(), untyped: commands, places: strings.NewReplacer()}
			if walk != nil {
				walk(r)
			}
			for walk == nil && len(r.untyped) > 0 {
				r.run("")
			}
			assert.Empty(t, r.untyped, "the page's walk must type these too")
		})
	}
}

// next takes the first command that begins so, and adds flags that keep it short or private.
func (r *reader) next(beginning string, flags []string) string {
	r.Helper()
	i := slices.IndexFunc(r.untyped, func(command string) bool { return strings.HasPrefix(command, beginning) })
	require.GreaterOrEqual(r, i, 0, "the page has no more of %q", beginning)
	command := r.places.Replace(r.untyped[i]) + " " + strings.Join(flags, " ")
	r.untyped = slices.Delete(r.untyped, i, i+1)
	return command
}

func (r *reader) spawn(line string) *process {
	return start(r, "sh", "-c", `cd "$0" && `+line, r.dir)
}

func (r *reader) shell(line string) string {
	r.Helper()
	p := r.spawn(line)
	require.Zero(r, p.finish(), "%s\n%s", line, p.said())
	return p.said()
}

func (r *reader) run(beginning string, flags ...string) string {
	r.Helper()
	return r.shell(r.next(beginning, flags))
}

func (r *reader) start(beginning string, flags ...string) *process {
	r.Helper()
	return r.spawn("exec " + r.next(beginning, flags))
}

func (r *reader) write(name, text string) {
	path := filepath.Join(r.dir, name)
	require.NoError(r, os.MkdirAll(filepath.Dir(path), 0o700))
	require.NoError(r, os.WriteFile(path, []byte(text), 0o600))
}

// borrow writes the files of a script in testdata/commands.
func (r *reader) borrow(script string) {
	archive, err := txtar.ParseFile("../../testdata/commands/" + script + ".txtar")
	require.NoError(r, err)
	for _, file := range archive.Files {
		r.write(file.Name, string(file.Data))
	}
}

func (r *reader) need(program string) {
	if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") == "" {
		r.Skipf(`%s is not installed; on Debian, "make test" installs it`, program)
	}
}

const newSchool = "trainer new school --sample driving-school"

func walkDrive(r *reader) {
	exchange := regexp.MustCompile(`    > (.*)\n    < (.*)`).FindStringSubmatch(r.page)
	r.write("frame", exchange[1])
	r.write("car.comb", "tooth \"pedestrian: stop\"\n  when a pedestrian is near\n  do stop\notherwise go\n")
	assert.JSONEq(r, exchange[2], r.shell("trainer drive car.comb <frame"))
}

func walkExport(r *reader) {
	r.shell(newSchool)
	r.shell("cd school && " + r.next("trainer export", nil))
	assert.DirExists(r, filepath.Join(r.dir, "my-game", "understudy"))
	r.shell("cd school && " + r.next("trainer export", nil))
	assert.FileExists(r, filepath.Join(r.dir, "my-game", "data", "car.program.json"))

	_, game := webGame(r.T)
	r.places = strings.NewReplacer("127.0.0.1:9222", freeAddress(r))
	server := r.start("trainer serve", "--listen 127.0.0.1:0")
	server.await("Serving")
	takes, _ := filepath.Glob(filepath.Join(r.dir, "school", "takes", "pedestrian-*"))
	// The snippet's game has a browser's WebSocket, a stage and a take.
	before := fmt.Sprintf(`import { readFileSync } from "node:fs";
import { WebSocket } from "ws";
import { Stage } from "./understudy-three.mjs";
globalThis.WebSocket = WebSocket;
const stage = new Stage(), take = readFileSync(%q, "utf8");
`, takes[0])
	snippet := r.places.Replace(blocksOf(r.page, "js")[0])
	require.NoError(r, os.WriteFile(game, []byte(before+snippet+"console.log(file);\nprocess.exit();\n"), 0o600))
	assert.Regexp(r, `(?m)^takes/\S+\.csv$`, r.shell(fmt.Sprintf("node %q", game)))
}

func walkUnity(r *reader) {
	r.write("my-game/ProjectSettings/ProjectVersion.txt", "")
	r.write("my-game/Assets/Level.unity", "")
	r.write("castle/behaviours/knight.comb", "agent knight\notherwise wait\n")
	assert.Contains(r, r.shell("cd castle && "+r.next("trainer addon", nil)), "untested in the engine")
	r.shell("cd castle && " + r.next("trainer export", nil))
	assert.FileExists(r, filepath.Join(r.dir, "my-game", "Packages", "org.understudy.agents", "package.json"))
	assert.FileExists(r, filepath.Join(r.dir, "my-game", "Assets", "Behaviours", "knight.program.json"))
}

func walkFormats(r *reader) {
	r.shell("trainer new . --sample mould-change")
	r.run("trainer export")
	assert.FileExists(r, filepath.Join(r.dir, "out", "mould-change.svg"))
	r.need("spin")
	r.write("guard.comb", "tooth \"chase\"\n  when a thief is near\n  do chase\notherwise patrol\n")
	r.shell("trainer export guard.comb --to promela -o .")
	assert.Contains(r, r.run("spin"), "errors: 0")
}

func walkImport(r *reader) {
	rows := func(head, row string) string {
		for i := range 30 {
			head += "\n" + strings.ReplaceAll(row, "#", fmt.Sprint(i+10))
		}
		return head + "\n"
	}
	r.write("walkers.txt", rows("frame id x y", "# 12 1.# 2"))
	r.write("gps/car1.csv", rows("time,lat,lon", "#,45.01#,7"))
	r.write("gps/car2.csv", rows("time,lat,lon", "#,45.00#,7"))
	r.write("unity.csv", rows("time,GameObject,x,y,z,HP,action", "#,hero,0,1,#,80,walk"))
	r.write("fcd.xml",
		rows("<fcd-export>", `<timestep time="#"><vehicle id="veh0" type="car" x="#" y="0" angle="90"/></timestep>`)+"</fcd-export>\n")
	r.write("take-from-excel.csv", rows("t,id,x,y", "#,\xea\xee\xf2,#,0"))
	for range 5 {
		r.run("trainer import")
		r.shell("trainer describe take.csv && rm take.csv")
	}
}

func walkLearning(r *reader) {
	r.shell(newSchool + ` && set school/takes/crossroad-* && cp "$1" take.csv`)
	r.run("trainer ask")
	r.run("trainer ask")
	r.run("trainer learn -o car.comb")
	r.shell("trainer show car.comb")
	r.borrow("correct")
	r.shell("trainer learn -o car.comb first.csv && cp early.csv correction.csv")
	r.run("trainer learn")
}

func walkMovement(r *reader) {
	r.shell("trainer new . --sample arena")
	assert.Contains(r, r.run("trainer learn"), "circle it clockwise")
}

func walkLive(r *reader) {
	r.run("trainer new")
	url := r.start("trainer serve", "--listen 127.0.0.1:0").await(`Serving .* at (\S+)`)
	blue := r.start("trainer join --agent blue", "--nats", url)
	r.start("trainer join --agent red", "--nats", url)
	blue.await("break barrel: done")

	address := freeAddress(r)
	r.places = strings.NewReplacer("0.0.0.0:4222", address, "desk:4222", address)
	certificate(r, r.dir)
	r.run("trainer credentials")
	r.start("trainer serve").await("Serving")
	r.start("trainer join").await("→")
}

func walkProcedures(r *reader) {
	r.borrow("procedure")
	r.shell("cp first.csv third.csv")
	assert.Contains(r, r.run("trainer procedure learn"), "boil")
}

func walkTeams(r *reader) {
	r.borrow("diff")
	command, want, _ := strings.Cut(strings.TrimPrefix(blocksOf(r.page, "console")[0], "$ "), "\n")
	assert.Equal(r, want, r.shell(command))

	r.shell(newSchool + ` && set school/takes/pedestrian-* && mv "$1" school/takes/old.csv`)
	r.run("trainer rename school kind")
	r.run("trainer rename school action")
	r.run("trainer rename school --take")
	assert.Contains(r, r.shell("cat today.csv"), ",vehicle,")
	r.shell(`trainer rename school action stop "pull up"`)
	assert.Contains(r, r.shell("cat school/project.yaml"), "  - {action: stop, to: pull up}\n  - {kind: car, to: vehicle}\n")
	r.run("trainer rename school action go")
	assert.Contains(r, r.shell("cat school/behaviours/vehicle.comb"), "otherwise drive")

	r.need("git")
	r.shell("git init -qb main && git add old.comb && git -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false " +
		"commit -qm first && cp new.comb old.comb")
	assert.Contains(r, r.run("git difftool"), want)
	r.run("git config")
	assert.Contains(r, r.shell("git combs main"), want)
}

func walkVerification(r *reader) {
	const briefly = "--runs 8"
	r.shell(newSchool + ` && set school/takes/pedestrian-* && cp "$1" from-my-game.csv`)
	r.write("school/requirements.yaml", blocksOf(r.page, "yaml")[0])
	r.run("trainer verify school --html", briefly)
	assert.Contains(r, r.shell("cat report.xml"), "arrives")
	said := r.shell(r.next("trainer verify school --take", nil) + "; test $? = 3")
	assert.Contains(r, said, "NOT CHECKED from-my-game.csv, stops at a red light: its premise")

	own, cluster := freeAddress(r), start(r, "nats-server", "-a", "127.0.0.1", "-p", "-1", "-js", "-sd", r.TempDir())
	node := cluster.await(`client connections on (127\S+)`)
	r.places = strings.NewReplacer("0.0.0.0:4222", own, "desk:4222", own, "a:4222", node, "b:4222", node, "c:4222", node)
	r.run("trainer credentials worker")
	r.start("trainer worker")
	assert.Contains(r, r.run("trainer verify school --listen", briefly), "Runs played: 8")

	cluster.await("Server is ready")
	r.shell("trainer credentials designer --key farm.key -o designer.json")
	r.spawn("exec trainer worker --nats " + node)
	assert.Contains(r, r.run("trainer verify school --nats", briefly), "Runs played: 8")
}
