package project

import (
	"fmt"
	"slices"

	"understudy/internal/base/diag"
	"understudy/playback/falsify"
)

// SetDials makes these a scene's own dials. Those that stay as they are keep their lines.
func (d *Draft) SetDials(scene string, dials []falsify.Dial) error {
	s, err := d.project.Scene(scene)
	if err != nil {
		return d.fail(err)
	}
	file := d.project.SceneFile(s.Name)
	fresh := slices.DeleteFunc(slices.Clone(dials), func(dial falsify.Dial) bool { return slices.Contains(s.Dials, dial) })
	var gone []int
	for i, old := range s.Dials {
		if slices.Contains(dials, old) {
			continue
		}
		if at := slices.IndexFunc(fresh, old.TurnsAs); at >= 0 {
			d.putDial(file, d.itemOf(file, s.Dials, i), fresh[at])
			fresh = slices.Delete(fresh, at, at+1)
		} else {
			gone = append(gone, i)
		}
	}
	for _, dial := range fresh {
		if len(d.itemsWith(file, dial.Body)) == 0 {
			d.addItemFor(file, dial)
		} else {
			d.putDial(file, d.itemsWith(file, dial.Body)[0], dial)
		}
	}
	for _, i := range slices.Backward(gone) {
		d.removeDial(file, d.itemOf(file, s.Dials, i), s.Dials[i])
	}
	return d.fault
}

// itemOf finds the place in "vary" of one of the dials that were read from it. A file may turn one thing twice.
func (d *Draft) itemOf(file string, dials []falsify.Dial, i int) int {
	earlier := slices.DeleteFunc(slices.Clone(dials[:i]), func(other falsify.Dial) bool { return !dials[i].TurnsAs(other) })
	if places := d.itemsWith(file, dials[i].Body, keysOf(dials[i])...); len(earlier) < len(places) {
		return places[len(earlier)]
	}
	_ = d.fail(&diag.Error{File: d.project.cite(file), Cause: "what may vary cannot be changed so",
		Remedy: "Make the change in a text editor."})
	return 0
}

func keysOf(dial falsify.Dial) []any {
	if dial.Aspect == falsify.Variable {
		return []any{"variables", dial.Name}
	}
	return []any{string(dial.Aspect)}
}

func valueOf(dial falsify.Dial) any {
	if dial.Aspect == falsify.Present {
		return dial.Most
	}
	return []float64{dial.Least, dial.Most}
}

// itemsWith lists the places in "vary" of a body's items that have the keys.
func (d *Draft) itemsWith(file, body string, keys ...any) (places []int) {
	var items []struct{ Body string }
	d.Get(file, &items, "vary")
	for i, item := range items {
		if item.Body == body && d.Get(file, new(any), append([]any{"vary", i}, keys...)...) {
			places = append(places, i)
		}
	}
	return places
}

func (d *Draft) putDial(file string, item int, dial falsify.Dial) {
	_ = d.Set(file, valueOf(dial), append([]any{"vary", item}, keysOf(dial)...)...) // the draft keeps the fault
}

func (d *Draft) addItemFor(file string, dial falsify.Dial) {
	value := valueOf(dial)
	for _, key := range slices.Backward(keysOf(dial)) {
		value = Fields{{Key: fmt.Sprint(key), Value: value}}
	}
	item, _ := value.(Fields)
	if dial.Body != "" {
		item = append(Fields{{Key: "body", Value: dial.Body}}, item...)
	}
	_ = d.Append(file, item, "vary") // the draft keeps the fault
}

// removeDial also removes what that leaves empty.
func (d *Draft) removeDial(file string, item int, dial falsify.Dial) {
	path := append([]any{"vary", item}, keysOf(dial)...)
	for ; len(path) > 2; path = path[:len(path)-1] {
		var siblings map[string]any
		if d.Get(file, &siblings, path[:len(path)-1]...); len(path) == 3 {
			delete(siblings, "body")
		}
		if len(siblings) > 1 {
			break
		}
	}
	if len(path) == 2 && !d.Get(file, new(any), "vary", 1) {
		path = path[:1]
	}
	_ = d.Delete(file, path...) // the draft keeps the fault
}
