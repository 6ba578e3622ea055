package export

// A code target is a folder of templates. In a template's path, NAME, CLASS and PACKAGE stand for the behaviour's
// name as snake_case, as PascalCase and as a Go package. One whose name has ".starter" in it is the user's to change.
// One with MAJOR in its path is filled once for each major version of Godot.

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"fmt"
	"io/fs"
	"regexp"
	"strconv"
	"strings"
	"text/template"

	"understudy/condnet/combs"
	"understudy/engines/export/internal/backend"
	"understudy/engines/export/internal/lower"
	"understudy/internal/base/diag"
	"understudy/internal/base/spelling"
)

//go:embed templates
var templates embed.FS

var ownPath = regexp.MustCompile(`NAME|CLASS|PACKAGE`)

type engine struct {
	name    string
	print   func(backend.Program) backend.Printed
	bounded bool
}

// A sheet is what a template is filled from.
type sheet struct {
	*lower.Behaviour
	Printed backend.Printed
	Comb    *combs.Comb
	Godot   godotWords

	Name, Class, Package string
	Heading              string // one line, with the mark
	target               string
}

// Edition tells one printed module from another. A live world's server names those that it sends in the same way.
func (s *sheet) Edition() string {
	sum := sha256.Sum256([]byte(s.Printed.Code))
	return hex.EncodeToString(sum[:8])
}

func (e engine) target(about string) Target {
	return Target{Name: e.name, About: about, files: e.files}
}

func (e engine) files(comb *combs.Comb, name string) (files []File, err error) {
	if err := holdable(comb, e.name); err != nil {
		return nil, err
	}
	behaviour, err := lower.Comb(comb, e.bounded)
	if err != nil {
		return nil, err
	}
	stem := codeStem(name, e.name)
	s := &sheet{Behaviour: behaviour, Comb: comb, Name: spelling.Snake(stem), Class: spelling.Pascal(stem), Package: backend.GoPackage(stem),
		Heading: codeHeading, target: e.name}
	s.Printed = e.print(backend.Program{Name: stem, Behaviour: behaviour.Code, Replay: behaviour.Replay,
		Heading: s.Heading + "\nExporting the behaviour “" + spelling.Line(name) + "” again replaces this file.\n" +
			s.Guide() + " shows how to use it."})
	folder := "templates/" + e.name + "/"
	err = fs.WalkDir(templates, strings.TrimSuffix(folder, "/"), func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		for _, s.Godot = range godotsFor(path) {
			file := File{Name: strings.NewReplacer("NAME", s.Name, "CLASS", s.Class, "PACKAGE", s.Package, "MAJOR", s.Godot.Major,
				".starter", "", ".tmpl", "").Replace(strings.TrimPrefix(path, folder)),
				executable: entry.Name() == "replay.tmpl", starter: strings.Contains(path, ".starter"), shared: !ownPath.MatchString(path)}
			if file.Data, err = s.fill(path, entry.Name()); err != nil {
				return err
			}
			files = append(files, file)
		}
		return nil
	})
	return s.withGuides(files), err
}

var spellings = template.FuncMap{
	"snake": spelling.Snake, "camel": spelling.Camel, "pascal": spelling.Pascal, "shout": spelling.Shout, "line": spelling.Line,
	"gdscript": backend.GDScriptString, "csharp": backend.CSharpString, "js": backend.CSharpString, "lua": backend.LuaString,
	"number":   func(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) },
	"markdown": spelling.Markdown,
	"stems":    spelling.Stems,
}

func (s *sheet) fill(path, name string) ([]byte, error) {
	var out bytes.Buffer
	parsed, err := template.New(name).Funcs(spellings).ParseFS(templates, "templates/*.tmpl", path)
	if err == nil {
		err = parsed.Execute(&out, s)
	}
	return out.Bytes(), err
}

// holdable refuses a name with a zero byte in it for the targets whose strings end there.
func holdable(comb *combs.Comb, target string) error {
	if target != "c" && target != "godot" {
		return nil
	}
	refuse := func(where string, texts ...string) error {
		if text := strings.Join(texts, " "); !strings.Contains(text, "\x00") && !strings.Contains(strings.ReplaceAll(text, `\\`, ""), `\x00`) {
			return nil
		}
		return &diag.Error{Cause: fmt.Sprintf("%s cannot be exported to %s: it has a name with a zero byte in it", where, target),
			Remedy: "Take that character out of the name."}
	}
	for _, t := range comb.Teeth {
		texts := []string{strconv.Quote(t.Name), t.Least, t.Most, comb.Stimulus(&t).String(),
			combs.Mode{Form: combs.Sequence, Parts: t.Do}.String()}
		if t.Hold.Stimulus != nil {
			texts = append(texts, t.Hold.Stimulus.String())
		}
		for _, d := range t.Detects {
			texts = append(texts, d.When.String(), fmt.Sprint(d.Concludes))
		}
		if err := refuse(fmt.Sprintf("the tooth %q", t.Name), texts...); err != nil {
			return err
		}
	}
	for _, r := range comb.Rules {
		if err := refuse(fmt.Sprintf("the rule %q", r.Name), r.When.String(), fmt.Sprint(r.Concludes), r.Group); err != nil {
			return err
		}
	}
	for _, b := range comb.Beliefs {
		if err := refuse(fmt.Sprintf("the belief %q", b.Name), b.Name, b.Start.Word); err != nil {
			return err
		}
	}
	return refuse("the comb", fmt.Sprintf("%q %q %q %q", comb.Otherwise, comb.Phases, comb.Channels, comb.Vocabulary.Added()))
}
