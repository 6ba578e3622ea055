package export

// These rules name a behaviour's files, classes and modules. Users' scenes and code refer to those, so a name depends
// only on the behaviour's own name and the target, and stays the same in later releases.

import (
	"path/filepath"
	"slices"
	"strings"

	"understudy/internal/base/filename"
	"understudy/internal/base/spelling"
)

// Some language, engine or file of ours has each of these names already.
var takenInCode = strings.Fields(`agent body break calc case chan class const continue default defer else engine for func go goto if import
	init interface main map math model package range readme recorder replay return saved scene select stdio string struct switch system
	table three time tuning type understudy unity var`)

// takenIn has the names that only one target cannot use, as it spells them.
var takenIn = map[string][]string{
	// These would hide a header that the code includes, or give a type the name of one of its functions.
	"c": strings.Fields("features stdarg stdbool stddef stdlib agent_transfer calc_is"),
	// Unity has a NavMeshAgent, and the package an UnderstudyAssetAgent.
	"csharp": {"NavMesh", "UnderstudyAsset"},
	// A keyword, and names that the go command treats in its own way.
	"go": strings.Fields("fallthrough documentation vendor"),
	// Lua or LÖVE has these modules.
	"lua": strings.Fields("bit bit32 conf coroutine debug enet ffi io jit love ltn12 mime os socket utf8"),
}

// spellIn has the targets whose files are not named in snake_case.
var spellIn = map[string]func(string) string{"csharp": spelling.Pascal, "go": goPackage}

// nameOf is the name of the behaviour in a file.
func nameOf(file string) string { return strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)) }

// codeStem gives the lower-case words from which a target's code spells a behaviour's name.
func codeStem(name, target string) string {
	stem := spelling.Own(name, "behaviour")
	spelt := spelling.Snake(stem)
	if spell := spellIn[target]; spell != nil {
		spelt = spell(stem)
	}
	if slices.Contains(takenInCode, goPackage(stem)) || slices.Contains(takenIn[target], spelt) || filename.IsDevice(spelt) {
		return stem + " behaviour"
	}
	return stem
}

// netStem is the name of a net's file, without its extension.
func netStem(name string) string {
	stem := spelling.Snake(spelling.Own(name, "behaviour"))
	if filename.IsDevice(stem) {
		return stem + "_behaviour"
	}
	return stem
}

// OfProcedure takes the files of a procedure's export, of which the first is the net and is named after the procedure.
// It respells that name only if some system cannot hold it.
func OfProcedure(file string, files []File) []File {
	files = slices.Clone(files)
	for i := range files {
		files[i].source = file
		files[i].shared = i > 0
	}
	net := &files[0]
	isTaken := slices.ContainsFunc(files[1:], func(other File) bool { return filename.Same(other.Name, net.Name) })
	if isTaken || filename.Check(net.Name) != nil {
		net.Name = spelling.Snake(spelling.Own(nameOf(net.Name), "net")) + "_procedure" + filepath.Ext(net.Name)
	}
	return files
}
