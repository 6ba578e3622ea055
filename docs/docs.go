// Package docs embeds the manual, which the studio's Help menu shows.
package docs

import "embed"

// Files has the pages and their pictures.
//
//go:embed *.md images
var Files embed.FS
