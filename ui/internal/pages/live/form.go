package live

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/internal/base/disk"
	"understudy/ui/internal/pages/live/client"
	"understudy/ui/internal/pages/welcome"
	"understudy/ui/internal/widgets/look"
)

// A Form asks for an address.
type Form struct {
	Content fyne.CanvasObject

	Server, World, Credentials, Certificate *widget.Entry

	note *widget.Label
}

// NewForm takes a function that lets the designer browse for a file, and one for the Enter key.
func NewForm(last client.Address, browse func(title string, chosen func(file string)), submit func()) *Form {
	entry := func(text, blank string) *widget.Entry {
		made := widget.NewEntry()
		made.Text, made.PlaceHolder, made.OnSubmitted = text, blank, func(string) { submit() }
		return made
	}
	file := func(title string, path *widget.Entry) fyne.CanvasObject {
		choose := widget.NewButtonWithIcon("Choose…", theme.FolderOpenIcon(), func() { browse(title, path.SetText) })
		return container.NewBorder(nil, nil, nil, choose, path)
	}
	f := &Form{Server: entry(last.Server, "host:port"), World: entry(last.World, "main"),
		Credentials: entry(last.Credentials, "none, if the server asks for none"),
		Certificate: entry(last.Certificate, "none, unless the server has its own"),
		note:        look.Paragraph("Join a world that “trainer serve” is running. You watch it until you take the controls of an agent.")}
	f.Content = container.NewVBox(container.New(layout.NewFormLayout(),
		widget.NewLabel("Address"), f.Server,
		widget.NewLabel("World"), f.World,
		widget.NewLabel("Credentials"), file("Choose your credentials", f.Credentials),
		widget.NewLabel("Certificate"), file("Choose the certificate that signs the server’s", f.Certificate)), f.note)
	return f
}

// Address is what has been typed.
func (f *Form) Address() client.Address {
	typed := func(entry *widget.Entry) string { return strings.Trim(entry.Text, " \t\"") } // a copied path may come in quotes
	return client.Address{Server: typed(f.Server), World: disk.Composed(typed(f.World)),
		Credentials: welcome.Lengthened(typed(f.Credentials)), Certificate: welcome.Lengthened(typed(f.Certificate))}
}

// Tell says how the connection fares.
func (f *Form) Tell(text string, failed bool) {
	f.note.Importance = widget.MediumImportance
	if failed {
		f.note.Importance = widget.DangerImportance
	}
	f.note.SetText(text)
}
