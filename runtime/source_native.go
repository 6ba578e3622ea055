package runtime

import "embed"

// Source has this package's files, from which exports are made.
//
//go:embed *.go program.schema.json
var Source embed.FS
