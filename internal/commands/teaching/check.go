package teaching

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing/fstest"

	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
	"understudy/internal/base/prose"
	"understudy/internal/commands/reading"
	"understudy/internal/project"
	"understudy/internal/project/schema"
	"understudy/internal/project/store"
	"understudy/internal/project/yamlfile"
	"understudy/internal/verify"
	"understudy/scene"
)

const (
	requirementsFile = "requirements.txt"
	examples         = `Write it like one of these: "never touches player", "reaches player within 20 s", ` +
		`"when a player is near then I am doing "attack" within 1 s", "always I am slow", "never I am fast".`
)

// A Finding is how one requirement fares on all the takes.
type Finding struct {
	Requirement string        `json:"requirement"`
	Status      verify.Status `json:"status"`
	Lines       []string      `json:"lines"`
}

// Check judges each requirement on the takes that were kept, on the new ones, and on the agent's last run.
// A requirement that cannot be read is not checked, and its finding tells why.
func (f *Folder) Check(ctx context.Context) (findings []Finding, err error) {
	sentences, err := f.requirements()
	if err != nil {
		return nil, err
	}
	takes, err := f.allTakes()
	if err != nil {
		return nil, err
	}
	for _, sentence := range sentences {
		finding, err := f.judge(ctx, sentence, takes)
		if fault, is := errors.AsType[*diag.Error](err); is {
			finding.Status, finding.Lines = verify.NotChecked, []string{sentenceOf(fault.Cause), fault.Remedy}
		} else if err != nil {
			return nil, err
		}
		finding.Requirement = sentence
		findings = append(findings, finding)
	}
	return findings, nil
}

func sentenceOf(cause string) string { return prose.Capital(strings.TrimSuffix(cause, ".")) + "." }

func (f *Folder) requirements() (sentences []string, err error) {
	var text string
	if f.has(requirementsFile) {
		data, err := f.dir.ReadFileUpTo(requirementsFile, mostBytes)
		if err != nil {
			return nil, err
		}
		if text, err = disk.Decode(f.dir.Path(requirementsFile), data); err != nil {
			return nil, err
		}
	}
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" && !strings.HasPrefix(line, "#") {
			sentences = append(sentences, line)
		}
	}
	if sentences == nil {
		return nil, &diag.Error{File: f.dir.Path(requirementsFile), Cause: "there is no requirement yet", Remedy: examples}
	}
	return sentences, nil
}

func (f *Folder) allTakes() ([]*scene.Take, error) {
	kept, err := f.takesIn(keptFolder)
	if err != nil {
		return nil, err
	}
	fresh, err := f.takesIn(newFolder)
	if err != nil {
		return nil, err
	}
	names := slices.Concat(kept, fresh)
	if f.has(watchedTake) {
		names = append(names, watchedTake)
	}
	if len(names) == 0 {
		return nil, &diag.Error{File: f.dir.Path(keptFolder), Cause: "there is no take to check", Remedy: "Press Teach, and record one."}
	}
	reader, err := reading.For(nil, func([]string) {}) // learning has told of their remarks
	if err != nil {
		return nil, err
	}
	return reader.Takes(f.paths(names))
}

// judge passes a requirement that some take put to the test, and that none broke.
func (f *Folder) judge(ctx context.Context, sentence string, takes []*scene.Take) (Finding, error) {
	p, err := f.projectFor(sentence, takes)
	if err != nil {
		return Finding{}, err
	}
	lines := map[verify.Status][]string{}
	var unknown error // a name that one take lacks may be in another
	for _, take := range takes {
		found, err := verify.Take(ctx, p, take, "")
		if _, is := errors.AsType[*diag.Error](err); is {
			unknown = err
			lines[verify.NotChecked] = append(lines[verify.NotChecked], filepath.Base(take.Name)+" lacks a name that it speaks of.")
			continue
		} else if err != nil {
			return Finding{}, err
		}
		for _, check := range found.Checks {
			if check.Name == typedName {
				lines[check.Status] = append(lines[check.Status], linesOf(check)...)
			}
		}
	}
	switch held := len(lines[verify.Passed]); {
	case lines[verify.Failed] != nil:
		return Finding{Status: verify.Failed, Lines: lines[verify.Failed]}, nil
	case held > 0:
		summary := fmt.Sprintf("It held in %s.", prose.Count(held, "take", "takes"))
		return Finding{Status: verify.Passed, Lines: append([]string{summary}, lines[verify.NotChecked]...)}, nil
	}
	return Finding{Status: verify.NotChecked, Lines: lines[verify.NotChecked]}, unknown
}

