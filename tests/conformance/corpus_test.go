package conformance

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet/combs"
	"understudy/internal/commands/film"
	"understudy/internal/project"
	"understudy/internal/project/output"
	"understudy/samples"
	"understudy/scene"
	"understudy/scene/tracks"
)

var combCount = flag.Uint64("combs", 4, "how many random combs the corpus has")

// A trial is a comb, and takes to run it on.
type trial struct {
	name  string
	comb  *combs.Comb
	takes [][]byte
}

// sampleTrials plays the last scene of each sample, if its trainee has a comb. Eva-prep has a test of its own.
func sampleTrials(t *testing.T) (trials []trial) {
	for _, name := range samples.Names() {
		p, err := project.Create(t.TempDir(), name)
		require.NoError(t, err)
		staged := p.Scenes[len(p.Scenes)-1]
		kind, path := p.TraineeKind(staged).Name, filepath.Join(t.TempDir(), "take.csv")
		if p.Combs[kind] == nil || name == "eva-prep" {
			continue
		}
		if name == "driving-school" {
			p.Combs[kind] = schoolCar(t)
		}
		require.NoError(t, film.Shoot{Project: p, Scene: staged, Duration: 20 * scene.Second}.Save(t.Context(), output.File{Path: path}))
		take, err := os.ReadFile(path)
		require.NoError(t, err)
		trials = append(trials, trial{kind, p.Combs[kind], [][]byte{take}})
	}
	return trials
}

func randomTrials(t *testing.T) (trials []trial) {
	const fewBodies, manyBodies = 9, 100 // the second is more than a quantifier remembers
	d := newDealer(1)
	for i := range *combCount {
		comb := parse(t, d.comb(t, 12))
		takes := [][]byte{tracks.Format(d.take(100, fewBodies, comb.External))}
		if i%3 == 0 {
			takes = append(takes, tracks.Format(d.take(6, manyBodies, comb.External)))
		}
		trials = append(trials, trial{fmt.Sprint("random", i), comb, takes})
	}
	return trials
}

var awkwardNames = []string{`say "hi" \`, "*/ x /* ??/", "--[[ ]] #", "two\nlines\nEND_OF_REPLAY", "end", "class",
	"near", "$(touch x) `y` ${z} %s", "守衛", "дверь", "a\u2028b\u202e",
	"</summary></script>&", "😀", "1st", "End", "it's, a; {{b}}", "\x01\x7f", "=1*2", "@home", "-x", "'-y"}

// awkwardTrial gives every sort of name each awkward text in turn.
func awkwardTrial(t *testing.T) trial {
	head, teeth, take := "agent "+strconv.Quote(awkwardNames[0])+"\n", "", &scene.Take{Notes: map[string]string{"trainee": "me"}}
	var phases []string
	for i, name := range awkwardNames {
		phases = append(phases, strconv.Quote(name))
		fill := strings.NewReplacer("NAME", strconv.Quote(name), "NUMBER", fmt.Sprint(i)).Replace
		head += fill("channel NAME: NAME\nreach NUMBER m for NAME\n")
		teeth += fill(`tooth NAME
			id tNUMBER
			when a NAME is NAME and emitting NAME and its NAME = NAME and within reach and #NAME is present
			do NAME with NAME NAME
			enter NAME` + "\n")
		other := scene.Body{ID: name, Kind: name, State: name, Events: []scene.Event{{Name: name}}, Vars: map[string]scene.Value{"x": {}}}
		if i%2 == 0 && !strings.ContainsAny(name, "\n,") {
			other.Vars = map[string]scene.Value{name: {Word: name}}
		} else {
			other.Events[0].Value, other.Events[0].HasValue = scene.Value{Word: name}, true
		}
		take.Frames = append(take.Frames, scene.Frame{Time: scene.Time(i) * scene.Second, Bodies: []scene.Body{{ID: "me"}, other}})
	}
	return trial{`class "*/ 守`, parse(t, head+"reach 1 m\nphases "+strings.Join(phases, ", ")+"\n"+teeth+"otherwise halt\n"),
		[][]byte{tracks.Format(take)}}
}

func corpus(t *testing.T) []trial {
	bare := trial{"bare", parse(t, "agent cat\notherwise halt\n"), [][]byte{[]byte("t,id,x,y\n0,me,0,0\n")}}
	return slices.Concat([]trial{awkwardTrial(t), bare}, sampleTrials(t), movingTrials(t), randomTrials(t))
}

// Each engine also saves its state every few frames, and goes on with an agent that has restored it.
func TestEveryEngineActsAsReplayDoes(t *testing.T) {
	requireActsAsReplay(t, corpus(t))
}

const trialSeed = -12345678901

