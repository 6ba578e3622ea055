package export

import (
	"encoding/json"
	"encoding/xml"
	"os"
	"path"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	packageHome = "Packages/" + unityPackage + "/"
	oldBody     = "Assets/AI/" + unityComponents + unityBody
	oldMeta     = "fileFormatVersion: 2\nguid: 0123456789abcdef0123456789abcdef\nMonoImporter:\n  executionOrder: 5\n"
)

// A unityDesk is a desk whose game is a Unity project.
type unityDesk struct{ desk }

func newUnityDesk(t *testing.T) unityDesk {
	d := unityDesk{newDesk(t, "csharp")}
	d.put("game/ProjectSettings/ProjectVersion.txt", "")
	d.put("game/Assets/Level.unity", "m_Script: {fileID: 11500000, guid: 0123456789abcdef0123456789abcdef, type: 3}")
	return d
}

func (d unityDesk) exportTo(folder, comb string) (notes string, err error) {
	d.put(comb, "")
	files, err := FilesFor(d.path("game/"+folder), combOf(d.T, comb, "sit"), d.path(comb), d.target)
	if err != nil {
		return "", err
	}
	all, err := Source{File: d.path(comb)}.Write(d.path("game/"+folder), files)
	return strings.Join(all, "\n"), err
}

func (d unityDesk) mustExportTo(folder, comb string) (notes string) {
	notes, err := d.exportTo(folder, comb)
	require.NoError(d, err)
	return notes
}

func (d unityDesk) install() (notes string) {
	_, all, err := InstallUnityPackage(d.game)
	require.NoError(d, err)
	return strings.Join(all, "\n")
}

func (d unityDesk) refusesToInstall(why string) {
	before := d.contents()
	_, _, err := InstallUnityPackage(d.game)
	assert.ErrorContains(d, err, why)
	assert.True(d, assert.ObjectsAreEqual(before, d.contents()), "a refused installation wrote something")
}

func (d unityDesk) requireOneCopyIn(folder string) {
	var copies []string
	for name := range d.contents() {
		if base := path.Base(name); base == unityBody || base == unityRuntime {
			copies = append(copies, name)
			assert.True(d, strings.HasPrefix(name, folder), name)
		}
	}
	require.Len(d, copies, 2)
}

func TestTheUnityPackageIsWholeAndItsGUIDsNeverChange(t *testing.T) {
	d := newUnityDesk(t)
	assert.Empty(t, d.install())
	texts, guids := d.contents(), map[string]bool{}
	for name, text := range texts {
		switch {
		case !strings.HasPrefix(name, packageHome) || strings.Contains(name, recordsFolder):
			continue
		case path.Ext(name) == ".meta":
			guid := guidLine.FindString(text)
			assert.False(t, guid == "" || guids[guid], name)
			guids[guid] = true
			continue
		case path.Ext(name) == ".json" || path.Ext(name) == ".asmdef":
			assert.True(t, json.Valid([]byte(text)), name)
		case path.Ext(name) == ".xml":
			assert.NoError(t, xml.Unmarshal([]byte(text), new(struct{})))
		}
		assert.Contains(t, texts, name+".meta")
	}
	assert.Regexp(t, `"version": "\d+\.\d+\.\d+"`, texts[packageHome+"package.json"])
	for script, guid := range map[string]string{ // users' scenes and assets hold these
		"Runtime/UnderstudyBody":       "d79ae17e56a819f59a9a057a13b48527",
		"Runtime/UnderstudyAction":     "c705fd83ab4b169dc04a88e449280e9a",
		"Runtime/UnderstudyRecorder":   "dcf69947e62964e1ef3d7c096557c36c",
		"Runtime/UnderstudyAssetAgent": "fb9c83687dc9c0d68875d5719bae5a83",
		"Runtime/UnderstudyBehaviour":  "bdca33073a45633e569ab77d14cb1257",
		"Editor/ProgramImporter":       "cbc9b7a5469a5add6b92118a1b46a909",
	} {
		assert.Contains(t, texts[packageHome+script+".cs.meta"], "guid: "+guid+"\n")
	}

	assert.Empty(t, d.install())
	assert.Equal(t, texts, d.contents())
}

func TestScenesKeepTheirComponentsWhenThoseMoveIntoTheUnityPackage(t *testing.T) {
	d := newUnityDesk(t)
	d.mustExportTo("Assets/AI", "cat.comb")
	d.put("game/"+oldBody+".meta", oldMeta)
	d.put("game/Assets/AI/Unity/Shared.meta", "")
	d.put("game/Assets/AI/Unity/CatAgent.cs.meta", "its own")
	d.put("game/Assets/Game.asmdef", "{}")
	d.put("game/Assets/Mine/World.cs", "class World { }")
	assert.Contains(t, d.install(), "Game.asmdef had those classes")
	for range 2 {
		d.requireOneCopyIn(packageHome)
		texts := d.contents()
		assert.Equal(t, oldMeta, texts[packageHome+"Runtime/UnderstudyBody.cs.meta"])
		assert.Equal(t, "its own", texts["Assets/AI/Unity/CatAgent.cs.meta"])
		assert.Contains(t, texts, "Assets/Mine/World.cs")
		for name := range texts {
			assert.NotContains(t, name, "Unity/Shared")
		}
		assert.Empty(t, d.mustExportTo("Assets/AI", "cat.comb")+d.install())
	}
}

