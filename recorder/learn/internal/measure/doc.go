// Package measure is the learner's first stage. It samples the takes, and measures each body as the trainee perceived it.
//
// Start at [NewTimeline]. [Timeline.Holds] then tells at which samples any clause holds.
package measure
