package export

// A scene refers to a component's script by the GUID in the .meta file beside that. So when the package takes the place of an export's
// shared classes, their .meta files move with them, as if they had been dragged in Unity, and no scene or prefab is touched.

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
	"understudy/internal/base/prose"
	"understudy/internal/base/release"
)

const unityPackageSources = "unity-package"

// PackageVersion is the number of this release.
func (*sheet) PackageVersion() string {
	number, _, _ := strings.Cut(release.Version(), " ")
	return number
}

// InstallUnityPackage puts the package in a Unity project, or brings it up to date, and gives its folder. The shared classes of
// the project's exports move into it. It replaces files as [Source.Write] does, and writes nothing if any is in its way.
func InstallUnityPackage(projectFolder string) (folder string, notes []string, err error) {
	project := unityProject{disk.Folder(projectFolder)}
	home := cmp.Or(project.embeddedPackage(), "Packages/"+unityPackage)
	scripts := project.assets(".cs")
	if outdated := outdatedAgents(project.Folder, scripts); len(outdated) > 0 {
		return "", nil, &diag.Error{File: projectFolder,
			Cause:  "an earlier release wrote " + prose.List(outdated, "and") + ", which the package cannot run, so nothing was written",
			Remedy: "Export each of those behaviours into its folder again, and then install the package. Your scenes stay as they are."}
	}
	files, err := unityPackageFiles()
	if err != nil {
		return "", nil, err
	}
	copies := slices.DeleteFunc(scripts, func(name string) bool {
		return !slices.ContainsFunc(files, func(f File) bool { return f.Name == inPackage(name) }) || !hasHeading(project.read(name))
	})
	metas, err := project.metasToKeep(home, copies)
	if err != nil {
		return "", nil, err
	}
	removals, err := project.planRemovals(slices.Concat(copies, project.droppedScripts(home, files)), home)
	if err != nil {
		return "", nil, err
	}
	if notes, err = (Source{}).Write(project.Path(home), files); err != nil {
		return "", nil, err
	}
	// The copies go last, so that installing again finishes what was cut short.
	if err := project.WriteFiles(metas); err != nil {
		return "", nil, err
	}
	for _, removal := range removals {
		if err := removal.removeScripts(); err != nil {
			return "", nil, err
		}
	}
	return project.Path(home), append(notes, project.notesOnMoving(copies)...), nil
}

func unityPackageFiles() ([]File, error) {
	printed, err := csharp.language()
	if err != nil {
		return nil, err
	}
	s := &sheet{Heading: codeHeading, Printed: printed}
	files, err := s.filesIn(csharp.folder, func(name string) bool { return isSharedClass(strings.TrimSuffix(name, ".tmpl")) })
	if err != nil {
		return nil, err
	}
	for i := range files {
		files[i].Name = inPackage(files[i].Name)
	}
	own, err := s.filesIn(unityPackageSources, func(string) bool { return true })
	files = append(files, own...)
	metas := []File{metaOf("Runtime"), metaOf("Editor")}
	for i := range files {
		files[i].installed = true
		metas = append(metas, metaOf(files[i].Name))
	}
	return append(files, metas...), err
}

// metaOf derives a GUID from the file's own name, so that it is the same in every project and release. Unity fills in the rest.
func metaOf(name string) File {
	data := fmt.Appendf(nil, "fileFormatVersion: 2\nguid: %.16x\n", sha256.Sum256([]byte(unityPackage+"/"+path.Base(name))))
	if path.Ext(name) == "" {
		data = append(data, "folderAsset: yes\n"...)
	}
	return File{Name: name + ".meta", Data: data, starter: true}
}

var guidLine = regexp.MustCompile(`(?m)^guid: ([0-9a-fA-F]{32})`)

func (u unityProject) guidOf(script string) string {
	if match := guidLine.FindSubmatch(u.read(script + ".meta")); match != nil {
		return string(match[1])
	}
	return ""
}

