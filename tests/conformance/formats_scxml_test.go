package conformance

import (
	"cmp"
	"encoding/json"
	"encoding/xml"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/condnet/petri"
	"understudy/engines/export"
	"understudy/internal/base/exact"
	"understudy/scene"
	"understudy/scene/tracks"
	"understudy/xstl"
)

type object = map[string]any

// A chartHost knows only what the chart declares, and does only what docs/formats.md asks of a host.
type chartHost struct {
	agent   string
	names   []string
	monitor *xstl.Monitor
	mind    *scene.Mind
}

func newChartHost(t *testing.T, chart []byte, agent string, seed int64) *chartHost {
	var file struct {
		Data []struct {
			ID   string `xml:"id,attr"`
			JSON []byte `xml:",chardata"`
		} `xml:"datamodel>data"`
	}
	var asked []struct {
		Name, XSTL string
		Margin     xstl.Margin
	}
	var declared []struct {
		xstl.Threshold
		UpTo float64 `json:"up_to"`
	}
	var definitions, senses []string
	require.NoError(t, xml.Unmarshal(chart, &file))
	for _, data := range file.Data {
		if into := (object{"stimuli": &asked, "thresholds": &declared, "definitions": &definitions, "senses": &senses})[data.ID]; into != nil {
			require.NoError(t, json.Unmarshal(data.JSON, into))
		}
	}
	var (
		thresholds xstl.Thresholds
		vocabulary xstl.Vocabulary
		stimuli    xstl.Stimuli
		err        error
	)
	for _, one := range declared {
		if random := exact.NewRandom(seed, one.Name+" "+agent); one.UpTo != 0 {
			one.Value += exact.Mul(one.UpTo-one.Value, random.Draw())
		}
		one.Threshold.UpTo = 0
		thresholds = append(thresholds, one.Threshold)
	}
	for _, definition := range definitions {
		vocabulary, err = vocabulary.Define(definition)
		require.NoError(t, err)
	}
	h := &chartHost{agent: agent}
	for _, line := range senses {
		limits, err := combs.ParseSenses(line)
		require.NoError(t, err)
		h.mind = scene.NewMind(agent, limits, nil)
	}
	for _, one := range asked {
		formula, err := vocabulary.Parse(one.XSTL)
		require.NoError(t, err)
		number, err := stimuli.AddLoosened(formula, thresholds, one.Margin)
		require.NoError(t, err)
		require.Len(t, h.names, number)
		h.names = append(h.names, one.Name)
	}
	h.monitor = stimuli.NewMonitor(agent)
	return h
}

func plain(values map[string]scene.Value) object {
	found := object{}
	for name, value := range values {
		found[name] = value.Number
		if value.Word != "" {
			found[name] = value.Word
		}
	}
	return found
}

func (h *chartHost) tick(view *scene.View) object {
	if h.mind != nil {
		view = h.mind.Perceive(view)
	}
	h.monitor.Update(view)
	me := view.Body(h.agent)
	if me == nil {
		return object{"time": view.Time.Seconds(), "away": true}
	}
	stimuli := object{}
	for number, name := range h.names {
		subjects, holds := h.monitor.Subjects(number, nil)
		slices.SortFunc(subjects, func(a, b *scene.Seen) int {
			return cmp.Or(cmp.Compare(me.Box.Gap(&a.Box), me.Box.Gap(&b.Box)), cmp.Compare(a.ID, b.ID))
		})
		var ids []string
		for _, body := range subjects {
			ids = append(ids, body.ID)
		}
		stimuli[name] = holds
		if ids != nil {
			stimuli[name] = ids
		}
	}
	var bodies, outcomes []object
	for i := range view.Bodies {
		body := view.Bodies[i].Body
		vars := plain(body.Vars)
		for _, event := range body.Events {
			if value, has := body.Variable(event.Name, h.agent); has {
				vars[event.Name] = plain(map[string]scene.Value{"": value})[""]
			}
		}
		bodies = append(bodies,
			object{"id": body.ID, "x": body.Position.X, "y": body.Position.Y, "z": body.Position.Z, "vars": vars, "remembered": body.Remembered()})
	}
	for _, outcome := range me.Outcomes {
		outcomes = append(outcomes, object{"action": outcome.Action, "run": outcome.Run, "failed": outcome.Failed})
	}
	return object{"time": view.Time.Seconds(), "stimuli": stimuli, "vars": plain(me.Vars), "bodies": bodies, "outcomes": outcomes}
}

