// Package explain adds to a picture of a scene what its agents do and why: causes, balloons, senses and beliefs.
package explain
