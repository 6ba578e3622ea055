package learn

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"understudy/internal/base/diag"
	"understudy/internal/base/prose"
	"understudy/scene"
)

// kindTaught returns the one kind that the takes and the comb to change are about. A trainee with no kind goes with any.
func kindTaught(takes []*scene.Take, options Options) (kind string, err error) {
	byKind := map[string][]string{}
	for _, take := range takes {
		trainee, err := take.Trainee(options.Agent)
		if err != nil {
			return "", err
		}
		if own := take.KindOf(trainee); own != "" {
			kind, byKind[own] = own, append(byKind[own], take.Name)
		}
	}
	if into := options.Into; into != nil && into.Kind != "" && kind != "" && byKind[into.Kind] == nil {
		return "", &diag.Error{File: byKind[kind][0],
			Cause: fmt.Sprintf("its trainee is of the kind %q, but the comb is for %q", kind, into.Kind),
			Remedy: fmt.Sprintf("Name another trainee with --agent. If it does stand for one, convert it with trainer import --kind %q.",
				kind+"="+into.Kind)}
	}
	if len(byKind) <= 1 {
		return kind, nil
	}
	kinds := slices.Sorted(maps.Keys(byKind))
	var told []string
	for _, kind := range kinds {
		told = append(told, fmt.Sprintf("%q in %s", kind, prose.FirstFew(byKind[kind], 4)))
	}
	return "", &diag.Error{Cause: "a comb is for one kind, but the trainee is " + strings.Join(told, "; "),
		Remedy: fmt.Sprintf("Name the takes of one kind. If the kinds are the same, convert with trainer import --kind %q.",
			kinds[1]+"="+kinds[0])}
}