type chartAct struct {
	condnet.Act
	Place  []float64
	Values object
}

type chartReply struct {
	Action, Phase, Problem string
	Acts, Cancelled        []chartAct
	States                 []string
}

func actsOf(comb *combs.Comb, acts []chartAct) (plain []condnet.Act) {
	for _, a := range acts {
		if i := slices.IndexFunc(comb.Teeth, func(t combs.Tooth) bool { return t.Name == a.Tooth }); i >= 0 {
			a.Tooth = comb.Teeth[i].ID
		}
		a.HasPlace = a.Place != nil
		if a.HasPlace {
			a.Act.Place = r3.Vector{X: a.Place[0], Y: a.Place[1], Z: a.Place[2]}
		}
		for name, value := range a.Values {
			given := condnet.Given{Name: name}
			given.Value.Word, _ = value.(string)
			given.Value.Number, _ = value.(float64)
			a.With = append(a.With, given)
		}
		plain = append(plain, a.Act)
	}
	return plain
}

func toldAll(comb *combs.Comb, acts []condnet.Act) (lines []string) {
	for _, act := range acts {
		lines = append(lines, told(comb, map[bool]string{true: "begin"}[act.Begins]+map[bool]string{true: " external"}[act.External], "", act))
	}
	return lines
}

func runChart(t *testing.T, runner string, chart []byte, ticks []object) (replies []chartReply) {
	folder, lines := t.TempDir(), new(strings.Builder)
	for _, tick := range ticks {
		require.NoError(t, json.NewEncoder(lines).Encode(tick))
	}
	write(t, folder, "chart.scxml", chart)
	write(t, folder, "ticks", []byte(lines.String()))
	for line := range strings.Lines(run(t, folder, []string{"LC_ALL=C.UTF-8"}, "sh", "-c", `exec "$0" chart.scxml <ticks`, runner)) {
		replies = append(replies, chartReply{})
		require.NoError(t, json.Unmarshal([]byte(line), &replies[len(replies)-1]))
	}
	require.Len(t, replies, len(ticks))
	return replies
}

// silencePhaseChanges takes the events out of each frame in which the phase changes. It is a stated limit that a chart,
// which has only its host's answers, cannot keep those for the new phase.
func silencePhaseChanges(t *testing.T, net *condnet.Net, take *scene.Take, agent string, seed int64) {
	var observer scene.Observer
	automaton, told, phase := net.NewAutomaton(agent, seed), "", ""
	for i := range take.Frames {
		frame := &take.Frames[i]
		if me := frame.Body(agent); me != nil && me.Phase != told && !me.Unattended {
			told = me.Phase
			_ = automaton.SetPhase(told) // some are unknown
		}
		decision, err := automaton.Step(observer.Observe(frame))
		require.NoError(t, err)
		emits := slices.ContainsFunc(frame.Bodies, func(b scene.Body) bool { return b.Events != nil })
		if emits && decision.Phase != phase && len(net.Program().Phases) > 0 {
			for j := range frame.Bodies {
				frame.Bodies[j].Events = nil
			}
			silencePhaseChanges(t, net, take, agent, seed)
			return
		}
		phase = decision.Phase
	}
}

