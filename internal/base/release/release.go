// Package release tells which version of the program this is.
package release

import (
	"fmt"
	"runtime/debug"
)

const number = "0.1.0"

// Version adds the commit to the release number, if the build recorded one.
func Version() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				return fmt.Sprintf("%s (%.10s)", number, setting.Value)
			}
		}
	}
	return number
}
