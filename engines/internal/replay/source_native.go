package replay

import "embed"

// Source has this package's files, for the transpiler.
//
//go:embed *.go
var Source embed.FS
