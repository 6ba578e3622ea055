package conformance

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/condnet/petri"
	"understudy/engines/export"
	"understudy/internal/project"
	"understudy/runtime"
	"understudy/samples"
	"understudy/scene"
)

var netFormats = []string{"json", "pnml", "scxml", "promela", "dot", "svg"}

func format(t *testing.T, trial trial, target string) []byte {
	t.Helper()
	files, err := export.Files(trial.comb, trial.name+".comb", target)
	require.NoError(t, err)
	return files[0].Data
}

func compiled(t *testing.T, comb *combs.Comb) *condnet.Net {
	t.Helper()
	net, err := condnet.Compile(comb)
	require.NoError(t, err)
	return net
}

// sampleCombs is sampleTrials without the takes.
func sampleCombs(t *testing.T) (trials []trial) {
	for _, name := range samples.Names() {
		p, err := project.Create(t.TempDir(), name)
		require.NoError(t, err)
		for _, kind := range slices.Sorted(maps.Keys(p.Combs)) {
			trials = append(trials, trial{name: kind, comb: p.Combs[kind]})
		}
	}
	return trials
}

// wholeSamples leaves out combs with composite activities, whose markings are too many to list but one activity at a time.
func wholeSamples(t *testing.T) []trial {
	return slices.DeleteFunc(sampleCombs(t), func(one trial) bool { return len(one.comb.Activities()) > 0 })
}

// smallTrials have few enough markings to list one by one.
func smallTrials(t *testing.T) (trials []trial) {
	d := newDealer(2)
	for i := range int(*combCount) {
		trials = append(trials, trial{name: fmt.Sprint("small", i), comb: parse(t, d.comb(t, 2))})
	}
	return trials
}

var dealt struct {
	sync.Once
	trials []trial
}

// allCombs is the corpus, which is made once for all the formats.
func allCombs(t *testing.T) []trial {
	dealt.Do(func() { dealt.trials = corpus(t) })
	require.NotEmpty(t, dealt.trials)
	return dealt.trials
}

type jsonNode struct {
	ID, Name, Role, Tooth, Channel, Part string
	Marked                               bool
	Reads, Pre, Post                     []string
}

type jsonMode struct {
	Text    string
	Actions []string
	Parts   []jsonMode

	Movement *struct {
		runtime.Law
		Body, Other, Faces struct{ Kind, State string }
		Avoids             string
	}
}

type jsonFile struct {
	Comb struct {
		Teeth []struct {
			ID, Name string
			When     struct{ XSTL string }
			Do       []jsonMode
		}
	}
	Net struct{ Conditions, Events []jsonNode }
}

func netOf(t *testing.T, trial trial) (file jsonFile) {
	require.NoError(t, json.Unmarshal(format(t, trial, "json"), &file))
	return file
}

func (f *jsonFile) structure() (s petri.Structure) {
	numbers := func(ids []string) (conditions []petri.Condition) {
		for _, id := range ids {
			conditions = append(conditions, petri.Condition(slices.IndexFunc(f.Net.Conditions, func(n jsonNode) bool { return n.ID == id })))
		}
		return conditions
	}
	for _, c := range f.Net.Conditions {
		s.Conditions = append(s.Conditions,
			petri.ConditionInfo{Name: c.Name, Marked: c.Marked, Place: petri.Place{Tooth: c.Tooth, Channel: c.Channel, Part: c.Part},
				Role: map[string]petri.Role{"input": petri.Input, "acting": petri.Acting}[c.Role]})
	}
	for _, e := range f.Net.Events {
		s.Events = append(s.Events, petri.EventInfo{Name: e.Name, Place: petri.Place{Tooth: e.Tooth, Channel: e.Channel, Part: e.Part},
			Reads: numbers(e.Reads), Pre: numbers(e.Pre), Post: numbers(e.Post)})
	}
	return s
}

func assertSameMode(t *testing.T, want combs.Mode, got jsonMode) {
	assert.Equal(t, want.String(), got.Text)
	assert.Equal(t, scene.Split(want.Action), got.Actions)
	require.Equal(t, want.Move == nil, got.Movement == nil)
	if m, written := want.Move, got.Movement; m != nil {
		assert.Equal(t, m.Law, written.Law)
		assert.Equal(t, []string{m.Body.Kind, m.Body.State, m.Other.Kind, m.Faces.Kind, m.Avoids},
			[]string{written.Body.Kind, written.Body.State, written.Other.Kind, written.Faces.Kind, written.Avoids})
	}
	require.Len(t, got.Parts, len(want.Parts))
	for i, part := range want.Parts {
		assertSameMode(t, part, got.Parts[i])
	}
}

