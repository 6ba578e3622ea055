package condnet

import (
	"understudy/condnet/combs"
	"understudy/internal/base/disk"
)

// A Comb is a behaviour that a game has loaded.
type Comb struct{ *combs.Comb }

// Load reads the comb file at path, for a game.
func Load(path string) (*Comb, error) {
	comb, err := ParseFile(path)
	if err != nil {
		return nil, err
	}
	return &Comb{comb}, nil
}

// Compile builds the net that runs the comb.
func (c *Comb) Compile() (*Net, error) { return Compile(c.Comb) }

// ParseFile is Parse for the file at path, and those that it includes.
func ParseFile(path string) (*combs.Comb, error) {
	data, err := disk.ReadFile(path, combs.LargestComb)
	if err != nil {
		return nil, err
	}
	return ParseIncluding(path, data, func(included string) ([]byte, error) { return disk.ReadNamedBy(path, included, combs.LargestComb) })
}

// Parse reads a comb file that includes no other from memory. Errors cite name. A comb that it returns compiles.
func Parse(name string, data []byte) (*combs.Comb, error) { return ParseIncluding(name, data, nil) }

// ParseIncluding is Parse for any comb. It calls read with the path of each included file, joined to name's folder.
func ParseIncluding(name string, data []byte, read func(path string) ([]byte, error)) (*combs.Comb, error) {
	return combs.Read(name, data, read, func(comb *combs.Comb) error {
		_, err := Compile(comb)
		return err
	})
}
