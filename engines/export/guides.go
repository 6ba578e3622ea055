package export

import (
	"cmp"
	"fmt"
	"slices"
)

// A folder has one README.md and one replay, and may hold many behaviours. So each behaviour has a guide and a script
// under names of its own, and those two stand for the last one exported. The script only names its behaviour to a shared one.

// Guide is the name of the behaviour's own README.
func (s *sheet) Guide() string { return "README-" + s.Name + "-" + s.target + ".md" }

// Script is the name of its own replay script.
func (s *sheet) Script() string { return "replay-" + s.Name + "-" + s.target }

const script = `#!/bin/sh
# %s
exec sh "$(dirname -- "$0")/understudy-replay-%s" %s "$@"
`

const forwarder = `#!/bin/sh
# %[1]s
# Runs the replay script of the behaviour that was exported last.
here=$(dirname -- "$0")
for other in "$here"/replay-*; do
	[ "$other" = "$here/%[2]s" ] || { echo "$0: running %[2]s, the last one exported. Each behaviour has a script of its own." >&2; break; }
done
exec sh "$here/%[2]s" "$@"
`

func (s *sheet) withGuides(files []File) []File {
	guide := slices.IndexFunc(files, func(file File) bool { return file.Name == "README.md" })
	if guide < 0 {
		return files
	}
	spelt := cmp.Or(map[string]string{"csharp": s.Class, "go": s.Package}[s.target], s.Name)
	return append(files,
		File{Name: "replay", Data: fmt.Appendf(nil, forwarder, s.Heading, s.Script()), executable: true, shared: true},
		File{Name: s.Guide(), Data: files[guide].Data},
		File{Name: s.Script(), Data: fmt.Appendf(nil, script, s.Heading, s.target, spelt), executable: true})
}
