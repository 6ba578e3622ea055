package chart

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"io"
	"os/exec"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet/check"
	"understudy/condnet/formats"
	"understudy/condnet/pnml"
	"understudy/engines/export"
	"understudy/playback/procedure"
)

func exported(t *testing.T, program *procedure.Program, target string) []export.File {
	t.Helper()
	files, err := Files(program, target)
	require.NoError(t, err)
	for _, file := range files {
		assert.Contains(t, string(file.Data), export.Notice)
	}
	return files
}

func compiled(t *testing.T, p *procedure.Procedure) *procedure.Program {
	t.Helper()
	program, err := p.Compile()
	require.NoError(t, err)
	return program
}

// texts gives the contents of all the elements called text.
func texts(t *testing.T, data []byte) (found []string) {
	t.Helper()
	for decoder := xml.NewDecoder(bytes.NewReader(data)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return found
		}
		require.NoError(t, err)
		if start, is := token.(xml.StartElement); is && start.Name.Local == "text" {
			found = append(found, "")
			require.NoError(t, decoder.DecodeElement(&found[len(found)-1], &start))
		}
	}
}

func validJSON(t *testing.T, program *procedure.Program) (file jsonFile) {
	t.Helper()
	files := exported(t, program, "json")
	var schema, document any
	require.NoError(t, json.Unmarshal(files[0].Data, &document))
	require.NoError(t, json.Unmarshal(files[1].Data, &schema))
	compiler := jsonschema.NewCompiler()
	require.NoError(t, compiler.AddResource(files[1].Name, schema))
	require.NoError(t, compiler.MustCompile(files[1].Name).Validate(document))
	require.NoError(t, json.Unmarshal(files[0].Data, &file))
	return file
}

func byGraphviz(t *testing.T, program *procedure.Program) []byte {
	t.Helper()
	if _, err := exec.LookPath("dot"); err != nil {
		t.Skip("Graphviz is not installed")
	}
	var complaints bytes.Buffer
	command := exec.CommandContext(t.Context(), "dot", "-Tsvg")
	command.Stdin, command.Stderr = bytes.NewReader(exported(t, program, "dot")[0].Data), &complaints
	picture, err := command.Output()
	require.Empty(t, complaints.String())
	require.NoError(t, err)
	return picture
}

func TestPNMLChecksAsTheNetDoesWithoutItsRoles(t *testing.T) {
	stuck := load(t, repair).Procedure()
	stuck.Steps[2].To = []string{"repairing"}
	for p, sound := range map[*procedure.Procedure]bool{load(t, sample).Procedure(): true, load(t, repair).Procedure(): true, stuck: false} {
		net, err := pnml.Parse("net.pnml", exported(t, compiled(t, p), "pnml")[0].Data)
		require.NoError(t, err)
		got, err := net.Check(t.Context(), check.Options{})
		require.NoError(t, err)

		p.Actors = p.Actors[:1]
		for step := range p.AllSteps() {
			step.By, step.Next, step.Effects, step.Skip = nil, procedure.Same, nil, false
		}
		want, err := compiled(t, p).Check(t.Context(), check.Options{})
		require.NoError(t, err)
		assert.Equal(t, []any{want.States, want.Edges + 1, want.Deadlock, want.Safe, want.QuasiLive, want.Live},
			[]any{got.States, got.Edges, got.Deadlock, got.Safe, got.QuasiLive, got.Live})
		assert.Equal(t, sound, *got.Live)
	}
}

func TestPNMLDoesNotPassForAProcedureThatItsRolesBlock(t *testing.T) {
	alone := load(t, repair).Procedure()
	alone.Actors = alone.Actors[:1]
	program := compiled(t, alone)
	result, err := program.Check(t.Context(), check.Options{})
	require.NoError(t, err)
	require.NotEmpty(t, result.Faults)
	_, err = pnml.Parse("net.pnml", exported(t, program, "pnml")[0].Data)
	assert.ErrorContains(t, err, "Check its .yaml file")
}

