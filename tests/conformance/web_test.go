package conformance

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/playback"
	"understudy/recorder/learn"
	"understudy/scene"
	"understudy/scene/tracks"
)

var pagePicture = flag.String("page-picture", "", "a PNG file in which to keep a picture of the three.js page")

func combIn(t *testing.T, path string) *combs.Comb {
	comb, err := condnet.ParseFile(path)
	require.NoError(t, err)
	return comb
}

// schoolCar is the car of the driving school with its teeth in the order of release 0.1.0, which learning the sample again may change.
func schoolCar(t *testing.T) *combs.Comb {
	return combIn(t, "testdata/car.comb")
}

func plainGuard(t *testing.T) *combs.Comb {
	return combIn(t, "testdata/guard.comb")
}

// withThree exports to a folder that has the npm packages, and some files of testdata/web.
func withThree(t *testing.T, comb *combs.Comb, name string, files ...string) (folder string) {
	need(t, "node")
	modules, err := filepath.Abs("../../bin/tools/node_modules")
	require.NoError(t, err)
	if _, err := os.Stat(filepath.Join(modules, "three")); err != nil {
		missing(t, "three.js")
	}
	folder = exported(t, comb, name, "js")
	require.NoError(t, os.Symlink(modules, filepath.Join(folder, "node_modules")))
	for _, file := range files {
		data, err := os.ReadFile(filepath.Join("testdata", "web", file))
		require.NoError(t, err)
		write(t, folder, "test-"+file, data)
	}
	return folder
}

type sight struct {
	X, Gap, Side float64
	Status, Take string
}

// watchPage opens a starter page in Chromium, with a clock that leaps 0.24 s at each frame.
func watchPage(t *testing.T, comb *combs.Comb, query string, flags ...string) (seen []sight) {
	chromium, folder := need(t, "chromium"), withThree(t, comb, "car", "watch.mjs")
	page, err := os.ReadFile(filepath.Join(folder, "car.html"))
	require.NoError(t, err)
	write(t, folder, "index.html", bytes.Replace(page, []byte("</body>"), []byte(
		`<script>requestAnimationFrame = (next) => { globalThis.nextFrame = next; };</script><script type="module" `+
			`src="test-watch.mjs"></script></body>`), 1))
	server := httptest.NewServer(http.FileServer(http.Dir(folder)))
	defer server.Close()
	flags = append(
		strings.Fields(`--headless --disable-gpu --enable-unsafe-swiftshader --disable-quic --no-first-run --disable-background-networking
		--disable-component-update --disable-sync --window-size=320,300 --dump-dom`), append(flags, "--user-data-dir="+t.TempDir())...)
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox")
	}
	shown := run(t, folder, nil, chromium, append(flags, server.URL+"/"+query)...)
	found := regexp.MustCompile(`<script type="text/plain">(.*?)</script>`).FindStringSubmatch(shown)
	require.NotNil(t, found, "the page did not run:\n%s", shown)
	require.NoError(t, json.Unmarshal([]byte(found[1]), &seen))
	return seen
}

func TestTheCarOnTheStarterPageStopsForAPedestrianInChromium(t *testing.T) {
	t.Parallel()
	seen, stood := watchPage(t, schoolCar(t), ""), 0
	for i, now := range seen[1:] {
		if now.X == seen[i].X && now.Status == "It does “stop”, by the tooth “pedestrian: stop”." {
			stood++
		}
		if now.Side > -1.5 && now.Side < 1.5 {
			require.Greater(t, now.Gap, 3.0, "while the pedestrian is in the road")
		}
	}
	assert.Greater(t, stood, 8, "%v", seen)
	assert.Equal(t, "It does “go”.", seen[len(seen)-1].Status)

	take, err := tracks.Parse("take.csv", []byte(seen[len(seen)-1].Take))
	require.NoError(t, err)
	var driven []string
	for _, frame := range take.Frames {
		driven = append(driven, fmt.Sprint(frame.Body("me").Action, " unattended: ", frame.Body("me").Unattended))
	}
	assert.Equal(t, []string{"go unattended: true", "slow unattended: false", "go unattended: true"}, slices.Compact(driven))
	if *pagePicture != "" {
		watchPage(t, schoolCar(t), "?stopped", "--window-size=1280,720", "--screenshot="+*pagePicture)
	}
}

