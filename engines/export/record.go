package export

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"understudy/internal/base/disk"
)

const largestRecord = 1 << 20

// A record says what one export wrote, and from what. Each has a file of its own, so that git merges those of a team.
type record struct {
	From    string            `json:"from,omitempty"`    // empty for the addon
	Project string            `json:"project,omitempty"` // only if From did not exist
	Files   map[string]string `json:"files"`             // their digests

	kinship kinship
}

// digest ignores the line endings that git changes on Windows, and the id that Godot gives a resource.
func digest(data []byte) string {
	return fmt.Sprintf("%.16x", sha256.Sum256(bytes.ReplaceAll(withoutUID(data), []byte("\r\n"), []byte("\n"))))
}

// readRecords passes over one that is damaged. Its files are then of unknown origin, and are copied before they are replaced.
func readRecords(s Source, folder disk.Folder) (records []record) {
	files, _ := fs.Glob(folder, recordsFolder+"/*.json") // the pattern is well formed
	for _, file := range files {
		var r record
		if data, err := folder.ReadFileUpTo(file, largestRecord); err == nil && json.Unmarshal(data, &r) == nil {
			r.kinship = s.kinshipOf(r, folder)
			records = append(records, r)
		}
	}
	return records
}

// recordFile is named after the shortest of the export's own files, as in car.gd.json. The addon has none of its own.
func recordFile(files []File) string {
	shortest := ""
	for _, file := range files {
		if file.isOwn() && (shortest == "" || len(file.Name) < len(shortest)) {
			shortest = file.Name
		}
	}
	return path.Join(recordsFolder, strings.ToLower(path.Base(cmp.Or(shortest, "addon")))+".json")
}

// isTwin reports whether another source has written the very same files. That one keeps its claim.
func (p *plan) isTwin() bool {
	return slices.ContainsFunc(p.files, File.isOwn) && !slices.ContainsFunc(p.files, func(file File) bool {
		claims := p.claims(file.Name)
		return file.isOwn() && (p.due[file.Name] != nil || len(claims) == 0 || claims[0].kinship != stranger)
	})
}

func (p *plan) writeRecord() error {
	if p.isTwin() {
		return nil
	}
	r := record{Files: maps.Clone(p.left)}
	if p.source.File != "" {
		r.From = pathTo(p.folder, wholePath(p.source.File))
	}
	if p.source.Project != "" && !exists(p.source.File) {
		r.Project = pathTo(p.folder, disk.Resolve(p.source.Project))
	}
	for _, file := range p.files {
		if !file.starter {
			r.Files[file.Name] = digest(file.Data)
		}
	}
	data, err := json.MarshalIndent(r, "", "  ")
	if err != nil {
		return err
	}
	data = append(data, '\n')
	name := recordFile(p.files)
	if old, _ := p.folder.ReadFileUpTo(name, largestRecord); digest(old) == digest(data) {
		return nil
	}
	return p.folder.WriteFiles(map[string][]byte{name: data})
}

// claims lists the records that have a file, the source's own first.
func (p *plan) claims(name string) []record {
	claims := slices.DeleteFunc(slices.Clone(p.records), func(r record) bool { return r.Files[name] == "" })
	slices.SortStableFunc(claims, func(a, b record) int { return int(b.kinship - a.kinship) })
	return claims
}