func TestJSONMeetsItsSchemaAndHoldsTheComb(t *testing.T) {
	t.Parallel()
	trials := allCombs(t)
	// The schema allows properties that it does not know, for later releases. This one has none.
	text, err := os.ReadFile(filepath.Join(exported(t, trials[0].comb, "x", "json"), "understudy-net-1.schema.json"))
	require.NoError(t, err)
	strict := bytes.ReplaceAll(text, []byte(`"properties"`), []byte(`"additionalProperties": false, "properties"`))
	schema, err := jsonschema.NewCompiler().Compile(write(t, t.TempDir(), "schema.json", strict))
	require.NoError(t, err)
	validate := func(data []byte) error {
		document, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
		require.NoError(t, err)
		return schema.Validate(document)
	}
	for _, trial := range trials {
		require.NoError(t, validate(format(t, trial, "json")), trial.name)
		file := netOf(t, trial)
		require.Equal(t, compiled(t, trial.comb).Structure(), file.structure())
		for i, tooth := range trial.comb.Teeth {
			got := file.Comb.Teeth[i]
			assert.Equal(t, []string{tooth.Name, tooth.When.String()}, []string{got.Name, got.When.XSTL})
			require.Len(t, got.Do, len(tooth.Do))
			for j, mode := range tooth.Do {
				assertSameMode(t, mode, got.Do[j])
			}
		}
	}
	assert.Error(t, validate(bytes.Replace(format(t, trials[0], "json"), []byte(`"inner"`), []byte(`"outer"`), 1)))
}

// textsIn reads a whole XML file, and returns the text of each element with the name.
func textsIn(t *testing.T, data []byte, name string) (texts []string) {
	for decoder := xml.NewDecoder(bytes.NewReader(data)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return texts
		}
		require.NoError(t, err)
		if start, is := token.(xml.StartElement); is && start.Name.Local == name {
			texts = append(texts, "")
			require.NoError(t, decoder.DecodeElement(&texts[len(texts)-1], &start))
		}
	}
}

// spelt is a name as XML holds it.
var spelt = strings.NewReplacer("\x01", `\u0001`, "\x7f", `\u007f`, "\u202e", `\u202e`).Replace

// shown is a tooth's name as a picture has it, if it fits on a line.
func shown(name string) string {
	return strings.Join(strings.Fields(strings.NewReplacer("\x01", "", "\x7f", "", "\u202e", "").Replace(name)), " ")
}

func assertShowsTheTeeth(t *testing.T, comb *combs.Comb, svg []byte) {
	words := shown(strings.Join(textsIn(t, svg, "text"), " "))
	for _, tooth := range comb.Teeth {
		assert.Contains(t, words, shown(tooth.Name))
	}
}

func TestSVGIsWellFormedAndHasRealText(t *testing.T) {
	t.Parallel()
	for _, trial := range allCombs(t) {
		svg, net := format(t, trial, "svg"), compiled(t, trial.comb).Structure()
		assertShowsTheTeeth(t, trial.comb, svg)
		titles := textsIn(t, svg, "title")
		for _, c := range net.Conditions {
			assert.Contains(t, titles, spelt(c.Name))
		}
	}
}

func TestGraphvizDrawsTheWholeNet(t *testing.T) {
	t.Parallel()
	for _, trial := range slices.Concat([]trial{awkwardTrial(t)}, sampleCombs(t), smallTrials(t), movingTrials(t)[:1]) {
		folder, file := t.TempDir(), netOf(t, trial)
		write(t, folder, "net.dot", format(t, trial, "dot"))
		assert.Empty(t, run(t, folder, nil, "sh", "-c", need(t, "dot")+" -Tsvg -o net.svg net.dot 2>&1"))
		svg, err := os.ReadFile(filepath.Join(folder, "net.svg"))
		require.NoError(t, err)
		assertShowsTheTeeth(t, trial.comb, svg)
		var want, got []string
		for _, e := range file.Net.Events {
			for _, c := range slices.Concat(e.Reads, e.Pre) {
				want = append(want, c+"->"+e.ID)
			}
			for _, c := range e.Post {
				want = append(want, e.ID+"->"+c)
			}
		}
		for _, title := range textsIn(t, svg, "title") {
			if from, to, isArc := strings.Cut(title, "->"); isArc {
				got = append(got, strings.Split(from, "__")[0]+"->"+strings.Split(to, "__")[0])
			}
		}
		assert.Equal(t, slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(got)), trial.name)
	}
}

func TestExportingANetAgainReplacesIt(t *testing.T) {
	t.Parallel()
	for _, target := range netFormats {
		folder := exported(t, parse(t, "otherwise go\n"), "car", target)
		files, err := export.Files(parse(t, "otherwise stop\n"), "car.comb", target)
		require.NoError(t, err)
		require.NoError(t, export.Write(folder, files))
		for _, file := range files {
			assert.Contains(t, string(file.Data), "generated by Understudy", file.Name)
		}
	}
}
