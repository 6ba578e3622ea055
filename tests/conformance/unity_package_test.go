package conformance

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/engines/export"
)

const chaserComb = "agent knight\nnear 3 m\nexternal chase\ntooth t\nwhen a player is present\ndo chase\nhold until done\notherwise wait\n"

// unityCombs are exported as programs, for the situations in testdata/unity/package.
var unityCombs = map[string]string{
	"chaser": chaserComb,
	"errand": "agent knight\nexternal fetch\ntooth t\nwhen a coin is present\nonce each\ndo fetch then cheer for 99 s else shrug for 99 s\n" +
		"hold until done\notherwise wait\n",
	"strafer": "agent knight\ntooth t\nwhen a player is present\ndo circle it clockwise at 4 m and 2 m/s, facing it\notherwise wait\n",
	"wary": "agent knight\nnear 3 m\ntooth duck\nwhen a grenade is emitting \"bang\"\ndo duck for 0.1 s\nhold until done\n" +
		"tooth hide\nwhen a player is near\ndo hide\ntooth flee\nwhen my health < 5\ndo flee\n" +
		"tooth kneel\nwhen a king is \"very angry\"\ndo kneel\notherwise wake for 0.5 s then wait for 99 s\n",
	"warier": "agent knight\nnear 6 m\nfar 20 m\ntooth duck\nwhen a grenade is emitting \"bang\"\ndo duck for 0.1 s\nhold until done\n" +
		"tooth hide\nwhen a player is near\ndo hide\ntooth watch\nwhen a player is within far\ndo watch\n" +
		"otherwise wake for 0.5 s then wait for 99 s\n",
	"watcher": "agent knight\nsenses sight 10 m, field 90 degrees, hearing 4 m, memory 1 s\n" +
		"tooth t\nwhen a player is present\ndo chase\notherwise wait\n",
	"clerk": "agent knight\nnear 3 m\nfar 8 m\ntooth serve\nwhen a coin is near\ntarget unclaimed\ndo serve for 2 s\nhold until done\n" +
		"tooth bow\nwhen a king is within far for at least 0.5 s\ndo bow\notherwise wait\n",
	"pacer":  "agent knight\nfar 8 m\ntooth mind\nwhen a player is within far and moving\ndo mind\notherwise wait\n",
	"porter": "agent knight\nparameter post body\nexternal go\notherwise go at post\n",
}

// unityProject has the package, and exports that were made after that was installed.
func unityProject(t *testing.T) (project string) {
	project = t.TempDir()
	require.NoError(t, os.Mkdir(filepath.Join(project, "ProjectSettings"), 0o700))
	require.NoError(t, os.Mkdir(filepath.Join(project, "Assets"), 0o700))
	_, _, err := export.InstallUnityPackage(project)
	require.NoError(t, err)
	add := func(text, name, target string) {
		folder := filepath.Join(project, "Assets")
		files, err := export.FilesFor(folder, parse(t, text), name+".comb", target)
		require.NoError(t, err)
		require.NoError(t, export.Write(folder, files))
	}
	for name, text := range unityCombs {
		add(text, name, "program")
	}
	add(unityCombs["wary"], "wary", "csharp")
	return project
}

// buildUnityProject compiles each assembly apart, as Unity would, so that the game can use only what the package makes public.
func buildUnityProject(t *testing.T, project, defines string) {
	const home = "Packages/org.understudy.agents/"
	mcs := func(args ...string) {
		run(t, project, nil, "mcs", append([]string{"-langversion:6", "-codepage:utf8", "-warnaserror", "-define:" + defines}, args...)...)
	}
	standIn := wholePath(t, "testdata/unity")
	mcs("-t:library", "-out:Unity.dll", standIn+"/StandIn.cs", standIn+"/EditorStandIn.cs")
	mcs("-t:library", "-out:Understudy.dll", "-optimize", "-r:Unity.dll", "-recurse:"+home+"Runtime/*.cs")
	mcs("-t:library", "-out:Understudy.Editor.dll", "-r:Unity.dll,Understudy.dll", "-recurse:"+home+"Editor/*.cs")
	mcs("-out:game.exe", "-r:Unity.dll,Understudy.dll", "-recurse:Assets/*.cs", "-recurse:"+standIn+"/package/*.cs")
}

func TestTheUnityPackageAgainstAStandIn(t *testing.T) {
	t.Parallel()
	need(t, "mcs")
	need(t, "mono")
	for name, defines := range map[string]string{
		"2021":                    "UNITY_5_3_OR_NEWER",
		"6 with the Input System": "UNITY_5_3_OR_NEWER,UNITY_6000_0_OR_NEWER,ENABLE_INPUT_SYSTEM",
	} {
		t.Run(name, func(t *testing.T) {
			project := unityProject(t)
			buildUnityProject(t, project, defines)
			results := regexp.MustCompile(`(?m)^(\w+): (.*)$`).FindAllStringSubmatch(run(t, project, nil, "mono", "game.exe"), -1)
			require.Greater(t, len(results), 30)
			for _, result := range results {
				assert.Equal(t, "ok", result[2], result[1])
			}

			take := readRecording(t, filepath.Join(project, "takes", "hit-stop-1.csv"))
			assert.Equal(t, []string{"wait", "strike", "wait"}, take.column(t, "action"))
			assert.Len(t, take.Frames, 20)
			readRecording(t, filepath.Join(project, "takes", "rate-1.csv")).requireReplays(t, parse(t, unityCombs["wary"]))
			me := readRecording(t, filepath.Join(project, "takes", "side-1.csv")).Frames[0].Body("me")
			assert.Equal(t, []float64{2, 0, 5, 180}, []float64{me.Position.X, me.Position.Y, me.Position.Z, me.Heading})
		})
	}
}

func TestTheReplayScriptFindsTheRuntimeInTheUnityPackage(t *testing.T) {
	t.Parallel()
	need(t, "mcs")
	need(t, "mono")
	project := unityProject(t)
	take := write(t, project, "take.csv", []byte("t,id,kind,x,y\n0,me,knight,0,0\n0,you,player,1,0\n"))
	assert.Equal(t, "0,hide", strings.TrimSpace(run(t, project, nil, "sh", "Assets/replay", take, "--agent", "me")))
}
