package scene

import "understudy/runtime"

var (
	approach = runtime.MeasureNumber("approach")
	closing  = runtime.MeasureNumber("closing")
	contact  = runtime.MeasureNumber("contact")
	crossing = runtime.MeasureNumber("crossing")
)

// Closing is the rate at which the motion of both bodies narrows the gap between them.
func (s *Seen) Closing(other *Seen) float64 { return runtime.Measure(closing, &s.Pose, &other.Pose) }

// Approach is the part of s's own speed that points at the centre of other.
func (s *Seen) Approach(other *Seen) float64 { return runtime.Measure(approach, &s.Pose, &other.Pose) }

// TimeToContact is how many seconds the gap lasts at the present closing speed. It may be infinite.
func (s *Seen) TimeToContact(other *Seen) float64 {
	return runtime.Measure(contact, &s.Pose, &other.Pose)
}

// TimeToCross is how many seconds s needs, at its present speed, to reach the
// first place where its path crosses that of other. It may be infinite.
func (s *Seen) TimeToCross(other *Seen) float64 {
	return runtime.Measure(crossing, &s.Pose, &other.Pose)
}

// OnPathOf tells how far s's surface is from the line of other's path, which is as high as other,
// and how far along that path s's centre lies.
func (s *Seen) OnPathOf(other *Seen) (aside, along float64) {
	return runtime.OnPath(&s.Pose, &other.Pose)
}