func linesOf(check verify.Check) []string {
	take := check.Subject
	if take == filepath.Base(watchedTake) {
		take = "the agent's last run"
	}
	if check.Status == verify.NotChecked {
		return []string{fmt.Sprintf("Not checked in %s: %s", take, check.Why())}
	}
	if check.Status == verify.Passed {
		return []string{take}
	}
	return append([]string{fmt.Sprintf("In %s, %s.", take, check.Summary)}, check.Details...)
}

const (
	typedName  = "typed"
	leastScene = "{format: 1, trainee: me, cast: [{id: me, kind: %q, at: [0, 0]}]}" // which a project must have
)

// projectFor makes a project in memory with the kinds of the takes, the folder's comb, and one requirement.
func (f *Folder) projectFor(sentence string, takes []*scene.Take) (*project.Project, error) {
	requirement, err := parseRequirement(sentence)
	if err != nil {
		return nil, err
	}
	comb, err := f.comb("")
	if err != nil {
		return nil, err
	}
	written, kinds := schema.Project{Format: "1"}, kindsIn(takes, f.name)
	for _, kind := range kinds {
		written.Kinds = append(written.Kinds, &schema.Kind{Named: schema.Named{Name: kind}, Touching: project.TouchIsHarmless})
	}
	p, err := project.OpenFS(fstest.MapFS{
		store.ProjectFile:        {Data: yamlfile.Format(&written)},
		"scenes/game.yaml":       {Data: fmt.Appendf(nil, leastScene, kinds[0])},
		project.RequirementsFile: {Data: yamlfile.Format(&schema.Requirements{Format: "1", List: []*schema.Requirement{requirement}})},
	}, f.name)
	if err != nil {
		return nil, err
	}
	if comb != nil {
		p.Combs[cmp.Or(comb.Kind, f.name)] = comb
	}
	_, err = p.Requirements()
	return p, err
}

func kindsIn(takes []*scene.Take, own string) []string {
	kinds := []string{own}
	for _, take := range takes {
		for i := range take.Frames {
			for j := range take.Frames[i].Bodies {
				if kind := take.Frames[i].Bodies[j].Kind; kind != "" && !slices.Contains(kinds, kind) {
					kinds = append(kinds, kind)
				}
			}
		}
	}
	return kinds
}

// A deadline is a time or a word for one. After "within", a distance belongs to the formula.
const deadline = `(?:,? within ([\d.]+ ?(?:s|ms|min)|soon))?`

var (
	neverTouches = regexp.MustCompile(`(?i)^(?:it )?never touch(?:es)? (?:an? |any |the )?"?(.+?)"?$`)
	reaches      = regexp.MustCompile(`(?i)^(?:it )?reach(?:es)? (?:an? |any |the )?"?(.+?)"?` + deadline + `$`)
	whenThen     = regexp.MustCompile(`(?i)^when (.+?),? then (.+?)` + deadline + `$`)
	alwaysNever  = regexp.MustCompile(`(?i)^(always|never):? (.+)$`)
)

// parseRequirement reads a sentence as one of the forms that a project's requirements have.
func parseRequirement(sentence string) (*schema.Requirement, error) {
	sentence = strings.NewReplacer("“", `"`, "”", `"`).Replace(strings.TrimSuffix(sentence, "."))
	r := &schema.Requirement{Name: typedName}
	if parts := neverTouches.FindStringSubmatch(sentence); parts != nil {
		r.NeverTouches = parts[1]
	} else if parts := reaches.FindStringSubmatch(sentence); parts != nil {
		r.Reaches, r.Within = parts[1], parts[2]
	} else if parts := whenThen.FindStringSubmatch(sentence); parts != nil {
		r.When, r.Then, r.Within = parts[1], parts[2], parts[3]
	} else if parts := alwaysNever.FindStringSubmatch(sentence); parts == nil {
		return nil, &diag.Error{Cause: "this is not in the form of a requirement", Remedy: examples}
	} else if strings.EqualFold(parts[1], "always") {
		r.Always = parts[2]
	} else {
		r.Never = parts[2]
	}
	return r, nil
}
