package verify

import (
	"bytes"
	"encoding/xml"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"understudy/internal/project"
	"understudy/samples"
)

// edited opens a sample after a change to its files.
func edited(t testing.TB, sample string, edit func(files fstest.MapFS)) *project.Project {
	t.Helper()
	files := fstest.MapFS{}
	err := fs.WalkDir(samples.Files(sample), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(samples.Files(sample), path)
		files[path] = &fstest.MapFile{Data: data}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	edit(files)
	p, err := project.OpenFS(files, sample)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

const street = `format: 1
duration: 8
trainee: me
starts_with: go
routes:
  street: {points: [[0, 0], [200, 0]]}
cast:
  - {id: me, kind: car, route: street, speed: 9}
  - {id: walker, kind: pedestrian, at: [40, 6]}
  - {id: bystander, kind: pedestrian, at: [20, -9]}
vary:
  - {body: walker, left: [-6, 0]}
  - {body: bystander, forward: [-5, 5]}
`

// school is the driving school with one short street, no takes, and the given comb and requirements.
func school(t testing.TB, teeth, requirements string) *project.Project {
	return edited(t, "driving-school", func(files fstest.MapFS) {
		for path := range files {
			if path != "project.yaml" {
				delete(files, path)
			}
		}
		files["project.yaml"].Data = bytes.Replace(files["project.yaml"].Data, []byte("first_scene: pedestrian"), nil, 1)
		files["scenes/street.yaml"] = &fstest.MapFile{Data: []byte(street)}
		files["behaviours/car.comb"] = &fstest.MapFile{Data: []byte("comb 1\nagent car\n" + teeth + "otherwise go\n")}
		files["requirements.yaml"] = &fstest.MapFile{Data: []byte("format: 1\nrequirements: [" + requirements + "]\n")}
	})
}

const careful = "tooth \"careful\"\n  when a pedestrian is on my path within 2 m and within 25 m\n  do stop\n"

func verifyAll(t testing.TB, p *project.Project, options Options) *Report {
	t.Helper()
	r, err := Project(t.Context(), p, options)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func (r *Report) named(t testing.TB, name string) Check {
	t.Helper()
	at := slices.IndexFunc(r.Checks, func(c Check) bool { return c.Name == name })
	if at < 0 {
		t.Fatalf("no check is called %q: %+v", name, r.Checks)
	}
	return r.Checks[at]
}

func TestAFailureIsFoundAndShrunk(t *testing.T) {
	c := verifyAll(t, school(t, "", ""), Options{Runs: 60}).named(t, "no collision")
	if c.Status != Failed || c.Rate.Passed == 0 || c.Rate.Passed == c.Rate.Runs || c.Sight.Body != "walker" {
		t.Fatalf("got %+v", c)
	}
	if changes := c.Sight.Changes; len(changes) != 2 || !strings.Contains(changes[0], "further to its right") ||
		changes[1] != "without “bystander”" {
		t.Errorf("the simplest scene is %q", changes)
	}
	if again := verifyAll(t, school(t, careful, ""), Options{Runs: 60}); again.Count(Failed) > 0 || !again.Teeth[0].Fired {
		t.Errorf("a careful car gets %+v", again)
	}
}

func TestAFailedFormulaIsToldInPlainWords(t *testing.T) {
	c := verifyAll(t, school(t, "", `{name: brakes, when: a pedestrian is ahead and within 9 m, then: I am doing "stop"}`),
		Options{Runs: 1}).named(t, "brakes")
	if words := strings.Join(c.Details,
		"\n"); !regexp.MustCompile(`^Situation: at 1\.\d s, the pedestrian “bystander” is ahead .* within 9 m \(the gap is 8\.\d m\)\.
Wanted: I am doing “stop”\.
Instead: the car “me” is doing “go”\.
`).MatchString(words) || c.Sight.Body != "bystander" {
		t.Errorf("it tells of %q:\n%s", c.Sight.Body, words)
	}
}

func TestTheReportIsTheSameOnAnyNumberOfCores(t *testing.T) {
	p := school(t, "", "{name: keeps away, never: a pedestrian is within 2 m}")
	told := func(seed int64, workers int) string {
		var out bytes.Buffer
		if err := verifyAll(t, p, Options{Runs: 60, Seed: seed, Workers: workers}).WriteJSON(&out); err != nil {
			t.Fatal(err)
		}
		return out.String()
	}
	if one, many := told(3, 1), told(3, 7); one != many {
		t.Errorf("one worker:\n%s\nseven:\n%s", one, many)
	}
}

func TestWhatWasNeverTriedIsTold(t *testing.T) {
	lights := "tooth \"lights\"\n  when a light is near\n  do slow\n"
	r := verifyAll(t, school(t, careful+lights, "{name: obeys, when: a light is near, then: I am still}"), Options{Runs: 8})
	if notes := strings.Join(r.Notes(), "\n"); r.named(t, "obeys").Status != NotChecked ||
		!strings.Contains(notes, `tooth "lights" never acted`) {
		t.Errorf("the notes are %q", notes)
	}
}

func TestAMisspeltKindIsTold(t *testing.T) {
	r := verifyAll(t, school(t, strings.Replace(careful, "pedestrian", "pedestrain", 1), ""), Options{Runs: 1})
	want := `The car's tooth "careful" speaks of the kind "pedestrain", which the project lacks. Did you mean "pedestrian"?`
	if notes := strings.Join(r.Notes(), "\n"); !strings.Contains(notes, want) {
		t.Errorf("the notes are %q", notes)
	}
}

func TestABrokenLessonIsNamed(t *testing.T) {
	p := edited(t, "driving-school", func(files fstest.MapFS) {
		comb := files["behaviours/car.comb"]
		comb.Data = bytes.Replace(comb.Data, []byte(`is "red"`), []byte(`is "blue"`), 1)
	})
	var broken []string
	for _, c := range verifyAll(t, p, Options{Runs: 1, Scenes: []string{"bend"}}).Checks {
		if c.Section == Lessons && c.Status == Failed {
			broken = append(broken, c.Sight.Take.Notes["scene"])
		}
	}
	broken = slices.Compact(broken)
	if !slices.Equal(broken, []string{"lights"}) {
		t.Errorf("the broken lessons are of %q", broken)
	}
}

func TestATakeIsJudgedAsItsRunWas(t *testing.T) {
	p := school(t, "", "")
	seen := verifyAll(t, p, Options{Runs: 60}).named(t, "no collision").Sight
	r, err := Take(t.Context(), p, seen.Take, "me")
	if err != nil {
		t.Fatal(err)
	}
	if c := r.named(t, "no collision"); c.Status != Failed || c.Sight.Seconds != seen.Seconds || r.Count(Failed) != 1 {
		t.Errorf("got %+v, want one failure at %g s", r.Checks, seen.Seconds)
	}
}

func TestNamesStayText(t *testing.T) {
	const name = `</title><script>alert("&")</script>]]>`
	r := verifyAll(t, school(t, "", "{name: '"+name+"', never: a pedestrian is within 20 m}"), Options{Runs: 30})
	var page, junit bytes.Buffer
	if err := r.WriteHTML(&page); err != nil {
		t.Fatal(err)
	}
	if text := page.String(); strings.Contains(text, "<script") || !strings.Contains(text, "&lt;script&gt;") ||
		!strings.Contains(text, "data:image/") {
		t.Error("the page lets markup through, or lacks the name or a picture")
	}
	var read struct {
		Cases []struct {
			Name string `xml:"name,attr"`
		} `xml:"testsuite>testcase"`
	}
	if err := r.WriteJUnit(&junit); err != nil {
		t.Fatal(err)
	}
	if err := xml.Unmarshal(junit.Bytes(), &read); err != nil || len(read.Cases) != len(r.Checks) || read.Cases[3].Name != name {
		t.Errorf("read back %+v, %v", read, err)
	}
}

func TestBadRequirementsAreExplained(t *testing.T) {
	for requirement, want := range map[string]string{
		"{name: a}":                                      "demands nothing",
		"{name: a, never_touches: pedestrain}":           "pedestrain",
		"{name: a, never_touches: tree}":                 "is scenery",
		"{name: a, when: a car is near}":                 "then",
		"{name: a, always: true, never: false}":          "one thing",
		"{name: a, always: true, scenes: [stret]}":       "stret",
		"{name: a, always: true}, {name: a, xstl: true}": "two requirements",
		"{name: a, always: true, within: 2 s}":           `"within" goes only with`,
		"{name: a, always: true, then: I am still}":      `"then" goes only with`,
		"{name: no colision, except: [street]}":          `Did you mean "no collision"?`,
		"{name: no flicker}, {name: no flicker}":         "listed twice",

		`{name: a, never: I am doing "Go"}`:                                      `Did you mean "go"?`,
		`{name: a, never: a pedestrian is doing "go"}`:                           `no body of the kind "pedestrian" has the action "go"`,
		`{name: a, never: '#wakler is near'}`:                                    `Did you mean "walker"?`,
		`{name: a, never: my helth < 3}`:                                         `no variable "helth"`,
		`{name: a, never: my turn = "lfet"}`:                                     `Did you mean "left"?`,
		`{name: a, never: a last seen pedestrian is near}`:                       "is a memory",
		`{name: a, xstl: 'a car is near where near = 1 m for pedestrain'}`:       `Did you mean "pedestrian"?`,
		`{name: a, xstl: 'define odd = doing "Stop"; always not once I am odd'}`: `Did you mean "stop"?`,
	} {
		_, err := Project(t.Context(), school(t, "", requirement), Options{Runs: 1})
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "requirements.yaml:2") {
			t.Errorf("%s: got %v", requirement, err)
		}
	}
}