func TestTheStarterPageRunsWithAwkwardNames(t *testing.T) {
	t.Parallel()
	seen := watchPage(t, awkwardTrial(t).comb, "?stopped")
	assert.Contains(t, seen[len(seen)-1].Status, `It does nothing. Its phase is say "hi"`)
}

func TestLeftStaysLeftInThree(t *testing.T) {
	t.Parallel()
	run(t, withThree(t, combIn(t, "testdata/web/sides.comb"), "sides", "sides.mjs"), nil, "node", "test-sides.mjs")
}

func TestAnAgentRecordedInThreeReplaysToItsVeryActions(t *testing.T) {
	t.Parallel()
	comb := combIn(t, "testdata/web/errand.comb")
	folder := withThree(t, comb, "errand", "errand.mjs")
	var live []string
	require.NoError(t, json.Unmarshal([]byte(run(t, folder, nil, "node", "test-errand.mjs")), &live))
	require.Subset(t, live, []string{"go to", `look, "you"`, "report", "shrug", "lean", "stand", "sway"})
	take, err := tracks.Load(filepath.Join(folder, "take.csv"))
	require.NoError(t, err)
	const me = `-me, "1"`
	require.Equal(t, map[string]string{"trainee": me, "lesson": "a, b\n# seed: 1", "seed": "42", "driver": "behaviour"}, take.Notes)
	net, err := condnet.Compile(comb)
	require.NoError(t, err)
	replayed, err := playback.Replay(net, take, me, 42)
	require.NoError(t, err)
	assert.Equal(t, live, replayed)

	frame := take.Frames[slices.Index(live, "go to")]
	own := frame.Body(me)
	assert.Equal(t, []any{"=guard", "go to", `-investigate, "now"`, "wary", "+box\n守", true},
		[]any{own.Kind, own.Action, own.Tooth, own.Phase, own.Target, own.Unattended})
	assert.Equal(t, scene.Event{Name: "creak", Value: scene.Value{Word: "a+b%"}, HasValue: true}, frame.Body(own.Target).Events[0])
	text, err := os.ReadFile(filepath.Join(folder, "take.csv"))
	require.NoError(t, err)
	requireNoFormula(t, string(text))
	want, _ := expected(t, comb, text, 42)
	requireSameLines(t, want, run(t, folder, nil, "./replay", "take.csv"), "the replay script, with the seed that the take notes")
}

func TestATakeRecordedInThreeWithNoBehaviourIsLearned(t *testing.T) {
	t.Parallel()
	folder := withThree(t, parse(t, "agent car\notherwise halt\n"), "car", "lesson.mjs")
	take, err := tracks.Parse("take.csv", []byte(run(t, folder, nil, "node", "test-lesson.mjs")))
	require.NoError(t, err)
	assert.Empty(t, take.Notes["driver"])
	learned, err := learn.Learn(t.Context(), []*scene.Take{take}, learn.Options{})
	require.NoError(t, err)
	require.Len(t, learned.Comb.Teeth, 1)
	assert.Regexp(t, `(?s)when a pedestrian .*do stop.*otherwise go`, string(learned.Comb.Format()))
}

func TestTypeScriptAcceptsTheExport(t *testing.T) {
	t.Parallel()
	folder := withThree(t, sampleGuard(t), "guard", "typed.mts")
	// Under its own name, the module would be hidden by its declarations.
	module, err := os.ReadFile(filepath.Join(folder, "understudy.mjs"))
	require.NoError(t, err)
	write(t, folder, "module.mjs", module)
	const check = "node_modules/typescript/bin/tsc --noEmit --allowJs --checkJs --skipLibCheck --target es2022 --module nodenext "
	run(t, folder, nil, "node", strings.Fields(check+"--strictNullChecks false module.mjs")...)
	run(t, folder, nil, "node", strings.Fields(check+"--strict guard-page.mjs test-typed.mts")...)
}