func requireActsAsReplay(t *testing.T, trials []trial) {
	type lines struct{ actions, acts string }
	wanted := make([][]lines, len(trials))
	for i, trial := range trials {
		for _, take := range trial.takes {
			actions, acts := expected(t, trial.comb, take, trialSeed)
			wanted[i] = append(wanted[i], lines{actions, acts})
		}
	}
	inEachEngine(t, func(t *testing.T, e engine) {
		// The first runs as it was exported, and the rest as programs in the same runtime.
		folder := exported(t, trials[0].comb, trials[0].name, e.target)
		for i, trial := range trials {
			if e.older && i%3 != 0 && trial.name != everyVerb {
				continue
			}
			for j, take := range trial.takes {
				path := write(t, t.TempDir(), "a take.csv", take)
				actions, acts := wanted[i][j].actions, wanted[i][j].acts
				args := []string{path, "--seed", fmt.Sprint(trialSeed), "--acts", "--reload"}
				if trial.comb.HasMind() {
					args = append(args, "--mind")
				}
				if i > 0 {
					args = append(args, "--program", programFile(t, trial.comb))
				}
				printed := run(t, folder, e.environment, "./replay", args...)
				requireSameLines(t, acts, printed, trial.name)
				requireNoFormula(t, printed)
				if i == 0 && !trial.comb.HasMind() {
					requireSameLines(t, actions, run(t, filepath.Dir(path), e.environment, filepath.Join(folder, "replay"), "a take.csv"), trial.name)
				}
			}
		}
	})
}

// All engines run one source, so what the corpus reaches of it in Go, it reaches in each.
func TestTheCorpusReachesTheWholeRuntime(t *testing.T) {
	t.Parallel()
	need(t, "go")
	counts, trials := t.TempDir(), slices.Concat(corpus(t), randomMinds(t))
	folder := exported(t, trials[0].comb, "x", "go")
	environment := []string{"REPLAY_GOFLAGS=-cover", "GOCOVERDIR=" + counts}
	for _, trial := range trials {
		for _, take := range trial.takes {
			run(t, folder, environment, "./replay", write(t, folder, "take.csv", take), "--acts", "--mind", "--reload",
				"--program", programFile(t, trial.comb))
		}
	}
	for _, s := range stories {
		args, _ := s.script(t)
		run(t, folder, environment, "./replay", append(args, "--reload")...)
	}
	var missed []string
	for line := range strings.Lines(run(t, folder, nil, "go", "tool", "covdata", "func", "-i", counts)) {
		if cells := strings.Fields(line); strings.Contains(line, "/understudy.go:") && cells[2] == "0.0%" {
			missed = append(missed, strings.TrimPrefix(cells[1], "*"))
		}
	}
	assert.Subset(t, strings.Fields(beyondAReplay), missed, "never reached: %v", missed)
}

// beyondAReplay is what sound agents on a take never call: the rest of a game's calls, tuning, other spellings, problems,
// what tells an engine which bodies to read, and reading the states of the first release, which tests/stored does.
const beyondAReplay = `Act.Has Agent.Doing Agent.Report Agent.BelieveNumber Agent.BelieveWord Agent.tell Agent.Seed Crowd.Remove
	Scene.ShareClaims Agent.Exchange dial.apply Program.isSense Program.rowOf
	Spelling.read Scene.knowsSpelling Scene.respellWords Scene.respellVariables jsonReader.fail mind.blame Scene.refuse
	tape.restoreFirstScene tape.firstDirection tape.firstVariables Saving.lacks tape.restoreFirstAgent modes.restoreFirstCursor
	focus.restoreFirst modes.restoreFirstActs modes.followUnseen mind.restoreFirst impression.restoreFirst
	tape.playFirst Saving.respell
	Program.Tests Program.TestsStates Program.TestsPaths Program.Inspects Program.Claims Program.Hears Program.Sees Program.Follows
	Program.Paces Program.PacesItself Agent.Due Agent.Reach Agent.Earshot Agent.Overhear Agent.ListNamed Agent.NamedAt Agent.nameAll
	Agent.nameOne Program.TestsActions`

func TestTheCorpusMakesItsTeethAct(t *testing.T) {
	teeth, acted := 0, 0
	for _, trial := range slices.Concat(randomTrials(t), randomMinds(t), []trial{awkwardTrial(t)}) {
		_, acts := expected(t, trial.comb, trial.takes[0], 0)
		for _, tooth := range trial.comb.Teeth {
			teeth++
			if strings.Contains(acts, strings.TrimSuffix(row("", tooth.Name), "\n")+",") {
				acted++
			} else {
				assert.True(t, strings.HasPrefix(trial.name, "random"), "%q never acts", tooth.Name)
			}
		}
	}
	t.Logf("%d of %d teeth act", acted, teeth)
	assert.Greater(t, acted, teeth*2/3)
}
