package stored

import (
	"fmt"
	"maps"
	"strconv"
	"strings"
	"testing/fstest"

	"understudy/internal/project"
)

// A folder is the texts of a project's files. Those that it leaves out are the least that opens.
type folder map[string]string

const (
	projectFile      = "project.yaml"
	sceneFile        = "scenes/first.yaml"
	combFile         = "behaviours/car.comb"
	scriptFile       = "scripts/plot.script"
	procedureFile    = "procedures/job.yaml"
	requirementsFile = project.RequirementsFile

	projectHead = "format: 1\nkinds:\n  car: {variables: {fuel: 1}, actions: {go: {speed: 1}, stop: {speed: 0}}}\n"
	sceneHead   = "format: 1\ntrainee: me\ncast:\n  - {id: me, kind: car, at: [0, 0]}\n"
)

func (f folder) files() fstest.MapFS {
	whole := folder{projectFile: projectHead, sceneFile: sceneHead}
	if f[scriptFile] != "" {
		whole[sceneFile] += "script: plot\n"
	}
	if f[procedureFile] != "" {
		whole[sceneFile] += "procedure: job\n"
	}
	maps.Copy(whole, f)
	files := fstest.MapFS{}
	for name, text := range whole {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return files
}

// readAll reads a project as verification does, and prints its combs as a save does.
func readAll(files fstest.MapFS) error {
	p, err := project.OpenFS(files, "")
	if err != nil {
		return err
	}
	for _, comb := range p.Combs {
		comb.Format()
	}
	_, err = p.Requirements()
	return err
}

// times repeats a text, with the number of each copy for "$" and that of the next for "£".
func times(count int, text string) string {
	var all strings.Builder
	for i := range count {
		all.WriteString(strings.ReplaceAll(strings.ReplaceAll(text, "$", strconv.Itoa(i)), "£", strconv.Itoa(i+1)))
	}
	return all.String()
}

func comb(lines string) folder {
	return folder{combFile: "comb 1\nagent car\n" + lines + "otherwise go\n"}
}

func tooth(formula string) folder { return comb("tooth t\nwhen " + formula + "\ndo stop\n") }

func firstScene(more string) folder { return folder{sceneFile: sceneHead + more} }

func script(lines string) folder {
	return folder{scriptFile: "script 1\nscenario main\n" + lines + "end\n"}
}

func procedure(lines string) folder {
	return folder{procedureFile: "format: 1\nactors: {me: []}\nstart: p0\nend: p1\nsteps:\n" + lines}
}

func requirements(lines string) folder {
	return folder{requirementsFile: "format: 1\nrequirements:\n" + lines}
}

// A dimension is one way in which a project can grow.
type dimension struct {
	name        string
	usual, most int // a large amount for real use, and the most that opens; 0 if only the size of its file bounds it
	of          func(count int) folder
}

var dimensions = []dimension{
	{"teeth", 100, 1000, func(n int) folder {
		return comb(times(n, "tooth t$ # why\n  when a car is ahead and within £ m\n  do stop for 2 s then halt\n  hold while it is near\n"))
	}},
	{"workframes", 50, 500, func(n int) folder {
		return comb(times(n, "workframe w$\n priority £\n do perform a$\nworkframe inner$\n within a$\n do stop for 1 s\n"))
	}},
	{"rules", 100, 1000, func(n int) folder {
		return comb("belief seen\n" + times(n, "rule r$\n when a car is within £ m\n conclude my seen = $\n"))
	}},
	{"definitions", 40, 0, func(n int) folder { return comb(times(n, "define d$ = ahead and within £ m\n")) }},
	{"parameters", 50, 500, func(n int) folder { return comb(times(n, "parameter p$ 1\n")) }},
	{"beliefs", 50, 500, func(n int) folder { return comb(times(n, "belief b$ starts 0\n")) }},
	{"phases", 10, 100, func(n int) folder { return comb("phases first" + times(n-1, ", p$") + "\n") }},
	{"channels", 10, 100, func(n int) folder { return comb(times(n, "channel c$: a$\n")) }},
	{"includes", 20, 200, func(n int) folder {
		f := comb(times(n, "include \"part$.comb\"\n"))
		for i := range n {
			f[fmt.Sprintf("behaviours/part%d.comb", i)] = fmt.Sprintf("tooth t%d\nwhen a car is near\ndo stop\notherwise halt\n", i)
		}
		return f
	}},
	{"steps of a mode", 100, 0, func(n int) folder { return comb("tooth t\nwhen true\ndo " + times(n, "go for 1 s then ") + "stop\n") }},
	{"parts of a formula", 100, 0, func(n int) folder { return tooth(times(n, "my fuel > $ and ") + "true") }},
	{"kinds", 50, 500, func(n int) folder {
		return folder{projectFile: projectHead + times(n-1, "  k$:\n    variables: {v$: 1}\n    actions: {go: {approach: 1, target: car}}\n")}
	}},
	{"actions", 50, 500, func(n int) folder {
		return folder{projectFile: projectHead + "  other:\n    actions:\n" + times(n, "      a$: {speed: $}\n")}
	}},
	{"variables", 50, 500, func(n int) folder { return folder{projectFile: projectHead + "variables:\n" + times(n, "  v$: $\n")} }},
	{"scenes", 100, 1000, func(n int) folder {
		f := folder{}
		for i := range n - 1 {
			f[fmt.Sprintf("scenes/s%d.yaml", i)] = sceneHead + times(5, "  - {kind: car, at: [$, 9]}\n")
		}
		return f
	}},
	{"bodies", 1000, 10_000, func(n int) folder {
		return firstScene(times(n-1, "  - {kind: car, at: [$, 9], pattern: [{until: {body: car-£, event: e, when: a car is near}}]}\n"))
	}},
	{"routes", 1000, 10_000, func(n int) folder {
		return firstScene("routes:\n" + times(n, "  r$: {points: [[$, 0], [£, 0]], then: r0}\n"))
	}},
	{"points", 5000, 0, func(n int) folder { return firstScene("roads:\n  - points:\n" + times(n, "    - [$, 0]\n")) }},
	{"requirements", 100, 1000, func(n int) folder {
		return requirements(times(n, "  - {name: r$, when: a car is within £ m, then: I am still, within: soon}\n"))
	}},
	{"script lines", 300, 0, func(n int) folder { return script(times(n, "if a car is within £ m\n  wait 1 s\nend\n")) }},
	{"script variables", 50, 500, func(n int) folder { return script(times(n, "let v$ = $\n")) }},
	{"scenarios", 300, 0, func(n int) folder {
		return script(times(n, "use s$\n") + times(n, "end\nscenario s$\nwait 1 s\n"))
	}},
	{"procedure steps", 200, 2000, func(n int) folder {
		return procedure(times(n, "  s$: {from: p$, to: p£, action: go, target: car, when: a car is near}\n"))
	}},
}
