package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
)

var (
	// What a usage line calls a path or an address, which must keep its bytes.
	pathPlaceholder = regexp.MustCompile(`^\[?(FILE|DIR|PATH|PROJECT|TAKE|URL|ADDRESS|ORIGINS|[A-Z]+\.[a-z]+)\b`)
	flagInUsage     = regexp.MustCompile(` --?\w\S* \S+`)
)

// composeArguments composes the accents of every argument and flag that is not a path, as those of files are.
// It changes args in place, where the command finds them.
func composeArguments(command *cobra.Command, args []string) (err error) {
	compose := func(text string) string {
		if !utf8.ValidString(text) {
			err = &diag.Error{Cause: fmt.Sprintf("the argument %.80q is not UTF-8", text),
				Remedy: "Set the terminal's encoding, or that of the script which holds the command, to UTF-8."}
		}
		return disk.Composed(text)
	}
	placeholders := strings.Fields(flagInUsage.ReplaceAllString(command.Use, "")) // after the command's name; the last may repeat
	for i, arg := range args {
		if command.HasParent() && !pathPlaceholder.MatchString(placeholders[min(i+1, len(placeholders)-1)]) {
			args[i] = compose(arg)
		}
	}
	command.Flags().Visit(func(flag *pflag.Flag) {
		if placeholder, _ := pflag.UnquoteUsage(flag); !pathPlaceholder.MatchString(placeholder) {
			changeFlag(flag, compose)
		}
	})
	return err
}

func changeFlag(flag *pflag.Flag, change func(string) string) {
	if list, is := flag.Value.(pflag.SliceValue); is {
		items := slices.Clone(list.GetSlice())
		for i, item := range items {
			items[i] = change(item)
		}
		_ = list.Replace(items) // they have been accepted once
	} else if changed := change(flag.Value.String()); changed != flag.Value.String() {
		_ = flag.Value.Set(changed) // as above
	}
}