// metasToKeep gives each of the package's scripts the .meta file of its copy. Of several copies, it is the one that scenes use.
func (u unityProject) metasToKeep(home string, copies []string) (map[string][]byte, error) {
	rivals := map[string][]string{} // by the package's script: the copies that differ in their GUIDs, with its own last
	for _, name := range copies {
		rivals[path.Join(home, inPackage(name))] = append(rivals[path.Join(home, inPackage(name))], name)
	}
	var doubtful []string
	for script, names := range rivals {
		rivals[script] = u.oneOfEachGUID(append(names, script))
		if len(rivals[script]) > 1 {
			doubtful = append(doubtful, rivals[script]...)
		}
	}
	users, metas := u.usersOf(doubtful), map[string][]byte{}
	for script, names := range rivals {
		used := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return users[name] == "" })
		if len(used) > 1 {
			return nil, &diag.Error{File: string(u.Folder),
				Cause: fmt.Sprintf("%s uses %s, and %s uses its copy %s. Only one can stay, so nothing was written",
					users[used[0]], used[0], users[used[1]], used[1]),
				Remedy: "In Unity, replace the components of one copy with those of the other, and install again."}
		}
		if chosen := slices.Concat(used, names); len(chosen) > 0 {
			metas[script+".meta"] = u.read(chosen[0] + ".meta")
		}
	}
	return metas, nil
}

// oneOfEachGUID also leaves out the scripts that have none.
func (u unityProject) oneOfEachGUID(scripts []string) (kept []string) {
	seen := map[string]bool{"": true}
	for _, script := range scripts {
		if guid := u.guidOf(script); !seen[guid] {
			seen[guid] = true
			kept = append(kept, script)
		}
	}
	return kept
}

// usersOf names, for each script that has any, a scene or a prefab that uses it.
func (u unityProject) usersOf(scripts []string) map[string]string {
	users, guids := map[string]string{}, map[string][]byte{}
	if len(scripts) == 0 {
		return users
	}
	for _, script := range scripts {
		guids[script] = []byte("guid: " + u.guidOf(script))
	}
	for _, name := range u.assets(".unity", ".prefab") {
		text := u.read(name)
		for script, guid := range guids {
			if bytes.Contains(text, guid) {
				users[script] = name
			}
		}
	}
	return users
}

// droppedScripts lists those that an earlier version of the package had, and this one has not.
func (u unityProject) droppedScripts(home string, files []File) (dropped []string) {
	for _, name := range (&plan{folder: disk.Folder(u.Path(home))}).filesBelow(".") {
		isDue := slices.ContainsFunc(files, func(file File) bool { return file.Name == name })
		if !isDue && path.Ext(name) == ".cs" && hasHeading(u.read(path.Join(home, name))) {
			dropped = append(dropped, path.Join(home, name))
		}
	}
	return dropped
}

// planRemovals has a plan for each folder that has records of some of the scripts. It refuses one that has been edited.
func (u unityProject) planRemovals(scripts []string, home string) (map[string]*plan, error) {
	plans := map[string]*plan{}
	for _, script := range scripts {
		folder := strings.TrimSuffix(path.Dir(script)+"/", unityComponents)
		if strings.HasPrefix(script, home+"/") {
			folder = home + "/"
		}
		if plans[folder] == nil {
			plans[folder] = &plan{folder: disk.Folder(u.Path(folder)), due: map[string][]byte{}, left: map[string]string{}}
			plans[folder].records = readRecords(Source{}, plans[folder].folder)
		}
		p, name := plans[folder], strings.TrimPrefix(script, folder)
		p.sweepFile(name)
		if !slices.Contains(p.swept, name) {
			return nil, &diag.Error{File: u.Path(script), Cause: "this file has been edited since Understudy wrote it, so nothing was written",
				Remedy: "Keep your changes elsewhere, delete it but not its .meta file, export again, and then install the package."}
		}
		p.swept = append(p.swept, name+".meta")
	}
	return plans, nil
}

func (p *plan) removeScripts() error {
	if err := p.folder.WriteFiles(p.due); err != nil {
		return err
	}
	if err := p.removeSwept(); err != nil {
		return err
	}
	// Unity would make a folder again for its .meta file.
	for _, folder := range []string{path.Clean(unityComponents), "Unity"} {
		if !exists(p.folder.Path(folder)) {
			p.swept = []string{folder + ".meta"}
			if err := p.removeSwept(); err != nil {
				return err
			}
		}
	}
	return nil
}

func (u unityProject) notesOnMoving(copies []string) []string {
	if len(copies) == 0 {
		return nil
	}
	notes := []string{"The shared classes have moved from Assets into the package. Scenes and prefabs keep their components."}
	for _, assembly := range u.assets(".asmdef") {
		if slices.ContainsFunc(copies, func(name string) bool { return strings.HasPrefix(name, path.Dir(assembly)+"/") }) {
			notes = append(notes, u.Path(assembly)+
				" had those classes. Add Understudy to its references, and to those of any assembly that uses them.")
		}
	}
	return notes
}
