package rename

import (
	"regexp"
	"strings"

	"understudy/xstl"
)

// places lists where each sort of name can stand in project.yaml and in a scene.
// A "*" is any key or item, and a path that ends in ":" is the key itself. A new key that holds a name needs a path here.
var places = map[xstl.Sort][]string{
	xstl.KindName:   {"kinds/*:", "kinds/*/actions/*/face", "kinds/*/actions/*/target", "cast/*/kind"},
	xstl.ActionName: {"kinds/*/actions/*:", "starts_with"},
	xstl.StateName:  {"kinds/*/actions/*/state", "cast/*/state", "cast/*/pattern/*/state"},
	xstl.EventName:  {"kinds/*/actions/*/emit", "cast/*/pattern/*/emit", "cast/*/pattern/*/until/event"},
}

var placePatterns = func() map[xstl.Sort]*regexp.Regexp {
	patterns := map[xstl.Sort]*regexp.Regexp{}
	for sort, paths := range places {
		patterns[sort] = regexp.MustCompile("^(" + strings.ReplaceAll(strings.Join(paths, "|"), "*", "[^/:]+") + ")$")
	}
	return patterns
}()

// sortAt is empty for a place that holds no name.
func sortAt(path string) xstl.Sort {
	for sort, pattern := range placePatterns {
		if pattern.MatchString(path) {
			return sort
		}
	}
	return ""
}
