// Package transpile prints the runtime, and the program behind the replay scripts, in each language. Package code reads them,
// and package backend prints what it has read. The result is the same for every behaviour, so each is made once.
package transpile

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"
	"sync"

	"understudy/engines/internal/backend"
	"understudy/engines/internal/code"
	"understudy/engines/internal/replay"
	"understudy/runtime"
)

// A Language gives the printed code.
type Language func() (backend.Printed, error)

// The languages.
var (
	C          = printedBy(backend.C)
	CSharp     = printedBy(backend.CSharp)
	GDScript   = printedBy(backend.GDScript)
	JavaScript = printedBy(backend.JavaScript)
	Lua        = printedBy(backend.Lua)
	Go         = Language(sync.OnceValues(joinGo))
)

var read = sync.OnceValues(func() ([]*code.Unit, error) {
	return code.Read(plainFiles(runtime.Source, "runtime"), plainFiles(replay.Source, "engines/internal/replay"))
})

func printedBy(printer func(backend.Source) (backend.Printed, error)) Language {
	return sync.OnceValues(func() (printed backend.Printed, err error) {
		units, err := read()
		if err == nil {
			printed, err = printer(backend.Source{Runtime: units[0], Replay: units[1]})
		}
		if err != nil {
			return printed, fmt.Errorf("the runtime cannot be exported, through a fault of this program: %w", err)
		}
		return printed, nil
	})
}

func plainFiles(source fs.FS, folder string) (files []code.File) {
	names, _ := fs.Glob(source, "*.go") // the pattern is well formed
	for _, name := range names {
		if !strings.HasSuffix(name, "_native.go") && !strings.HasSuffix(name, "_test.go") {
			text, _ := fs.ReadFile(source, name) // it is embedded
			files = append(files, code.File{Name: path.Join(folder, name), Text: text})
		}
	}
	return files
}

var goOpening = regexp.MustCompile(`(?ms)\A.*?^package \w+\n(?:.*?^(import \(.*?^\)\n)|\nimport "[^"]*"\n)?`)

// joinGo needs no back end. It gives the runtime's imports as its declarations.
func joinGo() (printed backend.Printed, err error) {
	join := func(files []code.File) (imports, rest string) {
		for _, file := range files {
			opening := goOpening.FindSubmatch(file.Text)
			imports += string(opening[1])
			rest += string(file.Text[len(opening[0]):])
		}
		return imports, rest
	}
	printed.Declarations, printed.Code = join(plainFiles(runtime.Source, ""))
	imports, rest := join(plainFiles(replay.Source, ""))
	printed.Replay = imports + rest
	return printed, nil
}
