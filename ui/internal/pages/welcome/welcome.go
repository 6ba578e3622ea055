package welcome

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/internal/project/setting"
	"understudy/samples"
	"understudy/scene"
	"understudy/ui/internal/widgets/look"
)

const (
	lessonSample  = "driving-school"
	samplesInARow = 3
)

// Choices are what the page can start.
type Choices struct {
	Lesson, Enemy        func() // the guided lessons
	New, Browse, Connect func()
	Start                func(setting.Setting)
	Sample               func(name string)
	Open                 func(dir string)
}

var blurbs = map[string]struct {
	title, about string
	flat         bool
}{
	"arena":        {"Arena", "Fighters and a dog,\ntaught by steering them.", false},
	"barrel":       {"The barrel", "Two agents in a world\nthat can be shared live.", true},
	lessonSample:   {"Driving school", "A car that gives way\nat crossings and lights.", false},
	"guard":        {"Guard", "A flat game: patrol,\nchase and give up.", true},
	"drone":        {"Drone", "An agent that flies\nin three dimensions.", false},
	"city":         {"City", "A crowd of cars\nthat share one behaviour.", false},
	"museum":       {"Museum", "A script has groups\ncross a visitor's path.", false},
	"mould-change": {"Mould change", "A team's procedure:\ntake either role.", false},
	"eva-prep":     {"EVA preparation", "A crew who ask for help,\nand resume their work.", false},
}

// New makes the page.
func New(home Home, choices Choices) fyne.CanvasObject {
	title := &widget.Label{Text: "Understudy", TextStyle: fyne.TextStyle{Bold: true}, SizeName: theme.SizeNameHeadingText}
	head := container.NewHBox(title, container.NewCenter(widget.NewLabel("Show an agent what to do, and it learns the behaviour.")))
	names := slices.DeleteFunc(samples.Names(), func(name string) bool { return name == lessonSample })
	tiles := container.NewGridWithColumns(samplesInARow)
	for _, name := range append([]string{lessonSample}, names...) {
		tiles.Add(sampleCard(name, func() { choices.Sample(name) }))
	}
	starts := container.NewGridWithRows(1)
	for _, s := range setting.All() {
		starts.Add(startCard(s, func() { choices.Start(s) }))
	}
	start := container.NewVBox(lessonCards(choices), look.Heading("Start your own"), starts, look.Heading("Or explore a sample"), tiles)
	page := container.NewBorder(head, nil, nil, look.Column(look.Inset(ownProjects(home, choices), 0, 12), 330), look.Column(start, 780))
	return container.NewScroll(container.NewCenter(page))
}

func lessonCards(choices Choices) fyne.CanvasObject {
	size := fyne.NewSize(150, 104)
	return container.NewGridWithRows(1,
		lessonCard("Teach a car", "Drive it, and stop for a pedestrian.\nIt takes about two minutes.", "Start the first lesson",
			sampleShot(lessonSample, 7*scene.Second, false).picture(size), choices.Lesson),
		lessonCard("Make an enemy", "Steer it, fight it, and correct it.\nIt takes about five minutes.", "Start the second lesson",
			startShot(setting.TopDown).picture(size), choices.Enemy))
}

func lessonCard(title, about, button string, picture fyne.CanvasObject, choose func()) fyne.CanvasObject {
	begin := container.NewHBox(look.Inset(look.Primary(button, theme.MediaPlayIcon(), choose), 0, 7))
	words := container.NewBorder(caption(title, about), begin, nil, nil)
	return newCard(look.Inset(container.NewBorder(nil, nil, picture, nil, words), 8, 8), choose)
}

func startCard(s setting.Setting, choose func()) fyne.CanvasObject {
	view := startShot(s).picture(fyne.NewSize(160, 96))
	return newCard(look.Inset(container.NewVBox(view, caption(s.Info().Title, s.Info().About)), 8, 8), choose)
}

func sampleCard(name string, choose func()) fyne.CanvasObject {
	blurb := blurbs[name]
	view := sampleShot(name, 0, blurb.flat).picture(fyne.NewSize(96, 60))
	return newCard(look.Inset(container.NewBorder(nil, nil, view, nil, caption(cmp.Or(blurb.title, name), blurb.about)), 5, 5), choose)
}

// caption keeps the lines that its text has.
func caption(title, about string) fyne.CanvasObject {
	lines := container.New(layout.NewCustomPaddedVBoxLayout(0))
	for line := range strings.SplitSeq(about, "\n") {
		lines.Add(look.Inset(look.NewCaption(line, look.Muted, false), 0, 7))
	}
	return container.New(layout.NewCustomPaddedVBoxLayout(-4), look.Heading(title), lines)
}

func ownProjects(home Home, choices Choices) fyne.CanvasObject {
	column := container.NewVBox(
		widget.NewButtonWithIcon("New empty project…", theme.ContentAddIcon(), choices.New),
		widget.NewButtonWithIcon("Open a project…", theme.FolderOpenIcon(), choices.Browse),
		widget.NewButtonWithIcon("Connect to a live world…", theme.ComputerIcon(), choices.Connect),
		look.Heading("Recent projects"))
	recent := home.Recent()
	for _, dir := range recent {
		words := container.New(layout.NewCustomPaddedVBoxLayout(-6), look.Heading(filepath.Base(dir)),
			look.Inset(look.NewCaption(endOf(Shortened(filepath.Dir(dir))), look.Muted, false), 0, 7))
		column.Add(newCard(container.New(layout.NewCustomPaddedLayout(0, 6, 4, 4), words), func() { choices.Open(dir) }))
	}
	if len(recent) == 0 {
		column.Add(look.Inset(look.NewCaption("Those that you open will be listed here.", look.Muted, false), 0, 7))
	}
	return column
}

// endOf keeps a long path from widening the page.
func endOf(path string) string {
	const most = 40
	if letters := []rune(path); len(letters) > most {
		return "…" + string(letters[len(letters)-most:])
	}
	return path
}
