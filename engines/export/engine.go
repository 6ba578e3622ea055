package export

import (
	"bytes"
	"fmt"
	"go/format"
	"io/fs"
	"path"
	"regexp"
	"strconv"
	"strings"
	"text/template"

	"understudy/condnet/combs"
	"understudy/engines"
	"understudy/engines/internal/backend"
	"understudy/engines/internal/transpile"
	"understudy/internal/base/diag"
	"understudy/internal/base/spelling"
)

var ownPath = regexp.MustCompile(`NAME|CLASS|PACKAGE`)

// An engine is a target of code. Package engines says how its folder is laid out.
type engine struct {
	name, folder string
	language     transpile.Language
}

// A sheet is what a template is filled from.
type sheet struct {
	*behaviour
	Printed backend.Printed
	Comb    *combs.Comb

	Name, Class, Package string
	Heading              string // one line, with the mark
	Title                string // a second, which names the behaviour
	target               string
	combFile             string
	folder               string // that it will be written to, if that is known
	nodes                string // the folder within a Godot game that has its nodes, if that is another
}

func (e engine) target(about string) Target {
	return Target{Name: e.name, About: about, files: e.files}
}

func (e engine) files(comb *combs.Comb, combFile, folder string) ([]File, error) {
	s, err := e.sheet(comb, combFile, folder)
	if err != nil {
		return nil, err
	}
	files, err := s.filesIn(e.folder, func(string) bool { return true })
	return s.withGuides(files), err
}

func (e engine) sheet(comb *combs.Comb, combFile, folder string) (s *sheet, err error) {
	if err := holdable(comb, e.name); err != nil {
		return nil, err
	}
	name := nameOf(combFile)
	stem := codeStem(name, e.name)
	s = &sheet{Comb: comb, Name: spelling.Snake(stem), Class: spelling.Pascal(stem), Package: goPackage(stem),
		Heading: codeHeading, Title: "Exporting the behaviour “" + spelling.Line(name) + "” again replaces this file.",
		target: e.name, combFile: combFile, folder: folder}
	if s.behaviour, err = behaviourOf(comb); err != nil {
		return nil, err
	}
	s.Printed, err = e.language()
	return s, err
}

// filesIn makes the wanted files of an engine's folder. They are asked for by their names in there.
func (s *sheet) filesIn(folder string, wanted func(name string) bool) (files []File, err error) {
	names := strings.NewReplacer("NAME", s.Name, "CLASS", s.Class, "PACKAGE", s.Package, ".starter", "", ".tmpl", "")
	err = fs.WalkDir(engines.Files, folder, func(source string, entry fs.DirEntry, err error) error {
		name := strings.TrimPrefix(source, folder+"/")
		if err != nil || entry.IsDir() || !wanted(name) {
			return err
		}
		file := File{Name: names.Replace(name), starter: strings.Contains(source, ".starter"), shared: !ownPath.MatchString(source)}
		if file.Data, err = s.fill(source); err != nil {
			return err
		}
		files = append(files, file)
		return nil
	})
	return files, err
}

var spellings = template.FuncMap{
	"snake": spelling.Snake, "camel": spelling.Camel, "pascal": spelling.Pascal, "shout": spelling.Shout, "line": spelling.Line,
	"gdscript": backend.GDScriptString, "csharp": backend.CSharpString, "js": backend.CSharpString, "lua": backend.LuaString,
	"c": backend.CString, "markdown": spelling.Markdown, "stems": spelling.Stems, "gdfloat": godotFloat,
	"number":  func(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) },
	"replace": func(text string, pairs ...string) string { return strings.NewReplacer(pairs...).Replace(text) },
}

func (s *sheet) fill(source string) ([]byte, error) {
	if path.Ext(source) != ".tmpl" {
		return engines.Files.ReadFile(source)
	}
	var out bytes.Buffer
	parsed, err := template.New(path.Base(source)).Funcs(spellings).ParseFS(engines.Files, "*.tmpl", source)
	if err == nil {
		err = parsed.Execute(&out, s)
	}
	if err == nil && strings.HasSuffix(source, "PACKAGE.go.tmpl") {
		return format.Source(out.Bytes())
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
