package form

import (
	"fmt"
	"slices"

	"understudy/internal/base/filename"
	"understudy/internal/project/yamlfile"
)

// Numbered gives a name the first number that is free. It ignores case, as some file systems do.
func Numbered(stem string, taken []string) string {
	for n := 1; ; n++ {
		if name := fmt.Sprintf("%s-%d", stem, n); !hasFolded(taken, name) {
			return name
		}
	}
}

// Unused numbers a name only if it is taken, here or by Windows.
func Unused(name string, taken []string) string {
	if !hasFolded(taken, name) && !filename.IsDevice(name) {
		return name
	}
	return Numbered(name, append(slices.Clip(taken), name+"-1"))
}

func hasFolded(names []string, name string) bool {
	return slices.ContainsFunc(names, func(other string) bool { return filename.Same(other, name) })
}

// CheckName refuses what cannot name a body or a file.
func CheckName(name string, taken []string) error {
	switch {
	case !yamlfile.IsName(name) || len(name) > 100:
		return Refuse("Use up to 100 letters and digits, with spaces, - or _ between them.", "%.40q cannot be a name", name)
	case slices.Contains(taken, name):
		return Refuse("Choose another.", "the name %q is taken", name)
	}
	return nil
}
