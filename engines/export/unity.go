package export

// A Unity project has one copy of the runtime and the components: in the package, or else in the folder of its first export.

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"understudy/condnet/combs"
	"understudy/engines/internal/transpile"
	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
	"understudy/internal/base/prose"
)

const (
	unityPackage    = "org.understudy.agents"
	unityRuntime    = "Understudy.cs"
	unityComponents = "Unity/Shared/"
	unityBody       = "UnderstudyBody.cs"
)

var csharp = engine{name: "csharp", folder: "unity", language: transpile.CSharp}

// A unityProject is the folder that has Assets.
type unityProject struct{ disk.Folder }

// IsUnityProject reports whether a folder is that of a Unity project.
func IsUnityProject(folder string) bool {
	has := func(name string) bool { return exists(filepath.Join(folder, name)) }
	return has("Assets") && (has("ProjectSettings") || has("Packages"))
}

// unityProjectAbove finds the project whose assets a folder is among.
func unityProjectAbove(folder string) (project unityProject, found bool) {
	if folder == "" {
		return project, false
	}
	for inner, _ := filepath.Abs(folder); inner != filepath.Dir(inner); inner = filepath.Dir(inner) {
		if filepath.Base(inner) == "Assets" && IsUnityProject(filepath.Dir(inner)) {
			return unityProject{disk.Folder(filepath.Dir(inner))}, true
		}
	}
	return project, false
}

// assets lists the files below Assets that have one of some extensions, but for those that Unity passes over.
func (u unityProject) assets(extensions ...string) (names []string) {
	_ = fs.WalkDir(u.Folder, "Assets", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil: // what cannot be read holds nothing of ours
		case entry.IsDir() && (strings.HasPrefix(entry.Name(), ".") || strings.HasSuffix(name, "~")):
			return fs.SkipDir
		case !entry.IsDir() && slices.Contains(extensions, path.Ext(name)):
			names = append(names, name)
		}
		return nil //nolint:nilerr // as the first case says
	})
	return names
}

// read gives nil for a file that cannot be read.
func (u unityProject) read(name string) []byte {
	data, _ := u.ReadFileUpTo(name, largestFile)
	return data
}

// embeddedPackage is the package's folder, whatever that is called. It is empty if there is none.
func (u unityProject) embeddedPackage() string {
	manifests, _ := fs.Glob(u.Folder, "Packages/*/package.json") // the pattern is well formed
	for _, name := range manifests {
		var manifest struct{ Name string }
		if json.Unmarshal(u.read(name), &manifest) == nil && manifest.Name == unityPackage {
			return path.Dir(name)
		}
	}
	return ""
}

// hasPackage is also true of one that Unity's package manager has brought from elsewhere.
func (u unityProject) hasPackage() bool {
	return u.embeddedPackage() != "" || bytes.Contains(u.read("Packages/manifest.json"), []byte(`"`+unityPackage+`"`))
}

// outdatedAgents picks the components of behaviours that need the shared classes of an earlier release.
func outdatedAgents(folder disk.Folder, scripts []string) (outdated []string) {
	for _, name := range scripts {
		if strings.HasSuffix(name, "Agent.cs") && path.Base(name) != "UnderstudyAgent.cs" {
			data, _ := folder.ReadFileUpTo(name, largestFile) // one that cannot be read has no heading
			if hasHeading(data) && bytes.Contains(data, []byte("internal override")) {
				outdated = append(outdated, name)
			}
		}
	}
	return outdated
}

func isSharedClass(name string) bool {
	return name == unityRuntime || strings.HasPrefix(name, unityComponents)
}

// inPackage is where the package has a shared file of an export.
func inPackage(name string) string { return "Runtime/" + path.Base(name) }

// csharpFiles leaves out the shared classes if the folder lies in a Unity project that has them elsewhere.
func csharpFiles(comb *combs.Comb, combFile, folder string) ([]File, error) {
	files, err := csharp.files(comb, combFile, folder)
	project, found := unityProjectAbove(folder)
	if err != nil || !found {
		return files, err
	}
	notes := outdatedNeighbours(disk.Folder(folder), files)
	own := slices.DeleteFunc(slices.Clone(files), func(file File) bool { return isSharedClass(file.Name) })
	install := "Run: trainer addon " + string(project.Folder)
	switch hasCopy := exists(filepath.Join(folder, unityComponents, unityBody)); {
	case hasCopy && project.hasPackage():
		notes = append(notes, "The package and "+folder+" both have the components, and only one should. "+install)
	case hasCopy:
	case project.hasPackage():
		if home := project.embeddedPackage(); home != "" && !project.hasSame(files, home, inPackage) {
			notes = append(notes, "The project's package is not that of this version of Understudy. "+install)
		}
		files = own
	default:
		home := project.exportWithComponents()
		if home != "" && !project.hasSame(files, home, path.Clean) {
			return nil, &diag.Error{File: project.Path(home),
				Cause:  "the project's components are in this folder, and are not those of this version, so nothing was written",
				Remedy: "Export into that folder, or first export its behaviours again."}
		} else if home != "" {
			files = own
		}
	}
	files[0].notes = notes
	return files, nil
}

func outdatedNeighbours(folder disk.Folder, files []File) []string {
	scripts, _ := fs.Glob(folder, "Unity/*Agent.cs") // the pattern is well formed
	others := slices.DeleteFunc(outdatedAgents(folder, scripts), func(name string) bool {
		return slices.ContainsFunc(files, func(file File) bool { return file.Name == name })
	})
	if len(others) == 0 {
		return nil
	}
	return []string{"Export the other behaviours in " + string(folder) + " again before you return to Unity. An earlier release wrote " +
		prose.List(others, "and") + ", which cannot be compiled with the new components."}
}

// sweepUnityComponents plans to remove the shared classes that an earlier export wrote and this one does not, as Unity compiles all.
func (p *plan) sweepUnityComponents() {
	for _, name := range p.filesBelow(unityComponents) {
		if p.writes(unityComponents+unityBody) && path.Ext(name) == ".cs" && !p.writes(name) {
			p.sweepFile(name)
		}
	}
}

// exportWithComponents is empty if no folder below Assets has them.
func (u unityProject) exportWithComponents() string {
	for _, name := range u.assets(".cs") {
		if home, isBody := strings.CutSuffix(name, "/"+unityComponents+unityBody); isBody && hasHeading(u.read(name)) {
			return home
		}
	}
	return ""
}

// hasSame reports whether a folder has the shared classes of an export, each at some place.
func (u unityProject) hasSame(files []File, home string, place func(name string) string) bool {
	return !slices.ContainsFunc(files, func(file File) bool {
		return isSharedClass(file.Name) && digest(u.read(path.Join(home, place(file.Name)))) != digest(file.Data)
	})
}