func requireChartFollows(t *testing.T, runner string, trial trial) {
	const seed = -12345678901
	take, err := tracks.Parse("take.csv", trial.takes[0])
	require.NoError(t, err)
	agent, err := take.Trainee("")
	require.NoError(t, err)
	net, chart := compiled(t, trial.comb), format(t, trial, "scxml")
	if strings.HasPrefix(trial.name, "random") {
		silencePhaseChanges(t, net, take, agent, seed)
	}
	host, automaton := newChartHost(t, chart, agent, seed), net.NewAutomaton(agent, seed)
	conditions := netOf(t, trial).Net.Conditions
	var (
		observer scene.Observer
		ticks    []object
		wanted   [][]any
	)
	states := func(isActive func(c int) bool) (ids []string) {
		for c, info := range conditions {
			if info.Role != "input" && info.Part != "spine" && info.Part != "recall" &&
				(info.Part != "spent" || !isActive(slices.IndexFunc(conditions,
					func(other jsonNode) bool { return other.Tooth == info.Tooth && other.Part == "engaged" }))) && isActive(c) {
				ids = append(ids, info.ID)
			}
		}
		return ids
	}
	for i, phase := 0, ""; i < len(take.Frames); i++ {
		view := observer.Observe(&take.Frames[i])
		tick := host.tick(view)
		if me := take.Frames[i].Body(agent); me != nil && me.Phase != phase && !me.Unattended {
			phase = me.Phase
			if automaton.SetPhase(phase) == nil {
				tick["phase"] = phase
			}
		}
		decision, err := automaton.Step(view)
		require.NoError(t, err)
		ticks = append(ticks, tick)
		wanted = append(wanted, []any{"", decision.Action(), toldAll(trial.comb, decision.Acts), toldAll(trial.comb, decision.Cancelled),
			states(func(c int) bool { return automaton.Marked(petri.Condition(c)) })})
	}
	ticks[0]["agent"], ticks[0]["seed"] = agent, seed
	for i, got := range runChart(t, runner, chart, ticks) {
		require.Equal(t, wanted[i],
			[]any{got.Problem, got.Action, toldAll(trial.comb, actsOf(trial.comb, got.Acts)), toldAll(trial.comb, actsOf(trial.comb, got.Cancelled)),
				states(func(c int) bool { return slices.Contains(got.States, conditions[c].ID) })}, "frame %d", i)
	}
}

func TestQtRunsTheChartAsTheAutomatonDoes(t *testing.T) {
	t.Parallel()
	flags, err := exec.Command(need(t, "pkg-config"), "--cflags", "--libs", "Qt6Scxml").Output()
	if err != nil {
		missing(t, "Qt SCXML")
	}
	runner := filepath.Join(t.TempDir(), "runner")
	run(t, "testdata/formats", nil, need(t, "g++"),
		append([]string{"-std=c++17", "-fPIC", "-o", runner, "runner.cpp"}, strings.Fields(string(flags))...)...)
	for _, trial := range allCombs(t) {
		t.Run(trial.name, func(t *testing.T) {
			t.Parallel()
			if trial.comb.Movements() == nil {
				requireChartFollows(t, runner, trial)
				return
			}
			_, err := export.Files(trial.comb, "x.comb", "scxml")
			assert.ErrorContains(t, err, "SCXML cannot carry")
		})
	}
	t.Run("a bad tick is told and changes nothing", func(t *testing.T) {
		comb := parse(t, "agent\nparameter nerve 1\ntooth constructor\nwhen a cat is near\ndo stop\nhold for 2 s\notherwise go\n")
		var got []string
		for _, reply := range runChart(t, runner, format(t, trial{name: "x", comb: comb}, "scxml"),
			[]object{{}, {"time": 0}, {"time": 1, "stimuli": object{"constructor": true}},
				{"time": 0.5}, {"time": 9, "stimuli": object{"cat": true}}, {"time": 9, "phase": "calm"}, {"time": 9, "vars": object{"nerve": "much"}},
				{"time": 2}, {"time": 3}}) {
			got = append(got, reply.Action+reply.Problem)
		}
		assert.Equal(t,
			[]string{"a tick needs its time, in seconds", "go", "stop", "time went back from 1 s to 0.5 s", `there is no stimulus "cat"`,
				`there is no phase "calm"`, `the parameter "nerve" is a number, not a word`, "stop", "go"}, got)
	})
}
