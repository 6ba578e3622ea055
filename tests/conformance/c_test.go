package conformance

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/engines/export"
)

func wholePath(t *testing.T, path string) string {
	whole, err := filepath.Abs(path)
	require.NoError(t, err)
	return whole
}

func TestTwoBehavioursLinkIntoCPlusPlusAndLeftStaysLeftForUnreal(t *testing.T) {
	t.Parallel()
	gcc, gpp, folder := need(t, "gcc"), need(t, "g++"), exported(t, schoolCar(t), "car", "c")
	files, err := export.Files(combIn(t, "testdata/web/sides.comb"), "sides.comb", "c")
	require.NoError(t, err)
	require.NoError(t, export.Write(folder, files))
	run(t, folder, nil, gcc, "-std=c99", "-c", "car.c", "sides.c")
	unreal := wholePath(t, "testdata/unreal")
	run(t, folder, nil, gpp, "-std=c++17", "-Wall", "-Wextra", "-Wshadow", "-Werror", "-I.", "-I"+unreal,
		filepath.Join(unreal, "game.cpp"), "car.o", "sides.o")
	assert.Equal(t, "left 0 -500 0\nright 0 500 0\nleft 500 0 0\nright -500 0 0\nahead 0 500 0\nabove 0 0 500\nstop\n",
		run(t, folder, nil, "./a.out"))
}

// It lists what the code may call, so that no allocator of any name slips in.
func TestTheCCodeCallsNoAllocator(t *testing.T) {
	t.Parallel()
	gcc, nm, folder := need(t, "gcc"), need(t, "nm"), exported(t, randomMinds(t)[0].comb, "x", "c")
	run(t, folder, nil, gcc, "-std=c99", "-fno-stack-protector", "-c", "x.c")
	called := strings.Fields(run(t, folder, nil, nm, "-u", "-j", "x.o"))
	require.NotEmpty(t, called)
	const allowed = "fabs floor longjmp _setjmp memcmp memcpy memmove memset snprintf sqrt strcmp strlen _GLOBAL_OFFSET_TABLE_"
	assert.Subset(t, strings.Fields(allowed), called)
}

func TestRunningOutOfRoomInCFailsTheStepAndOverrunsNothing(t *testing.T) {
	t.Parallel()
	gcc, folder := need(t, "gcc"), exported(t, parse(t, `agent cat
		tooth hiss
		when a dog is emitting "bark" and on my path and its mood = "cross"
		once each
		do hiss
		otherwise halt`), "room", "c")
	run(t, folder, nil, gcc, "-std=c99", "-fsanitize=address,undefined,bounds-strict", "-fno-sanitize-recover=all",
		"-DROOM_MOST_BODIES=8", "-I.",
		wholePath(t, "testdata/c/room.c"), "room.c", "-lm")
	fits, full := strings.Repeat("fits\n", 7), `A path has too many points. Define a larger MOST_WAYPOINTS.
A body emits too many events. Define a larger MOST_EVENTS.
A word is too long. Define a larger WORD_BYTES.
An event has too long a word. Define a larger WORD_BYTES.
A word is too long. Define a larger WORD_BYTES.
An id is too long. Define a larger WORD_BYTES.
There are too many bodies. Define a larger MOST_BODIES.
`
	assert.Equal(t, fits+full+full+fits+"An id is too long. Define a larger WORD_BYTES.\n",
		run(t, folder, []string{"ASAN_OPTIONS=detect_leaks=0"}, "./a.out"))
}

func TestNoFloodOfEventsFillsTheUsualRoomsInC(t *testing.T) {
	t.Parallel()
	const teeth = `tooth hiss
		when a dog is emitting "bark" and "awake" and its mood != "calm"
		once each
		do hiss with answer its bark for 9 s
		hold until done
		otherwise halt`
	gcc := need(t, "gcc")
	for bodies, head := range map[string]string{"512": "agent cat\n", "128": "agent cat\nsenses hearing 9 m, memory 9 s\n"} {
		comb := parse(t, head+teeth)
		folder := exported(t, comb, "flood", "c")
		run(t, folder, nil, gcc, "-std=c99", "-I.", wholePath(t, "testdata/c/flood.c"), "flood.c", "-lm")
		assert.Equal(t, "hiss\n1\n", run(t, folder, nil, "./a.out", bodies, programFile(t, comb)))
	}
}
