// Package conformance holds the tests that run exports in real engines. An engine that is missing is a skip, and in CI a failure.
package conformance