func TestJSONHasTheWholeProcedureAndItsFlatNet(t *testing.T) {
	lift := validJSON(t, load(t, sample)).Net.Steps[6]
	assert.Equal(t, jsonSensor{Sort: "action", Action: "drive", Target: "pendant", By: []string{"winch"}}, lift.Sensor)
	assert.Equal(t, []jsonEffect{{Sort: "move", Body: "old mould", At: []float64{7, -1, 0.45}, Speed: 1.2},
		{Sort: "assign", Body: "doer", Withdraw: []string{"winch"}}}, lift.Effects[1:3])

	file := validJSON(t, load(t, repair))
	assert.Equal(t, []jsonActor{{"ann", []string{"fitter"}}, {"bob", []string{"inspector"}}}, file.Actors)
	assert.Equal(t, jsonRole{"inspector", []string{"tests", "papers"}}, file.Roles[1])
	inner := file.Net.Places[3].Subnet
	assert.Equal(t, "doer", inner.Steps[0].Next)
	assert.Equal(t, []string{"p_repairing_sealing_wet"}, inner.Places[3].Subnet.Steps[0].From)
	assert.Equal(t, jsonEvent{"s_ready", "ready", formats.JSONArcs{Reads: []string{},
		Pre: []string{"p_repairing", "p_repairing_sealing", "p_repairing_sealing_dry", "p_papers_done"}, Post: []string{"p_to_test"}},
		[]string{"p_repairing_shut", "p_repairing_open", "p_repairing_bolt_out", "p_repairing_sealing_wet"}}, file.Flat.Events[5])
}

func TestPicturesShowEveryStepAndTheRoles(t *testing.T) {
	for _, file := range []string{sample, repair} {
		program := load(t, file)
		want, _ := cast(program.Procedure())
		for step := range program.Procedure().AllSteps() {
			want = append(want, step.Name)
		}
		assert.Subset(t, texts(t, exported(t, program, "svg")[0].Data), append(want, "Legend"))
		picture := byGraphviz(t, program)
		assert.Subset(t, texts(t, picture), want)
		assert.Equal(t, 2, strings.Count(string(picture), `class="cluster"`))
	}
}

func TestUsersTextStaysText(t *testing.T) {
	plain := []string{`<script>x</script>`, `"]; a -> b [c="`, `&amp; &#0; &`, `\N \G \\ \l\`, `]]> --> %s %!`,
		`</font><b>`, "圧力計", "'", "a / b"}
	odd := []string{"nul\x00 \x1b \u202e \ufffe", "two\nlines", " ", "\x01", strings.Repeat("long", 5000)}
	p := &procedure.Procedure{Name: plain[0], About: plain[1], Net: procedure.Net{Start: []string{"a"}, End: []string{"z"},
		Subnets: []procedure.Subnet{{Place: "a", Net: procedure.Net{Start: []string{"b"}, End: []string{"b"}}}}}}
	for _, name := range append(plain, odd...) {
		p.Roles, p.Actors = append(p.Roles, procedure.Role{Name: name, Assignments: []string{name}}),
			append(p.Actors, procedure.Actor{ID: name, Has: []string{name}})
		p.Steps = append(p.Steps,
			procedure.Step{Name: name, From: []string{"a"}, To: []string{name}, Action: name, Target: name, By: []string{name},
				Effects: []procedure.Effect{{Body: name, State: name}}})
	}
	program := compiled(t, p)
	assert.NotContains(t, exported(t, program, "svg")[0].Name, "/")
	assert.Subset(t, texts(t, exported(t, program, "svg")[0].Data), plain)

	file := validJSON(t, program)
	net, err := pnml.Parse("net.pnml", exported(t, program, "pnml")[0].Data)
	require.NoError(t, err)
	assert.Len(t, net.Places, len(p.Steps)+3)
	for i, step := range p.Steps {
		assert.Equal(t, step.Name, file.Net.Steps[i].Name)
		if i < len(plain) {
			assert.Equal(t, step.Name, net.Transitions[i].Name)
		}
	}
	assert.Subset(t, texts(t, byGraphviz(t, program)), plain)
}
