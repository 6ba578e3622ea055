package scene

import (
	"encoding/json"
	"errors"
	"fmt"

	"understudy/internal/base/diag"
)

// StateVersion reads the format of a state that was saved as JSON, and refuses one that is later than the newest.
func StateVersion(data []byte, newest int) (int, error) {
	var saved struct{ Version int }
	switch err := json.Unmarshal(data, &saved); {
	case err != nil:
		return 0, err
	case saved.Version > newest:
		return 0, &diag.Error{Cause: fmt.Sprintf("the state has format %d, and this program reads format %d", saved.Version, newest),
			Remedy: "Restore it with a newer Understudy."}
	case saved.Version < 1:
		return 0, errors.New("the state does not give its format, so it is something else, or damaged")
	}
	return saved.Version, nil
}
