package mesh

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"understudy/internal/base/disk"
)

var (
	errOutside  = errors.New("lies outside the model's folder")
	errMissing  = errors.New("is missing")
	errEncoding = errors.New("is named by a file that must be saved again as UTF-8")
	errTooLarge = fmt.Errorf("is larger than %d MB, which is the limit", largestFile>>20)
)

func readFile(files fs.FS, name string) ([]byte, error) {
	info, err := fs.Stat(files, name)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("is not a plain file")
	case info.Size() > largestFile:
		return nil, errTooLarge
	}
	return fs.ReadFile(files, name)
}

// refer reads a file that the model names. The error completes a sentence that begins with the name.
// Exporters often write the path of their own machine, so the bare name is tried too.
func (b *builder) refer(reference string) ([]byte, error) {
	reference = path.Clean(strings.ReplaceAll(reference, `\`, "/"))
	found, err := b.find(reference)
	if err != nil {
		var again error
		found, again = b.find(path.Base(reference))
		if again != nil {
			return nil, err
		}
	}
	data, err := readFile(b.files, path.Join(path.Dir(b.name), found))
	if err == nil && !slices.Contains(b.Files, found) {
		b.Files = append(b.Files, found)
	}
	return data, err
}

// find walks down from the model's folder. It forgives the case of letters and the form of accents, as macOS does,
// and follows no link.
func (b *builder) find(reference string) (found string, err error) {
	if !utf8.ValidString(reference) {
		return "", errEncoding
	}
	if !fs.ValidPath(reference) || strings.Contains(reference, ":") {
		return "", errOutside
	}
	for part := range strings.SplitSeq(reference, "/") {
		entries, _ := fs.ReadDir(b.files, path.Join(path.Dir(b.name), found)) // what cannot be listed is missing
		i := slices.IndexFunc(entries, func(entry fs.DirEntry) bool { return entry.Name() == part })
		if i < 0 {
			i = slices.IndexFunc(entries, func(entry fs.DirEntry) bool {
				return strings.EqualFold(disk.Composed(entry.Name()), disk.Composed(part))
			})
		}
		if i < 0 {
			return "", errMissing
		}
		if entries[i].Type()&(fs.ModeSymlink|fs.ModeIrregular) != 0 {
			return "", errors.New("is a link, which could lead outside the model's folder")
		}
		found = path.Join(found, entries[i].Name())
	}
	return found, nil
}

func (b *builder) warn(format string, values ...any) {
	const mostWarnings = 20
	if text := fmt.Sprintf(format, values...); len(b.Warnings) < mostWarnings && !slices.Contains(b.Warnings, text) {
		b.Warnings = append(b.Warnings, text)
	}
}
