package export_test

import (
	"fmt"
	"log"

	"understudy/condnet"
	"understudy/engines/export"
)

func Example() {
	comb, err := condnet.Parse("guard.comb", []byte(`
tooth "chase"
  when a thief is near
  do chase
otherwise patrol`))
	if err != nil {
		log.Fatal(err)
	}
	files, err := export.Files(comb, "guard.comb", "lua")
	if err != nil {
		log.Fatal(err)
	}
	for _, file := range files {
		fmt.Println(file.Name)
	}
	// Output:
	// guard-names.lua
	// guard-program.lua
	// guard.lua
	// README.md
	// main.lua
	// understudy-replay-lua
	// understudy.lua
	// replay
	// README-guard-lua.md
	// replay-guard-lua
}
