package export

import (
	"understudy/condnet/combs"
	"understudy/condnet/formats"
)

// Notice is a sentence for a file's heading, by which [Write] knows that it may replace the file.
const Notice = "This file was " + mark + ". Exporting again replaces it."

// netFormat is a target that writes a comb's net as one file, for another tool.
func netFormat(name, extension, about string, write func(*formats.Net) ([]byte, error)) Target {
	return Target{Name: name, About: about, files: func(comb *combs.Comb, combFile, _ string) ([]File, error) {
		title := nameOf(combFile)
		stem := netStem(title)
		if name == "scxml" || name == "promela" {
			title = stem // these show no title, and spell a class or their own file's name from it
		}
		net, err := formats.OfComb(title, Notice, comb)
		if err != nil {
			return nil, err
		}
		data, err := write(net)
		if err != nil {
			return nil, err
		}
		files := []File{{Name: stem + extension, Data: data}}
		if name == "json" {
			schemaName, schema := net.Schema()
			files = append(files, File{Name: schemaName, Data: schema, shared: true})
		}
		return files, nil
	}}
}

// always is for a format that can hold any comb.
func always(write func(*formats.Net) []byte) func(*formats.Net) ([]byte, error) {
	return func(net *formats.Net) ([]byte, error) { return write(net), nil }
}
