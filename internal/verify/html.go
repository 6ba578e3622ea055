package verify

import (
	"bytes"
	_ "embed" // for the page
	"encoding/base64"
	"fmt"
	"html/template"
	"image/png"
	"io"
	"slices"

	"understudy/internal/drawing/render"
	"understudy/internal/project"
	"understudy/scene"
)

//go:embed report.html
var pageSource string

var page = template.Must(template.New("report").Parse(pageSource))

type picture struct {
	Caption string
	Source  template.URL
}

// WriteHTML writes one page that needs no other file, with pictures of each failure.
func (r *Report) WriteHTML(w io.Writer) error {
	const mostPictured = 20
	type failure struct {
		*Check
		Pictures []picture
	}
	var failures []failure
	var unchecked []*Check
	for _, c := range r.Checks {
		if c.Status == NotChecked {
			unchecked = append(unchecked, &c)
		}
		if c.Status != Failed {
			continue
		}
		f := failure{Check: &c}
		for i := 0; c.Sight != nil && len(failures) < mostPictured && i < len(c.Sight.moments()); i++ {
			p, err := r.picture(c.Sight, c.Sight.moments()[i])
			if err != nil {
				return err
			}
			f.Pictures = append(f.Pictures, p)
		}
		failures = append(failures, f)
	}
	return page.Execute(w, map[string]any{"Report": r, "Failures": failures, "Unchecked": unchecked})
}

// moments are the times that are pictured: the way to a failure, and the end of a wait.
func (s *Sight) moments() []float64 {
	moments := []float64{s.Seconds - 2, s.Seconds - 1, s.Seconds}
	if s.Until > 0 {
		moments = append(moments[1:], s.Until)
	}
	return slices.DeleteFunc(moments, func(t float64) bool { return t < min(s.Seconds, s.Take.Frames[0].Time.Seconds()) })
}

func (r *Report) picture(sight *Sight, seconds float64) (picture, error) {
	const width, height, metres = 600, 400, 36
	frame, stage := sight.Take.Frames[sight.Take.FrameAt(scene.Seconds(seconds))], sight.Scene
	if stage == nil {
		stage = &project.Scene{}
	}
	frame.Bodies = slices.Clone(frame.Bodies)
	for _, role := range stage.Cast { // takes leave scenery out
		if role.Kind.Scenery {
			frame.Bodies = append(frame.Bodies,
				scene.Body{ID: role.ID, Kind: role.Kind.Name, Position: role.Position, Heading: role.Heading, Size: role.Size})
		}
	}
	snapshot := r.project.Snapshot(stage, &frame)
	camera := snapshot.Suited(render.TopDown(frame.Bodies[0].Position, metres), frame.Bodies[0].Position)
	if me := frame.Body(sight.Agent); me != nil {
		camera = snapshot.Suited(render.TopDown(me.Position, metres), me.Position)
		snapshot.Overlay.Agent, snapshot.Overlay.Labels = me.ID, map[string]string{me.ID: me.Action}
		snapshot.Overlay.Causes = []render.Cause{{Agent: me.ID, Body: sight.Body}}
	}
	var file bytes.Buffer
	err := png.Encode(&file, render.Still(width, height, snapshot, camera))
	return picture{fmt.Sprintf("%.1f s", frame.Time.Seconds()),
		template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(file.Bytes()))}, err
}
