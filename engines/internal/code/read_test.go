package code

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestWhatIsNotPlainGoIsRefusedWithItsPlace(t *testing.T) {
	const host = "package p\ntype word = string\nfunc fresh[T any](list []T, count int) []T { return nil }\n"
	const head = "package p\ntype t struct { n int; s string; w word; list []int; all []*t; byID map[string]*t }\n"
	for body, cause := range map[string]string{
		"for r.n > 0 { break }":                     "break",
		"r.n, r.s = 1, ``":                          "a second target",
		"r.n /= 2":                                  "a division of ints",
		"r.n = r.n << 1":                            "arithmetic on bits",
		"r.n = min(r.n, 1)":                         "this use of min",
		"r.n = len(r.s)":                            "the length of what is not a slice",
		"list := r.list; r.n = list[0]":             "a copy",
		"r.list = r.list[1:]":                       "this change of a list",
		"r.s = r.w":                                 "keeping a word in a string",
		"r.w = r.w + r.s":                           "joining strings",
		"for id := range r.byID { r.w = id }":       "a range other than",
		"for i := 9; i > 0; i-- { r.n++ }":          "a loop that does not count up",
		"switch { default: r.n++; case r.n > 0: }":  "a default that does not follow",
		"r.all = fresh(r.all, 2); r.n = len(r.all)": "the length of a list that fresh fills with nil",
		"func() {}()":                               "this call",
		"defer r.f()":                               "this statement",
		"if n := r.n; n > 0 { r.n++ }":              "an if with an initialiser",
		"r.all = append(r.all, &t{})":               "this expression",
	} {
		_, err := Read([]File{{"host.go", []byte(host)}, {"x.go", []byte(head + "func (r *t) f() {\n" + body + "\n}")}})
		assert.ErrorContains(t, err, "x.go:4:", body)
		assert.ErrorContains(t, err, cause, body)
	}
}
