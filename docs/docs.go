// Package docs embeds the manual, which the studio's Help menu shows.
package docs

import "embed"

// Files has the pages and their pictures. The README's film is no part of them.
//
//go:embed *.md images/*.png
var Files embed.FS
