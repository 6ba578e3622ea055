package project

import (
	"hash/maphash"
	"io/fs"
	"path"
	"slices"
	"sync"

	"understudy/internal/project/store"
)

// mostRemembered bounds the memory that the models and pictures of closed projects hold.
const mostRemembered = 128

// Every edit opens the project again, so prepared models and pictures are kept while their files stay the same.
var prepared struct {
	sync.Mutex
	entries []preparedLook // the latest last
}

var lookSeed = maphash.MakeSeed()

type preparedLook struct {
	how, file string
	sources   []string // from the file's folder
	sum       uint64
	value     any
}

// remembered calls prepare, unless its sources are as they were when it last did. With no sources, nothing is kept.
func remembered[T any](files fs.FS, how, file string, prepare func() (value T, sources []string, err error)) (T, error) {
	prepared.Lock()
	defer prepared.Unlock()
	if i := slices.IndexFunc(prepared.entries, func(entry preparedLook) bool { return entry.how == how && entry.file == file }); i >= 0 {
		entry := prepared.entries[i]
		prepared.entries = slices.Delete(prepared.entries, i, i+1)
		if value, is := entry.value.(T); is && entry.sum == sumOfSources(files, file, entry.sources) {
			prepared.entries = append(prepared.entries, entry)
			return value, nil
		}
	}
	value, sources, err := prepare()
	if err == nil && len(sources) > 0 {
		prepared.entries = append(prepared.entries, preparedLook{how, file, sources, sumOfSources(files, file, sources), value})
		prepared.entries = slices.Delete(prepared.entries, 0, max(0, len(prepared.entries)-mostRemembered))
	}
	return value, err
}

func sumOfSources(files fs.FS, file string, sources []string) (sum uint64) {
	for _, source := range sources {
		data, _ := store.ReadIn(files, path.Join(path.Dir(file), source), source) // one that is gone changes the sum
		sum = 31*sum + maphash.Bytes(lookSeed, data)
	}
	return sum
}
