package export

import "fmt"

// A folder has one README.md and one replay, and may hold many behaviours. So each behaviour has a guide and a script
// under names of its own, and those two stand for the last one exported.

// Guide is the name of the behaviour's own README.
func (s *sheet) Guide() string { return "README-" + s.Name + "-" + s.target + ".md" }

// Script is the name of its own replay script.
func (s *sheet) Script() string { return "replay-" + s.Name + "-" + s.target }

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
	for i, file := range files {
		switch file.Name {
		case "README.md":
			files = append(files, File{Name: s.Guide(), Data: file.Data})
		case "replay":
			files = append(files, File{Name: s.Script(), Data: file.Data, executable: true})
			files[i].Data = fmt.Appendf(nil, forwarder, s.Heading, s.Script())
		}
	}
	return files
}
