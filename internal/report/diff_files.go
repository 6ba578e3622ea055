package report

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
)

// A Comparison is two comb files. Either may be a copy that git has put far from the files that it includes.
type Comparison struct {
	Before, After string
	Includes      string // a folder in which to look for those files, or empty
	// Missing lists the included files that Diff found nowhere, and took to be empty.
	Missing []string
}

// Diff reads both files and compares them. The null device stands for no comb.
func (c *Comparison) Diff() ([]Change, error) {
	before, err := c.load(c.Before, c.After)
	if err != nil {
		return nil, err
	}
	after, err := c.load(c.After, c.Before)
	if err != nil {
		return nil, err
	}
	return Diff(before, after), nil
}

func (c *Comparison) load(path, other string) (*combs.Comb, error) {
	if path == "/dev/null" || path == os.DevNull || path == "nul" { // git gives the first or the last on Windows
		return nil, nil
	}
	data, err := disk.ReadFile(path, combs.LargestComb)
	if err != nil {
		return nil, err
	}
	missing := ""
	comb, err := condnet.ParseIncluding(path, data, func(included string) ([]byte, error) {
		relative, err := filepath.Rel(filepath.Dir(path), included)
		if err != nil {
			return nil, err
		}
		for _, folder := range []string{filepath.Dir(path), c.Includes, filepath.Dir(other)} {
			data, err := disk.ReadNamedBy(filepath.Join(folder, filepath.Base(path)), filepath.Join(folder, relative), combs.LargestComb)
			if folder != "" && !errors.Is(err, fs.ErrNotExist) {
				return data, err
			}
		}
		missing = relative
		if !slices.Contains(c.Missing, missing) {
			c.Missing = append(c.Missing, missing)
		}
		return []byte("otherwise halt"), nil
	})
	if fault := (*diag.Error)(nil); missing != "" && errors.As(err, &fault) {
		fault.Remedy = fmt.Sprintf("The included file %s was not found. If this line needs it, name its folder with --includes.", missing)
	}
	return comb, err
}