func TestTheFirstReleasesBehavioursAreExportedAgainBeforeTheUnityPackageComes(t *testing.T) {
	d := newUnityDesk(t)
	d.put("game/"+oldBody, "// "+codeHeading)
	d.put("game/"+oldBody+".meta", oldMeta)
	for _, class := range []string{"Cat", "Dog"} {
		d.put("game/Assets/AI/Unity/"+class+"Agent.cs", "// "+codeHeading+"\ninternal override string Kind")
	}
	d.refusesToInstall("Assets/AI/Unity/CatAgent.cs and Assets/AI/Unity/DogAgent.cs")
	_, err := d.exportTo("Assets/Elsewhere", "bird.comb")
	assert.ErrorContains(t, err, "the project's components are in this folder")
	assert.Contains(t, d.mustExportTo("Assets/AI", "cat.comb"), "An earlier release wrote Unity/DogAgent.cs,")
	assert.NotContains(t, d.mustExportTo("Assets/AI", "dog.comb"), "earlier release")
	d.install()
	assert.Equal(t, oldMeta, d.contents()[packageHome+"Runtime/UnderstudyBody.cs.meta"])
}

func TestAUnityProjectHasOneCopyOfTheSharedClasses(t *testing.T) {
	d := newUnityDesk(t)
	d.put("game/Assets/AI/"+unityComponents+"Dropped.cs", "// "+codeHeading)
	d.mustExportTo("Assets/AI", "cat.comb")
	assert.NoFileExists(t, d.path("game/Assets/AI/"+unityComponents+"Dropped.cs"))
	d.mustExportTo("Assets/More", "dog.comb")
	d.requireOneCopyIn("Assets/AI/")
	d.install()
	d.put("game/"+packageHome+"Runtime/"+unityRuntime, "// of another version")
	assert.Contains(t, d.mustExportTo("Assets/More", "dog.comb"), "Run: trainer addon")
	d.mustExportTo("Server", "dog.comb")
	assert.FileExists(t, d.path("game/Server/"+unityRuntime), "Unity does not compile that folder")

	d = newUnityDesk(t)
	d.put("game/Packages/manifest.json", `{"dependencies": {"org.understudy.agents": "file:../../elsewhere"}}`)
	d.mustExportTo("Assets/AI", "cat.comb")
	assert.NoFileExists(t, d.path("game/"+oldBody))
}

func TestAUnityPackageThatWasUnpackedBesideAnExportTakesTheGUIDsInUse(t *testing.T) {
	const meta = "Packages/Mine/Runtime/UnderstudyBody.cs.meta"
	unpacked := newUnityDesk(t)
	unpacked.install()
	stable := unpacked.contents()[packageHome+"Runtime/UnderstudyBody.cs.meta"]
	for _, used := range []string{oldMeta, stable, oldMeta + stable} {
		d := newUnityDesk(t)
		d.mustExportTo("Assets/AI", "cat.comb")
		d.put("game/"+oldBody+".meta", oldMeta)
		d.put("game/Assets/Level.unity", used)
		require.NoError(t, os.CopyFS(d.path("game/Packages/Mine"), os.DirFS(unpacked.path("game/"+packageHome))))
		assert.Contains(t, d.mustExportTo("Assets/AI", "cat.comb"), "both have the components")
		if used == oldMeta+stable {
			d.refusesToInstall("Only one can stay")
			continue
		}
		d.install()
		d.requireOneCopyIn("Packages/Mine/")
		assert.Equal(t, used, d.contents()[meta])
	}
}

func TestInstallingTheUnityPackageLosesNoEdit(t *testing.T) {
	d := newUnityDesk(t)
	d.mustExportTo("Assets/AI", "cat.comb")
	d.put("game/"+oldBody, d.contents()[oldBody]+"// mine")
	d.refusesToInstall("has been edited")

	d = newUnityDesk(t)
	d.install()
	d.put("game/"+packageHome+"Runtime/Dropped.cs", "// "+codeHeading)
	d.put("game/"+packageHome+"Runtime/Mine.cs", "// mine")
	d.install()
	assert.NoFileExists(t, d.path("game/"+packageHome+"Runtime/Dropped.cs"))
	assert.FileExists(t, d.path("game/"+packageHome+"Runtime/Mine.cs"))
}
